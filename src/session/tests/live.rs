//! Rooms, with the server's own logic between the tabs and no network.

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
fn friends_play_a_game_and_a_rematch_that_both_agree_to() {
    let mut server = Server::start();
    let (mut ann, mut bo) = server.friends("nim:1,2");
    assert!(bo.is_welcome_due() && !ann.is_welcome_due() && !bo.may_move());
    assert_eq!([ann.presence(), bo.presence()], [Some(Presence::Connected); 2]);
    server.pass(ann.play("2-1"), &mut bo);
    server.pass(bo.send(SettingsAction::SetName(Name::new("Bo").unwrap())).play("1-1"), &mut ann);
    // Ann offers the rematch before her last move has been sent.
    server.pass(ann.play("2-1").send(GameAction::SwapSides), &mut bo);
    assert_eq!((bo.game.winner(), bo.has_rematch()), (Some(Seat::Other), true));
    assert!(server.sync(&mut ann).awaits_acceptance());

    server.pass(bo.send(GameAction::SwapSides), &mut ann);
    assert!(!ann.awaits_acceptance());
    server.pass(bo.play("2-2"), &mut ann);
    assert_eq!((ann.position(), &*ann.game.sender.name), ("nim:1,0".into(), "Bo"));
    assert_eq!((ann.series_score(), bo.series_score()), ([1, 0], [0, 1]));
}

#[test]
fn whoever_starts_a_rematch_cannot_move_until_it_is_accepted() {
    let mut server = Server::start();
    let (mut ann, mut bo) = server.friends("nim:1");
    server.pass(ann.play("1-1"), &mut bo);
    assert!(!server.sync(bo.send(GameAction::SwapSides)).may_move());
    server.pass(ann.send(GameAction::SwapSides), &mut bo);
    assert!(bo.may_move());
}

#[test]
fn no_order_of_moves_reloads_and_restarts_loses_a_move() {
    check([prop::collection::vec((0..2_usize, 0..5_u8), 0..40)], 64, |steps| {
        let mut server = Server::start();
        let mut tabs: [Tab; 2] = server.friends("nim:50").into();
        let (mut made, link) = (0, tabs[0].room().unwrap().code.link());
        for (who, step) in steps {
            let tab = &mut tabs[who];
            match step {
                0 if tab.may_move() => made += usize::from(tab.play("1-1").game.played() > made),
                1 => _ = tab.reload(),
                2 => server = Server::start(),
                3 => {
                    *tab = tab.another(&link);
                    tab.send(LiveAction::EnterKnownRoom);
                }
                _ => _ = server.sync(tab),
            }
        }
        for who in [0, 1, 0] {
            server.sync(&mut tabs[who]);
        }
        for tab in &tabs {
            assert_eq!((tab.game.played(), tab.storage.game_count()), (made, 1));
            assert_eq!(tab.presence(), Some(Presence::Connected));
        }
    });
}

#[test]
fn a_third_person_gets_no_seat_even_after_a_restart() {
    let mut server = Server::start();
    let (mut ann, mut bo) = server.friends("nim:3,4");
    assert_eq!(server.follow(3, &ann).live.refusal, Some(Refusal::Full));
    server = Server::start();
    server.sync(&mut ann);
    let third = server.follow(3, &ann);
    assert_eq!((third.live.refusal, third.storage.game_count()), (Some(Refusal::Full), 0));
    assert_eq!(server.sync(&mut bo).presence(), Some(Presence::Connected));
}

#[test]
fn a_room_that_comes_back_with_another_host_is_left_and_the_game_stays() {
    let mut server = Server::start();
    let (mut ann, mut bo) = server.friends("nim:3,4");
    server.pass(ann.play("1-1"), &mut bo);
    let (code, member) = ann.room_request().unwrap();
    server = Server::start();
    server.post(code, member.map(|it| Member { token: "x".repeat(32), ..it })).unwrap();
    for tab in [&mut ann, &mut bo] {
        assert_eq!((server.sync(tab).live.refusal, tab.room()), (Some(Refusal::Taken), None));
        assert_eq!(tab.position(), "nim:2,4");
    }
    assert!(ann.needs_link_sent());
}

#[test]
fn a_friends_slot_is_checked_as_a_link_is() {
    let mut server = Server::start();
    let (mut ann, mut bo) = server.friends("nim:3,4");
    server.pass(ann.play("1-1"), &mut bo);
    let (code, member) = bo.room_request().unwrap();
    let member = member.unwrap();
    for (from, to) in [
        ("1-1", "1-2"),
        ("1-1", "1-1,2-1,2-1"),
        ("1-1", "1-1,9-9"),
        ("3,4", "3,5"),
        ("match=", "match=x"),
        ("=", ""),
    ] {
        server
            .post(code, Some(Member { state: member.state.replace(from, to), ..member.clone() }))
            .unwrap();
        assert_eq!(
            (server.sync(&mut ann).position(), ann.storage.game_count()),
            ("nim:2,4".into(), 1),
            "{to}"
        );
    }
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
fn pupils_follow_the_teacher_and_their_votes_outlast_a_restart() {
    let mut server = Server::start();
    let mut teacher = server.lesson(3);
    let mut pupils =
        [(2, "Al"), (3, "Al"), (4, "Cy")].map(|(it, name)| server.join_lesson(it, &teacher, name));
    for (pupil, outcome) in pupils.iter_mut().zip([Outcome::Loss, Outcome::Win, Outcome::Loss]) {
        assert_eq!(pupil.route, Route::PupilLesson(Lesson::Primary.step(2)));
        pupil.send(LiveAction::Vote(Vote::Outcome(outcome))).reload();
    }
    server = Server::start();
    for pupil in &mut pupils {
        server.sync(pupil);
    }
    let tally = server.sync(teacher.reload()).tally();
    assert_eq!((tally.wins, tally.losses, teacher.is_tally_shown()), (1, 2, false));

    // Once the tally is on the wall, nobody can change their vote.
    server.pass(teacher.send(LiveAction::ShowTally(true)), &mut pupils[1]);
    server.pass(pupils[1].send(LiveAction::Vote(Vote::Outcome(Outcome::Loss))), &mut teacher);
    assert_eq!(teacher.tally(), tally);

    server.pass(teacher.send(LessonAction::Present(Lesson::Primary.step(3))), &mut pupils[0]);
    let vote = pupils[0].play("1-2").move_to_vote_for().unwrap();
    server.pass(pupils[0].send(LiveAction::Vote(vote)), &mut teacher);
    let moves: Vec<_> =
        teacher.tally().moves.iter().map(|(mv, count)| (mv.to_string(), *count)).collect();
    assert_eq!((moves, teacher.is_tally_shown()), (vec![("1-2".into(), 1)], false));
}

#[test]
fn a_vote_that_does_not_fit_its_slide_is_not_counted() {
    let mut server = Server::start();
    let mut teacher = server.lesson(4);
    let (code, member) = server.join_lesson(2, &teacher, "Al").room_request().unwrap();
    let member = member.unwrap();
    for (vote, count) in [("1-3", 1), ("1-4", 0), ("2-1", 0), ("win", 0)] {
        let state = format!("{}&slide-4={vote}&slide-99=win", member.state);
        server.post(code, Some(Member { state, ..member.clone() })).unwrap();
        assert_eq!(server.sync(&mut teacher).tally().total(), count, "{vote}");
    }
}

#[test]
fn removing_locking_and_closing_hold_after_a_restart() {
    let mut server = Server::start();
    let mut teacher = server.lesson(1);
    let [mut al, mut bo] =
        [(2, "Al"), (3, "Bo")].map(|(it, name)| server.join_lesson(it, &teacher, name));
    let others = server.sync(&mut teacher).live.status.others.clone();
    let (id, _) = others.iter().find(|(_, pupil)| &*pupil.name == "Bo").unwrap();
    teacher.send(LiveAction::Remove(id.clone())).send(LiveAction::Lock(true));

    server = Server::start();
    server.pass(&mut bo, &mut al);
    assert_eq!(names(server.sync(teacher.reload())), ["Al"]);
    assert_eq!((server.sync(&mut bo).live.refusal, bo.room()), (Some(Refusal::Removed), None));
    assert_eq!(server.follow(4, &teacher).live.refusal, Some(Refusal::Locked));

    let mut back = al.another(&teacher.room().unwrap().code.link());
    let id = back.lesson_pupils(teacher.room().unwrap().code).remove(0).id;
    assert_eq!(
        server.sync(back.send(LiveAction::JoinLesson(id))).presence(),
        Some(Presence::Connected)
    );

    server.pass(teacher.send(LiveAction::Close), &mut al);
    assert_eq!((teacher.room(), al.room(), al.live.refusal), (None, None, Some(Refusal::Closed)));
    assert!(teacher.storage.rooms().is_empty() && al.storage.rooms().is_empty());
}

#[test]
fn an_assignment_keeps_one_hand_in_for_each_pupil_at_a_device() {
    let mut server = Server::start();
    let mut teacher = server.open("view=teach", |_| Subject::Assignment(assignment()));
    let mut device = server.follow(2, &teacher);
    assert_eq!(device.room_request(), None);
    for name in ["Al", "Bo"] {
        device.send(LearnAction::Pupil(PupilAction::Switch));
        server.pass(
            device.send(LearnAction::Pupil(PupilAction::Name(Name::new(name).unwrap()))),
            &mut teacher,
        );
        server.pass(
            device.go(Route::assignment(&assignment(), Some(1))).answer_with("1-2"),
            &mut teacher,
        );
    }
    let works = teacher.storage.hand_ins().into_iter().map(|it| it.work(&assignment()).unwrap());
    assert_eq!(works.map(|it| it.work.at(1).to_owned()).collect::<Vec<_>>(), ["m1-2", "m1-2"]);
    assert_eq!(names(&teacher), ["Al", "Bo"]);
}

#[test]
fn a_teacher_keeps_the_room_through_back_and_can_return_to_it() {
    let mut teacher = Tab::open(&Computer::new(), "plan=primary");
    let subject = Subject::Lesson(Lesson::Primary);
    teacher.send(LessonAction::Present(Lesson::Primary.step(1)));
    let open = OpenRoom { subject: subject.clone(), code: None };
    let room = teacher.send(open.clone()).send(open).room();
    assert_eq!(teacher.storage.rooms().len(), 1);
    assert!(teacher.back() && teacher.back() && teacher.room() == room);
    assert_eq!(teacher.another(teacher.address()).room(), room);

    Server::start().sync(teacher.send(LessonAction::Present(Lesson::Primary.step(4))));
    let mut later = teacher.another("view=teach");
    assert_eq!(
        later.send(OpenRoom { code: later.rooms_to_return_to(&subject).pop(), subject }).room(),
        room
    );
    assert_eq!(later.route.lesson_step(), Some(Lesson::Primary.step(4)));
    assert!(!later.storage.export().contains("token"));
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
fn a_room_that_is_closed_while_the_server_is_away_closes_once_it_is_back() {
    let mut server = Server::start();
    let mut teacher = server.lesson(1);
    let (mut pupil, code) = (server.join_lesson(2, &teacher, "Al"), teacher.room().unwrap().code);
    teacher.reload().send(LiveAction::Lock(true));
    assert!(!teacher.is_room_locked());
    teacher.send(LiveAction::Close).send(LiveAction::Receive(code, Err(Failure::Unreachable)));
    assert_eq!(teacher.presence(), Some(Presence::Offline));
    server.pass(&mut teacher, &mut pupil);
    assert_eq!((teacher.room(), pupil.live.refusal), (None, Some(Refusal::Closed)));
}

#[test]
fn a_vote_that_arrives_after_the_tally_is_shown_does_not_change_it() {
    let mut server = Server::start();
    let mut teacher = server.lesson(3);
    let mut pupil = server.join_lesson(2, &teacher, "Al");
    server.sync(&mut teacher).send(LiveAction::ShowTally(true));
    server.pass(pupil.send(LiveAction::Vote(Vote::Outcome(Outcome::Win))), &mut teacher);
    assert_eq!(teacher.tally().total(), 0);
    assert_eq!(server.sync(teacher.send(LiveAction::ShowTally(false))).tally().wins, 1);
}

#[test]
fn without_the_server_an_address_bar_brings_its_move_and_leaving_allows_a_new_invitation() {
    let mut server = Server::start();
    let (mut ann, mut bo) = server.friends("nim:3,4");
    bo.follow(ann.play("1-1").address()).send(LiveAction::EnterKnownRoom).send(GameAction::Redo);
    assert_eq!((bo.position(), bo.room().is_some()), ("nim:2,4".into(), true));

    let subject = Subject::Friend(ann.game.round().unwrap().series);
    assert!(ann.send(LeaveRoom).needs_link_sent());
    server.sync(ann.send(OpenRoom { subject, code: None }));
    server.pass(bo.follow(&ann.room().unwrap().code.link()), &mut ann);
    server.pass(bo.play("2-1"), &mut ann);
    assert_eq!((ann.position(), bo.storage.rooms().len()), ("nim:2,3".into(), 1));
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
