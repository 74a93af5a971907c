//! Sets of positions whose heaps go up to one size, and the monoid that tells them apart.
//!
//! A set is kept as its *slices*: slice *k* holds what, beside *k* of the largest heaps, is in the
//! set. So each slice is a set of the layer below, and the slices repeat in the end.
//!
//! To *shift* a set by a position is to ask what, beside that position, is in the set. Positions
//! that shift every set of the layer alike are one element of its monoid.
//!
//! No move joins two positions of any set here, since each is a shift of some losing positions.

use fixedbitset::FixedBitSet;

use crate::theory::{Interner, heaps::shorten};

/// The number of a set in its layer. It never changes.
pub(super) type Set = u32;
/// The number of an element in its layer, until that is next rebuilt. The identity is 0.
pub(super) type Element = u32;
/// The heaps that a move leaves of one, with 0 for none.
pub(super) type Leaves = [usize; 2];

/// The monoid has passed a limit. It may well be infinite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TooLarge;

pub(super) struct Layer {
    /// Each set, as the number of slices before those that repeat, and then the slices.
    sets: Interner,
    /// Each element, as what it shifts each set to.
    shifts: Interner,
    /// Each element after the identity, as an earlier one times a generator, by its index.
    pub factors: Vec<(Element, usize)>,
    /// The heaps whose elements are no product of smaller heaps'.
    pub generators: Vec<usize>,
    /// The element of each heap, from 0.
    pub heaps: Vec<Element>,
    /// For each set, the elements whose positions are in it.
    members: Vec<FixedBitSet>,
    /// For each set, the elements with a position that is neither in it nor one move from it.
    unreached: Vec<FixedBitSet>,
}

impl Layer {
    /// In the first layer, the set without the one position that there is.
    pub const EMPTY_SET: Set = 0;

    /// A layer with no sets yet.
    pub fn new() -> Self {
        Self {
            sets: Interner::new(),
            shifts: Interner::new(),
            factors: Vec::new(),
            generators: Vec::new(),
            heaps: vec![0],
            members: Vec::new(),
            unreached: Vec::new(),
        }
    }

    /// The layer of no heaps, which has two sets.
    pub fn first() -> Self {
        let mut layer = Self::new();
        layer.sets.intern(&[0]);
        layer.sets.intern(&[1]);
        layer.shifts.intern(&[0, 1]);
        let bit = |is_set: bool| FixedBitSet::with_capacity_and_blocks(1, [is_set.into()]);
        (layer.members, layer.unreached) =
            (vec![bit(false), bit(true)], vec![bit(true), bit(false)]);
        layer
    }

    pub fn order(&self) -> usize {
        self.shifts.len()
    }

    /// The size of its table, and so about the work of building it.
    pub fn cells(&self) -> usize {
        self.order() * self.sets.len()
    }

    pub fn members(&self, set: Set) -> &FixedBitSet {
        &self.members[set as usize]
    }

    pub fn first_slice(&self, set: Set) -> Set {
        self.sets.get(set)[1]
    }

    /// What `heap` shifts each set to.
    pub fn shifts_by(&self, heap: usize) -> &[Set] {
        self.shifts.get(self.heaps[heap])
    }

    pub fn times(&self, element: Element, heap: usize) -> Element {
        let product = composed(self.shifts.get(element), self.shifts_by(heap));
        self.shifts.find(&product).expect("a monoid holds its products")
    }

    /// The sets of positions beside which one of `moves` leaves a position of `set`.
    pub fn reaching(&self, set: Set, moves: &[[Element; 2]]) -> impl Iterator<Item = Set> {
        let shifted = |set: Set, &by: &Element| self.shifts.get(by)[set as usize];
        moves.iter().map(move |left| left.iter().fold(set, shifted))
    }

    /// The moves of a larger heap, with those that are alike here given once.
    pub fn distinct(&self, moves: &[Leaves]) -> Vec<[Element; 2]> {
        let mut is_new = FixedBitSet::with_capacity(self.order().pow(2));
        let elements = moves.iter().map(|left| left.map(|heap| self.heaps[heap]));
        elements.filter(|&[a, b]| !is_new.put(a as usize * self.order() + b as usize)).collect()
    }

    fn union(&self, sets: impl Iterator<Item = Set>) -> FixedBitSet {
        let mut union = FixedBitSet::with_capacity(self.order());
        sets.for_each(|set| union.union_with(self.members(set)));
        union
    }

    /// The losing positions, given that those in any of `won` are won, if it has that set.
    ///
    /// No move joins two of a set. So it is the answer if it has none that is `won`,
    /// and every other position is `won` or has a move into it.
    pub fn find_losing(&self, won: &[Set]) -> Option<Set> {
        let won = self.union(won.iter().copied());
        let fits = |set: &usize| {
            self.members[*set].is_disjoint(&won) && self.unreached[*set].is_subset(&won)
        };
        (0..self.sets.len()).find(fits).map(|set| set as Set)
    }

    /// Adds the set whose `slices` repeat from `preperiod` on, with all its shifts.
    /// `moves` are those of this layer's heap.
    pub fn add(
        &mut self,
        (slices, preperiod): (Vec<Set>, usize),
        lower: &Self,
        moves: &[Leaves],
        most_order: usize,
    ) -> Result<Set, TooLarge> {
        let set = self.intern(slices, preperiod);
        let shifts = self.add_shifts(lower, most_order)?;
        let (images, times_heap) = self.find_elements(lower, &shifts, most_order)?;
        self.find_members(lower);
        self.find_unreached(lower, moves, images, &times_heap);
        Ok(set)
    }

    fn intern(&mut self, mut slices: Vec<Set>, preperiod: usize) -> Set {
        let preperiod = shorten(&mut slices, preperiod);
        slices.insert(0, preperiod as u32);
        self.sets.intern(&slices)
    }

    /// Gives what each set is shifted to by each generator of `lower`, and last by this layer's heap.
    fn add_shifts(&mut self, lower: &Self, most_order: usize) -> Result<Vec<Vec<Set>>, TooLarge> {
        let mut shifts = vec![Vec::new(); lower.generators.len() + 1];
        let mut set = 0;
        while set < self.sets.len() {
            let mut slices = self.sets.get(set as Set).to_vec();
            let preperiod = slices.remove(0) as usize;
            for (shifts, &heap) in shifts.iter_mut().zip(&lower.generators) {
                shifts.push(self.intern(composed(&slices, lower.shifts_by(heap)), preperiod));
            }
            let first = slices.remove(0);
            slices.extend((preperiod == 0).then_some(first));
            shifts[lower.generators.len()].push(self.intern(slices, preperiod.saturating_sub(1)));
            set += 1;
            // Each is a shift of the losing positions, so the quotient has as many elements.
            if self.sets.len() > most_order {
                return Err(TooLarge);
            }
        }
        Ok(shifts)
    }

    /// Lists the elements in the order of their names, in which a later generator counts for more.
    /// Gives what each element of `lower` is here, and each element here times this layer's heap.
    fn find_elements(
        &mut self,
        lower: &Self,
        shifts: &[Vec<Set>],
        most_order: usize,
    ) -> Result<(Vec<Element>, Vec<Element>), TooLarge> {
        (self.shifts, self.factors, self.generators) = (Interner::new(), Vec::new(), Vec::new());
        let mut images = vec![self.shifts.intern(&Vec::from_iter(0..self.sets.len() as Set))];
        for &(factor, generator) in &lower.factors {
            let heap = lower.generators[generator];
            images.push(self.add_product(images[factor as usize], heap, &shifts[generator]));
        }
        let (heap, by_heap) = (lower.heaps.len(), &shifts[lower.generators.len()]);
        let mut times_heap = Vec::new();
        while times_heap.len() < self.order() {
            times_heap.push(self.add_product(times_heap.len() as Element, heap, by_heap));
            if self.order() > most_order {
                return Err(TooLarge);
            }
        }
        self.heaps = composed(&lower.heaps, &images);
        self.heaps.push(times_heap[0]);
        Ok((images, times_heap))
    }

    fn add_product(&mut self, element: Element, heap: usize, by_heap: &[Set]) -> Element {
        let known = self.order();
        let product = self.shifts.intern(&composed(self.shifts.get(element), by_heap));
        if self.order() > known {
            self.generators.extend((element == 0).then_some(heap));
            self.factors.push((element, self.generators.len() - 1));
        }
        product
    }

    fn find_members(&mut self, lower: &Self) {
        let has_identity = |set: usize| lower.members(self.first_slice(set as Set)).contains(0);
        let has_identity: Vec<bool> = (0..self.sets.len()).map(has_identity).collect();
        self.members = vec![FixedBitSet::with_capacity(self.order()); self.sets.len()];
        for element in 0..self.order() {
            for (members, &shifted) in
                self.members.iter_mut().zip(self.shifts.get(element as Element))
            {
                if has_identity[shifted as usize] {
                    members.insert(element);
                }
            }
        }
    }

    /// A position with *k* of this layer's heap is unreached if the rest of it is so in slice *k*,
    /// and no move in that heap leads to slice *k* − 1.
    fn find_unreached(
        &mut self,
        lower: &Self,
        moves: &[Leaves],
        mut images: Vec<Element>,
        times_heap: &[Element],
    ) {
        let moves = lower.distinct(moves);
        let reaching = |set: usize| lower.union(lower.reaching(set as Set, &moves));
        let reaching: Vec<FixedBitSet> = (0..lower.sets.len()).map(reaching).collect();
        let nothing = FixedBitSet::new();

        let mut unreached = vec![FixedBitSet::with_capacity(self.order()); self.sets.len()];
        let mut reached = vec![&nothing; self.sets.len()];
        let mut seen_powers = FixedBitSet::with_capacity(self.order());
        loop {
            // The identity's image is the heap to the power of k.
            let power = images[0];
            for (set, &shifted) in self.shifts.get(power).iter().enumerate() {
                let slice = self.first_slice(shifted) as usize;
                for element in lower.unreached[slice].difference(reached[set]) {
                    unreached[set].insert(images[element] as usize);
                }
                reached[set] = &reaching[slice];
            }
            if seen_powers.put(power as usize) {
                break;
            }
            images = composed(&images, times_heap);
        }
        self.unreached = unreached;
    }
}

/// Each of `numbers`, looked up in `table`.
pub(super) fn composed(numbers: &[u32], table: &[u32]) -> Vec<u32> {
    numbers.iter().map(|&number| table[number as usize]).collect()
}
