//! My games: the score, the saved games, and saving or loading a file.

mod backup;
mod entry;

pub(crate) use backup::save_file_button;
use entry::GameEntry;
use yew::prelude::*;

use super::share::ShareGame;
use crate::{
    play::{Keyword, Match, Opponent, Seat},
    session::{Dialog, GameMeta, LibraryAction, SavedGame},
    ui::{
        browser,
        store::{Ui, UiProps},
        widgets::{Button, Icon, element, group, paragraph},
    },
};

/// The page size. Each game in the list has to be replayed for its picture.
const GAMES_PER_PAGE: usize = 20;

#[derive(Clone, Default)]
struct State {
    older_shown: usize,
    sharing: Option<(Match, GameMeta)>,
    /// Deleted games stay in the list until the dialog closes, so that they can be restored.
    deleted: Vec<SavedGame>,
}

#[component]
pub(super) fn MyGames(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    let state = use_state(State::default);
    let current = *use_memo((), |()| ui.meta.id);
    let handle = state.clone();
    let set = Callback::from(move |next| handle.set(next));
    let with = |change: &dyn Fn(&mut State)| {
        let mut next = State::clone(&state);
        change(&mut next);
        set.reform(move |()| next.clone())
    };
    // Switching between the list and a link removes the focused button.
    use_effect_with(state.sharing.is_some(), |_| browser::refocus(browser::first("dialog button")));

    if let Some((game, meta)) = &state.sharing {
        let back = Button::new(lang.back_to_list(), with(&|state| state.sharing = None));
        let share = html! { <ShareGame ui={ui.clone()} game={game.clone()} meta={*meta} /> };
        return group("fields", [group("buttons", [back.icon(Icon::BACK).class("small")]), share]);
    }

    let shown = GAMES_PER_PAGE + state.older_shown;
    let mut games: Vec<SavedGame> = ui.storage.latest_games(shown);
    for gone in state.deleted.iter().filter(|gone| ui.storage.game(gone.meta.id).is_none()) {
        let place = games.partition_point(|other| other.meta.saved_at > gone.meta.saved_at);
        games.insert(place, gone.clone());
    }
    let entry = |saved: SavedGame| {
        let id = saved.meta.id;
        let before = State::clone(&state);
        let meta = saved.meta;
        let on_share =
            set.reform(move |game| State { sharing: Some((game, meta)), ..before.clone() });
        let keep = with(&|state| {
            state.deleted.retain(|other| other.meta.id != id);
            state.deleted.push(saved.clone());
        });
        let on_delete = ui.callback(move |()| {
            keep.emit(());
            LibraryAction::Delete(id)
        });
        let on_restore =
            ui.on(LibraryAction::Restore { game: saved.clone(), was_current: id == current });
        html! { <GameEntry key={id.to_string()} ui={ui.clone()} {saved} {on_share} {on_delete} {on_restore} /> }
    };

    let list = match games.is_empty() {
        true => paragraph("empty-list", lang.no_games_yet()),
        false => element("ul", "games", games.into_iter().map(entry)),
    };
    let older = (ui.storage.game_count() > shown).then(|| {
        Button::new(lang.show_older(), with(&|state| state.older_shown += GAMES_PER_PAGE)).into()
    });
    let sections = [
        scores(ui),
        list,
        older.unwrap_or_default(),
        html! { <backup::BackupControls ui={ui.clone()} /> },
    ];
    group("fields", sections)
}

/// The score against each opponent that has one. The teams' score opens the dialog that corrects
/// it.
fn scores(ui: &Ui) -> Html {
    let lang = ui.lang;
    let score = |&opponent: &Opponent| {
        let [yours, theirs] = ui.storage.score(opponent);
        if yours == 0 && theirs == 0 {
            return None;
        }
        if opponent == Opponent::Human {
            let sides = [
                lang.labelled(ui.team(Seat::You), yours),
                lang.labelled(ui.team(Seat::Other), theirs),
            ];
            return Some(
                Button::new(&sides.join(" · "), ui.opens(Dialog::Teams)).class("small").into(),
            );
        }
        let sides =
            [lang.labelled(lang.you(), yours), lang.labelled(lang.strength(opponent), theirs)];
        Some(paragraph("", &sides.join(" · ")))
    };
    group("scores", Opponent::ALL.iter().filter_map(score))
}
