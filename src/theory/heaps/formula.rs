use super::Sequence;

/// The Grundy values of a game that has a formula for them.
pub(crate) struct ByFormula {
    formula: fn(u32) -> u32,
    values: Vec<u16>,
}

impl ByFormula {
    /// No value of `formula` may be more than 1 above the largest before it.
    pub fn new(formula: fn(u32) -> u32) -> Self {
        Self { formula, values: Vec::new() }
    }
}

impl Sequence for ByFormula {
    fn values(&self) -> &[u16] {
        &self.values
    }

    fn is_full(&self) -> bool {
        self.values.last() >= Some(&(1 << 15))
    }

    fn grow(&mut self) -> usize {
        self.values.push((self.formula)(self.values.len() as u32) as u16);
        1
    }
}
