//! Every stage, every answer and every refutation, against brute force.

#[path = "../../../tests/core/oracle.rs"]
#[allow(clippy::duplicate_mod, reason = "each suite keeps its own memo of the brute force")]
mod oracle;

use std::collections::BTreeSet;

use oracle::Oracle;

use super::*;
use crate::{
    Outcome, Rule,
    play::{Day, Match, Opponent, Seat, Seed},
};

fn attempt(number: usize, seed: u64) -> Attempt {
    Attempt::new(super::Exercise::Stage(Stage::numbered(number).unwrap()), Seed::from_entropy(seed))
}

fn with(attempt: &Attempt, input: Input) -> Attempt {
    let mut next = attempt.clone();
    next.apply(input);
    next
}

fn play(attempt: &mut Attempt, mv: &str) {
    attempt.apply(Input::Move(attempt.game.position().parse_move(mv).unwrap()));
}

impl Oracle {
    fn winner(&mut self, game: &Match) -> Seat {
        let is_lost = self.is_lost(&game.position().to_string(), game.rule() == Rule::Misere);
        if is_lost { game.seat().other() } else { game.seat() }
    }

    /// Plays a refutation to its end. `winner` must hold the win at every move of it.
    fn check_refutation(&mut self, mut wrong: Attempt, winner: Seat, before: &Attempt) {
        assert!(matches!(wrong.phase, Phase::Refuting(_)), "{wrong}");
        loop {
            assert_eq!(self.winner(&wrong.game), winner, "{wrong}");
            let back = with(&wrong, Input::TakeBack);
            assert_eq!((back.game.position(), back.phase), (before.game.position(), before.phase));
            if wrong.reply().is_none() {
                break assert_eq!(wrong.game.winner(), Some(winner), "{wrong}");
            }
            wrong.apply(Input::Reply);
        }
    }

    /// Checks every try that can be made now, and gives a right one.
    fn check_tries(&mut self, now: &Attempt) -> Input {
        let mut right = Vec::new();
        if now.phase == Phase::Asking {
            let holder = self.winner(&now.game);
            let value = self.grundy(&now.game.position().to_string());
            for (index, answer) in now.answers().into_iter().enumerate() {
                let after = with(now, Input::Answer(index));
                let outcome = Outcome::loss_if(holder == Seat::Other);
                if [Answer::Outcome(outcome), Answer::Value(value)].contains(&answer) {
                    assert!(matches!(after.phase, Phase::Solved | Phase::Playing), "{after}");
                    if now.round_kind() == RoundKind::Value {
                        assert_eq!(self.grundy(&after.game.position().to_string()), 0, "{after}");
                    }
                    right.push(Input::Answer(index));
                } else {
                    let winner =
                        if now.round_kind() == RoundKind::Slip { holder } else { Seat::Other };
                    self.check_refutation(after, winner, now);
                }
            }
            assert_eq!(right.len(), 1, "{now}");
        }
        for mv in now.game.position().moves().filter(|_| now.awaits_move()) {
            let after = with(now, Input::Move(mv.clone()));
            if self.winner(&after.game) == Seat::You {
                assert!(
                    now.round_kind() != RoundKind::Finish || after.game.position().is_over(),
                    "{after}"
                );
                right.push(Input::Move(mv));
            } else if now.round_kind() != RoundKind::Match {
                self.check_refutation(after, Seat::Other, now);
            }
        }
        right.into_iter().next().unwrap_or_else(|| panic!("no try is right in {now}"))
    }
}

#[test]
fn every_try_in_every_stage_is_marked_and_refuted_as_brute_force_says() {
    let mut oracle = Oracle::default();
    assert!(Stage::all().count() >= 60);
    for stage in Stage::all() {
        let mut now = attempt(stage.number(), 1);
        while now.stars().is_none() {
            let input = match now.phase {
                Phase::Solved => Input::NextRound,
                _ if now.reply().is_some() => Input::Reply,
                _ => oracle.check_tries(&now),
            };
            now.apply(input);
        }
        assert_eq!(now.stars(), Some(MOST_STARS), "{now}");
        assert_eq!(Attempt::read(&now.to_string()), Some(now));
    }
}

#[test]
fn a_move_that_is_asked_about_was_made_with_the_win_in_hand() {
    let mut oracle = Oracle::default();
    for stage in Stage::all() {
        for round in (0..stage.rounds()).filter(|&round| stage.round_kind(round) == RoundKind::Slip)
        {
            let mut game = stage.game(round, &Seed::default());
            assert!(game.undo());
            assert_eq!((game.seat(), oracle.winner(&game)), (Seat::Other, Seat::Other));
        }
    }
}

#[test]
fn each_chapter_ends_in_a_match_on_a_fresh_deal_that_can_be_won() {
    let mut oracle = Oracle::default();
    for chapter in Chapter::all() {
        let last = chapter.stages().last().unwrap();
        assert!(last.opponent().is_some_and(|opponent| opponent != Opponent::Human));
        let games: Vec<Match> = (0..30).map(|seed| attempt(last.number(), seed).game).collect();
        assert!(games.iter().all(|game| oracle.winner(game) == Seat::You));
        let deals: BTreeSet<_> = games.iter().map(|game| game.position().to_string()).collect();
        assert!(deals.len() >= 5, "{chapter:?}");
    }
}

#[test]
fn no_answer_is_always_the_right_one() {
    let mut oracle = Oracle::default();
    for task in [RoundKind::Choose, RoundKind::Sort, RoundKind::Slip] {
        let asked = Stage::all().filter(|stage| stage.round_kind(0) == task);
        let winners: Vec<Seat> =
            asked.map(|stage| oracle.winner(&stage.game(0, &Seed::default()))).collect();
        assert!(winners.contains(&Seat::You) && winners.contains(&Seat::Other), "{task:?}");
    }
    for stage in Stage::all().filter(|stage| stage.round_kind(0) == RoundKind::Sort) {
        let winners: Vec<Seat> = (0..stage.rounds())
            .map(|round| oracle.winner(&stage.game(round, &Seed::default())))
            .collect();
        assert!(winners.contains(&Seat::You) && winners.contains(&Seat::Other), "{stage:?}");
    }
}

#[test]
fn mistakes_cost_stars_and_a_hint_costs_all() {
    let mut now = attempt(1, 0);
    assert!(now.points_at_move());
    let stars = |mut attempt: Attempt| {
        play(&mut attempt, "1-3");
        attempt.stars()
    };
    assert_eq!(stars(with(&now, Input::Hint)), Some(0));
    for left in [3, 2, 1, 1] {
        assert_eq!(stars(now.clone()), Some(left));
        play(&mut now, "1-1");
        now.apply(Input::TakeBack);
    }
}

#[test]
fn a_match_goes_on_after_a_slip_and_its_loss_is_taken_back_to_the_slip() {
    let mut now = attempt(31, 0);
    let start = now.game.position().clone();
    let slip = start.moves().find(|mv| Some(mv) != now.winning_move().as_ref());
    now.apply(Input::Move(slip.unwrap()));
    assert_eq!(now.phase, Phase::Playing);
    while let Some(mv) = now.game.position().clone().moves().next() {
        now.apply(if now.awaits_move() { Input::Move(mv) } else { Input::Reply });
    }
    assert_eq!(now.phase, Phase::Refuting(None));
    assert_eq!(*with(&now, Input::TakeBack).game.position(), start);
}

#[test]
fn every_stage_keeps_its_number_and_its_first_position() {
    let line = |stage: Stage| {
        let opening = stage.game(0, &Seed::default());
        format!("{} {} {}", stage.number(), stage.name(), opening.position())
    };
    let golden: Vec<&str> = include_str!("../../../tests/golden-stages.txt").lines().collect();
    assert_eq!(Stage::all().map(line).collect::<Vec<_>>(), golden);
}

#[test]
fn after_a_refutation_the_help_is_about_what_was_refuted() {
    let played_out = |mut wrong: Attempt| {
        assert!(wrong.has_just_made_mistake());
        while wrong.reply().is_some() {
            wrong.apply(Input::Reply);
        }
        assert!(!wrong.has_just_made_mistake() && wrong.game.position().is_over());
        wrong.subject().to_string()
    };
    let mut slip = attempt(38, 0);
    play(&mut slip, "1-1");
    assert_eq!(played_out(slip), "nim:0,4,6");
    assert_eq!(played_out(with(&attempt(34, 0), Input::Answer(0))), "nim:1,2,3");
    assert_eq!(played_out(with(&attempt(43, 0), Input::Answer(4))), "nim:3,4,5,4");
    for wrong_value in [0, 1] {
        assert_eq!(played_out(with(&attempt(56, 0), Input::Answer(wrong_value))), "batnum:1-3:2");
    }
}

#[test]
fn the_match_at_three_piles_shows_groups_only_with_a_hint() {
    let now = attempt(45, 0);
    assert!(!now.shows_bands() && with(&now, Input::Hint).shows_bands());
}

#[test]
fn a_year_of_daily_puzzles_has_few_winning_moves_and_none_takes_everything() {
    let days = std::iter::successors(Day::new(2027, 12, 31), |day| day.previous()).take(366);
    let (mut oracle, mut sets) = (Oracle::default(), BTreeSet::new());
    for day in days {
        let mut attempt = Attempt::new(Source::daily(day), Seed::default());
        let games: Vec<Match> = (0..DAILY_PUZZLES).map(|round| attempt.opening(round)).collect();
        let kinds: BTreeSet<_> =
            games.iter().map(|game| game.position().kinds()[0].name()).collect();
        assert!(kinds.len() >= 2, "{day}");
        sets.insert(games.iter().map(|game| game.position().to_string()).collect::<Vec<_>>());
        for game in games {
            let mut winning = 0;
            for mv in game.position().moves() {
                let tried = with(&attempt, Input::Move(mv));
                let wins = oracle.winner(&tried.game) == Seat::You;
                assert_eq!(tried.phase == Phase::Solved, wins, "{day} {}", tried.game.link());
                assert!(!(wins && tried.game.position().is_over()), "{day} {}", game.link());
                winning += usize::from(wins);
            }
            assert!(matches!(winning, 1 | 2), "{day} {}", game.link());
            attempt.apply(Input::NextRound);
        }
    }
    assert_eq!(sets.len(), 366);
}

#[test]
fn the_secrets_steps_are_what_their_texts_say() {
    let mut oracle = Oracle::default();
    for seed in 0..50 {
        let attempt = Attempt::new(Source::Secret, Seed::from_entropy(seed));
        let winners: Vec<Seat> = (0..8).map(|step| oracle.winner(&attempt.opening(step))).collect();
        let (you, other) = (Seat::You, Seat::Other);
        assert_eq!(winners, [you, you, you, other, other, you, you, you]);
    }
    let attempt = Attempt::new(Source::Secret, Seed::default());
    let moves = attempt.game.position().moves();
    let wins = moves
        .filter(|mv| oracle.winner(&with(&attempt, Input::Move(mv.clone())).game) == Seat::You);
    assert_eq!(wins.count(), 1);
}
