//! Reading and writing the numbers that every game's notation is made of.

mod error;
mod fold;
mod grid;
mod span;

use std::fmt;

pub use error::{Fault, ParseError};
pub(crate) use fold::fold;
pub(crate) use grid::{GridLimits, grid, list, pair};
pub(crate) use span::Span;

/// Reads the numbers of a move, which stand between spaces or dashes.
pub(crate) fn move_numbers(text: &str) -> Option<Vec<u32>> {
    let numbers = text.split(['-', ' ']).filter(|number| !number.is_empty());
    numbers.map(|number| number.parse().ok()).collect()
}

/// Reads a whole number within `allowed`, from folded text.
pub(crate) fn number(text: &str, allowed: Span) -> Result<u32, ParseError> {
    let text = text.trim();
    let digits = text.strip_prefix('-').unwrap_or(text);
    if text.is_empty() {
        return Err(Fault::Missing.at(text));
    }
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::NotANumber.at(text));
    }
    let value = text.parse().ok().filter(|&value| allowed.contains(value));
    value.ok_or_else(|| allowed.fault().at(text))
}

/// Displays items with a separator between them.
pub(crate) struct Joined<'a, T>(pub &'a [T], pub &'a str);

impl<T: fmt::Display> fmt::Display for Joined<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str(self.1)?;
            }
            item.fmt(f)?;
        }
        Ok(())
    }
}
