use std::str::FromStr;

use super::HeapRule;
use crate::{
    games::{ParseError, notation::fold},
    theory::{
        Outcome, Resumable,
        heaps::Period,
        quotient::{Builder, Limits},
    },
};

/// The misère quotient of a rule for playing on heaps (Plambeck and Siegel, 2008).
///
/// It gives each heap an element of a finite monoid, so that multiplying solves any number of
/// heaps. It is read from the same text as [`HeapValues`](crate::HeapValues).
///
/// ```
/// use nimsum::{MisereQuotient, Outcome, Period};
///
/// let mut kayles: MisereQuotient = "0.77".parse()?;
/// kayles.compute(1_000);
/// assert_eq!((kayles.order(), kayles.losing_elements()), (40, 9));
/// assert_eq!(kayles.period(), Some(Period { preperiod: 71, period: 12 }));
/// assert_eq!(kayles.outcome(&[1_000_000, 1_000_000]), Some(Outcome::Loss));
/// # Ok::<(), nimsum::ParseError>(())
/// ```
pub struct MisereQuotient(Builder);

impl MisereQuotient {
    pub(crate) const LIMITS: Limits = Limits { heap: 1_000, order: 2_000, steps: 3_000_000 };

    /// Takes in the heaps up to `largest`, or up to 1,000.
    ///
    /// It stops early once a period is proved, or if the quotient outgrows 2,000 elements,
    /// 52 generators, 128 MiB of tables or some seconds' work, as one that is infinite does.
    /// The work is counted in steps, so every machine stops at the same heap.
    pub fn compute(&mut self, largest: usize) {
        let work = Resumable::new(async |meter| {
            while !self.0.is_finished() && self.largest_heap() < largest {
                self.0.grow(meter).await;
            }
        });
        work.finish();
    }

    /// The largest heap that has been taken in. Without a period, it holds only that far.
    pub fn largest_heap(&self) -> usize {
        self.0.quotient().heaps.len() - 1
    }

    /// How many elements it has.
    pub fn order(&self) -> usize {
        self.0.quotient().order()
    }

    /// At how many of its elements the player to move loses.
    pub fn losing_elements(&self) -> usize {
        self.0.quotient().losing.len()
    }

    /// The period of the heaps' elements, once that is proved. It then holds for every heap.
    pub fn period(&self) -> Option<Period> {
        self.0.quotient().period
    }

    /// The result of misère play for the player to move. `None` if it does not hold for such heaps.
    pub fn outcome(&self, heaps: &[u32]) -> Option<Outcome> {
        let quotient = self.0.quotient();
        Some(Outcome::loss_if(quotient.is_losing(quotient.product(heaps.iter().copied())?)))
    }
}

impl FromStr for MisereQuotient {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        HeapRule::parse(&fold(text)).map(|rule| Self(rule.quotient_builder(Self::LIMITS)))
    }
}
