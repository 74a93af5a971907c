//! A quotient as text, with a line for each of its fields.

use std::fmt;

use super::{Growth, Quotient, Word};
use crate::theory::heaps::Period;

impl Quotient {
    /// Reads what `Display` wrote.
    pub fn read(text: &str) -> Option<Self> {
        let mut quotient = Self::default();
        for line in text.lines() {
            let (field, items) = line.split_once(':')?;
            for item in items.split(' ').skip(1) {
                let mut numbers = item.split('/').map(|number| number.parse().ok());
                let mut number = || numbers.next().flatten();
                match field {
                    "rule" => quotient.rule = item.into(),
                    "heaps" => quotient.heaps.push(Word::read(item)?),
                    "losing" => quotient.losing.push(Word::read(item)?),
                    "relations" => {
                        let (from, to) = item.split_once('=')?;
                        quotient.relations.push((Word::read(from)?, Word::read(to)?));
                    }
                    "growth" => {
                        let (heap, order, losing) = (number()?, number()?, number()?);
                        quotient.growth.push(Growth { heap, order, losing });
                    }
                    "period" => {
                        quotient.period = Some(Period { preperiod: number()?, period: number()? });
                    }
                    _ => return None,
                }
            }
        }
        Some(quotient)
    }
}

impl fmt::Display for Quotient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rule: {}\nheaps:", self.rule)?;
        self.heaps.iter().try_for_each(|word| write!(f, " {word}"))?;
        f.write_str("\nrelations:")?;
        self.relations.iter().try_for_each(|(from, to)| write!(f, " {from}={to}"))?;
        f.write_str("\nlosing:")?;
        self.losing.iter().try_for_each(|word| write!(f, " {word}"))?;
        f.write_str("\ngrowth:")?;
        for Growth { heap, order, losing } in &self.growth {
            write!(f, " {heap}/{order}/{losing}")?;
        }
        if let Some(Period { preperiod, period }) = self.period {
            write!(f, "\nperiod: {preperiod}/{period}")?;
        }
        writeln!(f)
    }
}
