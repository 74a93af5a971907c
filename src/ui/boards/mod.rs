//! One board a game. A board draws a position and says what a press means; it decides nothing.

mod board;
mod breaking;
mod dispatch;
mod division;
mod ferguson;
mod flip;
mod piles;
pub(crate) mod scene;
pub(crate) mod shape;
#[cfg(test)]
mod tests;
mod words;
mod wythoff;

pub(crate) use board::Board;
pub(crate) use words::{ends_with_last_stone, letter, order, report, rule_of, taken};
