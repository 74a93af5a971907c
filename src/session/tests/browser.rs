//! A fake browser: storage that its tabs share, and a history for each tab.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    ops::Deref,
    rc::Rc,
};

use crate::{
    play::Day,
    play::path::Input,
    session::{
        Action, Arrival, Backup, Device, GameAction, GameMeta, HistoryState, LabOptions, Languages,
        LearnAction, LibraryAction, NavAction, Route, Session, SheetOptions, StorageChanged,
    },
};

#[derive(Default)]
pub struct Computer {
    pub storage: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
    pub time: Cell<u64>,
    /// The date is this many days before 2026-12-31.
    pub days_back: Cell<u8>,
    /// How many items have been read or written, which measures work without a clock.
    pub accesses: Cell<usize>,
    pub persistence_requests: Cell<usize>,
    draws: Cell<u64>,
}

impl Computer {
    /// Computers with different numbers draw different ids and seeds.
    pub fn numbered(number: u64) -> Rc<Self> {
        Rc::new(Self { draws: (number << 32).into(), time: 1_000.into(), ..Self::default() })
    }

    pub fn new() -> Rc<Self> {
        Self::numbered(1)
    }

    pub fn holding(key: &str, value: &str) -> Rc<Self> {
        let computer = Self::new();
        computer.store(key, Some(value));
        computer
    }
}

impl Device for Computer {
    fn keys(&self) -> Vec<String> {
        self.storage.borrow().keys().cloned().collect()
    }

    fn load(&self, key: &str) -> Option<String> {
        self.accesses.update(|count| count + 1);
        self.storage.borrow().get(key).cloned()
    }

    fn store(&self, key: &str, value: Option<&str>) -> bool {
        self.accesses.update(|count| count + 1);
        match value {
            Some(_) if self.is_full.get() => return false,
            Some(value) => self.storage.borrow_mut().insert(key.into(), value.into()),
            None => self.storage.borrow_mut().remove(key),
        };
        true
    }

    fn request_persistence(&self) {
        self.persistence_requests.update(|count| count + 1);
    }

    fn now(&self) -> u64 {
        self.time.get()
    }

    fn today(&self) -> Day {
        Day::new(2026, 12, 31 - self.days_back.get()).unwrap()
    }

    fn entropy(&self) -> u64 {
        self.draws.replace(self.draws.get() + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

pub fn languages() -> Languages {
    let aliases = [("zh-TW", "zh-Hant"), ("zh-HK", "zh-Hant"), ("zh", "zh-Hans")];
    let aliases = aliases.map(|(alias, tag)| (alias.into(), tag)).into();
    Languages::new(&["en", "zh-Hant", "zh-Hans"], aliases, vec!["fr".into(), "en-GB".into()])
}

pub(super) struct Tab {
    session: Session,
    computer: Rc<Computer>,
    /// Each entry's fragment and state.
    history: Vec<(String, Option<HistoryState>)>,
    at: usize,
}

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

/// A tab on a computer of its own.
pub(super) fn open(link: &str) -> Tab {
    Tab::open(&Computer::new(), link)
}

impl Tab {
    pub fn open(computer: &Rc<Computer>, link: &str) -> Self {
        let session = Session::new(computer.clone(), languages(), link, None);
        let history = vec![(link.into(), None)];
        let mut tab = Self { session, computer: computer.clone(), history, at: 0 };
        tab.write_entry();
        tab
    }

    pub fn another(&self, link: &str) -> Self {
        Self::open(&self.computer, link)
    }

    pub fn address(&self) -> &str {
        &self.history[self.at].0
    }

    pub fn position(&self) -> String {
        self.game.position().to_string()
    }

    pub fn saved_games(&self) -> Vec<GameMeta> {
        self.storage.latest_games(usize::MAX).iter().map(|game| game.meta).collect()
    }

    pub fn run(&self) -> crate::session::learning::PracticeRun {
        self.practice_run(self.route.puzzle_setup().unwrap())
    }

    pub fn sheet(&self) -> &SheetOptions {
        let Route::Worksheet(sheet) = &self.route else { panic!("{:?}", self.route) };
        sheet
    }

    pub fn lab(&self) -> &LabOptions {
        let Route::Lab(lab) = &self.route else { panic!("{:?}", self.route) };
        lab
    }

    pub fn go(&mut self, route: Route) -> &mut Self {
        self.send(NavAction::go(route))
    }

    pub fn import(&mut self, file: &str) -> &mut Self {
        self.send(LibraryAction::Import(Backup::read(file).unwrap()))
    }

    pub fn send(&mut self, action: impl Into<Action>) -> &mut Self {
        let number = self.session.history_entry().state.number;
        self.session.apply(action.into());
        if self.session.history_entry().state.number != number {
            self.push_entry("");
        }
        self.write_entry()
    }

    /// Makes each move in turn, as its player would.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for text in moves.split(' ') {
            let mv = self.game.position().parse_move(text).unwrap();
            self.send(GameAction::Play(mv, self.game.current().clone()));
        }
        self
    }

    /// Makes a move in the open stage.
    pub fn answer_with(&mut self, text: &str) -> &mut Self {
        let mv = self.attempt().unwrap().game.position().parse_move(text).unwrap();
        self.send(LearnAction::Input(Input::Move(mv)))
    }

    pub fn undo(&mut self) -> &mut Self {
        self.send(GameAction::Undo)
    }

    /// The browser tells the tab what other tabs have stored.
    pub fn hear_storage(&mut self) -> &mut Self {
        self.send(StorageChanged(None))
    }

    pub fn reload(&mut self) -> &mut Self {
        let (link, state) = &self.history[self.at];
        self.session = Session::new(self.computer.clone(), languages(), link, state.clone());
        self.write_entry()
    }

    pub fn follow(&mut self, link: &str) -> &mut Self {
        self.push_entry(link);
        self.arrive();
        self
    }

    /// Returns whether the tab is still on the site.
    pub fn back(&mut self) -> bool {
        if self.at == 0 {
            return false;
        }
        self.at -= 1;
        self.arrive() == Arrival::Shown || self.back()
    }

    pub fn forward(&mut self) -> &mut Self {
        if self.at + 1 < self.history.len() {
            self.at += 1;
            self.arrive();
        }
        self
    }

    fn arrive(&mut self) -> Arrival {
        let (link, state) = &self.history[self.at];
        let arrival = self.session.arrive(link, state.clone());
        self.write_entry();
        arrival
    }

    fn push_entry(&mut self, link: &str) {
        self.at += 1;
        self.history.truncate(self.at);
        self.history.push((link.into(), None));
    }

    fn write_entry(&mut self) -> &mut Self {
        let entry = self.session.history_entry();
        if let Some(fragment) = entry.fragment {
            self.history[self.at] = (fragment, Some(entry.state));
        }
        self
    }
}
