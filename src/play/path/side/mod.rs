//! A short chapter for each game that has a trick of its own. They follow the main path.

mod chomp;
mod coins;
mod fibonacci;
mod hackenbush;
mod lasker;
mod moore;
mod staircase;
mod token_graph;

use super::{Help, RoundKind, stage::StageSpec};
use crate::games::Kind;

/// Stages are identified by number, so a new chapter must come last.
pub(super) static SIDE_CHAPTERS: &[SideChapter] = &[
    chomp::CHAPTER,
    hackenbush::CHAPTER,
    fibonacci::CHAPTER,
    staircase::CHAPTER,
    coins::CHAPTER,
    moore::CHAPTER,
    token_graph::CHAPTER,
    lasker::CHAPTER,
];

#[derive(Debug)]
pub(crate) struct SideChapter {
    pub(super) name: &'static str,
    pub(super) games: &'static [Kind],
    pub(super) specs: &'static [StageSpec],
}

impl PartialEq for SideChapter {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for SideChapter {}
