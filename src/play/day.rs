//! A calendar day.

use std::fmt;

use time::Date;

use crate::games::{Fault, ParseError};

/// A day without a time zone. It is written as `2026-12-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Day(Date);

impl Day {
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Date::from_calendar_date(year.into(), month.try_into().ok()?, day).ok().map(Self)
    }

    /// Reads the year, the month and the day, with dashes, slashes or full stops between them.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let parts: Vec<&str> = text.split(['-', '/', '.']).map(str::trim).collect();
        let day = || match parts[..] {
            [year, month, day] if year.len() == 4 => {
                Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            }
            _ => None,
        };
        day().ok_or_else(|| Fault::NotADay.at(text))
    }

    pub fn previous(self) -> Option<Self> {
        self.0.previous_day().map(Self)
    }
}

impl Default for Day {
    fn default() -> Self {
        Self(time::OffsetDateTime::UNIX_EPOCH.date())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}
