//! Rooms, with the server's own logic between the tabs and no network.

mod classes;
mod friends;

use std::{
    net::Ipv4Addr,
    time::{Duration, Instant},
};

use proptest::prelude::*;

use super::{
    browser::{Computer, Tab},
    routes::assignment,
};
use crate::{
    play::{Opponent, Seat, link::Name},
    property::check,
    protocol::{Code, Member, Order, Refusal, Request, RoomUpdate},
    server::{Limits, Rooms},
    session::{
        Failure, GameAction, LearnAction, LeaveRoom, Lesson, LessonAction, LiveAction, OpenRoom,
        Presence, PupilAction, Route, SettingsAction, Subject, Vote, read_code,
    },
    theory::Outcome,
};

struct Server(Rooms);

impl Server {
    fn start() -> Self {
        Self(Rooms::new(Limits::default(), Instant::now()))
    }

    fn post(&mut self, code: Code, member: Option<Member>) -> Result<RoomUpdate, Refusal> {
        let request = Request { member, cursor: None, order: Order::default() };
        Ok(self.0.enter(code, request, Ipv4Addr::LOCALHOST.into(), Instant::now())?.update)
    }

    /// Does what the page does: it sends its request, and again whenever the answer has changed that.
    fn sync<'a>(&mut self, tab: &'a mut Tab) -> &'a mut Tab {
        let mut sent = None;
        tab.send(LiveAction::EnterKnownRoom);
        while let Some((code, member)) = tab.room_request().filter(|it| sent.as_ref() != Some(it)) {
            let answer = self.post(code, member.clone()).map_err(Failure::Refused);
            tab.send(LiveAction::Receive(code, answer));
            sent = Some((code, member));
        }
        // The board shows a friend's move being made.
        if tab.game.is_with_friend() && tab.game.player() == Some(Opponent::Friend) {
            tab.send(GameAction::Redo);
        }
        tab
    }

    fn pass(&mut self, from: &mut Tab, to: &mut Tab) {
        self.sync(from);
        self.sync(to);
    }

    fn follow(&mut self, number: u64, host: &Tab) -> Tab {
        let mut tab = Tab::open(&Computer::numbered(number), &host.room().unwrap().code.link());
        self.sync(&mut tab);
        tab
    }

    fn join_lesson(&mut self, number: u64, teacher: &Tab, name: &str) -> Tab {
        let mut tab = self.follow(number, teacher);
        self.sync(tab.send(LiveAction::JoinLessonAsNew(Name::new(name).unwrap())));
        tab
    }

    fn open(&mut self, link: &str, subject: impl Fn(&Tab) -> Subject) -> Tab {
        let mut tab = Tab::open(&Computer::numbered(1), link);
        self.sync(tab.send(OpenRoom { subject: subject(&tab), code: None }));
        tab
    }

    fn friends(&mut self, game: &str) -> (Tab, Tab) {
        let link = format!("game={game}&opponent=friend");
        let mut ann = self.open(&link, |tab| Subject::Friend(tab.game.round().unwrap().series));
        assert_eq!(ann.presence(), Some(Presence::Waiting));
        let bo = self.follow(2, &ann);
        self.sync(&mut ann);
        (ann, bo)
    }

    fn lesson(&mut self, slide: usize) -> Tab {
        self.open(&format!("plan=primary&slide={slide}"), |_| Subject::Lesson(Lesson::Primary))
    }
}

fn names(teacher: &Tab) -> Vec<String> {
    let mut names: Vec<String> =
        teacher.live.status.others.values().map(|it| it.name.to_string()).collect();
    names.sort();
    names
}

#[test]
fn joining_leaves_no_history_entry_that_would_join_again() {
    let mut server = Server::start();
    let mut teacher = server.lesson(1);
    let mut pupil = server.join_lesson(2, &teacher, "Al");
    server.pass(teacher.send(LessonAction::Present(Lesson::Primary.step(3))), &mut pupil);
    assert!(!pupil.back());
    assert!(!Server::start().friends("nim:3").1.back());
}

#[test]
fn a_code_is_read_however_it_is_typed() {
    for text in [
        "k7m3xp",
        " K7M 3XP\n",
        "k7m-3xp.",
        "Ｋ７Ｍ３ＸＰ",
        "Play me: https://a.example/#room=k7m3xp&v=1 now",
    ] {
        assert_eq!(read_code(text), Code::parse("k7m3xp"), "{text}");
    }
    for text in ["", "k7m3x", "k7m3xpp", "k7m3x0", "房間"] {
        assert_eq!(read_code(text), None, "{text}");
    }
}

#[test]
fn an_address_that_was_too_fast_is_served_again_in_the_next_minute() {
    let limits = Limits { new_rooms_per_minute: 1, wrong_codes_per_minute: 1, ..Limits::default() };
    let (mut server, now) = (Server(Rooms::new(limits, Instant::now())), Instant::now());
    let (_, member) = server.lesson(1).room_request().unwrap();
    let other = Code::from_entropy(0);
    assert_eq!(server.post(other, None), Err(Refusal::NoRoom));
    server.0.sweep(now + Duration::from_secs(30));
    for member in [None, member.clone()] {
        assert_eq!(server.post(other, member), Err(Refusal::TooFast));
    }
    server.0.sweep(now + Duration::from_secs(60));
    assert!(server.post(other, member).is_ok() && server.post(other, None).is_ok());
}
