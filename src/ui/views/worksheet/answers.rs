//! The answer key's text for a problem.

use itertools::Itertools;

use crate::{
    play::teaching::{Problem, SheetAnswer},
    ui::{boards::describe_move, text::Lang},
};

pub(super) fn answer(Problem { position, answer, .. }: &Problem, lang: Lang) -> String {
    let (winning, is_complete) = match answer {
        SheetAnswer::Winning { moves, is_complete } => (moves, is_complete),
        SheetAnswer::Losing => return lang.key_losing().into(),
        SheetAnswer::Unknown => return lang.too_large_to_tell().into(),
    };
    let instructions: Vec<String> =
        winning.iter().map(|mv| describe_move(position, mv, lang)).collect();
    let listed = lang.key_winning(merged(&instructions).join(lang.key_or()));
    lang.sentences(&[&listed, if *is_complete { "" } else { lang.maybe_more() }])
}

/// Merges the sentences that differ in just one number, as in "Take 1 / 5 from pile 2".
fn merged(instructions: &[String]) -> Vec<String> {
    // A merged sentence is a list of words, each with its alternatives.
    let mut sentences: Vec<Vec<Vec<&str>>> = Vec::new();
    for instruction in instructions {
        let own = words(instruction);
        let place_in = |sentence: &[Vec<&str>]| {
            let differing = sentence
                .iter()
                .zip(&own)
                .enumerate()
                .filter(|(_, (known, word))| **known != [**word]);
            let (at, _) = differing.exactly_one().ok()?;
            (sentence.len() == own.len() && own[at].starts_with(is_in_number)).then_some(at)
        };
        match sentences.iter_mut().find_map(|sentence| Some((place_in(sentence)?, sentence))) {
            Some((at, sentence)) => sentence[at].push(own[at]),
            None => sentences.push(own.into_iter().map(|word| vec![word]).collect()),
        }
    }
    sentences
        .iter()
        .map(|sentence| sentence.iter().map(|word| word.join(" / ")).collect())
        .collect()
}

fn is_in_number(c: char) -> bool {
    c.is_ascii_digit() || c == '–'
}

/// Splits a sentence into numbers, such as `3`, `2–4` and `1,000`, and the text between them.
fn words(instruction: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), instruction);
    while !rest.is_empty() {
        let is_number = rest.starts_with(is_in_number);
        let goes_on = |at: usize, c: char| {
            is_in_number(c) || (is_number && c == ',' && rest[at + 1..].starts_with(is_in_number))
        };
        let end = rest.char_indices().find(|&(at, c)| goes_on(at, c) != is_number);
        let (word, after) = rest.split_at(end.map_or(rest.len(), |(at, _)| at));
        words.push(word);
        rest = after;
    }
    words
}

#[cfg(test)]
mod tests {
    use super::merged;

    #[test]
    fn only_orders_that_differ_in_one_number_are_merged() {
        let merge = |instructions: &[&str]| {
            merged(&instructions.iter().map(|&it| it.into()).collect::<Vec<_>>()).join("; ")
        };
        assert_eq!(
            merge(&["No. 1 in row 1", "No. 2–3 in row 1", "No. 1 in row 2", "No. 5 in row 1"]),
            "No. 1 / 2–3 / 5 in row 1; No. 1 in row 2"
        );
        assert_eq!(
            merge(&["从第 2 堆取 1,000 颗", "从第 2 堆取 2,000 颗"]),
            "从第 2 堆取 1,000 / 2,000 颗"
        );
        assert_eq!(
            merge(&["Take 1 from 1", "Take 2 from 2", "Take 1 from both"]),
            "Take 1 from 1; Take 2 from 2; Take 1 from both"
        );
    }
}
