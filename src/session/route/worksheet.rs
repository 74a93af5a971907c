//! What is on a worksheet, and its keys in a link.

use std::rc::Rc;

use super::link::index;
use crate::{
    games::{ParseError, notation::Span},
    play::{
        LinkError, Setup, Start, YesOrNo,
        link::{Fields, Writer},
        teaching::{Collection, Generated, Item, MOST_TASKS, MOST_VERSIONS, Title},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SheetOptions {
    pub source: SheetSource,
    pub versions: u32,
    /// Whether a version may repeat a problem of another.
    pub allows_repeats: bool,
    pub audience: Audience,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SheetSource {
    Collection(Rc<Collection>),
    Generated(Rc<GeneratedSheet>),
}

/// Problems that are generated from the games and the seed of one setup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GeneratedSheet {
    pub setup: Setup,
    pub title: Title,
    /// The easiest level is 0.
    pub level: usize,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Teacher {
        has_answer_key: bool,
    },
    /// The handout, which has neither the answer key nor the controls.
    Pupils {
        /// The index of the one version to show, or `None` for all.
        version: Option<usize>,
    },
}

impl GeneratedSheet {
    pub const LEVELS: usize = 4;
    pub const COUNTS: Span = Span::new(1, MOST_TASKS as u32);
    const DEFAULT_COUNT: u32 = 6;

    pub fn new(setup: Setup) -> Self {
        Self { setup, title: Title::default(), level: 0, count: Self::DEFAULT_COUNT }
    }
}

impl SheetOptions {
    pub const VERSIONS: Span = Span::new(1, MOST_VERSIONS);

    /// One version for the teacher, with its answer key.
    pub fn new(source: SheetSource) -> Self {
        Self {
            source,
            versions: 1,
            allows_repeats: false,
            audience: Audience::Teacher { has_answer_key: true },
        }
    }

    pub fn for_setup(setup: &Setup) -> Self {
        let mut setup = setup.clone();
        // A given position would be the first problem, with its answer in the key.
        if std::mem::take(&mut setup.forbids_help) {
            setup.start = Start::Dealt(setup.deal());
        }
        Self::new(SheetSource::Generated(GeneratedSheet::new(setup).into()))
    }

    pub fn is_for_pupils(&self) -> bool {
        matches!(self.audience, Audience::Pupils { .. })
    }

    pub fn generated(&self) -> Option<&GeneratedSheet> {
        match &self.source {
            SheetSource::Generated(generated) => Some(generated),
            SheetSource::Collection(_) => None,
        }
    }

    pub fn with_generated(&self, generated: GeneratedSheet) -> Self {
        Self { source: SheetSource::Generated(generated.into()), ..*self }
    }

    /// A sheet stays the same one when only its title, its length or its printing changes.
    pub(super) fn is_same_sheet(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|sheet| {
            let problems = sheet.generated().map(|generated| (&generated.setup, generated.level));
            (problems, sheet.is_for_pupils())
        });
        own == other
    }

    pub(super) fn parse(fields: &Fields, setup: &Setup) -> Result<Self, LinkError> {
        let count = fields.number("count", GeneratedSheet::COUNTS)?;
        let generated = GeneratedSheet {
            setup: setup.clone(),
            title: fields.parse("sheet-title", Title::decode)?.unwrap_or_default(),
            level: index(fields, "level", GeneratedSheet::LEVELS)?.unwrap_or(0),
            count: count.unwrap_or(GeneratedSheet::DEFAULT_COUNT),
        };
        let versions = fields.number("versions", Self::VERSIONS)?.unwrap_or(1);
        let has_answer_key = fields.keyword("answers")? != Some(YesOrNo::No);
        Ok(Self {
            source: match fields.parse("collection", Collection::read)? {
                Some(collection) => SheetSource::Collection(collection.into()),
                None => SheetSource::Generated(generated.into()),
            },
            versions,
            // An older link keeps its repeats, so that its key matches the sheets that were printed.
            allows_repeats: versions > 1 && fields.keyword("distinct")? != Some(YesOrNo::Yes),
            audience: Audience::Teacher { has_answer_key },
        })
    }

    pub(super) fn write(&self, link: &mut Writer) {
        match &self.source {
            SheetSource::Collection(collection) => link.unescaped("collection", Some(collection)),
            SheetSource::Generated(generated) => {
                let GeneratedSheet { ref title, level, count, .. } = **generated;
                link.optional("level", (level > 0).then_some(level + 1));
                link.optional("sheet-title", (!title.is_empty()).then(|| title.encode()));
                link.optional("count", (count != GeneratedSheet::DEFAULT_COUNT).then_some(count));
            }
        }
        link.optional("versions", (self.versions > 1).then_some(self.versions));
        link.optional("distinct", (!self.allows_repeats && self.versions > 1).then_some("yes"));
        match self.audience {
            Audience::Teacher { has_answer_key } => {
                link.optional("answers", (!has_answer_key).then_some("no"))
            }
            Audience::Pupils { version } => {
                link.optional("version", version.map(|index| index + 1))
            }
        }
    }
}

impl SheetSource {
    /// The items on the sheet. A position that the link gives is the first problem, and the error
    /// says why it was left out if it cannot be one.
    pub fn collection(&self) -> (Collection, Option<ParseError>) {
        let sheet = match self {
            Self::Collection(collection) => return (Collection::clone(collection), None),
            Self::Generated(sheet) => sheet,
        };
        let mut generated = Generated::like(&sheet.setup, sheet.level as u32, sheet.count);
        let (mut items, mut left_out) = (Vec::new(), None);
        if let Start::Given(position) = &sheet.setup.start {
            match Item::problem(position.clone(), generated.rule) {
                Ok(problem) => items.push(problem),
                Err(error) => left_out = Some(error),
            }
        }
        generated.count -= items.len() as u32;
        items.push(Item::Generated(generated));
        (Collection { title: sheet.title.clone(), forbids_hints: false, items }, left_out)
    }
}
