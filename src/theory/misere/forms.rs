//! Misère games reduced to their options, so that equal games are searched once.

use crate::theory::{Interner, Nimber, Outcome};

/// A summand: a Nim pile of that size or, from [`WILD`] up, a numbered set of options.
pub(super) type Term = u32;
/// The number of a [`Sum`] in [`Forms`].
pub(super) type SumId = u32;

const WILD: Term = 1 << 31;

/// A sum of terms in a normal form: sorted, with every Nim pile even but for one pile of 1.
/// That is sound in misère play because an odd pile equals the even one below it plus a 1.
#[derive(Clone, Default)]
pub(super) struct Sum(Vec<Term>);

impl Sum {
    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    pub fn add(&mut self, term: Term) {
        let odd = term < WILD && term % 2 == 1;
        if odd && self.0.first() == Some(&1) {
            self.0.remove(0);
        } else if odd {
            self.0.insert(0, 1);
        }
        let rest = term - Term::from(odd);
        if rest > 0 {
            self.0.insert(self.0.partition_point(|&other| other < rest), rest);
        }
    }

    pub fn add_all(&mut self, terms: &[Term]) {
        terms.iter().for_each(|&term| self.add(term));
    }

    /// Becomes `other` without its term at `index`.
    pub fn copy_without(&mut self, other: &Self, index: usize) {
        self.0.clone_from(&other.0);
        self.0.remove(index);
    }

    /// The outcome by the rule of misère Nim, if every term is a pile.
    pub fn nim_outcome(&self) -> Option<Outcome> {
        let piles_only = self.0.last().is_none_or(|&last| last < WILD);
        piles_only.then(|| match self.0[..] {
            [] => Outcome::Win,
            [1] => Outcome::Loss,
            _ => Outcome::loss_if(self.xor() == 0),
        })
    }

    /// The one pile that makes a loss of this sum, if every term is a pile.
    pub fn losing_pile(&self) -> Option<u32> {
        let has_big_pile = self.0.iter().any(|&pile| pile > 1);
        self.nim_outcome().map(|_| self.xor() ^ u32::from(!has_big_pile))
    }

    fn xor(&self) -> u32 {
        self.0.iter().fold(0, |xor, pile| xor ^ pile)
    }
}

/// The size of `term`, if it is a Nim pile.
pub(super) fn as_pile(term: Term) -> Option<u32> {
    (term < WILD).then_some(term)
}

pub(super) struct Forms {
    sums: Interner,
    /// The options of each wild term, as sorted sum numbers.
    options: Interner,
    /// The normal-play value of each wild term, which tells the search where to look first.
    values: Vec<Nimber>,
}

impl Forms {
    pub fn new() -> Self {
        Self { sums: Interner::new(), options: Interner::new(), values: Vec::new() }
    }

    pub fn sum_count(&self) -> usize {
        self.sums.len()
    }

    pub fn find(&self, sum: &Sum) -> Option<SumId> {
        self.sums.find(&sum.0)
    }

    pub fn intern(&mut self, sum: &Sum) -> SumId {
        self.sums.intern(&sum.0)
    }

    pub fn terms(&self, sum: SumId) -> &[Term] {
        self.sums.get(sum)
    }

    pub fn options(&self, wild: Term) -> &[SumId] {
        self.options.get(wild - WILD)
    }

    pub fn value(&self, terms: &[Term]) -> Nimber {
        let value = |&term: &Term| {
            as_pile(term).map_or_else(|| self.values[(term - WILD) as usize], Nimber)
        };
        // No value here is unknown, and this is the search's inner loop, so it skips that check.
        Nimber(terms.iter().map(value).fold(0, |sum, value| sum ^ value.0))
    }

    /// The simplest known form of the game that has these options, which are sorted and distinct.
    pub fn game_with(&mut self, options: &[SumId]) -> SumId {
        let value = Nimber::mex(options.iter().map(|&option| self.value(self.terms(option))));
        let term = if self.is_pile(options) {
            value.0
        } else if let Some(simpler) = self.simpler(options, value) {
            simpler
        } else {
            let id = self.options.intern(options);
            self.values.resize(self.options.len(), value);
            WILD + id
        };
        let mut sum = Sum::default();
        sum.add(term);
        self.intern(&sum)
    }

    /// The misère mex rule: a game whose options are all single piles is a pile itself,
    /// provided that one of them is 0 or 1.
    fn is_pile(&self, options: &[SumId]) -> bool {
        let single = |&option: &SumId| matches!(self.terms(option), [] | [..WILD] | [1, ..WILD]);
        let small = |&option: &SumId| matches!(self.terms(option), [] | [1]);
        options.is_empty() || (options.iter().all(single) && options.iter().any(small))
    }

    /// Conway's simplification: a game equals a wild term `H` if it has all of `H`'s options,
    /// and each of its other options can be answered by a move to `H`.
    fn simpler(&self, options: &[SumId], value: Nimber) -> Option<Term> {
        let lone_wild = |sum: SumId| match *self.terms(sum) {
            [term @ (WILD..)] => Some(term),
            _ => None,
        };
        let replies = |option: SumId| lone_wild(option).map_or(&[][..], |term| self.options(term));
        let has = |list: &[SumId], sum: SumId| list.binary_search(&sum).is_ok();
        // An option that moves to H is newer than H's own options, so the newest is such a one.
        replies(*options.last()?).iter().find_map(|&candidate| {
            let term = lone_wild(candidate).filter(|&term| self.value(&[term]) == value)?;
            let kept = self.options(term);
            let reversible = |&option: &SumId| has(kept, option) || has(replies(option), candidate);
            (kept.iter().all(|&option| has(options, option)) && options.iter().all(reversible))
                .then_some(term)
        })
    }
}
