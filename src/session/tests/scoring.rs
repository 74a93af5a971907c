use super::browser::{Computer, Tab, open};
use crate::{
    play::{Aid, Opponent, Seat},
    session::{GameAction, LibraryAction, NavAction, Scoring, SettingsAction, SidePanel},
};

fn scoring(tab: &Tab) -> Option<Scoring> {
    tab.meta.ending.map(|ending| ending.scoring)
}

#[test]
fn only_a_game_that_a_person_has_moved_in_is_kept() {
    let mut tab = open("game=nim:3,4&first=computer");
    assert!(tab.play("1-1").storage.game_count() == 0);
    let id = tab.play("2-1").meta.id;
    tab.send(GameAction::NewGame).send(GameAction::NewGame);
    assert_eq!(tab.storage.game_count(), 1);
    assert_eq!(tab.another("").send(LibraryAction::Resume(id)).position(), "nim:2,3");
}

#[test]
fn another_ending_replaces_the_first_whenever_the_reload_comes() {
    for reload_after in 0..4 {
        let mut tab = open("game=nim:1,2");
        assert_eq!(tab.play("2-2 1-1").score(), [0, 1]);
        tab.undo();
        for (made, mv) in ["2-1", "1-1", "2-1"].into_iter().enumerate() {
            if made == reload_after {
                tab.reload();
            }
            tab.play(mv);
        }
        assert_eq!(tab.reload().score(), [1, 0]);
        assert_eq!(tab.storage.game_count(), 1);
    }
}

#[test]
fn stepping_back_keeps_the_point_until_the_game_goes_another_way() {
    let mut tab = open("game=nim:2&opponent=human");
    let id = tab.play("1-1 1-1").undo().meta.id;
    assert_eq!(tab.send(GameAction::NewGame).score(), [0, 1]);
    assert_eq!(tab.send(LibraryAction::Resume(id)).send(GameAction::SwapSides).score(), [0, 0]);
    assert_eq!(tab.play("1-1").score(), [1, 0]);
}

#[test]
fn swapping_sides_leaves_the_past_as_it_was() {
    let mut tab = open("game=nim:9&opponent=human");
    tab.play("1-1 1-1").send(GameAction::SwapSides).play("1-1 1-1");
    let seats = |tab: &Tab| tab.game.plies_from(0).map(|ply| ply.seat).collect::<Vec<_>>();
    let expected = [Seat::You, Seat::Other, Seat::Other, Seat::You];
    assert_eq!(seats(&tab), expected);
    assert_eq!(seats(&open(tab.address())), expected);
    assert!(!tab.undo().undo().undo().play("1-2").address().contains("swaps"));
}

#[test]
fn a_win_with_help_or_another_opponent_is_not_in_the_score() {
    let mut tab = open("game=nim:2");
    tab.send(GameAction::SawHint).reload().play("1-2");
    assert_eq!((tab.score(), scoring(&tab)), ([0, 0], Some(Scoring::Hinted)));
    assert_eq!(
        tab.send(GameAction::Restart).send(GameAction::SawHint).play("1-1 1-1").score(),
        [0, 1]
    );
    let mut tab = open("game=nim:2&show=analysis");
    assert_eq!(
        scoring(tab.send(NavAction::ShowPanel(SidePanel::Closed)).play("1-2")),
        Some(Scoring::Hinted)
    );

    let mut tab = open("game=nim:3&opponent=human");
    tab.play("1-1 1-1").send(SettingsAction::SetOpponent(Opponent::Perfect)).reload().play("1-1");
    assert_eq!((tab.score(), scoring(&tab)), ([0, 0], Some(Scoring::PlayersChanged)));
    assert_eq!(
        open("game=nim:3").play("1-1").send(GameAction::SwapSides).play("1-2").score(),
        [0, 0]
    );
}

#[test]
fn a_result_stays_with_the_opponent_that_it_was_against() {
    for steps_back in [false, true] {
        let mut tab = open("game=nim:2&opponent=random");
        tab.play("1-2");
        if steps_back {
            tab.undo();
        }
        tab.send(SettingsAction::SetOpponent(Opponent::Perfect)).send(GameAction::Redo);
        assert_eq!([tab.score(), tab.storage.score(Opponent::Random)], [[0, 0], [1, 0]]);
    }
}

#[test]
fn a_link_is_the_same_game_only_with_the_same_moves() {
    let mut tab = open("game=nim:4&seed=1&opponent=human");
    let early = tab.play("1-1").address().to_owned();
    tab.play("1-1 1-2");
    assert_eq!(tab.another(tab.address()).undo().play("1-1 1-1").score(), [0, 1]);
    assert_eq!(tab.another(&early).play("1-3").score(), [0, 1]);
    assert_eq!(tab.hear_storage().game.moves().len(), 4);
    assert_eq!(scoring(open(tab.address()).undo().play("1-1")), Some(Scoring::Received));
}

#[test]
fn two_tabs_that_hear_nothing_of_each_other_both_count() {
    let mut one = open("game=nim:2");
    let mut other = one.another("game=nim:1");
    one.play("1-2");
    other.play("1-1");
    assert_eq!([one.hear_storage().score(), other.hear_storage().score()], [[2, 0]; 2]);
}

#[test]
fn a_tab_that_is_behind_cannot_overwrite_moves() {
    let mut one = open("game=nim:9,9&opponent=human");
    one.play("1-1");
    let mut other = one.another(one.address());
    one.play("1-1 1-1");
    assert_eq!(other.play("2-5").position(), "nim:6,9");
}

#[test]
fn no_game_is_deleted_however_many_follow_it() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "game=nim:3,4&opponent=friend");
    let with_friend = tab.play("1-1").meta.id;
    tab.follow("game=nim:2");
    for round in 0..230 {
        // The order holds even if the clock is set back.
        computer.time.set(if round < 220 { 5_000 + round } else { 1 });
        tab.send(GameAction::Restart).play(if round % 10 == 0 { "1-1" } else { "1-2" });
    }
    let games = tab.reload().saved_games();
    assert_eq!((games.len(), games[0].id, games[230].id), (231, tab.meta.id, with_friend));
    assert_eq!(tab.score(), [207, 0]);

    let mut other = Tab::open(&Computer::numbered(2), "game=nim:5&opponent=friend");
    assert_eq!(other.play("1-1").import(&tab.storage.export()).storage.game_count(), 232);
    assert_eq!(tab.send(LibraryAction::ResetScore(Opponent::Perfect)).reload().score(), [0, 0]);
    assert_eq!(tab.storage.game_count(), 231);
}

#[test]
fn help_counts_against_the_next_ending_and_not_against_the_last() {
    let mut tab = open("game=nim:1,2");
    tab.play("2-2 1-1").send(GameAction::SawHint).send(GameAction::GoTo(0)).play("2-1 1-1 2-1");
    assert_eq!((tab.score(), tab.meta.aid()), ([0, 0], Aid::Help));
    let mut tab = open("game=nim:2");
    assert_eq!(tab.play("1-2").send(GameAction::SawHint).meta.aid(), Aid::Unaided);
}

#[test]
fn deleting_takes_the_point_and_can_be_taken_back() {
    let mut tab = open("game=nim:2");
    let id = tab.play("1-2").meta.id;
    let record = tab.storage.game(id).unwrap();
    tab.send(LibraryAction::Delete(id)).reload();
    assert_eq!((tab.score(), tab.game.played()), ([0, 0], 0));
    tab.send(LibraryAction::Restore { game: record, was_current: true }).reload();
    assert_eq!((tab.score(), tab.game.played()), ([1, 0], 1));
}

#[test]
fn a_hint_before_the_first_move_of_a_challenge_is_not_forgotten() {
    let link = "game=nim:1,3&beat=2-3,1-1&seed=b";
    let mut tab = open(link);
    tab.send(GameAction::SawHint);
    assert_eq!(tab.another(link).play("2-2 1-1 2-1").meta.aid(), Aid::Retry);
}

#[test]
fn the_teams_score_can_be_corrected() {
    let mut tab = open("game=nim:2&opponent=human");
    let id = tab.play("1-2").meta.id;
    tab.send(LibraryAction::CorrectScore(Seat::You, -1))
        .send(LibraryAction::CorrectScore(Seat::Other, 1));
    assert_eq!(tab.reload().score(), [0, 1]);
    assert_eq!(tab.send(LibraryAction::Delete(id)).score(), [0, 1]);
    assert_eq!(tab.follow("game=nim:2&opponent=human").play("1-2").score(), [1, 1]);
    assert_eq!(tab.send(LibraryAction::CorrectScore(Seat::You, 1)).score(), [2, 1]);
}

#[test]
fn a_history_too_long_for_a_link_is_whole_on_record() {
    let moves = vec!["1-1"; 16_000].join(",");
    let mut tab = open(&format!("game=nim:99999&opponent=human&moves={moves}"));
    assert!(!tab.play("1-1").address().contains("moves"));
    assert_eq!(tab.reload().game.played(), 16_001);
}

#[test]
fn making_the_last_move_again_changes_no_result() {
    let mut tab = open("game=nim:2");
    assert_eq!(
        tab.play("1-2").send(NavAction::ShowPanel(SidePanel::Analysis)).undo().play("1-2").score(),
        [1, 0]
    );
    let mut tab = open("game=nim:2");
    tab.play("1-2").send(LibraryAction::ResetScore(Opponent::Perfect));
    assert_eq!(tab.undo().play("1-2").score(), [0, 0]);
}
