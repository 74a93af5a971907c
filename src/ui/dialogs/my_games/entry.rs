//! One game in the list.

use yew::prelude::*;

use crate::{
    games::Kind,
    play::{Keyword, Match, Opponent, Seat},
    session::{LibraryAction, SavedGame},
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
    pub saved: SavedGame,
    pub on_share: Callback<Match>,
    pub on_delete: Callback<()>,
    pub on_restore: Callback<()>,
}

#[component]
pub(super) fn GameEntry(
    EntryProps { ui, saved, on_share, on_delete, on_restore }: &EntryProps,
) -> Html {
    let lang = ui.lang;
    let meta = saved.meta;
    let game = use_memo(saved.clone(), SavedGame::game);
    let is_deleted = ui.storage.game(meta.id).is_none();

    let mut buttons = Vec::new();
    let mut facts = Vec::new();
    let mut picture = Html::default();
    if let Some(game) = &*game {
        // A finished board is empty, so its starting position is shown instead.
        let position = if meta.ending.is_some() { game.start() } else { game.current() };
        picture = html! { <Thumbnail room={(96.0, 74.0)} position={position.clone()} {lang} /> };
        facts = facts_of(ui, saved, game);
        let open = |label, action: LibraryAction| Button::new(label, ui.on(action));
        let shared = game.clone();
        let is_over = meta.ending.is_some() || game.position().is_over();
        buttons.extend(
            (!is_over).then(|| {
                open(lang.resume(), LibraryAction::Resume(meta.id)).class("small primary")
            }),
        );
        let review = open(lang.review(), LibraryAction::Review(meta.id)).class("small");
        buttons.extend(game.allows_help().then_some(review));
        buttons.push(
            Button::new(lang.share(), on_share.reform(move |()| shared.clone())).class("small"),
        );
    } else {
        facts.push(paragraph("help", lang.damaged_game()));
    }
    buttons.push(Button::new(lang.delete(), on_delete.clone()).icon(Icon::DELETE).class("bare"));

    let mut actions: Vec<Html> = buttons.into_iter().map(Html::from).collect();
    if is_deleted {
        // Yew reuses list elements from the end, so this button gets the Delete button's focus.
        let button = Button::new(lang.put_back(), on_restore.clone()).class("small");
        actions = vec![html! { <p role="status">{lang.deleted()}</p> }, button.into()];
    }
    let winner = meta.ending.map(|ending| ending.winner.word());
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
    if let Some(classic) = game.setup().classic() {
        return ui.lang.classic(classic).0.into();
    }
    let name = |kind: Kind| ui.lang.game(kind).0;
    game.start().kinds().into_iter().map(name).collect::<Vec<_>>().join(" + ")
}

fn facts_of(ui: &Ui, saved: &SavedGame, game: &Match) -> Vec<Html> {
    let lang = ui.lang;
    let meta = saved.meta;
    // The players may have been changed after an undo, so the ending's opponent is used.
    let opponent = meta.ending.map_or(game.setup().opponent, |ending| ending.opponent);
    let mut as_ended = game.clone();
    as_ended.set_players(game.setup().you, opponent);
    let result = match meta.ending {
        Some(ending) => lang.game_won(ui.who_in(&as_ended, ending.winner)),
        None if game.awaits_friend() => lang.turn_of(ui.who_in(game, Seat::Other)),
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
    let when = match meta.id == ui.meta.id {
        true => lang.on_the_table().into(),
        false => date_and_time(meta.saved_at, lang),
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
    facts.extend(lang.why_uncounted(meta.ending).map(|why| paragraph("help", why)));
    facts
}
