//! Checks every explanation against the brute-force oracle of the conformance suite.

mod tricks;

#[path = "../../../tests/core/oracle.rs"]
mod oracle;
#[path = "../../../tests/core/samples.rs"]
mod samples;

use std::collections::BTreeSet;

use oracle::{Oracle, options};

use super::{puzzle::HARDEST, *};
use crate::{
    Position,
    games::{Kind, Move},
    play::{Match, Seat},
    property,
    theory::{Meter, Nimber, Outcome, Resumable, Rule, Solution},
};

const RULES: [Rule; 2] = [Rule::Normal, Rule::Misere];

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn run<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    Resumable::new(work).finish()
}

fn solve(position: &Position, rule: Rule) -> Solution<Move> {
    run(async |meter| position.solve(rule, 10_000, meter).await)
}

/// How many positions a test draws from each strategy.
fn cases() -> u32 {
    samples::cases(5, 15)
}

/// Runs `test` on positions of every game and on sums, each under both rules.
#[track_caller]
fn check_positions(cases: u32, mut test: impl FnMut(Position, Rule)) {
    property::check(samples::all(), cases, |text| {
        for rule in RULES {
            test(position(&text), rule);
        }
    });
}

impl Oracle {
    fn outcome(&mut self, position: &Position, rule: Rule) -> Outcome {
        Outcome::loss_if(self.is_lost(&position.to_string(), rule == Rule::Misere))
    }

    fn wins(&mut self, position: &Position, mv: &Move, rule: Rule) -> bool {
        self.outcome(&position.play(mv).unwrap(), rule) == Outcome::Loss
    }
}

#[test]
fn every_game_has_samples() {
    let names: Vec<_> = Kind::ALL.iter().map(|kind| kind.name()).collect();
    assert_eq!(samples::GAMES, names, "add the game to tests/core/samples.rs");
}

#[test]
fn the_marked_moves_are_exactly_the_winning_ones() {
    let mut oracle = Oracle::default();
    check_positions(cases(), |position, rule| {
        let solution = solve(&position, rule);
        let expected: BTreeSet<_> = position
            .moves()
            .filter(|mv| oracle.wins(&position, mv, rule))
            .map(|mv| mv.to_string())
            .collect();
        assert!(solution.complete, "{position} {rule:?}");
        assert_eq!(
            solution.winning.iter().map(Move::to_string).collect::<BTreeSet<_>>(),
            expected,
            "{position} {rule:?}"
        );
        let capped = run(async |meter| position.solve(rule, 1, meter).await);
        assert!(!capped.complete || expected.len() <= 1, "{position} {rule:?}");
    });
}

#[test]
fn the_nim_sum_its_steps_and_the_endgame_are_right() {
    let mut oracle = Oracle::default();
    check_positions(cases(), |position, rule| {
        let Some(sum) = NimSum::of(&position, rule) else { return };
        let is_won = oracle.outcome(&position, rule) == Outcome::Win;
        assert_eq!(sum.sum, oracle.grundy(&position.to_string()), "{position}");
        assert_eq!(
            sum.columns()
                .iter()
                .filter(|&&column| sum.terms.iter().filter(|term| term.value & column != 0).count()
                    % 2
                    == 1)
                .sum::<u32>(),
            sum.sum
        );
        for term in sum.terms.iter().filter(|term| term.part.is_none()) {
            assert_eq!(
                term.value,
                oracle.grundy(&position.components()[term.component].to_string())
            );
        }
        match sum.endgame {
            None | Some(Endgame::NotYet(_)) => {
                assert_eq!(sum.balance.is_some(), is_won, "{position} {rule:?}")
            }
            Some(Endgame::OnlySingles(singles)) => {
                assert_eq!(singles % 2 == 0, is_won, "{position}")
            }
            Some(Endgame::Switch { term, singles, leave }) => {
                let mv = Move::new(term.component, {
                    use crate::theory::Solvable;
                    position.components()[term.component]
                        .moves_to(term.part.unwrap(), Nimber(leave))
                        .next()
                        .unwrap()
                });
                assert!(
                    (singles + leave as usize) % 2 == 1 && oracle.wins(&position, &mv, rule),
                    "{position}"
                );
            }
        }
        if let Some(balance) = sum.balance {
            assert!(oracle.wins(&position, &balance.mv, rule), "{position} {rule:?}");
            assert!(
                balance.target < balance.term.value
                    && balance.mv.0.component == balance.term.component
            );
        }
    });
}

#[test]
fn the_nim_sum_of_11_10_7_matches_the_textbook_example() {
    let sum = NimSum::of(&position("11,10,7"), Rule::Normal).unwrap();
    let balance = sum.balance.clone().unwrap();
    assert_eq!((sum.columns(), sum.sum), (vec![8, 4, 2, 1], 0b0110));
    assert_eq!((balance.column, balance.target, balance.mv.to_string()), (4, 1, "3-6".into()));
    assert_eq!(NimSum::of(&position("0,4,9"), Rule::Normal).unwrap().mirror, Some([4, 9]));
    assert_eq!(NimSum::of(&position("2,2"), Rule::Misere).unwrap().mirror, None);
}

#[test]
fn an_unknown_value_is_never_listed() {
    let options = Options::of(&position("moore:1:1,1,1,1,1,1,1,1"));
    assert_eq!((options.mex, options.is_all, options.listed), (Nimber::ZERO, false, Vec::new()));
}

#[test]
fn options_have_their_values_and_give_the_mex() {
    let mut oracle = Oracle::default();
    property::check(samples::all(), cases(), |text| {
        let position = position(&text);
        let Options { listed, is_all, mex } = Options::of(&position);
        assert_eq!(mex.0, oracle.grundy(&position.to_string()));
        for (mv, value) in &listed {
            assert_eq!(
                value.0,
                oracle.grundy(&position.play(mv).unwrap().to_string()),
                "{position} {mv}"
            );
        }
        let shown = Nimber::mex(listed.iter().map(|option| option.1));
        assert_eq!(shown, if is_all { mex } else { mex.min(Nimber(10)) }, "{position}");
    });
}

fn graph(position: &Position, rule: Rule) -> Graph {
    run(async |meter| Graph::of(position, rule, &solve(position, rule), meter).await)
}

#[test]
fn the_graph_has_every_edge_and_the_right_labels() {
    let mut oracle = Oracle::default();
    check_positions(cases(), |start, rule| match graph(&start, rule) {
        Graph::Whole(nodes) => {
            assert_eq!(nodes.last().unwrap().position, start);
            for node in &nodes {
                let text = node.position.to_string();
                assert_eq!(
                    (node.outcome, node.value.0),
                    (oracle.outcome(&node.position, rule), oracle.grundy(&text))
                );
                let expected: BTreeSet<_> =
                    options(&text).iter().map(|next| position(next).canonical().label()).collect();
                assert_eq!(
                    node.options
                        .iter()
                        .map(|&option| nodes[option].label.clone())
                        .collect::<BTreeSet<_>>(),
                    expected
                );
                assert!(node.options.iter().all(|&option| nodes[option].height < node.height));
            }
        }
        Graph::Next(next, _) => {
            assert!(!next.is_empty());
            for (_, after, outcome) in next {
                assert_eq!(outcome, Some(oracle.outcome(&after, rule)), "{start} {after}");
            }
        }
    });
    for (text, count) in [("nim:1,2,3", 14), ("ferguson:4,5", 7)] {
        assert!(
            matches!(graph(&position(text), Rule::Normal), Graph::Whole(nodes) if nodes.len() == count)
        );
    }
}

#[test]
fn tables_their_lists_and_their_refutations_are_right() {
    let mut oracle = Oracle::default();
    check_positions(2, |start, rule| {
        let Some(table) = run(async |meter| OutcomeTable::of(&start, rule, meter).await) else {
            return;
        };
        for entry in
            table.rows.iter().flatten().filter(|entry| entry.piles.iter().sum::<u32>() <= 16)
        {
            let outcome = oracle.outcome(&entry.position, rule);
            assert_eq!(
                (entry.outcome, entry.refute(outcome)),
                (Some(outcome), None),
                "{}",
                entry.position
            );
            let value = oracle.grundy(&entry.position.to_string());
            assert_eq!(entry.value, (rule == Rule::Normal).then_some(Nimber(value)));
            if entry.piles.is_sorted() && table.totals.is_none() {
                assert_eq!(table.losing.contains(&entry.piles), outcome == Outcome::Loss);
            }
            match entry.refute(Outcome::loss_if(outcome == Outcome::Win)).unwrap().clone() {
                Refutation::WinsBy(mv) => assert!(oracle.wins(&entry.position, &mv, rule)),
                Refutation::Answered(mv, answer) => {
                    let after = entry.position.play(&mv).unwrap();
                    assert!(
                        answer.map_or(after.is_over(), |answer| oracle.wins(&after, &answer, rule))
                    );
                }
                Refutation::Over => assert!(entry.position.is_over()),
            }
        }
    });
    let ferguson =
        run(async |meter| OutcomeTable::of(&position("ferguson:4,5"), Rule::Normal, meter).await)
            .unwrap();
    assert_eq!(ferguson.losing.len(), 24);
    assert!(ferguson.losing.iter().flatten().all(|sweets| sweets % 2 == 1));
}

#[test]
fn a_review_finds_every_slip() {
    let mut oracle = Oracle::default();
    check_positions(cases(), |start, rule| {
        let mut game =
            Match::from_link(&format!("game={start}&rule={rule:?}&you=random&opponent=random"), 0)
                .unwrap();
        while let Some(mv) = game.computer_move() {
            game.play(mv).unwrap();
        }
        let review = run(async |meter| Review::of(&game, meter).await);
        assert_eq!(review.winners.last(), Some(&game.winner()));
        for index in 0..game.played() {
            let ply = game.ply(index);
            let was_won = oracle.outcome(&ply.before, rule) == Outcome::Win;
            assert_eq!(review.winners[index] == Some(ply.seat), was_won);
            let slip = review.slips.iter().find(|slip| slip.0 == index);
            assert_eq!(slip.is_some(), was_won && !oracle.wins(&ply.before, ply.mv, rule));
            assert!(slip.is_none_or(|(_, better)| oracle.wins(&ply.before, better, rule)));
        }
    });
}

#[test]
fn no_slip_is_called_deciding_if_an_unknown_position_follows_it() {
    let slips = vec![(0, position("nim:1").moves().next().unwrap())];
    let (you, other) = (Some(Seat::You), Some(Seat::Other));
    for (between, is_deciding) in [(other, true), (None, false)] {
        let review = Review { winners: vec![you, other, between, other], slips: slips.clone() };
        assert_eq!(review.deciding_slip().is_some(), is_deciding);
    }
}

#[test]
fn a_cell_beyond_the_budget_refutes_neither_mark() {
    let entry = run(async |meter| Entry::of(position("dawson:150"), Rule::Misere, meter).await);
    assert_eq!(entry.outcome, None);
    assert_eq!([Outcome::Win, Outcome::Loss].map(|mark| entry.refute(mark)), [None, None]);
}

#[test]
fn a_sum_with_an_unknown_value_has_no_verdict() {
    let sum = position("moore:2:100,200,300").beside_pile(3);
    let solution = solve(&sum, Rule::Normal);
    assert_eq!((solution.outcome, solution.complete), (None, false));
    assert_eq!(NimSum::of(&sum, Rule::Normal), None);
}

fn puzzles() -> impl Iterator<Item = Puzzles> {
    let games = samples::GAMES.iter().copied().chain(["nim+ferguson", "batnum+flip+division"]);
    let links =
        games.flat_map(|game| RULES.map(|rule| format!("game={game}&rule={rule:?}&seed=p")));
    links.map(|link| Puzzles::like(Match::from_link(&link, 0).unwrap().setup()))
}

#[test]
fn practice_puzzles_are_won_at_every_level_and_moves_are_graded_correctly() {
    let mut oracle = Oracle::default();
    for (puzzles, level) in
        puzzles().flat_map(|puzzles| (0..=HARDEST).map(move |level| (puzzles.clone(), level)))
    {
        let rule = puzzles.rule;
        let position =
            run(async |meter| puzzles.won(level, level, meter).await).unwrap_or_else(|| {
                panic!("level {level} has no won position with a losing move: {puzzles:?}")
            });
        assert_eq!(position.verdict(rule).outcome, Some(Outcome::Win));
        for mv in position.moves().take(if level == 0 { 30 } else { 0 }) {
            let after = position.play(&mv).unwrap();
            match run(async |meter| judge(&after, rule, meter).await) {
                Judgement::Wins => assert!(oracle.wins(&position, &mv, rule)),
                Judgement::Loses(Some(reply)) => assert!(oracle.wins(&after, &reply, rule)),
                Judgement::Loses(None) => assert!(after.is_over() && rule == Rule::Misere),
                Judgement::Unknown => panic!("{after} is unknown"),
            }
        }
    }
}

#[test]
fn every_worksheet_answer_is_right() {
    let mut oracle = Oracle::default();
    for (puzzles, level) in
        puzzles().flat_map(|puzzles| (0..=3).map(move |level| (puzzles.clone(), level)))
    {
        let sheet = run(async |meter| puzzles.worksheet(6, level, &[], &[], meter).await);
        assert_eq!(sheet.len(), 6, "{puzzles:?} {level}");
        for position in sheet {
            let winning = run(async |meter| position.solve(puzzles.rule, 64, meter).await).winning;
            let mut outcome = |position: &Position| match level {
                0 => oracle.outcome(position, puzzles.rule),
                _ => position.verdict(puzzles.rule).outcome.unwrap(),
            };
            assert_eq!(outcome(&position) == Outcome::Loss, winning.is_empty(), "{position}");
            assert!(
                winning.iter().all(|mv| outcome(&position.play(mv).unwrap()) == Outcome::Loss),
                "{position}"
            );
        }
    }
}

/// Counts the slices in which `work` runs. The page can render between any two of them.
fn count_slices<T>(work: impl AsyncFnOnce(&Meter) -> T) -> usize {
    let mut task = Resumable::new(work);
    1 + std::iter::repeat_with(|| task.advance()).take_while(Option::is_none).count()
}

#[test]
fn a_worksheet_pauses_for_every_position_that_it_deals_or_compares() {
    for puzzles in puzzles().filter(|puzzles| puzzles.rule == Rule::Normal) {
        let taken = run(async |meter| puzzles.worksheet(10, 3, &[], &[], meter).await);
        let drawing = count_slices(async |meter| puzzles.worksheet(10, 3, &[], &[], meter).await);
        let comparing =
            count_slices(async |meter| puzzles.worksheet(0, 3, &taken, &[], meter).await);
        assert!(drawing.min(comparing) > 10, "{puzzles:?}: {drawing} and {comparing} slices");
    }
}

#[test]
fn the_lone_groups_add_up_to_the_value_and_the_winning_move_leaves_none() {
    let mut oracle = Oracle::default();
    for piles in 1..8 * 8 * 8 {
        let position = position(&format!("nim:{},{},{}", piles / 64, piles / 8 % 8, piles % 8));
        for rule in RULES {
            let Some(groups) = Groups::of(&position, rule) else {
                assert_eq!(rule, Rule::Misere);
                continue;
            };
            let total = |wanted: Slot, after_move| -> u32 {
                let count = |size| {
                    groups.column(size, after_move).into_iter().filter(|&it| it == wanted).count()
                };
                groups.sizes.iter().map(|&size| size * count(size) as u32).sum()
            };
            assert_eq!(total(Slot::Lone, false), oracle.grundy(&position.to_string()));
            assert_eq!(total(Slot::Lone, true), 0);
            let left =
                groups.winning_move().map_or(position.clone(), |mv| position.play(mv).unwrap());
            assert_eq!(oracle.outcome(&left, rule), Outcome::Loss, "{position}");
            assert_eq!(left.piles(), Some(&groups.piles(true)[..]));
            let half = groups.piles(true).iter().sum::<u32>() / 2;
            assert_eq!([total(Slot::FirstTwin, true), total(Slot::SecondTwin, true)], [half; 2]);
        }
    }
}
