//! A lesson or an assignment in a room.

use super::*;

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
