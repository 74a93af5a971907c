//! The keys of a link that say what is on a worksheet.

use std::rc::Rc;

use strum::{VariantArray, VariantNames};

use super::Session;
use crate::{
    games::{ParseError, notation::Span},
    play::{
        LinkError, Start,
        link::{Fields, Writer},
        teaching::{Collection, Generated, Item, MOST_TASKS, MOST_VERSIONS, Title},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum AnswerKey {
    Yes,
    No,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SheetOptions {
    /// Without one, the sheet has this title and this many problems of the link's game.
    pub collection: Option<Rc<Collection>>,
    pub title: Title,
    pub count: u32,
    pub versions: u32,
    pub key: AnswerKey,
}

impl Default for SheetOptions {
    fn default() -> Self {
        Self {
            collection: None,
            title: Title::default(),
            count: 6,
            versions: 1,
            key: AnswerKey::Yes,
        }
    }
}

impl SheetOptions {
    pub const COUNTS: Span = Span::new(1, MOST_TASKS as u32);
    pub const VERSIONS: Span = Span::new(1, MOST_VERSIONS);

    pub(super) fn read(fields: &Fields) -> Result<Self, LinkError> {
        let usual = Self::default();
        Ok(Self {
            collection: fields.parse("collection", Collection::read)?.map(Rc::new),
            title: fields.parse("sheet-title", Title::decode)?.unwrap_or_default(),
            count: fields.number("count", Self::COUNTS)?.unwrap_or(usual.count),
            versions: fields.number("versions", Self::VERSIONS)?.unwrap_or(usual.versions),
            key: fields.keyword("answers")?.unwrap_or(usual.key),
        })
    }

    pub(super) fn write(&self, link: &mut Writer) {
        let usual = Self::default();
        link.unescaped("collection", self.collection.as_ref());
        link.optional("sheet-title", (!self.title.is_empty()).then(|| self.title.encode()));
        link.optional("count", (self.count != usual.count).then_some(self.count));
        link.optional("versions", (self.versions != usual.versions).then_some(self.versions));
        link.keyword("answers", self.key, usual.key);
    }
}

impl Session {
    /// What the worksheet is made of, and why a position that its link gives is not on it.
    pub fn sheet_collection(&self) -> (Collection, Option<ParseError>) {
        let SheetOptions { collection, title, count, .. } = &self.page.sheet;
        if let Some(collection) = collection {
            return (Collection::clone(collection), None);
        }
        let mut generated = Generated::like(self.exercises(), self.page.level as u32, *count);
        let (mut items, mut refused) = (Vec::new(), None);
        if let Start::Given(position) = &self.exercises().start {
            match Item::problem(position.clone(), generated.rule) {
                Ok(own) => items.push(own),
                Err(error) => refused = Some(error),
            }
        }
        generated.count -= items.len() as u32;
        items.push(Item::Generated(generated));
        (Collection { title: title.clone(), forbids_hints: false, items }, refused)
    }
}
