//! A collection as pupils get it. Every problem is written out, and a checksum shows any damage.

use std::fmt;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{
    Collection, Item, Title,
    collection::{SEPARATOR, own_positions, separator_in},
};
use crate::{
    games::{Fault, ParseError},
    play::{Seed, path::Exercise},
    theory::Meter,
};

/// The CRC-32 of zlib, in eight hexadecimal digits. It detects damage, but not tampering.
pub(super) fn checksum(text: &str) -> String {
    format!("{:08x}", Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes()))
}

/// Splits the value of a link's `assignment` into its checksum and its collection.
pub(super) fn split_checksum(value: &str) -> Option<(&str, &str)> {
    value.split_once(separator_in(value))
}

/// Returns the text after the checksum in `value`, if the checksum is right.
fn checked_text(value: &str) -> Option<&str> {
    let (sum, text) = split_checksum(value)?;
    (sum == checksum(text)).then_some(text)
}

#[derive(Clone, Debug)]
pub(crate) struct Assignment {
    /// What work is stored and graded under. It leaves out the title, so that can be changed later.
    pub id: String,
    pub title: Title,
    pub forbids_hints: bool,
    pub tasks: Vec<Exercise>,
    /// The collection that it was read from.
    text: String,
}

impl PartialEq for Assignment {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Assignment {}

impl Assignment {
    /// Generates the problems now, so that the link does not depend on a later release's generator.
    pub async fn of(collection: &Collection, meter: &Meter) -> Result<Self, ParseError> {
        let mut expanded = Collection { items: Vec::new(), ..collection.clone() };
        let mut taken = own_positions(&collection.items);
        for item in &collection.items {
            let Item::Generated(generated) = item else {
                expanded.items.push(item.clone());
                continue;
            };
            for position in generated.draw(0, &mut taken, &[], meter).await {
                // A problem that cannot be graded is left out.
                expanded.items.extend(Item::problem(position, generated.rule).ok());
                meter.pause().await;
            }
        }
        if let ([], [Item::Generated(first), ..]) = (&expanded.items[..], &collection.items[..]) {
            return Err(Fault::Unmarkable.at(&first.like.to_string()));
        }
        let expanded = expanded.checked()?;
        let text = expanded.to_string();
        Self::new(expanded, text)
    }

    /// Reads what `Display` wrote, as a link's value.
    pub fn read(value: &str) -> Result<Self, ParseError> {
        let value = value.replace(' ', "+");
        let text = checked_text(&value).ok_or_else(|| Fault::Damaged.at(""))?;
        Self::new(Collection::read(text)?, text.into())
    }

    pub(super) fn is_intact(value: &str) -> bool {
        checked_text(value).is_some()
    }

    fn new(collection: Collection, text: String) -> Result<Self, ParseError> {
        // The id seeds the deals, so links with underscores keep theirs, which includes the title.
        let untitled = || Collection { title: Title::default(), ..collection.clone() }.to_string();
        let id =
            if separator_in(&text) == SEPARATOR { checksum(&untitled()) } else { checksum(&text) };
        let Collection { title, forbids_hints, items } = collection;
        let exercise = |item| match item {
            Item::Exercise(exercise) => Some(exercise),
            Item::Generated(_) => None,
        };
        let tasks: Option<Vec<Exercise>> = items.into_iter().map(exercise).collect();
        let tasks = tasks.filter(|tasks| !tasks.is_empty()).ok_or_else(|| Fault::Damaged.at(""))?;
        Ok(Self { id, title, forbids_hints, tasks, text })
    }

    /// The seed for the stages' deals and the computer's random moves. It is the same for every
    /// pupil.
    pub fn seed(&self) -> Seed {
        Seed::parse(&self.id).ok().flatten().unwrap_or_default()
    }

    /// The fragment of the pupils' link.
    pub fn link(&self) -> String {
        format!("assignment={self}")
    }
}

impl fmt::Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", checksum(&self.text), separator_in(&self.text), self.text)
    }
}
