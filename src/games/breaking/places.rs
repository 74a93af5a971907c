use std::hash::{Hash, Hasher};

/// Where each heap stands in the row that it broke off, so that a board can show the gaps.
///
/// It makes no difference to play and is not in the notation, so any two are equal.
#[derive(Clone, Debug)]
pub(crate) struct Places {
    /// Each heap's row, and how many places lie before it.
    pub heaps: Vec<(usize, u32)>,
    #[cfg(feature = "web")]
    pub row_lengths: std::sync::Arc<[u32]>,
}

impl Places {
    /// Each heap in a row of its own.
    pub(super) fn of(heaps: &[u32]) -> Self {
        Self {
            heaps: (0..heaps.len()).map(|row| (row, 0)).collect(),
            #[cfg(feature = "web")]
            row_lengths: heaps.into(),
        }
    }
}

impl PartialEq for Places {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Places {}

impl Hash for Places {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
