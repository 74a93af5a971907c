//! Two friends in a room.

use super::*;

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
