//! The map of the path: a card for each chapter, with the learner's progress.

use std::rc::Rc;

use yew::prelude::*;

use super::stars::stars;
use crate::{
    play::{
        Keyword, RuleChoice, Seed,
        path::{Chapter, Stage},
        programming::Problem,
        teaching::Assignment,
    },
    session::{Route, SheetOptions},
    ui::{
        browser,
        dialogs::daily_card,
        store::{Ui, UiProps},
        table::picture,
        widgets::{Button, Icon, Mood, card, element, face, group, paragraph, text},
    },
};

const HERE_ID: &str = "here";

#[component]
pub(crate) fn PathMap(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    let here = ui.storage.next_stage();
    let cleared = Stage::all().filter(|&stage| ui.storage.stars(stage).is_some()).count();
    use_effect_with((), move |()| {
        if cleared > 0 {
            browser::focus(HERE_ID);
        }
    });
    let begun =
        use_memo((), |()| ui.storage.assignments().into_iter().map(Rc::new).collect::<Vec<_>>());
    let onward = here.map(|stage| {
        let label = if cleared == 0 { lang.start_here() } else { lang.go_on() };
        Button::new(label, ui.goes_to(Route::stage(stage))).icon(Icon::PLAY).class("primary")
    });
    let title = [
        text("h1", "", lang.learn_title()),
        paragraph("help", &lang.stages_cleared(cleared, Stage::all().count())),
    ];
    let more = |title, detail, route| card(title, detail, Html::default(), ui.goes_to(route));
    let extras = [
        daily_card(ui),
        more(lang.practice(), lang.practice_help(), Route::Practice(ui.game.setup().clone())),
        more(
            lang.worksheets(),
            lang.worksheets_help(),
            Route::Worksheet(SheetOptions::for_setup(ui.game.setup())),
        ),
        more(lang.code_title(), lang.code_card(), Route::code(Problem::Nim)),
    ];
    let sections = [
        group("map-head", [group("", title)].into_iter().chain(onward.map(Html::from))),
        group("cards", begun.iter().map(|assignment| homework(ui, assignment))),
        group("cards", [more(lang.secret(), lang.secret_help(), Route::Secret)]),
        group("map", Chapter::MAIN.map(|it| chapter(ui, it, here))),
        group("cards", extras),
        text("h2", "", lang.more_games()),
        group("map", Chapter::sides().map(|it| chapter(ui, it, here))),
    ];
    element("main", "page fields", sections)
}

fn homework(ui: &Ui, assignment: &Rc<Assignment>) -> Html {
    let open = ui.goes_to(Route::assignment(assignment, None));
    card(ui.lang.title_of(&assignment.title), ui.lang.your_assignment(), Html::default(), open)
}

fn chapter(ui: &Ui, chapter: Chapter, here: Option<Stage>) -> Html {
    let rule = chapter.stages().next().map(|first| first.game(0, &Seed::default()).rule());
    let sample = chapter.sample().map(|position| picture(&position, ui.lang));
    let head = [text("h2", "", ui.lang.chapter(chapter)), sample.unwrap_or_default()];
    let stop = |stage| element("li", "", [stop(ui, stage, here == Some(stage))]);
    html! {
        <section data-rule={rule.map(|rule| RuleChoice::from(rule).word())}>
            {group("felt", [group("chapter-head", head), element("ol", "", chapter.stages().map(stop))])}
        </section>
    }
}

fn stop(ui: &Ui, stage: Stage, is_here: bool) -> Html {
    let (lang, won, opponent) = (ui.lang, ui.storage.stars(stage), stage.opponent());
    let mut name = vec![lang.stage_number(stage.number())];
    name.extend(opponent.map(|opponent| lang.against(lang.strength(opponent))));
    name.extend(won.map(|won| lang.cleared_with(u32::from(won))));
    let mood = if won.is_some() { Mood::Worried } else { Mood::Watching };
    let number = || text("b", "", &stage.number().to_string());
    html! {
        <button
            id={is_here.then_some(HERE_ID)}
            class={if won.is_some() { "stop cleared" } else { "stop" }}
            aria-current={is_here.then_some("step")}
            aria-label={lang.list(&name)}
            onclick={ui.goes_to(Route::stage(stage)).reform(drop)}
        >
            {opponent.map_or_else(number, |opponent| face(opponent, mood))}
            {won.map(stars).unwrap_or_default()}
        </button>
    }
}
