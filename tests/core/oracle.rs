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
        ("batnum", "primes") => {
            subtraction(body, |take| (1..=take).filter(|it| take.is_multiple_of(*it)).count() == 2)
        }
        ("batnum", "powers-of-2") => subtraction(body, u32::is_power_of_two),
        ("batnum", "powers-of-3") => subtraction(body, |take| 3u32.pow(take.ilog(3)) == take),
        // Gessel's test.
        ("batnum", "fibonacci") => subtraction(body, |take| {
            [5 * take * take - 4, 5 * take * take + 4].iter().any(|it| it.isqrt().pow(2) == *it)
        }),
        ("batnum", "odd") => subtraction(body, |take| take % 2 == 1),
        ("batnum", "half") => {
            each_pile(body, |pile| (pile.div_ceil(2)..pile).map(|left| vec![left]).collect())
        }
        ("batnum", "divisors") => each_pile(body, |pile| {
            (1..=pile)
                .filter(|&take| pile.is_multiple_of(take))
                .map(|take| vec![pile - take])
                .collect()
        }),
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
        ("chomp", _) => chomp(body),
        ("fibonacci", _) => {
            let (pile, most) = match numbers(body)[..] {
                [pile, most] => (pile, most.min(pile)),
                ref first => (first[0], first[0].saturating_sub(1)),
            };
            (1..=most).map(|take| format!("{},{}", pile - take, 2 * take)).collect()
        }
        ("staircase", _) => staircase(body),
        ("hackenbush", _) => hackenbush(body),
        ("turtles", _) => coins(body, |turned| turned.count_ones() <= 2),
        ("mock", _) => coins(body, |turned| turned.count_ones() <= 3),
        ("ruler", _) => {
            coins(body, |turned| ((turned >> turned.trailing_zeros()) + 1).is_power_of_two())
        }
        ("moore", most) => moore(body, most.parse().unwrap()),
        ("lasker", _) => each_pile(body, |pile| {
            let splits = (1..pile).map(|left| vec![left, pile - left]);
            (0..pile).map(|left| vec![left]).chain(splits).collect()
        }),
        ("graph", arrows) => each_pile(body, |node| {
            pairs(arrows).into_iter().filter(|it| it.0 == node).map(|it| vec![it.1]).collect()
        }),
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
    let (once, cycle) = code.split_once('r').unwrap_or((code, ""));
    each_pile(body, |heap| {
        let mut found = Vec::new();
        let digits =
            once.chars().chain(cycle.chars().cycle()).filter_map(|digit| digit.to_digit(8));
        for (take, digit) in (0..=heap).zip(digits) {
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

fn chomp(body: &str) -> Vec<String> {
    let rows = numbers(body);
    let squares = (0..rows.len()).flat_map(|row| (0..rows[row]).map(move |column| (row, column)));
    let bitten = |(top, left): (usize, u32)| {
        let kept =
            rows.iter().enumerate().map(|(row, &it)| if row < top { it } else { it.min(left) });
        join(&kept.filter(|&length| length > 0).collect::<Vec<_>>(), ",")
    };
    squares.filter(|&square| square != (0, 0)).map(bitten).collect()
}

fn staircase(body: &str) -> Vec<String> {
    // The floor is step 0.
    let steps = numbers(&format!("0,{body}"));
    let mut found = Vec::new();
    for step in 1..steps.len() {
        let mut next = steps.clone();
        while next[step] > 0 {
            next[step] -= 1;
            next[step - 1] += 1;
            found.push(join(&next[1..], ","));
        }
    }
    found
}

fn pairs(text: &str) -> Vec<(u32, u32)> {
    let pairs = text.split(',').filter_map(|pair| pair.split_once('-'));
    pairs.map(|(a, b)| (a.parse().unwrap(), b.parse().unwrap())).collect()
}

fn hackenbush(body: &str) -> Vec<String> {
    let edges = pairs(body);
    let cut = |index: usize| {
        let left = [&edges[..index], &edges[index + 1..]].concat();
        let mut held = BTreeSet::from([0]);
        for &(a, b) in left.iter().cycle().take(left.len().pow(2)) {
            if held.contains(&a) || held.contains(&b) {
                held.extend([a, b]);
            }
        }
        let standing = left.iter().filter(|edge| held.contains(&edge.0));
        let text = standing.map(|(a, b)| format!("{a}-{b}")).collect::<Vec<_>>().join(",");
        if text.is_empty() { "0".into() } else { text }
    };
    // Edges between the same points are alike, and the notation drops the last.
    let is_last = |&index: &usize| {
        let (a, b) = edges[index];
        !edges[index + 1..].iter().any(|&other| other == (a, b) || other == (b, a))
    };
    (0..edges.len()).filter(is_last).map(cut).collect()
}

/// Tries every set of coins, as bits from the left, whose rightmost is a head.
fn coins(body: &str, allowed: impl Fn(u32) -> bool) -> Vec<String> {
    let sets = (1..1u32 << body.len()).filter(|set| body.as_bytes()[set.ilog2() as usize] == b'1');
    let turned = |set: u32| {
        body.bytes()
            .enumerate()
            .map(|(coin, face)| char::from(face ^ (set >> coin & 1) as u8))
            .collect()
    };
    sets.filter(|&set| allowed(set)).map(turned).collect()
}

fn moore(body: &str, most: usize) -> Vec<String> {
    let mut reached = BTreeSet::from([body.to_owned()]);
    for _ in 0..most {
        reached.extend(reached.clone().iter().flat_map(|piles| subtraction(piles, |_| true)));
    }
    reached.into_iter().filter(|piles| piles != body).collect()
}

/// Lasker's piles split into too many orders to try, and no rule asks about their order.
fn without_order(game: &str) -> String {
    let Some(piles) = game.strip_prefix("lasker:") else { return game.into() };
    let mut piles: Vec<u32> =
        numbers(piles).into_iter().filter(|&pile| pile > 0).chain([0]).collect();
    piles.sort_unstable();
    format!("lasker:{}", join(&piles, ","))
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
        let position = &position.split('+').map(without_order).collect::<Vec<_>>().join("+");
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let options: Vec<_> = options(position).iter().map(|next| self.solve(next)).collect();
        let mex = (0..).find(|&value| options.iter().all(|option| option.0 != value)).unwrap();
        let lost = !options.is_empty() && options.iter().all(|option| !option.1);
        self.0.insert(position.clone(), (mex, lost));
        (mex, lost)
    }
}
