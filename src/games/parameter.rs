//! The part of a game's rule that the players choose, such as the allowed takes in BATNUM.
//!
//! In notation it stands before the position, with a colon between: `batnum:1-3:21`.

use std::fmt;

use super::{Kind, Moore, ParseError, batnum::Takes, breaking::Code};

/// How a game's parameter is named and read.
#[derive(Clone, Copy)]
pub(crate) struct Parameter {
    pub link_key: &'static str,
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only the page has settings"))]
    pub settings_key: &'static str,
    /// Reads folded text.
    pub parse: fn(&str) -> Result<ParameterValue, ParseError>,
}

/// A parsed parameter. It displays in its one standard form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ParameterValue {
    Takes(Takes),
    Code(Code),
    /// The *k* of Moore's Nim.
    MostPiles(u32),
}

impl Kind {
    pub fn parameter(self) -> Option<Parameter> {
        let parameter = |link_key, settings_key, parse| Parameter { link_key, settings_key, parse };
        Some(match self {
            Self::Batnum => {
                parameter("takes", "takes", |text| Takes::parse(text).map(ParameterValue::Takes))
            }
            Self::Octal => {
                parameter("octal", "code", |text| Code::parse(text).map(ParameterValue::Code))
            }
            Self::Moore => {
                parameter("k", "k", |text| Moore::parse_most(text).map(ParameterValue::MostPiles))
            }
            _ => return None,
        })
    }
}

impl ParameterValue {
    /// The largest pile that can be played under this parameter.
    pub fn largest_pile(&self) -> u32 {
        match self {
            Self::Takes(takes) => takes.piles().high,
            Self::Code(code) => code.heaps().high,
            Self::MostPiles(_) => u32::MAX,
        }
    }
}

impl fmt::Display for ParameterValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Takes(takes) => takes.fmt(f),
            Self::Code(code) => code.fmt(f),
            Self::MostPiles(most) => most.fmt(f),
        }
    }
}
