//! Games and challenges that travel between two devices.

use std::cmp::Ordering;

use super::browser::{Computer, Tab, open};
use crate::{
    games::Fault,
    play::{Aid, Opponent, Seat, link::Name},
    session::{Dialog, GameAction, LibraryAction, NavAction, SettingsAction, SidePanel, StaleLink},
};

fn sent(tab: &Tab) -> String {
    tab.link_for_friend(&tab.game)
}

fn named(number: u64, name: &str, link: &str) -> Tab {
    let mut tab = Tab::open(&Computer::numbered(number), link);
    tab.send(SettingsAction::SetName(Name::new(name).unwrap()));
    tab
}

/// Opens the link, and lets its last move be shown.
fn receive<'a>(tab: &'a mut Tab, link: &str) -> &'a mut Tab {
    tab.follow(link).send(GameAction::Redo)
}

/// Ann has moved, and Bo has answered. It also gives Ann's first link.
fn under_way() -> (Tab, Tab, String) {
    let mut ann = named(1, "Ann & 紅？ 100%41", "game=nim:3,4");
    ann.send(SettingsAction::SetOpponent(Opponent::Friend)).play("2-1");
    let (mut bo, first) = (named(2, "Bo", ""), sent(&ann));
    receive(&mut bo, &first).play("1-1");
    receive(&mut ann, &sent(&bo));
    (ann, bo, first)
}

#[test]
fn a_whole_game_is_one_record_on_each_device_with_the_point_on_the_right_side() {
    let (mut ann, mut bo, _) = under_way();
    assert_eq!((&*ann.game.sender.name, &*bo.game.sender.name), ("Bo", "Ann & 紅？ 100%41"));
    receive(&mut bo, &sent(ann.play("2-1"))).play("1-2");
    receive(&mut ann, &sent(&bo)).play("2-2");
    receive(&mut bo, &sent(&ann)).reload();
    assert_eq!((ann.score(), bo.score()), ([1, 0], [0, 1]));
    assert_eq!((ann.storage.game_count(), bo.storage.game_count()), (1, 1));

    bo.send(GameAction::SwapSides).play("1-3");
    receive(&mut ann, &sent(&bo));
    assert_eq!((ann.position(), ann.storage.game_count()), ("nim:0,4".into(), 2));
}

#[test]
fn a_link_opens_just_before_the_friends_move() {
    let (ann, mut bo, _) = under_way();
    let mut ann = ann.another(ann.address());
    bo.follow(&sent(ann.play("2-1")));
    assert_eq!((bo.position(), bo.may_move()), ("nim:2,3".into(), false));
    bo.play("2-2");
    assert_eq!(bo.position(), "nim:2,3");
    bo.play("2-1");
    assert!(bo.may_move());
}

#[test]
fn each_plays_only_their_own_side_without_help_or_undo() {
    let (_, mut bo, _) = under_way();
    let before = bo.game.clone();
    bo.play("1-1").undo().send(GameAction::StepBack).send(GameAction::GoTo(0));
    bo.send(GameAction::SwapSides).send(NavAction::ShowPanel(SidePanel::Analysis));
    assert_eq!((&bo.game, bo.route.side_panel()), (&before, SidePanel::Closed));
    let link = format!("{}&show=graph", bo.address());
    assert_eq!(bo.follow(&link).route.side_panel(), SidePanel::Closed);

    let id = bo.meta.id;
    bo.send(SettingsAction::SetOpponent(Opponent::Perfect));
    assert_eq!(bo.storage.game(id).unwrap().game().unwrap(), before);
}

#[test]
fn an_old_link_or_ones_own_opens_the_newest_state() {
    let (mut ann, mut bo, first) = under_way();
    bo.follow("game=nim:9").follow(&first);
    assert_eq!((bo.position(), bo.stale_link()), ("nim:2,3".into(), Some(StaleLink::Older)));
    let own = sent(ann.play("2-1"));
    ann.follow(&own);
    assert_eq!((ann.may_move(), ann.stale_link()), (false, Some(StaleLink::Own)));
    assert_eq!(ann.follow(&first).position(), "nim:2,2");
    while ann.back() {
        assert_eq!(ann.storage.game_count(), 1);
    }
}

#[test]
fn a_link_that_contradicts_the_record_overwrites_nothing() {
    let (mut ann, bo, _) = under_way();
    let record = ann.storage.export();
    let link = sent(&bo);
    for (forged, number) in [
        (link.replace("2-1,1-1", "2-1,1-2"), 2),
        (link.replace("2-1,1-1", "2-4,1-1"), 1),
        (link.replace("2-1,1-1", "2-1,1-1,1-2,2-3"), 3),
        (link.replace("nim:3,4", "nim:3,5"), 1),
    ] {
        ann.follow(&forged);
        assert_eq!(ann.link.error.as_ref().unwrap().cause.fault, Fault::Contradicts(number));
        assert_eq!((ann.position(), ann.storage.export()), ("nim:2,3".into(), record.clone()));
    }
}

#[test]
fn a_game_that_the_friend_starts_is_known_by_its_link() {
    let mut ann = named(1, "Ann", "game=nim:3,4&opponent=friend");
    let link = sent(ann.send(GameAction::SwapSides));
    assert_eq!(ann.follow(&link).game.turn(), Some(Seat::Other));
    let mut bo = named(2, "Bo", &link);
    receive(&mut ann, &sent(bo.play("1-3")));
    assert_eq!((ann.position(), ann.storage.game_count()), ("nim:0,4".into(), 1));
}

#[test]
fn a_challenge_stays_with_the_game_as_long_as_the_sides_do() {
    let mut ann = named(1, "Ann", "game=nim:2,3&seed=1");
    ann.play("2-1 1-1 2-1 1-1 2-1");
    let link = ann.game.as_challenge(ann.storage.name(), Aid::Unaided).unwrap().link();
    let mut bo = named(2, "Bo", &link);
    assert_eq!(bo.position(), "nim:2,3");
    bo.play("2-1 1-2").reload().play("2-2");
    let theirs = bo.game.challenge().unwrap().game.result(Aid::Unaided).unwrap();
    assert_eq!((&*bo.game.sender.name, theirs.moves), ("Ann", 3));
    assert_eq!(bo.game.result(Aid::Unaided).unwrap().compare(theirs), Ordering::Greater);
    assert_eq!(bo.game.result(Aid::Help).unwrap().compare(theirs), Ordering::Less);
    assert!(bo.send(GameAction::Restart).game.challenge().is_some());
    assert!(bo.send(GameAction::SwapSides).game.challenge().is_none());
    assert!(bo.follow(&link.replace(",2-1&", "&")).link.error.is_some());
}

#[test]
fn a_challenge_that_is_won_at_a_second_try_says_so() {
    let link = "game=nim:1,2&seed=7&beat=2-1,1-1,2-1";
    assert_eq!(open(link).play("2-1 1-1 2-1").meta.aid(), Aid::Unaided);

    let mut undone = open(link);
    assert_eq!(undone.play("2-2 1-1").undo().play("2-1 1-1 2-1").reload().meta.aid(), Aid::Retry);
    let mut hinted = open(link);
    assert_eq!(hinted.send(GameAction::SawHint).play("2-1 1-1 2-1").meta.aid(), Aid::Help);
    assert_eq!(hinted.send(GameAction::Restart).play("2-1 1-1 2-1").meta.aid(), Aid::Retry);
    let mut reopened = open(link).play("2-2 1-1").another(link);
    assert_eq!(reopened.play("2-1 1-1 2-1").meta.aid(), Aid::Retry);

    let sent = reopened.game.as_challenge(Name::default(), reopened.meta.aid()).unwrap().link();
    assert_eq!(open(&sent).game.challenge().unwrap().aid, Aid::Retry);
}

#[test]
fn a_game_that_is_shared_before_any_move_is_known_by_its_link() {
    let mut ann = named(1, "Ann", "game=nim:3,4&opponent=friend&first=friend");
    let link = sent(ann.send(NavAction::OpenDialog(Dialog::Share)));
    assert_eq!((ann.follow(&link).may_move(), ann.storage.game_count()), (false, 1));
}

#[test]
fn the_sound_part_of_a_damaged_link_takes_no_move_back() {
    let (mut ann, bo, _) = under_way();
    ann.follow(&sent(&bo).replace("2-1,1-1", "2-1,9-9")).send(NavAction::OpenValidPart);
    assert_eq!((ann.position(), ann.storage.game_count()), ("nim:2,3".into(), 1));
}

#[test]
fn of_two_copies_on_record_an_old_link_opens_the_longer() {
    let (mut ann, bo, first) = under_way();
    ann.follow(&sent(&bo).replace("2-1,1-1", "2-1,1-1,1-1,2-1")).send(NavAction::OpenValidPart);
    ann.send(GameAction::Redo);
    assert_eq!(ann.follow("game=nim:9").follow(&first).position(), "nim:1,2");
}

#[test]
fn back_does_not_bring_a_deleted_game_into_the_record() {
    let (mut ann, ..) = under_way();
    let id = ann.meta.id;
    ann.send(GameAction::NewGame).send(LibraryAction::Delete(id));
    assert!(ann.back() && ann.storage.game_count() == 0);
}

#[test]
fn a_friend_who_was_sent_the_address_bar_can_take_their_own_side() {
    let mut ann = named(1, "Ann", "game=nim:3,4&opponent=friend");
    let mut bo = named(2, "Bo", ann.play("2-1").address());
    assert_eq!((bo.stale_link(), bo.may_move()), (Some(StaleLink::SendersSide), false));
    assert!(bo.reload().may_be_on_wrong_side());
    bo.send(GameAction::TakeOtherSeat).play("1-1");
    assert_eq!(
        (receive(&mut ann, &sent(&bo)).position(), ann.may_move()),
        ("nim:2,3".into(), true)
    );

    // It is no way to move twice.
    assert!(!bo.send(GameAction::TakeOtherSeat).may_move());
}

#[test]
fn after_the_address_bar_the_right_link_puts_the_friend_on_their_side() {
    let mut ann = named(1, "Ann", "game=nim:3,4&opponent=friend");
    let mut bo = named(2, "Bo", ann.play("2-1").address());
    assert!(receive(&mut bo, &sent(&ann)).may_move());
    assert_eq!(bo.storage.game_count(), 1);
}

#[test]
fn the_device_that_made_the_moves_is_not_offered_the_other_seat() {
    let mut ann = named(1, "Ann", "game=nim:3,4&opponent=friend");
    let (link, address) = (sent(ann.play("2-1")), ann.address().to_owned());
    for own in [link, address] {
        assert!(!ann.another(&own).may_be_on_wrong_side());
        assert!(!ann.follow(&own).send(GameAction::TakeOtherSeat).may_move());
    }
}

#[test]
fn a_reply_from_the_friends_address_bar_is_taken() {
    let (mut ann, mut bo, _) = under_way();
    receive(&mut bo, &sent(ann.play("2-1"))).play("1-1");
    receive(&mut ann, bo.address());
    assert_eq!((ann.position(), ann.may_move()), ("nim:1,2".into(), true));
    assert_eq!((&*ann.game.sender.name, ann.storage.game_count()), ("Bo", 1));
    assert_eq!(ann.follow(bo.address()).stale_link(), None);
}

#[test]
fn a_link_that_is_cut_anywhere_in_its_moves_records_nothing() {
    let mut ann = named(1, "Ann", "game=nim:13,14,15&opponent=friend");
    let link = sent(ann.play("2-12"));
    let mut bo = named(2, "Bo", "");
    for end in link.find("&moves").unwrap()..link.len() {
        let fault = bo.follow(&link[..end]).link.error.as_ref().map(|error| error.cause.fault);
        assert_eq!((fault, bo.storage.game_count()), (Some(Fault::Damaged), 0), "{}", &link[..end]);
    }
    assert_eq!(receive(&mut bo, &link).position(), "nim:13,2,15");
}

/// Ann has won, and Bo has not been sent her last move.
fn just_won() -> (Tab, Tab) {
    let (mut ann, mut bo, _) = under_way();
    receive(&mut bo, &sent(ann.play("2-1"))).play("1-2");
    receive(&mut ann, &sent(&bo)).play("2-2");
    (ann, bo)
}

#[test]
fn a_rematch_brings_the_result_that_was_never_sent() {
    let (mut ann, mut bo) = just_won();
    receive(&mut bo, &sent(ann.send(GameAction::SwapSides)));
    assert_eq!((bo.game.winner(), bo.series_score()), (Some(Seat::Other), [0, 1]));
    assert!(bo.has_rematch());
    receive(&mut ann, &sent(bo.send(GameAction::SwapSides).play("1-3")));
    assert_eq!((ann.position(), ann.series_score()), ("nim:0,4".into(), [1, 0]));
    assert!(!sent(ann.play("2-1")).contains("previous"));
}

#[test]
fn if_both_press_rematch_there_is_one_game() {
    let (mut ann, mut bo) = just_won();
    receive(&mut bo, &sent(&ann)).send(GameAction::SwapSides).play("1-3");
    let crossing = sent(ann.send(GameAction::SwapSides));
    receive(&mut ann, &sent(&bo));
    bo.follow(&crossing);
    for tab in [&ann, &bo] {
        assert_eq!((tab.position(), tab.storage.game_count()), ("nim:0,4".into(), 2));
    }
    assert!(ann.may_move() && !bo.may_move());
}

#[test]
fn the_answer_to_a_challenge_shows_both_results_on_any_device() {
    let mut ann = named(1, "Ann", "game=nim:2,3&seed=1");
    ann.send(GameAction::SawHint).play("2-1 1-1 2-1 1-1 2-1");
    let challenge = ann.game.as_challenge(ann.storage.name(), ann.meta.aid()).unwrap().link();
    let mut bo = named(2, "Bo", &challenge);
    bo.play("2-3 1-2");
    let answer = bo.game.as_answer(bo.storage.name(), bo.meta.aid()).unwrap().link();
    let score = ann.score();
    for tab in [&*ann.follow(&answer).reload(), &open(&answer)] {
        let (own, theirs) =
            (tab.game.result(tab.own_aid()).unwrap(), tab.game.challenge().unwrap());
        assert_eq!((own.is_win, own.aid, own.moves), (true, Aid::Help, 3));
        assert_eq!((theirs.game.winner(), &*tab.game.sender.name), (Some(Seat::Other), "Bo"));
    }
    assert_eq!(ann.score(), score);
}
