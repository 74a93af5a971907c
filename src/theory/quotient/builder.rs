//! Computing a quotient heap by heap.
//!
//! The losing positions are worked out as a set, with any number of each heap, slice by slice:
//! beside *k* of the largest heap, a position is won if a move in that heap leads to the losing
//! slice *k* − 1, and the rest is a game of smaller heaps. Nothing is guessed, so nothing needs
//! checking afterwards. The quotient is the monoid of that set's shifts.

use rustc_hash::FxHashSet;

use super::{
    Growth, Quotient, Word,
    layer::{Element, Layer, Leaves, Set, TooLarge, composed},
};
use crate::theory::{Interner, Meter, heaps::Proof};

/// The tables of all the layers together, at four bytes a cell.
const MOST_CELLS: usize = 1 << 25;
/// About as much work as the meter's step.
const CELLS_TO_A_STEP: usize = 64;

/// When to give up. No limit depends on time, so every machine stops at the same heap.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub heap: usize,
    pub order: usize,
    pub steps: u64,
}

pub(crate) struct Builder {
    moves: Box<dyn Fn(usize) -> Vec<Leaves> + Send>,
    proof: Option<Proof>,
    limits: Limits,
    steps: u64,
    cells: usize,
    /// One for each heap, from 0. They are dropped once there is no more to do.
    layers: Vec<Layer>,
    /// The losing positions, in the last layer.
    losing: Set,
    /// The name of each element of the last layer.
    names: Vec<Word>,
    quotient: Quotient,
}

impl Builder {
    /// `moves` gives what each move leaves of a heap: two smaller ones, with 0 for none.
    pub fn new(
        rule: String,
        moves: impl Fn(usize) -> Vec<Leaves> + Send + 'static,
        proof: Option<Proof>,
        limits: Limits,
    ) -> Self {
        Self {
            moves: Box::new(moves),
            proof,
            limits,
            steps: 0,
            cells: 0,
            layers: vec![Layer::first()],
            losing: Layer::EMPTY_SET,
            names: vec![Word::default()],
            quotient: Quotient { rule, heaps: vec![Word::default()], ..Quotient::default() },
        }
    }

    /// The quotient as far as it has come.
    pub fn quotient(&self) -> &Quotient {
        &self.quotient
    }

    /// Whether a period is proved or a limit is reached.
    pub fn is_finished(&self) -> bool {
        self.layers.is_empty()
    }

    /// Takes in the next heap, unless that passes a limit. It must be awaited to its end.
    pub async fn grow(&mut self, meter: &Meter) {
        let is_stuck = self.is_finished() || self.add_heap(meter).await.is_err();
        if is_stuck || self.quotient.period.is_some() || self.layers.len() > self.limits.heap {
            self.layers = Vec::new();
        }
    }

    async fn add_heap(&mut self, meter: &Meter) -> Result<(), TooLarge> {
        let heap = self.layers.len();
        self.layers.push(Layer::new());
        let slices = match (self.moves)(heap)[..] {
            // A heap with no move makes no difference, not even to the end of the game.
            [] => (vec![self.losing], 0),
            _ => self.losing_slices(heap, vec![self.losing], Vec::new(), meter).await?,
        };
        self.losing = self.add_set(heap, slices, meter).await?;

        let layer = &self.layers[heap];
        if layer.generators.len() > Word::MOST_GENERATORS {
            return Err(TooLarge);
        }
        // With the same order it is the same monoid, with its elements listed as before.
        if layer.order() > self.names.len() {
            self.names = names(layer);
            let name = |element: usize| self.names[element].clone();
            let quotient = &mut self.quotient;
            quotient.relations = relations(layer, &self.names);
            quotient.losing = layer.members(self.losing).ones().map(name).collect();
            quotient.heaps = layer.heaps[..heap].iter().map(|&it| name(it as usize)).collect();
            quotient.growth.push(Growth {
                heap,
                order: layer.order(),
                losing: quotient.losing.len(),
            });
        }
        self.quotient.heaps.push(self.names[layer.heaps[heap] as usize].clone());
        let elements: Vec<u16> = layer.heaps.iter().map(|&element| element as u16).collect();
        self.quotient.period = self.proof.and_then(|proof| proof.period(&elements));
        Ok(())
    }

    /// The losing positions of heaps up to `heap`, given that those in any of `won` are won.
    async fn solve(&mut self, heap: usize, won: Vec<Set>, meter: &Meter) -> Result<Set, TooLarge> {
        self.spend(self.layers[heap].order() + won.len(), meter).await?;
        if let Some(set) = self.layers[heap].find_losing(&won) {
            return Ok(set);
        }
        let slices = Box::pin(self.losing_slices(heap, Vec::new(), won, meter)).await?;
        self.add_set(heap, slices, meter).await
    }

    /// Goes on from the given `slices` until they repeat, and says from which on they do.
    async fn losing_slices(
        &mut self,
        heap: usize,
        mut slices: Vec<Set>,
        mut won: Vec<Set>,
        meter: &Meter,
    ) -> Result<(Vec<Set>, usize), TooLarge> {
        let (moves, given) = ((self.moves)(heap), slices.len());
        // A slice depends only on the one before it and on `won`, shifted that far.
        let mut states = Interner::new();
        loop {
            won.sort_unstable();
            won.dedup();
            let last = slices.last().copied();
            let state = states.intern(&[&[last.unwrap_or(Set::MAX)], &won[..]].concat());
            if given + (state as usize) < slices.len() {
                return Ok((slices, given + state as usize));
            }
            if slices.len() > self.limits.order {
                return Err(TooLarge);
            }
            let (lower, layer) = (&self.layers[heap - 1], &self.layers[heap]);
            let mut won_below: Vec<Set> = won.iter().map(|&set| layer.first_slice(set)).collect();
            if let Some(last) = last {
                won_below.extend(lower.reaching(last, &lower.distinct(&moves)));
            }
            if !won.is_empty() {
                won = composed(&won, layer.shifts_by(heap));
            }
            self.spend(moves.len(), meter).await?;
            slices.push(self.solve(heap - 1, won_below, meter).await?);
        }
    }

    async fn add_set(
        &mut self,
        heap: usize,
        slices: (Vec<Set>, usize),
        meter: &Meter,
    ) -> Result<Set, TooLarge> {
        let (below, above) = self.layers.split_at_mut(heap);
        let (lower, layer) = (&below[heap - 1], &mut above[0]);
        self.cells -= layer.cells();
        let set = layer.add(slices, lower, &(self.moves)(heap), self.limits.order)?;
        let cells = layer.cells();
        self.cells += cells;
        self.spend(cells, meter).await.map(|()| set)
    }

    async fn spend(&mut self, cells: usize, meter: &Meter) -> Result<(), TooLarge> {
        let steps = 1 + cells / CELLS_TO_A_STEP;
        meter.spend(steps as u32).await;
        self.steps += steps as u64;
        if self.steps > self.limits.steps || self.cells > MOST_CELLS {
            Err(TooLarge)
        } else {
            Ok(())
        }
    }
}

fn names(layer: &Layer) -> Vec<Word> {
    let mut names = vec![Word::default()];
    for &(factor, generator) in &layer.factors {
        let mut name = Word::generator(generator);
        name.multiply(&names[factor as usize], 1);
        names.push(name);
    }
    names
}

/// Finds the relations: each word that is not the name of an element although all its divisors are,
/// paired with the name of the element that it equals.
fn relations(layer: &Layer, names: &[Word]) -> Vec<(Word, Word)> {
    let known: FxHashSet<&Word> = names.iter().collect();
    let is_name = |word: &Word| known.contains(word);
    let has_named_divisors = |word: &Word| {
        let used = word.powers().iter().enumerate().filter(|&(_, &power)| power > 0);
        used.map(|(index, _)| Word::generator(index)).all(|generator| {
            let mut divisor = word.clone();
            divisor.divide(&generator, 1);
            is_name(&divisor)
        })
    };
    let mut relations = Vec::new();
    for (generator, &heap) in layer.generators.iter().enumerate() {
        // Each word comes up once, by its last generator.
        let earlier = names.iter().take_while(|name| name.powers().len() <= generator + 1);
        for (element, name) in earlier.enumerate() {
            let mut word = Word::generator(generator);
            word.multiply(name, 1);
            if !is_name(&word) && has_named_divisors(&word) {
                let product = layer.times(element as Element, heap);
                relations.push((word, names[product as usize].clone()));
            }
        }
    }
    relations
}
