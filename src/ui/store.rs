//! Holds the session in the browser, and gives every component a snapshot of it.

use std::{cell::RefCell, ops::Deref, rc::Rc};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::{
    browser::{self, BrowserDevice, address_bar, address_bar::AddressBar},
    text::{Lang, Who},
};
use crate::{
    play::{Keyword, Match, Opponent, Seat},
    session::{Action, Arrival, Dialog, NavAction, Route, Session, StorageChanged},
};

const STORAGE_BATCH_MS: u32 = 50;

pub(super) struct Store {
    session: RefCell<Rc<Session>>,
    address_bar: AddressBar,
    /// The storage keys that other tabs have changed, and that the session has not been told of.
    changed_keys: RefCell<Vec<String>>,
    rerender: UseForceUpdateHandle,
}

impl Store {
    fn open(rerender: UseForceUpdateHandle) -> Self {
        let session = Session::new(
            Rc::new(BrowserDevice::new()),
            browser::languages::of_the_site(),
            &address_bar::read(),
            address_bar::state(),
        );
        let address_bar = AddressBar::default();
        address_bar.replace(session.history_entry());
        Self {
            session: RefCell::new(session.into()),
            address_bar,
            changed_keys: RefCell::default(),
            rerender,
        }
    }

    pub fn session(&self) -> Rc<Session> {
        self.session.borrow().clone()
    }

    /// The reducer writes to storage before the render, so even an immediate reload loses nothing.
    fn send(&self, action: Action) {
        let mut session = Session::clone(&self.session());
        session.apply(action);
        self.address_bar.update(session.history_entry());
        self.render(session);
    }

    fn follow_the_browser(&self) {
        let mut session = Session::clone(&self.session());
        let arrival = session.arrive(&address_bar::read(), address_bar::state());
        self.address_bar.replace(session.history_entry());
        if arrival == Arrival::GoFurtherBack {
            address_bar::back();
        }
        self.render(session);
    }

    /// Loading a file in another tab fires an event for each item, so the events are batched.
    fn note_changed_key(self: &Rc<Self>, key: Option<String>) {
        let Some(key) = key else { return self.send(StorageChanged(None).into()) };
        if self.changed_keys.borrow().is_empty() {
            let store = self.clone();
            let send = move || store.send(StorageChanged(Some(store.changed_keys.take())).into());
            Timeout::new(STORAGE_BATCH_MS, send).forget();
        }
        self.changed_keys.borrow_mut().push(key);
    }

    fn render(&self, session: Session) {
        self.session.replace(session.into());
        self.rerender.force_update();
    }

    fn listen(self: &Rc<Self>, event: &'static str, react: fn(&Rc<Self>, &Event)) -> EventListener {
        let store = self.clone();
        browser::listen(event, move |event| react(&store, event))
    }
}

/// Creates the store on the first render. The component renders again whenever the session changes.
#[hook]
pub(super) fn use_store() -> Rc<Store> {
    let rerender = use_force_update();
    let opened = use_memo((), |()| {
        let store = Rc::new(Store::open(rerender));
        let listeners = [
            // This also fires when only the fragment is changed.
            store.listen("popstate", |store, _| store.follow_the_browser()),
            store.listen("beforeunload", |store, _| store.address_bar.flush()),
            store.listen("storage", |store, event| {
                store.note_changed_key(event.unchecked_ref::<StorageEvent>().key());
            }),
            // A tab that the browser had suspended has missed those events.
            store.listen("visibilitychange", |store, _| {
                if browser::is_visible() {
                    store.send(StorageChanged(None).into());
                }
            }),
        ];
        (store, listeners)
    });
    opened.0.clone()
}

/// The session of one render, its language, and the way to send actions. It dereferences to the
/// [`Session`]. It is a single pointer, since hundreds of callbacks hold a copy.
#[derive(Clone)]
pub(crate) struct Ui(Rc<Snapshot>);

pub(crate) struct Snapshot {
    session: Rc<Session>,
    pub lang: Lang,
    store: Rc<Store>,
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
    pub(super) fn new(store: &Rc<Store>, lang: Lang) -> Self {
        Self(Rc::new(Snapshot { session: store.session(), lang, store: store.clone() }))
    }

    /// The session as it is now. On a slow machine, several keys can arrive before the next render.
    pub fn latest(&self) -> Self {
        Self::new(&self.store, self.lang)
    }

    /// Renders the page again, after a change that is not in the session.
    pub fn rerender(&self) {
        self.store.render(Session::clone(&self.store.session()));
    }

    pub fn send(&self, action: impl Into<Action>) {
        self.store.send(action.into());
    }

    /// A callback that turns its value into an action, and sends that.
    pub fn callback<T, A: Into<Action>>(&self, action: impl Fn(T) -> A + 'static) -> Callback<T> {
        let store = self.store.clone();
        Callback::from(move |value| store.send(action(value).into()))
    }

    /// A callback that sends `action`.
    pub fn on(&self, action: impl Into<Action>) -> Callback<()> {
        self.on_action(action.into())
    }

    fn on_action(&self, action: Action) -> Callback<()> {
        self.callback(move |()| action.clone())
    }

    pub fn opens(&self, dialog: Dialog) -> Callback<()> {
        self.on(NavAction::OpenDialog(dialog))
    }

    pub fn goes_to(&self, route: Route) -> Callback<()> {
        self.on(NavAction::go(route))
    }

    /// What to call the player in `seat` of the current game.
    pub fn who(&self, seat: Seat) -> Who {
        self.who_in(&self.game, seat)
    }

    /// What to call the player in `seat` of any game.
    pub fn who_in(&self, game: &Match, seat: Seat) -> Who {
        let setup = game.setup();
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

    /// What to call the person who sent `game`.
    pub fn sender_of(&self, game: &Match) -> String {
        match &*game.sender.name {
            "" => self.lang.your_friend().into(),
            name => name.into(),
        }
    }

    /// What to call one of two people or teams at this device.
    pub fn team(&self, seat: Seat) -> String {
        match &*self.storage.team(seat) {
            "" => self.lang.player(seat.index() + 1),
            name => name.into(),
        }
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct UiProps {
    pub ui: Ui,
}
