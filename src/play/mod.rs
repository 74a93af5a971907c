//! One match: its setup, history and opponents, its link, and the session around it.

mod action;
mod classroom;
pub(crate) mod explain;
mod form;
mod keyword;
pub(crate) mod link;
mod marks;
mod matches;
mod opponent;
mod page;
mod preferences;
mod seed;
mod session;
mod setup;

pub(crate) use action::Action;
pub(crate) use form::{Field, Form};
pub(crate) use keyword::{Keyword, keywords};
pub use link::LinkError;
use marks::Marks;
pub use matches::Match;
pub(crate) use matches::{Ply, Seat};
pub(crate) use opponent::{Choice, Confidence, Decision, Opponent};
pub(crate) use page::{Lang, Lesson, Pace, Page, Show, View};
pub(crate) use preferences::{Preferences, Stored, Theme};
pub(crate) use seed::Seed;
pub(crate) use session::Session;
pub(crate) use setup::{RuleChoice, Setup, Start};
