//! The result of a day's puzzles, with a row of squares to share.

use yew::prelude::*;

use crate::{
    play::{Day, Keyword},
    session::{NavAction, PuzzleResult, Route, Section},
    ui::{
        browser,
        dialogs::{LinkBox, daily_streak},
        store::Ui,
        widgets::{Button, confetti, element, group, paragraph, text},
    },
};

const TITLE_ID: &str = "daily-title";

#[derive(Properties, PartialEq)]
pub(super) struct DailyResultProps {
    pub ui: Ui,
    pub day: Day,
}

#[component]
pub(super) fn DailyResult(DailyResultProps { ui, day }: &DailyResultProps) -> Html {
    use_effect_with((), |()| browser::focus(TITLE_ID));
    let (lang, results) = (ui.lang, ui.storage.daily_progress(*day).results);
    let squares: String = results.map(emoji).concat();
    let clean = results.iter().filter(|&&result| result == PuzzleResult::Clean).count();
    let summary = lang.solved_cleanly(clean, results.len());
    let square = |result: PuzzleResult| {
        let label = match result {
            PuzzleResult::Clean => lang.first_try(),
            PuzzleResult::Hinted => lang.after_hint(),
            PuzzleResult::Missed => lang.after_miss(),
        };
        text("li", result.word(), label)
    };
    let fragment = Some(Route::Daily(Some(*day)).to_link(None).finish());
    let greeting = Some(format!("Nimsum {day} {squares}"));
    let play = Button::new(lang.play_a_game(), ui.on(NavAction::GoToSection(Section::Play)));
    html! {
        <main class="page fields daily-result" data-cleared="true" data-turn="none">
            {confetti()}
            <h1 id={TITLE_ID} tabindex="-1">{lang.labelled(lang.daily(), day)}</h1>
            {element("ol", "squares-won", results.map(square))}
            {paragraph("", &lang.sentences(&[&summary, &daily_streak(ui), lang.more_tomorrow()]))}
            <LinkBox {fragment} {greeting} help={lang.daily_share()} beside={Html::default()} below={group("buttons", [play])} {lang} />
        </main>
    }
}

/// The square for a message. The page draws its own, since an old computer may have no emoji.
fn emoji(result: PuzzleResult) -> &'static str {
    match result {
        PuzzleResult::Clean => "🟩",
        PuzzleResult::Hinted => "🟨",
        PuzzleResult::Missed => "⬛",
    }
}
