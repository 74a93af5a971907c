//! Finding the hand-ins in a chat log, a form's CSV file, or any other text.

use super::{HandIn, hand_in::KEY};
use crate::{
    games::{Fault, ParseError, notation::fold},
    play::link::{Fields, MAX_LINK_BYTES},
};

/// Every shared link ends with this.
const LINK_END: &str = "v=1";

/// Every line of the text that is not blank is accounted for in one of the fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pasted {
    /// In the order of the text, with any repeats and any damaged ones.
    pub hand_ins: Vec<HandIn>,
    /// The lines with something that looks like a hand-in, and could not be read as one.
    pub unread: Vec<String>,
    /// The other lines that have no hand-in, such as a heading.
    pub other_lines: Vec<String>,
}

/// A run of folded text between spaces or quotes.
struct Word {
    line: usize,
    text: String,
}

impl Pasted {
    pub const MOST_MEGABYTES: usize = 2;

    pub fn read(text: &str) -> Result<Self, ParseError> {
        if text.len() > Self::MOST_MEGABYTES << 20 {
            return Err(Fault::TooLong(Self::MOST_MEGABYTES << 20).at(""));
        }
        let text = without_quoted_printable(text);
        let lines: Vec<&str> = text.split(['\n', '\r']).collect();
        let words: Vec<Word> = lines.iter().enumerate().flat_map(words_of).collect();

        let mut pasted = Self::default();
        // For each line: whether it has a word, a hand-in, and something unread.
        let mut has = vec![[false; 3]; lines.len()];
        let mut rest = &words[..];
        while !rest.is_empty() {
            let (found, count) = hand_ins_at_start(rest);
            let keys: usize = rest[..count].iter().map(|word| count_keys(&word.text)).sum();
            for word in &rest[..count] {
                let [has_word, has_hand_in, has_unread] = &mut has[word.line];
                *has_word = true;
                *has_hand_in |= !found.is_empty();
                *has_unread |=
                    keys > found.len() || found.is_empty() && looks_like_link(&word.text);
            }
            pasted.hand_ins.extend(found);
            rest = &rest[count..];
        }
        for (line, has) in lines.into_iter().zip(has) {
            match has {
                [_, _, true] => pasted.unread.push(line.trim().into()),
                [true, false, _] => pasted.other_lines.push(line.trim().into()),
                _ => {}
            }
        }
        Ok(pasted)
    }
}

/// The source of an e-mail writes `=` as `=3D`, and ends each broken line with `=`.
fn without_quoted_printable(text: &str) -> String {
    let joined = text.replace("=\r\n", "").replace("=\n", "");
    if joined.contains("v=3D1") { joined.replace("=3D", "=") } else { text.into() }
}

fn words_of((line, text): (usize, &&str)) -> Vec<Word> {
    // Markdown puts a backslash before each underscore.
    let text = fold(text).replace("\\_", "_");
    let words = text.split(|c: char| c.is_whitespace() || "\"<>".contains(c));
    words.filter(|word| !word.is_empty()).map(|word| Word { line, text: word.into() }).collect()
}

/// The hand-ins in the first of `words`, and how many words they take. A link that a mail program
/// has wrapped takes several, but only if its checksums confirm that.
fn hand_ins_at_start(words: &[Word]) -> (Vec<HandIn>, usize) {
    let starts_link = |word: &Word| word.text.contains("://") || word.text.contains(KEY);
    let is_whole = |found: &[HandIn]| found.last().is_some_and(HandIn::is_intact);
    if !starts_link(&words[0]) {
        return (Vec::new(), 1);
    }
    let alone = hand_ins_in(&words[0].text);
    if is_whole(&alone) {
        return (alone, 1);
    }
    let (mut joined, mut count) = (words[0].text.clone(), 1);
    for word in words[1..].iter().take_while(|word| !word.text.contains("://")) {
        // A second key belongs to another link.
        if word.text.contains(KEY) && joined.contains(KEY) || joined.len() > MAX_LINK_BYTES {
            break;
        }
        joined += &word.text;
        count += 1;
        if word.text.contains(LINK_END) || joined.ends_with(LINK_END) {
            break;
        }
    }
    let found = hand_ins_in(&joined);
    if is_whole(&found) && !words[0].text.contains(LINK_END) { (found, count) } else { (alone, 1) }
}

fn hand_ins_in(word: &str) -> Vec<HandIn> {
    // Proofpoint's mail filter writes `%` as `-`, and `/` as `_`.
    let is_filtered = word.contains(&format!("{KEY}-3d"));
    let word = if is_filtered { word.replace('-', "%").replace('_', "/") } else { word.into() };
    let is_key = |&at: &usize| {
        ["=", "%3d", "%253d"].iter().any(|sign| word[at + KEY.len()..].starts_with(sign))
    };
    let keys = word.match_indices(KEY).map(|(at, _)| at).filter(is_key);
    // Each link runs from its key to the next link, or to the end of the word.
    let starts: Vec<usize> = keys.chain([word.len()]).collect();
    let read = |ends: &[usize]| {
        let link = &word[ends[0]..ends[1]];
        let end = (0..=link.len().min(MAX_LINK_BYTES)).rfind(|&at| link.is_char_boundary(at))?;
        HandIn::from_fields(&Fields::read(&link[..end]).ok()?)
    };
    starts.windows(2).filter_map(read).collect()
}

fn count_keys(word: &str) -> usize {
    word.replace("handing", "").matches(KEY).count()
}

/// Whether the word is a link, a piece of one, or the page's title, which a spreadsheet may show for a link.
fn looks_like_link(word: &str) -> bool {
    ["://", "assignment=", "assignment%3d", "nimsum:"].iter().any(|sign| word.contains(sign))
}
