//! One game in the list.

use yew::prelude::*;

use crate::{
    games::Kind,
    play::{Keyword, Match, Opponent, Seat},
    session::{Action, Record, Show},
    theory::Rule,
    ui::{
        browser::languages::date_and_time,
        store::Ui,
        table::Thumbnail,
        widgets::{Button, Icon, group, paragraph},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct EntryProps {
    pub ui: Ui,
    pub record: Record,
    pub on_share: Callback<Match>,
    pub on_delete: Callback<()>,
}

#[component]
pub(super) fn GameEntry(EntryProps { ui, record, on_share, on_delete }: &EntryProps) -> Html {
    let lang = ui.lang;
    let summary = record.summary;
    let game = use_memo(record.clone(), Record::game);
    let is_deleted = ui.saved.record(summary.id).is_none();

    let mut buttons = Vec::new();
    let mut facts = Vec::new();
    let mut picture = Html::default();
    if let Some(game) = &*game {
        // A finished board is bare, so its deal stands for it.
        let position = if summary.ending.is_some() { game.start() } else { game.current() };
        picture = html! { <Thumbnail room={(96.0, 74.0)} position={position.clone()} {lang} /> };
        facts = facts_of(ui, record, game);
        let open = |label, show| Button::new(label, ui.on(Action::Resume(summary.id, show)));
        let shared = game.clone();
        let is_over = summary.ending.is_some() || game.position().is_over();
        buttons
            .extend((!is_over).then(|| open(lang.resume(), Show::Nothing).class("small primary")));
        let review = open(lang.review(), Show::Review).class("small");
        buttons.extend((!game.is_open_with_friend()).then_some(review));
        buttons.push(
            Button::new(lang.share(), on_share.reform(move |()| shared.clone())).class("small"),
        );
    } else {
        facts.push(paragraph("help", lang.damaged_game()));
    }
    buttons.push(Button::new(lang.delete(), on_delete.clone()).icon(Icon::DELETE).class("bare"));

    let mut actions: Vec<Html> = buttons.into_iter().map(Html::from).collect();
    if is_deleted {
        // Yew matches a list from its end, so this button takes over from Delete, focus and all.
        let restore = ui.on(Action::Restore(record.clone()));
        let button = Button::new(lang.put_back(), restore).class("small");
        actions = vec![html! { <p role="status">{lang.deleted()}</p> }, button.into()];
    }
    let winner = summary.ending.map(|ending| ending.winner.word());
    let label = game.as_ref().as_ref().map(|game| name(ui, game));
    html! {
        <li class={classes!(is_deleted.then_some("deleted"))} data-seat={winner} aria-label={label}>
            {picture}
            {group("facts", facts)}
            {group("buttons", actions)}
        </li>
    }
}

fn name(ui: &Ui, game: &Match) -> String {
    if let Some(date) = game.setup().daily_date() {
        return ui.lang.labelled(ui.lang.daily(), date);
    }
    let name = |kind: Kind| ui.lang.game(kind).0;
    game.start().kinds().into_iter().map(name).collect::<Vec<_>>().join(" + ")
}

fn facts_of(ui: &Ui, record: &Record, game: &Match) -> Vec<Html> {
    let lang = ui.lang;
    let summary = record.summary;
    // The players may have changed since, while the last moves stood undone.
    let opponent = summary.ending.map_or(game.setup().opponent, |ending| ending.opponent);
    let result = match summary.ending {
        Some(ending) => lang.game_won(ui.who_in(game, opponent, ending.winner)),
        None if game.is_to_be_sent() => lang.turn_of(ui.who_in(game, opponent, Seat::Other)),
        None if game.is_with_friend() => lang.your_turn().into(),
        None => lang.unfinished().into(),
    };
    let against = match opponent {
        Opponent::Human => lang.two_people().into(),
        Opponent::Friend if game.sender.name.is_empty() => lang.with_a_friend().into(),
        Opponent::Friend => lang.against(&game.sender.name),
        _ => lang.against(lang.strength(opponent)),
    };
    let misere = if game.rule() == Rule::Misere { lang.last_loses() } else { "" };
    let when = match summary.id == ui.summary.id {
        true => lang.on_the_table().into(),
        false => date_and_time(summary.saved_at, lang),
    };
    let line = |class, parts: &[&str]| {
        let parts: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
        paragraph(class, &parts.join(" · "))
    };
    let mut facts = vec![
        paragraph("result", &result),
        line("", &[&name(ui, game), misere, &against]),
        line("help", &[&lang.move_count(game.moves().len()), &when]),
    ];
    facts.extend(lang.why_uncounted(summary.ending).map(|why| paragraph("help", why)));
    facts
}
