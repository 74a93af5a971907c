use std::{
    fmt,
    hash::{Hash, Hasher},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::theory::Nimber;

/// The Grundy values of single heaps under one rule, computed from heap 0 upwards.
pub(crate) trait Sequence: Send {
    fn values(&self) -> &[u16];

    /// Computes the next value, and returns roughly how many table reads that took.
    fn grow(&mut self) -> usize;

    /// Whether the values have grown so large that the next might not fit.
    fn is_full(&self) -> bool {
        false
    }

    /// Grows towards `length` values for about a fifth of a millisecond.
    fn grow_a_little(&mut self, length: usize) {
        let mut reads = 0;
        while self.values().len() < length && reads < 100_000 && !self.is_full() {
            reads += self.grow() + 20;
        }
    }
}

/// A [`Sequence`] shared by all the positions of one game, and filled on demand.
///
/// It makes no difference to play, so any two are equal.
#[derive(Clone)]
pub(crate) struct ValueCache(Arc<Mutex<Box<dyn Sequence>>>);

impl ValueCache {
    pub fn new(sequence: Box<dyn Sequence>) -> Self {
        Self(Arc::new(Mutex::new(sequence)))
    }

    pub fn value(&self, heap: u32) -> Nimber {
        let mut sequence = self.lock();
        while sequence.values().len() <= heap as usize {
            sequence.grow();
        }
        Nimber(sequence.values()[heap as usize].into())
    }

    /// Fills a little more of the cache up to `heap`, as [`crate::theory::Shortcuts::prepare`] asks.
    pub fn prepare(&self, heap: u32) -> Option<u8> {
        let (mut sequence, length) = (self.lock(), heap as usize + 1);
        sequence.grow_a_little(length);
        let known = sequence.values().len();
        (known < length).then_some((known * 100 / length) as u8)
    }

    fn lock(&self) -> MutexGuard<'_, Box<dyn Sequence>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PartialEq for ValueCache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for ValueCache {}

impl Hash for ValueCache {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl fmt::Debug for ValueCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ValueCache")
    }
}
