//! The tasks that a teacher has collected, for an assignment or a worksheet.

use std::fmt;

use crate::{
    games::{
        Fault, ParseError, Position,
        notation::{Span, number},
    },
    play::{
        Keyword, Opponent, Seed, Setup, Start,
        explain::{HARDEST, Puzzles},
        link::ShortText,
        path::{CustomExercise, Exercise, Stage},
    },
    theory::{Meter, Rule},
};

pub(crate) const MOST_TASKS: usize = 40;
/// The limit on a collection's text, in bytes, with each separator counted as one.
/// It leaves room in a link for a pupil's work.
const LONGEST: usize = 16 * 1024;

/// What goes between the items in a link. No chat app takes it for formatting.
pub(super) const SEPARATOR: &str = "--";

pub(crate) type Title = ShortText<80>;
type SeedText = ShortText<{ Seed::MOST_CHARS }>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Collection {
    pub title: Title,
    pub forbids_hints: bool,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Exercise(Exercise),
    Generated(Generated),
}

/// Problems that are generated from a seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Generated {
    /// A sample position, which gives the games and their parameters.
    pub like: Position,
    pub rule: Rule,
    pub seed: Seed,
    /// The easiest level is 0.
    pub level: u32,
    pub count: u32,
}

impl Generated {
    pub fn like(setup: &Setup, level: u32, count: u32) -> Self {
        let setup = setup.for_puzzles();
        Self { like: setup.position(), rule: setup.resolved_rule(), seed: setup.seed, level, count }
    }

    /// Generates problems that are not in `taken`, and adds them to it. The first `version` is 0.
    /// The problems of `other_versions` are used only if the game has no others.
    pub(super) async fn draw(
        &self,
        version: u32,
        taken: &mut Vec<Position>,
        other_versions: &[Position],
        meter: &Meter,
    ) -> Vec<Position> {
        let seed = if version == 0 { self.seed.clone() } else { self.seed.numbered(version + 1) };
        let start = Start::Given(self.like.clone());
        let puzzles =
            Puzzles::like(&Setup { start, rule: self.rule.into(), seed, ..Setup::default() });
        let drawn = puzzles.worksheet(self.count, self.level, taken, other_versions, meter).await;
        taken.extend_from_slice(&drawn);
        drawn
    }
}

/// The separator that `text` uses. Links that were sent with underscores still open.
pub(super) fn separator_in(text: &str) -> &'static str {
    if text.contains('_') { "_" } else { SEPARATOR }
}

/// The teacher's own positions among `items`.
pub(super) fn own_positions(items: &[Item]) -> Vec<Position> {
    let own = |item: &Item| match item {
        Item::Exercise(Exercise::Custom(custom)) => Some(custom.position.clone()),
        _ => None,
    };
    items.iter().filter_map(own).collect()
}

impl Item {
    pub fn problem(position: Position, rule: Rule) -> Result<Self, ParseError> {
        CustomExercise { position, rule, opponent: None }.checked().map(Self::Exercise)
    }

    pub fn stage(stage: Stage) -> Self {
        Self::Exercise(Exercise::Stage(stage))
    }

    fn tasks(&self) -> usize {
        match self {
            Self::Exercise(_) => 1,
            Self::Generated(generated) => generated.count as usize,
        }
    }

    fn read(text: &str) -> Result<Self, ParseError> {
        let damaged = || Fault::Damaged.at(text);
        let (letters, rest) = text.split_once('.').ok_or_else(damaged)?;
        let (letter, rule) = match letters.strip_suffix('m') {
            Some(letter) => (letter, Rule::Misere),
            None => (letters, Rule::Normal),
        };
        let custom = |opponent| {
            let custom = CustomExercise { position: rest.parse()?, rule, opponent };
            custom.checked_on_reading().map(Self::Exercise)
        };
        match letter {
            "s" => {
                let stage = rest.parse().ok().and_then(Stage::numbered).ok_or_else(damaged)?;
                Ok(Self::stage(stage))
            }
            "q" => custom(None),
            "g" => {
                let mut words = rest.splitn(4, '.');
                let mut word = || words.next().ok_or_else(damaged);
                let count = number(word()?, Span::new(1, MOST_TASKS as u32))?;
                let level = number(word()?, Span::new(1, HARDEST + 1))? - 1;
                let seed = SeedText::decode(word()?)?;
                let seed = Seed::parse(&seed)?.unwrap_or_default();
                Ok(Self::Generated(Generated { like: word()?.parse()?, rule, seed, level, count }))
            }
            _ => {
                let opponent = Opponent::COMPUTERS.into_iter().find(|&it| initial(it) == letter);
                custom(Some(opponent.ok_or_else(damaged)?))
            }
        }
    }
}

fn initial(opponent: Opponent) -> &'static str {
    &opponent.word()[..1]
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter_of = |rule| if rule == Rule::Misere { "m" } else { "" };
        match self {
            Self::Exercise(Exercise::Stage(stage)) => write!(f, "s.{}", stage.number()),
            Self::Exercise(Exercise::Custom(custom)) => {
                let letter = custom.opponent.map_or("q", initial);
                write!(f, "{letter}{}.{}", letter_of(custom.rule), custom.position)
            }
            Self::Generated(Generated { like, rule, seed, level, count }) => {
                let seed = SeedText::new(&seed.to_string()).unwrap_or_default().encode();
                write!(f, "g{}.{count}.{}.{seed}.{like}", letter_of(*rule), level + 1)
            }
        }
    }
}

impl Collection {
    /// Reads what `Display` wrote.
    pub fn read(text: &str) -> Result<Self, ParseError> {
        if text.len() > LONGEST + MOST_TASKS {
            return Err(Fault::TooLong(LONGEST).at(""));
        }
        // A link's plus signs are read as spaces.
        let text = text.replace(' ', "+");
        let mut words = text.split(separator_in(&text));
        let (forbids_hints, title) = match words.next().and_then(|it| it.split_at_checked(1)) {
            Some(("h", title)) => (false, title),
            Some(("n", title)) => (true, title),
            _ => return Err(Fault::Damaged.at("")),
        };
        let items = words.take(MOST_TASKS + 1).map(Item::read).collect::<Result<_, _>>()?;
        Self { title: Title::decode(title)?, forbids_hints, items }.checked()
    }

    /// Refuses a collection beyond the limits.
    pub fn checked(self) -> Result<Self, ParseError> {
        if self.tasks() > MOST_TASKS {
            Err(Fault::TooManyTasks(MOST_TASKS).at(""))
        } else if self.to_string().len() > LONGEST + self.items.len() {
            Err(Fault::TooLong(LONGEST).at(""))
        } else {
            Ok(self)
        }
    }

    pub fn with(&self, items: impl IntoIterator<Item = Item>) -> Result<Self, ParseError> {
        let mut longer = self.clone();
        longer.items.extend(items);
        longer.checked()
    }

    /// Undoes changes to the items. The current title stays, unless the whole collection was
    /// cleared.
    pub fn with_items_of(&self, earlier: &Self) -> Self {
        let heading = if *self == Self::default() { earlier } else { self };
        Self { items: earlier.items.clone(), ..heading.clone() }
    }

    pub fn tasks(&self) -> usize {
        self.items.iter().map(Item::tasks).sum()
    }
}

impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.forbids_hints { 'n' } else { 'h' }, self.title.encode())?;
        self.items.iter().try_for_each(|item| write!(f, "{SEPARATOR}{item}"))
    }
}
