//! A game of your own: take one stone, or half of an even pile. `cargo run --example halving`

use nimsum::{Game, Nimber, Rule, Solver};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Halving(u32);

impl Game for Halving {
    /// How many stones are taken.
    type Move = u32;

    fn options(&self) -> impl Iterator<Item = (u32, Self)> {
        let Self(stones) = *self;
        let one = (stones > 0).then_some(1);
        let half = (stones > 2 && stones % 2 == 0).then_some(stones / 2);
        one.into_iter().chain(half).map(move |take| (take, Self(stones - take)))
    }
}

fn main() {
    let solver = Solver::new();
    let values: Vec<u32> = (0..16).map(|stones| solver.value(&Halving(stones)).0).collect();
    println!("Piles of 0 to 15 are worth {values:?}");

    let sum = [Halving(10), Halving(6), Halving(7)];
    let total: Nimber = sum.iter().map(|pile| solver.value(pile)).sum();
    println!("{sum:?} is worth {total}");
    for rule in [Rule::Normal, Rule::Misere] {
        let (outcome, moves) = (solver.outcome(&sum, rule), solver.winning_moves(&sum, rule));
        println!("{rule:?} play: {outcome:?}, by (pile, take) {moves:?}");
    }
}
