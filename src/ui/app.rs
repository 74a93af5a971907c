//! The root: the session, and its ties to the address bar and to storage.

use std::{ops::Deref, rc::Rc};

use yew::prelude::*;

use super::{
    browser::{self, address_bar, address_bar::AddressBar, storage},
    frame,
    late::{Baton, is_whole, late},
    panels::{self, Panel},
    views,
};
use crate::play::{Action, Keyword, Lang, Match, Opponent, Pace, Page, Seat, Session};

/// What every view is given: the session to draw, and the ways to act on it.
#[derive(Clone)]
pub(crate) struct Ui {
    session: Rc<Session>,
    pub lang: Lang,
    pub send: Callback<Action>,
    pub open: Callback<Option<Panel>>,
}

impl PartialEq for Ui {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.session, &other.session)
    }
}

impl Deref for Ui {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Ui {
    /// A callback that sends `action`.
    pub fn on(&self, action: Action) -> Callback<()> {
        self.send.reform(move |()| action.clone())
    }

    /// A callback that closes the panel, and sends `action` with a fresh seed.
    pub fn deal(&self, action: impl Fn(crate::play::Seed) -> Action + 'static) -> Callback<()> {
        let ui = self.clone();
        Callback::from(move |()| {
            ui.open.emit(None);
            ui.send.emit(action(browser::fresh_seed()));
        })
    }

    /// Who sits in `seat`, as the subject of a sentence.
    pub fn who(&self, seat: Seat) -> String {
        let (setup, team) = (self.game.setup(), self.preferences.team(seat));
        match (setup.you, setup.opponent) {
            (Opponent::Human, Opponent::Human) if !team.is_empty() => team.into(),
            _ if !setup.is_solo() => self.lang.player(seat.index() + 1),
            _ if seat == Seat::You => self.lang.you().into(),
            _ => self.lang.the_computer().into(),
        }
    }

    pub fn opens(&self, panel: Option<Panel>) -> Callback<()> {
        self.open.reform(move |()| panel)
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct UiProps {
    pub ui: Ui,
}

struct State(Rc<Session>);

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut session = Session::clone(&self.0);
        session.apply(action);
        Rc::new(Self(session.into()))
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct AppProps {
    pub baton: Option<Baton>,
}

#[component]
pub(super) fn App(AppProps { baton }: &AppProps) -> Html {
    let state = use_reducer(|| {
        let preferences = *storage::load().unwrap_or_default();
        let mut session = Session::new(&address_bar::read(), browser::fresh_seed(), preferences);
        if let Some(baton) = baton.as_ref().filter(|_| is_whole()) {
            session.restore(&baton.session);
        }
        State(session.into())
    });
    let panel = use_state(|| None);
    let session = state.0.clone();
    let (dispatcher, setter) = (state.dispatcher(), panel.setter());
    let ui = Ui {
        lang: session.page.lang.or(session.preferences.lang).unwrap_or_else(browser::language),
        send: use_callback((), move |action, ()| dispatcher.dispatch(action)),
        open: use_callback((), move |panel, ()| setter.set(panel)),
        session,
    };
    use_baton(&ui, *panel, baton.as_ref());
    use_browser(&ui);

    html! {
        <>
            {frame::header(&ui)}
            if let Some(error) = &ui.refused {
                {late(&ui, || frame::refusal(&ui, error))}
            }
            {views::show(&ui)}
            {panel.map(|panel| late(&ui, || panels::show(panel, &ui))).unwrap_or_default()}
        </>
    }
}

/// Carries on where the opening build left off, and stands ready to hand over in turn.
#[hook]
fn use_baton(ui: &Ui, panel: Option<Panel>, received: Option<&Baton>) {
    let latest = use_mut_ref(|| (ui.clone(), panel));
    latest.replace((ui.clone(), panel));
    use_memo((), |()| Baton::offer(move || (latest.borrow().0.snapshot(), latest.borrow().1)));
    let open = ui.open.clone();
    use_effect_with(received.cloned(), move |baton| {
        if let Some(baton) = baton {
            browser::focus_nth(baton.focus);
            open.emit(baton.panel);
        }
    });
}

/// A game of its own, which leaves the address bar, the score and the main game alone.
#[hook]
pub(crate) fn use_side_game<F: FnOnce() -> Match>(main: &Ui, game: F) -> Ui {
    // Nobody is there to tell a waiting computer to move.
    let pace = Some(main.page.pace).filter(|&pace| pace != Pace::Step).unwrap_or_default();
    let state = use_reducer(|| State(Session::of(game(), Page { pace, ..Page::default() }).into()));
    let dispatcher = state.dispatcher();
    Ui {
        session: state.0.clone(),
        send: Callback::from(move |action| dispatcher.dispatch(action)),
        ..main.clone()
    }
}

/// Mirrors the session in the browser, and the browser's changes in the session.
#[hook]
fn use_browser(ui: &Ui) {
    let bar = use_memo((), |()| AddressBar::default());
    use_memo((), |()| {
        let (follower, flusher, ui, send) = (bar.clone(), bar.clone(), ui.clone(), ui.send.clone());
        [
            // This also fires when only the fragment is changed.
            browser::listen("popstate", move |_| {
                follower.abandon();
                ui.open.emit(None);
                ui.send.emit(Action::Open(address_bar::read(), browser::fresh_seed()));
            }),
            browser::listen("beforeunload", move |_| flusher.flush()),
            browser::listen("storage", move |_| {
                storage::load().into_iter().for_each(|stored| send.emit(Action::Adopt(stored)))
            }),
        ]
    });
    use_effect_with(ui.preferences.clone(), storage::save);
    use_effect_with(ui.clone(), move |ui| {
        bar.show(ui.address(), ui.entries);
        browser::mark_document("lang", ui.lang.tag());
        browser::mark_document("data-theme", ui.preferences.theme.word());
        browser::mark_document("data-pace", ui.page.pace.word());
        browser::mark_document("data-view", ui.page.view.word());
    });
    use_effect_with(ui.lang, |lang| browser::set_title(lang.title()));
}
