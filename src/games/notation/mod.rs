//! Reading and writing the numbers that every game's notation is made of.

mod edges;
mod error;
mod fold;
mod grid;
mod span;

use std::fmt;

pub(crate) use edges::edges;
pub use error::{Fault, ParseError};
pub(crate) use fold::fold;
pub(crate) use grid::{
    GridLimits, check_list, check_pair, grid, has_runs, list, pair, sequence, with_blanks_filled,
};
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
    let value = whole_number(digits).ok_or_else(|| Fault::NotANumber.at(text))?;
    let is_allowed = digits == text && u32::try_from(value).is_ok_and(|it| allowed.contains(it));
    if is_allowed { Ok(value as u32) } else { Err(allowed.fault().at(text)) }
}

/// Reads the size of one heap in the lab, up to 10¹⁸, from folded text. Its digits may be grouped.
#[cfg(feature = "web")]
pub(crate) fn heap_number(text: &str) -> Result<u64, ParseError> {
    let text = text.trim();
    let groups: Vec<&str> = text.split([',', ' ', '_', '\'']).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let number = whole_number(&groups.concat()).filter(|&it| is_grouped && it <= 10u64.pow(18));
    number.ok_or_else(|| Fault::NotAHeap.at(text))
}

/// Reads `120`, `120.0`, `1.2e2` or `10^2`. A number too large to hold is read as the largest.
fn whole_number(text: &str) -> Option<u64> {
    let digits = |text: &str| {
        let are_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        are_digits.then(|| text.parse().unwrap_or(u64::MAX))
    };
    if let Some(number) = digits(text) {
        return Some(number);
    }
    let power_of_ten = |exponent: u64| 10u64.saturating_pow(exponent.min(64) as u32);
    // After any other number, the sign may well mean XOR.
    if let Some(exponent) = text.strip_prefix("10^") {
        return digits(exponent).map(power_of_ten);
    }
    let (decimal, exponent) = match text.split_once('e') {
        Some((decimal, exponent)) => (decimal, digits(exponent.trim_start_matches('+'))?),
        // In much of the world this is a thousand.
        None if text.ends_with(".000") => return None,
        None => (text, 0),
    };
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, "0"));
    digits(whole).and(digits(fraction))?;
    let fraction = fraction.trim_end_matches('0');
    let scale = power_of_ten(exponent.checked_sub(fraction.len() as u64)?);
    Some(digits(&[whole, fraction].concat())?.saturating_mul(scale))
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
