//! One match: its setup, history and opponents, its link, and its explanations.

#[cfg(feature = "web")]
mod challenge;
mod classic;
#[cfg(feature = "web")]
pub(crate) mod coach;
#[cfg(feature = "web")]
mod concession;
#[cfg(feature = "web")]
mod day;
#[cfg(feature = "web")]
pub(crate) mod explain;
#[cfg(feature = "web")]
mod first_games;
#[cfg(feature = "web")]
mod frame;
#[cfg(feature = "web")]
mod friend;
mod history;
mod keyword;
pub(crate) mod link;
mod matches;
mod opponent;
#[cfg(feature = "web")]
pub(crate) mod path;
#[cfg(feature = "web")]
pub(crate) mod programming;
mod seed;
mod sender;
mod setup;
#[cfg(feature = "web")]
pub(crate) mod teaching;
#[cfg(feature = "web")]
mod typed_move;
#[cfg(feature = "web")]
mod variations;

pub(crate) use classic::Classic;
pub(crate) use keyword::{Keyword, YesOrNo};
pub use link::LinkError;
pub use matches::{Match, Seat};
pub(crate) use opponent::{Decision, Opponent};
pub(crate) use seed::Seed;
pub(crate) use setup::{Setup, Start};
#[cfg(feature = "web")]
pub(crate) use {
    challenge::GameResult,
    day::Day,
    friend::{Round, Update},
    matches::Ply,
    opponent::{Choice, Confidence},
    sender::Aid,
    setup::RuleChoice,
};
