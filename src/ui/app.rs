//! The root, and the handle on the session that it gives to every view.

use std::{ops::Deref, rc::Rc};

use yew::prelude::*;

use super::{
    baton::{Baton, use_baton},
    boards::words,
    browser::{self, address_bar, storage},
    frame,
    late::{is_whole, late},
    mirror::use_mirror,
    panels::{self, Panel},
    views,
};
use crate::play::{Action, Keyword, Lang, Match, Opponent, Pace, Page, Ply, Seat, Seed, Session};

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
    pub fn deal(&self, action: impl Fn(Seed) -> Action + 'static) -> Callback<()> {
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

    /// "The computer took 4 from pile 2."
    pub fn describe(&self, ply: Ply<'_>) -> String {
        self.lang.moved(self.who(ply.seat), words(ply.before, ply.mv, self.lang).past)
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
    use_baton(&ui, *panel, baton.clone());
    use_mirror(&ui);
    views::use_projector(&ui);

    html! {
        <>
            <frame::Header ui={ui.clone()} />
            if let Some(error) = &ui.refused {
                {late(&ui, || frame::refusal(&ui, error))}
            }
            {views::show(&ui)}
            {panel.map(|panel| late(&ui, || panels::show(panel, &ui))).unwrap_or_default()}
        </>
    }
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
