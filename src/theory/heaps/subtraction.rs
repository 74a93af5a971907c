use std::sync::Arc;

use super::Sequence;

/// Those of the sorted `takes` that a pile of `stones` allows.
pub(crate) fn fitting(takes: &[u32], stones: u32) -> &[u32] {
    &takes[..takes.partition_point(|&take| take <= stones)]
}

/// The Grundy values of a subtraction game, by the mex rule.
pub(crate) struct Subtraction {
    takes: Arc<[u32]>,
    values: Vec<u16>,
    /// For each value, the last pile that had it as an option. That saves clearing a set.
    seen_at: Vec<usize>,
}

impl Subtraction {
    /// `takes` must be sorted.
    pub fn new(takes: Arc<[u32]>) -> Self {
        Self { seen_at: vec![usize::MAX; takes.len() + 1], values: Vec::new(), takes }
    }
}

impl Sequence for Subtraction {
    fn values(&self) -> &[u16] {
        &self.values
    }

    fn grow(&mut self) -> usize {
        let pile = self.values.len();
        let takes = fitting(&self.takes, pile as u32);
        for &take in takes {
            self.seen_at[usize::from(self.values[pile - take as usize])] = pile;
        }
        self.values.push(self.seen_at.iter().take_while(|&&at| at == pile).count() as u16);
        takes.len()
    }
}
