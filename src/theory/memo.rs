//! A cache of Grundy values, computed by the mex rule.

use rustc_hash::FxHashMap;

use super::{Game, Nimber};

/// Options looked at in a slice of work.
const SLICE: usize = 5_000;

pub(crate) struct Memo<G> {
    known: FxHashMap<G, Nimber>,
    /// A stack of positions, each waiting for the value of the next. Recursion would overflow the
    /// call stack in a long game.
    unfinished: Vec<Unfinished<G>>,
}

struct Unfinished<G> {
    game: G,
    /// The values of the options so far.
    reached: Vec<Nimber>,
    /// The other options, the next one last.
    waiting: Vec<G>,
}

impl<G> Default for Memo<G> {
    fn default() -> Self {
        Self { known: FxHashMap::default(), unfinished: Vec::new() }
    }
}

impl<G: Game> Memo<G> {
    pub fn value(&mut self, game: &G) -> Nimber {
        while self.prepare(game).is_some() {}
        self.known[game]
    }

    /// Works for a moment on the value of `game`. Gives the percentage done, or `None` once it is known.
    pub fn prepare(&mut self, game: &G) -> Option<u8> {
        if self.known.contains_key(game) {
            return None;
        }
        if self.unfinished.first().is_none_or(|root| root.game != *game) {
            self.unfinished.clear();
            self.begin(game.clone());
        }
        let mut work = 0;
        while work < SLICE {
            work += self.step()?;
        }
        let root = self.unfinished.first()?;
        Some((root.reached.len() * 100 / (root.reached.len() + root.waiting.len()).max(1)) as u8)
    }

    fn begin(&mut self, game: G) -> usize {
        let (mut reached, mut waiting) = (Vec::new(), Vec::new());
        for (_, option) in game.options() {
            match self.known.get(&option) {
                Some(&value) => reached.push(value),
                None => waiting.push(option),
            }
        }
        waiting.reverse();
        let work = 1 + reached.len() + waiting.len();
        self.unfinished.push(Unfinished { game, reached, waiting });
        work
    }

    /// Takes one step and returns its cost, or `None` if the work is finished.
    fn step(&mut self) -> Option<usize> {
        let top = self.unfinished.last_mut()?;
        let Some(option) = top.waiting.last() else {
            let Unfinished { game, reached, .. } = self.unfinished.pop()?;
            self.known.insert(game, Nimber::mex(reached));
            return Some(1);
        };
        let Some(&value) = self.known.get(option) else {
            let option = option.clone();
            return Some(self.begin(option));
        };
        top.reached.push(value);
        top.waiting.pop();
        Some(1)
    }
}
