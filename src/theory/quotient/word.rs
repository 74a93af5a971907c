//! Products of a monoid's generators, such as `ab²`.

use std::fmt::{self, Write};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const POWERS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// The power of each generator in turn, with no zero at the end. The default is the identity, `1`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Word(Vec<u32>);

impl Word {
    pub(super) const MOST_GENERATORS: usize = LETTERS.len();

    pub fn generator(index: usize) -> Self {
        let mut powers = vec![0; index];
        powers.push(1);
        Self(powers)
    }

    pub(super) fn powers(&self) -> &[u32] {
        &self.0
    }

    /// Multiplies by `factor` so many times.
    pub fn multiply(&mut self, factor: &Self, times: u32) {
        self.0.resize(self.0.len().max(factor.0.len()), 0);
        self.0.iter_mut().zip(&factor.0).for_each(|(power, more)| *power += more * times);
    }

    /// Undoes [`Word::multiply`].
    pub fn divide(&mut self, factor: &Self, times: u32) {
        self.0.iter_mut().zip(&factor.0).for_each(|(power, fewer)| *power -= fewer * times);
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }

    /// How many times `factor`, which is not the identity, goes into it.
    pub(super) fn multiple_of(&self, factor: &Self) -> u32 {
        let pairs = self.0.iter().zip(&factor.0);
        if factor.0.len() > self.0.len() || pairs.clone().any(|(own, needed)| own < needed) {
            return 0;
        }
        pairs.filter_map(|(own, &needed)| own.checked_div(needed)).min().unwrap_or(0)
    }

    /// Reads what `Display` wrote.
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut word = Self::default();
        let mut letters = text.trim_start_matches('1').chars().peekable();
        while let Some(letter) = letters.next() {
            let mut power = 0;
            while let Some(digit) = POWERS.chars().position(|it| Some(&it) == letters.peek()) {
                power = 10 * power + digit as u32;
                letters.next();
            }
            word.multiply(&Self::generator(LETTERS.find(letter)?), power.max(1));
        }
        Some(word)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_char('1');
        }
        for (letter, &power) in LETTERS.chars().zip(&self.0).filter(|&(_, &power)| power > 0) {
            f.write_char(letter)?;
            if power > 1 {
                let raised = |digit: u8| POWERS.chars().nth((digit - b'0').into());
                power.to_string().bytes().filter_map(raised).try_for_each(|it| f.write_char(it))?;
            }
        }
        Ok(())
    }
}
