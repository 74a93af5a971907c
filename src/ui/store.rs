//! The session in the browser, and the handle on it that every view is given.

use std::{cell::RefCell, ops::Deref, rc::Rc};

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::{
    browser::{self, BrowserDevice, address_bar, address_bar::AddressBar},
    text::{Lang, Who},
};
use crate::{
    play::{Keyword, Match, Opponent, Seat, Setup, path::Stage},
    session::{Action, Arrival, Panel, Session},
};

struct Store {
    session: RefCell<Rc<Session>>,
    address_bar: AddressBar,
    redraw: UseForceUpdateHandle,
}

impl Store {
    fn open(redraw: UseForceUpdateHandle) -> Self {
        let session = Session::new(
            Rc::new(BrowserDevice::new()),
            browser::languages::of_the_site(),
            &address_bar::read(),
            address_bar::state().as_deref(),
        );
        let address_bar = AddressBar::default();
        address_bar.show_in_place(session.history_entry());
        Self { session: RefCell::new(session.into()), address_bar, redraw }
    }

    /// Storage is written before the page is drawn, so no reload comes too soon.
    fn send(&self, action: Action) {
        let mut session = Session::clone(&self.session.borrow());
        session.apply(action);
        self.address_bar.show(session.history_entry());
        self.draw(session);
    }

    fn follow_the_browser(&self) {
        let mut session = Session::clone(&self.session.borrow());
        let arrival = session.arrive(&address_bar::read(), address_bar::state().as_deref());
        self.address_bar.show_in_place(session.history_entry());
        if arrival == Arrival::GoFurtherBack {
            address_bar::back();
        }
        self.draw(session);
    }

    fn draw(&self, session: Session) {
        self.session.replace(session.into());
        self.redraw.force_update();
    }

    fn listen(self: &Rc<Self>, event: &'static str, react: fn(&Self, &Event)) -> EventListener {
        let store = self.clone();
        browser::listen(event, move |event| react(&store, event))
    }
}

/// The session, and the way to act on it.
#[hook]
pub(super) fn use_store() -> (Rc<Session>, Callback<Action>) {
    let redraw = use_force_update();
    let opened = use_memo((), |()| {
        let store = Rc::new(Store::open(redraw));
        let listeners = [
            // This also fires when only the fragment is changed.
            store.listen("popstate", |store, _| store.follow_the_browser()),
            store.listen("beforeunload", |store, _| store.address_bar.flush()),
            store.listen("storage", |store, event| {
                store.send(Action::StorageChanged(event.unchecked_ref::<StorageEvent>().key()));
            }),
            // A tab that the browser had put to sleep has missed those events.
            store.listen("visibilitychange", |store, _| store.send(Action::StorageChanged(None))),
        ];
        let sender = store.clone();
        (store, Callback::from(move |action| sender.send(action)), listeners)
    });
    let (store, send, _listeners) = &*opened;
    (store.session.borrow().clone(), send.clone())
}

/// What every view is given. It is one pointer, since hundreds of callbacks hold a copy.
#[derive(Clone)]
pub(crate) struct Ui(Rc<Snapshot>);

/// The session to draw, its language, and the way to act on it.
pub(crate) struct Snapshot {
    session: Rc<Session>,
    pub lang: Lang,
    pub send: Callback<Action>,
}

impl PartialEq for Ui {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for Ui {
    type Target = Snapshot;

    fn deref(&self) -> &Snapshot {
        &self.0
    }
}

impl Deref for Snapshot {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Ui {
    pub fn new(session: Rc<Session>, lang: Lang, send: Callback<Action>) -> Self {
        Self(Rc::new(Snapshot { session, lang, send }))
    }

    /// A callback that sends `action`.
    #[inline(never)]
    pub fn on(&self, action: Action) -> Callback<()> {
        self.send.reform(move |()| action.clone())
    }

    pub fn opens(&self, panel: Panel) -> Callback<()> {
        self.on(Action::Open(Some(panel)))
    }

    /// Opens `stage`, or else the map of the path.
    pub fn goes_to(&self, stage: Option<Stage>) -> Callback<()> {
        self.on(Action::visit(self.page.at_stage(stage)))
    }

    /// Who sits in `seat` of the game on the table.
    pub fn who(&self, seat: Seat) -> Who {
        self.who_in(&self.game, self.game.setup().opponent, seat)
    }

    /// The same in any `game`, if that is against `opponent`.
    pub fn who_in(&self, game: &Match, opponent: Opponent, seat: Seat) -> Who {
        let setup = Setup { opponent, ..game.setup().clone() };
        let is_you = setup.is_solo() && seat == Seat::You;
        let name = match (setup.you, setup.opponent) {
            (Opponent::Human, Opponent::Human) => self.team(seat),
            _ if !setup.is_solo() => self.lang.player(seat.index() + 1),
            _ if is_you => self.lang.you().into(),
            (_, Opponent::Friend) => self.sender_of(game),
            _ => self.lang.the_computer().into(),
        };
        Who { name, is_you }
    }

    /// What the person who sent `game` is called.
    pub fn sender_of(&self, game: &Match) -> String {
        match &*game.sender.name {
            "" => self.lang.your_friend().into(),
            name => name.into(),
        }
    }

    /// What one of two people, or teams, is called.
    pub fn team(&self, seat: Seat) -> String {
        match self.saved.team(seat) {
            "" => self.lang.player(seat.index() + 1),
            name => name.into(),
        }
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct UiProps {
    pub ui: Ui,
}
