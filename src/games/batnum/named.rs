//! The rules of taking that people state in words.

use std::{fmt, iter};

use crate::games::{
    ParseError,
    notation::{Span, number},
};

/// An infinite set of takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Numbers {
    Squares,
    Primes,
    /// The powers of this base, starting at 1.
    Powers(u32),
    Fibonacci,
    Odd,
}

/// Takes that depend on the size of the pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Share {
    AtMostHalf,
    /// Any divisor of the pile, including the whole pile.
    Divisor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Named {
    Numbers(Numbers),
    Share(Share),
}

/// Each rule's names, separated by spaces. Notation writes the first.
const NAMES: [(Named, &str); 6] = [
    (Named::Numbers(Numbers::Squares), "squares square 平方"),
    (Named::Numbers(Numbers::Primes), "primes prime 质 質 素"),
    (Named::Numbers(Numbers::Fibonacci), "fibonacci fib 斐波那契 费波那契 費波那契 費氏"),
    (Named::Numbers(Numbers::Odd), "odd odds 奇 单 單"),
    (Named::Share(Share::AtMostHalf), "half 一半"),
    (Named::Share(Share::Divisor), "divisors divisor factors factor 因 约 約 因子"),
];

/// Words that are ignored around a name, as in "take at most half of the pile".
const FILLERS: [&str; 16] = [
    "take", "a", "an", "any", "the", "of", "at", "most", "up", "to", "perfect", "number",
    "numbers", "pile", "heap", "size",
];
const CHINESE_FILLERS: [&str; 10] =
    ["最多", "至多", "取", "拿", "整堆", "堆", "的", "数", "數", "列"];

const BASES: Span = Span::new(2, 1_000);

impl Named {
    /// Reads folded text. `None` if it names no rule.
    pub fn parse(text: &str) -> Option<Result<Self, ParseError>> {
        let text = CHINESE_FILLERS.iter().fold(text.to_owned(), |text, it| text.replace(it, " "));
        let words =
            text.split([' ', '-', '_']).filter(|it| !it.is_empty() && !FILLERS.contains(it));
        let base = match Vec::from_iter(words)[..] {
            ["powers" | "power", base] | [base, "幂" | "冪" | "次方" | "次幂" | "次冪"] => {
                base
            }
            [word] => match word.split_once('^') {
                Some((base, "n" | "k")) => base,
                _ => {
                    let is_named = |(_, names): &&(_, &str)| names.split(' ').any(|it| it == word);
                    return NAMES.iter().find(is_named).map(|&(named, _)| Ok(named));
                }
            },
            _ => return None,
        };
        let base = match base {
            "two" | "二" => Ok(2),
            "three" | "三" => Ok(3),
            digits => number(digits, BASES),
        };
        Some(base.map(|base| Self::Numbers(Numbers::Powers(base))))
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Numbers(Numbers::Powers(base)) = self {
            return write!(f, "powers-of-{base}");
        }
        let names = NAMES.iter().find(|(named, _)| named == self).map_or("", |(_, names)| names);
        f.write_str(names.split(' ').next().unwrap_or_default())
    }
}

impl Numbers {
    /// Those up to `most`, in order.
    pub fn up_to(self, most: u32) -> Vec<u32> {
        let all: Box<dyn Iterator<Item = u32>> = match self {
            Self::Squares => Box::new((1..).map(|root| root * root)),
            Self::Primes => return primes(most),
            Self::Powers(base) => {
                Box::new(iter::successors(Some(1u32), move |it| it.checked_mul(base)))
            }
            Self::Fibonacci => {
                Box::new(iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b))).map(|it| it.0))
            }
            Self::Odd => Box::new((1..).step_by(2)),
        };
        all.take_while(|&number| number <= most).collect()
    }

    /// Whether there are so many that each pile has a move for every few stones.
    pub fn is_dense(self) -> bool {
        matches!(self, Self::Primes | Self::Odd)
    }
}

fn primes(most: u32) -> Vec<u32> {
    let mut is_composite = vec![false; most as usize + 1];
    let is_prime = |&number: &u32| {
        let (number, is_prime) = (number as usize, !is_composite[number as usize]);
        if is_prime {
            is_composite.iter_mut().step_by(number).for_each(|multiple| *multiple = true);
        }
        is_prime
    };
    (2..=most).filter(is_prime).collect()
}

impl Share {
    pub fn allows(self, count: u32, stones: u32) -> bool {
        match self {
            Self::AtMostHalf => (1..=stones / 2).contains(&count),
            Self::Divisor => (1..=stones).contains(&count) && stones.is_multiple_of(count),
        }
    }

    /// The Grundy value of a pile (Ferguson, *Game Theory*, I, 3.5, exercises 4 and 5).
    pub fn formula(self) -> fn(u32) -> u32 {
        match self {
            // A pile of 2m is worth m, and one of 2m + 1 is worth what m is.
            Self::AtMostHalf => |stones| stones >> stones.trailing_ones() >> 1,
            Self::Divisor => |stones| if stones == 0 { 0 } else { stones.trailing_zeros() + 1 },
        }
    }
}
