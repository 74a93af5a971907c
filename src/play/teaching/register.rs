//! Matching the rows of a gradebook with the class list, to see who has not handed in.

use rustc_hash::FxHashSet;

use super::{ClassList, ListedName, NameOrder, Pupil};
use crate::games::notation::fold;

/// A line of the table of grades. It has a name from the list, a pupil's hand-in, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RegisterRow {
    pub listed: Option<ListedName>,
    /// An index into the gradebook's pupils.
    pub pupil: Option<usize>,
}

impl RegisterRow {
    pub fn name<'a>(&'a self, pupils: &'a [Pupil]) -> &'a str {
        self.listed.as_deref().or_else(|| Some(&*pupils[self.pupil?].name)).unwrap_or_default()
    }
}

/// Gives a row to each pupil and to each listed name that has none, sorted by name. `chosen` is the name
/// that the teacher has picked for a pupil, which is empty for "not on the list".
pub(crate) fn register(
    list: &ClassList,
    pupils: &[Pupil],
    chosen: impl Fn(&Pupil) -> Option<ListedName>,
    order: NameOrder<'_>,
    without_accents: fn(&str) -> String,
) -> Vec<RegisterRow> {
    let mut names = list.0.clone();
    names.sort_by(|a, b| order(a, b));
    // The first of the equal names stands for them all.
    let find = |name: &str| {
        let index = names.partition_point(|listed| order(listed, name).is_lt());
        names.get(index).is_some_and(|listed| order(listed, name).is_eq()).then_some(index)
    };
    let choices: Vec<_> = pupils.iter().map(chosen).collect();
    let exact = |(pupil, choice): (&Pupil, &Option<ListedName>)| match choice {
        Some(choice) if choice.is_empty() => None,
        _ => choice.as_deref().and_then(find).or_else(|| find(&pupil.name)),
    };
    let mut matches: Vec<Option<usize>> = pupils.iter().zip(&choices).map(exact).collect();

    // "Jones Sam" is "Sam Jones". So is "Sam", if no other name fits him and no other pupil fits that name.
    let words = |name: &str| words(&without_accents(name));
    let listed_words: Vec<_> = names.iter().map(|name| words(name)).collect();
    let mut claims = vec![Vec::new(); names.len()];
    for (index, pupil) in pupils.iter().enumerate() {
        let mut claim = matches[index];
        if claim.is_none() && choices[index].is_none() {
            let typed = words(&pupil.name);
            claim = only_fit(&typed, &listed_words);
            matches[index] = claim.filter(|&listed| listed_words[listed].len() == typed.len());
        }
        claim.into_iter().for_each(|listed| claims[listed].push(index));
    }
    for (listed, claims) in claims.iter().enumerate() {
        if let [only] = claims[..] {
            matches[only] = Some(listed);
        }
    }

    let row = |(pupil, listed): (usize, &Option<usize>)| RegisterRow {
        listed: listed.map(|listed| names[listed].clone()),
        pupil: Some(pupil),
    };
    let mut rows: Vec<RegisterRow> = matches.iter().enumerate().map(row).collect();
    // A name that is listed twice needs two pupils, and one pupil may have two rows.
    let mut first = 0;
    for namesakes in names.chunk_by(|a, b| order(a, b).is_eq()) {
        let matched = claims[first].iter().filter(|&&pupil| matches[pupil].is_some());
        let present: FxHashSet<_> = matched.map(|&pupil| pupils[pupil].key()).collect();
        let missing = namesakes.iter().skip(present.len());
        rows.extend(missing.map(|name| RegisterRow { listed: Some(name.clone()), pupil: None }));
        first += namesakes.len();
    }
    rows.sort_by(|a, b| order(a.name(pupils), b.name(pupils)));
    rows
}

fn words(name: &str) -> Vec<String> {
    let name = fold(name).to_lowercase();
    name.split([' ', ',', '.']).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The index of the listed name that has all of the `typed` words, if just one has.
fn only_fit(typed: &[String], listed: &[Vec<String>]) -> Option<usize> {
    let mut fits =
        (0..listed.len()).filter(|&index| typed.iter().all(|word| listed[index].contains(word)));
    fits.next().filter(|_| fits.next().is_none() && !typed.is_empty())
}
