//! A plain brute force that shares no code with the crate. It works on notation, straight from
//! the rules as `docs/games.md` words them, and knows no formula.

use std::collections::{BTreeSet, HashMap};

fn numbers(text: &str) -> Vec<u32> {
    text.split(',').map(|number| number.parse().unwrap()).collect()
}

fn join(numbers: &[u32], separator: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
}

/// Every position one move away.
pub fn options(position: &str) -> BTreeSet<String> {
    let components: Vec<&str> = position.split('+').collect();
    let mut found = BTreeSet::new();
    for (index, component) in components.iter().enumerate() {
        let (game, body) = component.rsplit_once(':').unwrap();
        for next in component_options(game, body) {
            let next = format!("{game}:{next}");
            let mut sum = components.clone();
            sum[index] = &next;
            found.insert(sum.join("+"));
        }
    }
    found
}

fn component_options(game: &str, body: &str) -> Vec<String> {
    match game.split_once(':').unwrap_or((game, "")) {
        ("nim", _) => subtraction(body, |_| true),
        ("batnum", "squares") => subtraction(body, |take| take.isqrt().pow(2) == take),
        ("batnum", set) => subtraction(body, |take| {
            set.split(',').any(|item| {
                let (low, high) = item.split_once('-').unwrap_or((item, item));
                (low.parse().unwrap()..=high.parse().unwrap()).contains(&take)
            })
        }),
        ("ferguson", _) => {
            let splits =
                |total: u32| (1..total).map(move |left| format!("{left},{}", total - left));
            numbers(body).into_iter().flat_map(splits).collect()
        }
        ("flip", _) => flip(body),
        ("division", _) => division(body),
        ("kayles", _) => octal(body, "0.77"),
        ("dawson", _) => octal(body, "0.07"),
        ("octal", code) => octal(body, code),
        ("grundy", _) => each_pile(body, |heap| {
            (1..heap).filter(|left| 2 * left != heap).map(|left| vec![left, heap - left]).collect()
        }),
        ("wythoff", _) => {
            let [a, b] = numbers(body)[..] else { panic!("{body}") };
            let from_both = (1..=a.min(b)).map(|take| format!("{},{}", a - take, b - take));
            subtraction(body, |_| true).into_iter().chain(from_both).collect()
        }
        _ => panic!("the oracle does not know {game}"),
    }
}

/// Replaces each pile in turn by each list of piles that `rule` says it can become.
fn each_pile(body: &str, rule: impl Fn(u32) -> Vec<Vec<u32>>) -> Vec<String> {
    let piles = numbers(body);
    let mut found = Vec::new();
    for (index, &pile) in piles.iter().enumerate() {
        for left in rule(pile) {
            found.push(join(&[&piles[..index], &left, &piles[index + 1..]].concat(), ","));
        }
    }
    found
}

fn subtraction(body: &str, allowed: impl Fn(u32) -> bool) -> Vec<String> {
    each_pile(body, |pile| {
        (1..=pile).filter(|&take| allowed(take)).map(|take| vec![pile - take]).collect()
    })
}

fn octal(body: &str, code: &str) -> Vec<String> {
    each_pile(body, |heap| {
        let mut found = Vec::new();
        for (take, digit) in (0..=heap).zip(code.chars().filter_map(|digit| digit.to_digit(8))) {
            let rest = heap - take;
            if (digit & 1 != 0 && rest == 0) || (digit & 2 != 0 && rest > 0) {
                found.push(vec![rest]);
            }
            found.extend((1..rest).filter(|_| digit & 4 != 0).map(|left| vec![left, rest - left]));
        }
        found
    })
}

fn flip(body: &str) -> Vec<String> {
    let stride = body.find('/').unwrap_or(body.len()) + 1;
    let mut found = Vec::new();
    for (piece, _) in body.match_indices('1') {
        for partner in 0..piece {
            if partner / stride == piece / stride || partner % stride == piece % stride {
                let mut next = body.as_bytes().to_vec();
                next[piece] ^= 1;
                next[partner] ^= 1;
                found.push(String::from_utf8(next).unwrap());
            }
        }
    }
    found
}

fn division(body: &str) -> Vec<String> {
    let rows: Vec<&str> = body.split('/').collect();
    let mut found = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let mut versions = vec![Vec::new()];
        for number in numbers(row) {
            let divisors = (1..=number).filter(|&divisor| number.is_multiple_of(divisor));
            let extend =
                |divisor| versions.iter().map(move |start| [start, &[divisor][..]].concat());
            versions = divisors.flat_map(extend).collect();
        }
        for version in
            versions.iter().map(|version| join(version, ",")).filter(|version| version != row)
        {
            let mut next = rows.clone();
            next[index] = &version;
            found.push(next.join("/"));
        }
    }
    found
}

/// Remembers the Grundy value of each position, and whether it is lost in misère play.
#[derive(Default)]
pub struct Oracle(HashMap<String, (u32, bool)>);

impl Oracle {
    pub fn grundy(&mut self, position: &str) -> u32 {
        self.solve(position).0
    }

    pub fn is_lost(&mut self, position: &str, misere: bool) -> bool {
        let (grundy, lost_in_misere) = self.solve(position);
        if misere { lost_in_misere } else { grundy == 0 }
    }

    fn solve(&mut self, position: &str) -> (u32, bool) {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let options: Vec<_> = options(position).iter().map(|next| self.solve(next)).collect();
        let mex = (0..).find(|&value| options.iter().all(|option| option.0 != value)).unwrap();
        let lost = !options.is_empty() && options.iter().all(|option| !option.1);
        self.0.insert(position.into(), (mex, lost));
        (mex, lost)
    }
}
