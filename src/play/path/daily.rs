//! The daily puzzles: five positions that follow from the date alone.

use crate::{
    games::Position,
    play::{Day, Match, Seed, Setup, Start, link::Fields},
    theory::Outcome,
};

pub(crate) const DAILY_PUZZLES: usize = 5;

/// The deals that each puzzle is drawn from, easiest first. Changing one changes past days' puzzles.
const DEALS: [&[&str]; DAILY_PUZZLES] = [
    &["game=batnum&takes=1-3&piles=1&stones=5-14", "game=nim&piles=2&stones=2-8"],
    &["game=nim&piles=3&stones=1-6", "game=batnum&takes=1-4&piles=1&stones=8-19&rule=misere"],
    &[
        "game=wythoff&stones=4-10",
        "game=fibonacci&stones=9-20",
        "game=nim&piles=3&stones=2-7&rule=misere",
    ],
    &[
        "game=kayles&piles=2&stones=2-6",
        "game=staircase&piles=4&stones=1-5",
        "game=batnum&takes=1,3,4&piles=1&stones=9-20",
    ],
    &[
        "game=nim&piles=4&stones=3-13",
        "game=lasker&piles=3&stones=3-8",
        "game=batnum&takes=1,3,4&piles=3&stones=5-13",
    ],
];

/// The puzzles of `day`, each as a game that is about to begin.
pub(super) fn puzzles(day: Day) -> [Match; DAILY_PUZZLES] {
    let seed = Seed::parse(&day.to_string()).ok().flatten().unwrap_or_default();
    std::array::from_fn(|index| puzzle(DEALS[index], &seed.numbered(index as u32)))
}

fn puzzle(deals: &[&str], seed: &Seed) -> Match {
    let keys = deals[seed.rng("game").between(0, deals.len() as u32 - 1) as usize];
    let deal = Fields::read_any_length(&format!("rule=normal&{keys}")).setup(Seed::default());
    let deal = deal.unwrap_or_else(|_| unreachable!("every deal is tested"));
    let candidates = (0..).map(|attempt| {
        let setup = deal.with_seed(seed.numbered(attempt));
        Match::new(Setup { start: Start::Given(setup.position()), ..setup })
    });
    // Every deal has many good puzzles, so the search ends after a few attempts.
    candidates.into_iter().find(is_good_puzzle).unwrap_or_else(|| unreachable!("it is endless"))
}

/// Whether few of the moves win, and none of those simply takes a whole pile or everything.
fn is_good_puzzle(game: &Match) -> bool {
    let position = game.position();
    let options: Vec<Position> =
        position.moves().filter_map(|mv| position.play(&mv).ok()).collect();
    let wins = |left: &&Position| left.verdict(game.rule()).outcome == Some(Outcome::Loss);
    let winning: Vec<&Position> = options.iter().filter(wins).collect();
    let takes_all =
        |left: &&Position| left.is_over() || left.piles().is_some_and(|it| it.contains(&0));
    matches!(winning.len(), 1 | 2)
        && 3 * winning.len() <= options.len()
        && !winning.iter().any(takes_all)
        && !position.has_twins()
}
