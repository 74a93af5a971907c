//! The settings of one game as typed text, and the setup that they describe.

use crate::{
    games::{
        Deal, Dimension, Fault, Kind, ParseError, Position, Sizes,
        notation::{Joined, Span, fold},
    },
    play::{
        Keyword, RuleChoice, Seat, Seed, Setup, Start,
        link::{Fields, Writer},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Piles,
    Stones,
    /// It is for one game, and is not kept.
    Seed,
    Parameter(Kind),
}

impl Field {
    pub(super) fn parameters() -> impl Iterator<Item = Self> {
        Kind::ALL.iter().filter(|kind| kind.parameter().is_some()).map(|&it| Self::Parameter(it))
    }

    fn kept() -> impl Iterator<Item = Self> {
        [Self::Piles, Self::Stones].into_iter().chain(Self::parameters())
    }

    /// Its key in storage.
    pub fn word(self) -> &'static str {
        match self {
            Self::Piles => "piles",
            Self::Stones => "stones",
            Self::Seed => "seed",
            Self::Parameter(kind) => kind.parameter().map_or("", |it| it.settings_key),
        }
    }

    fn index(self) -> usize {
        match self {
            Self::Piles => 0,
            Self::Stones => 1,
            Self::Seed => 2,
            Self::Parameter(kind) => 3 + kind as usize,
        }
    }
}

type Errors = Vec<(Field, ParseError)>;

/// An empty field leaves the choice to the game, or to chance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameSettings {
    pub kinds: Vec<Kind>,
    pub rule: RuleChoice,
    pub first: Seat,
    texts: Vec<String>,
}

impl GameSettings {
    /// The settings that deal as `setup` does.
    pub(super) fn of(setup: &Setup) -> Self {
        let deal = setup.deal();
        let mut settings = Self::read(&deal.kinds, "").with_rules_of(&deal);
        settings.rule = setup.rule;
        settings.first = setup.first;
        for (field, span) in [(Field::Piles, deal.piles), (Field::Stones, deal.stones)] {
            settings.set(field, span.map(|span| span.to_string()).unwrap_or_default());
        }
        if let Start::Given(position) = &setup.start
            && let Some(piles) = position.piles()
        {
            settings.set(Field::Piles, piles.len().to_string());
            settings.set(Field::Stones, Joined(piles, ",").to_string());
        }
        settings
    }

    /// Reads the stored form. What it lacks is left open.
    pub(super) fn read(kinds: &[Kind], text: &str) -> Self {
        let fields = Fields::read_any_length(text);
        let mut settings = Self {
            kinds: kinds.into(),
            rule: fields.keyword("rule").unwrap_or_default().unwrap_or_default(),
            first: fields.keyword("first").unwrap_or_default().unwrap_or_default(),
            texts: vec![String::new(); 3 + Kind::ALL.len()],
        };
        for field in Field::kept() {
            settings.set(field, fields.as_typed(field.word()).unwrap_or_default().into());
        }
        settings
    }

    pub(super) fn write(&self) -> String {
        let mut text = Writer::default();
        text.add("rule", &self.rule.word());
        text.add("first", &self.first.word());
        for field in Field::kept() {
            text.optional(field.word(), Some(self.text(field)).filter(|text| !text.is_empty()));
        }
        text.finish()
    }

    /// These settings with the parameters of `deal`, where it has any.
    pub(super) fn with_rules_of(mut self, deal: &Deal) -> Self {
        for &kind in Kind::ALL.iter().filter(|&&kind| !deal.parameters(kind).is_empty()) {
            self.set(Field::Parameter(kind), deal.parameters(kind).join("/"));
        }
        self
    }

    pub fn text(&self, field: Field) -> &str {
        &self.texts[field.index()]
    }

    pub fn set(&mut self, field: Field, text: String) {
        self.texts[field.index()] = text;
    }

    /// Whether the stones field lists the piles one by one, which fixes their number too.
    pub fn has_exact_sizes(&self) -> bool {
        let [kind] = self.kinds[..] else { return false };
        let stones = Span::with_dashes(&fold(self.text(Field::Stones)));
        let is_list = stones.trim().contains([',', ';', ' ', '\t']) && !stones.contains('-');
        is_list && kind.profile().dimensions.contains(&Dimension::Most)
    }

    /// The game that these settings start, with `seed` unless they name one.
    pub fn preview(&self, seed: &Seed) -> Option<Setup> {
        self.setup(&Setup { seed: seed.clone(), ..Setup::default() }).ok()
    }

    /// The sizes that are dealt. A field that is empty or wrong leaves them to the game.
    pub fn sizes(&self) -> Sizes {
        match self.start(&Seed::default(), &mut Errors::new()) {
            Start::Dealt(deal) => deal.sizes(),
            Start::Given(position) => {
                let Some(piles) = position.piles() else { return Deal::like(&position).sizes() };
                let count = piles.len() as u32;
                let fewest = piles.iter().copied().min().unwrap_or(1).max(1);
                Sizes::new((count, count), (fewest, piles.iter().copied().fold(fewest, u32::max)))
            }
        }
    }

    /// Sets one size to `number`. Exact sizes become a range, and one end of it pushes the other.
    pub fn resize(&mut self, size: Dimension, number: u32) {
        let Sizes { piles, stones } = self.sizes();
        if self.has_exact_sizes() {
            self.set(Field::Piles, piles.to_string());
            self.set(Field::Stones, stones.to_string());
        }
        let (field, low, high) = match size {
            Dimension::Piles | Dimension::Rows | Dimension::Count => (Field::Piles, number, number),
            Dimension::Fewest => (Field::Stones, number, stones.high.max(number)),
            Dimension::Most => (Field::Stones, stones.low.min(number), number),
            Dimension::Columns | Dimension::Size => (Field::Stones, number, number),
        };
        self.set(field, Span::new(low, high).to_string());
    }

    /// What is wrong with each field.
    pub fn errors(&self) -> Errors {
        self.setup(&Setup::default()).err().unwrap_or_default()
    }

    /// The setup, with the seed and the players of `base`.
    /// Sizes that cannot be played give way to the game's usual ones.
    pub(super) fn setup_or_usual(&self, base: &Setup) -> Setup {
        self.setup(base).unwrap_or_else(|_| Setup {
            start: Start::Dealt(self.unsized_deal(&mut Errors::new())),
            rule: self.rule,
            first: self.first,
            ..base.clone()
        })
    }

    fn setup(&self, base: &Setup) -> Result<Setup, Errors> {
        let mut errors = Errors::new();
        let typed_seed = self.parse(Field::Seed, &Seed::parse, &mut errors).flatten();
        let seed = typed_seed.unwrap_or_else(|| base.seed.clone());
        let start = self.start(&seed, &mut errors);
        let setup = Setup { start, seed, rule: self.rule, first: self.first, ..base.clone() };
        if errors.is_empty() && setup.position().is_over() {
            errors.push((Field::Stones, Fault::Unplayable.at("")));
        }
        if errors.is_empty() { Ok(setup) } else { Err(errors) }
    }

    fn unsized_deal(&self, errors: &mut Errors) -> Deal {
        let mut deal = Deal::of(&self.kinds);
        for &kind in Kind::ALL {
            let text = fold(self.text(Field::Parameter(kind)));
            if !text.trim().is_empty()
                && let Err(error) = deal.read_parameters(kind, &text)
            {
                errors.push((Field::Parameter(kind), error));
            }
        }
        deal
    }

    fn start(&self, seed: &Seed, errors: &mut Errors) -> Start {
        let mut deal = self.unsized_deal(errors);
        if self.has_exact_sizes() {
            let like = deal.position(seed.rng("deal"));
            return match self.parse(
                Field::Stones,
                &|text| like.components()[0].reread(text),
                errors,
            ) {
                Some(component) => Start::Given(Position::of(component)),
                None => Start::Dealt(deal),
            };
        }
        let limits = deal.limits();
        deal.piles = self.parse(Field::Piles, &|text| Span::parse(text, limits.piles), errors);
        deal.stones = self.parse(Field::Stones, &|text| Span::parse(text, limits.stones), errors);
        Start::Dealt(deal)
    }

    fn parse<T>(
        &self,
        field: Field,
        parse: &dyn Fn(&str) -> Result<T, ParseError>,
        errors: &mut Errors,
    ) -> Option<T> {
        let text = fold(self.text(field));
        if text.trim().is_empty() {
            return None;
        }
        parse(&text).map_err(|error| errors.push((field, error))).ok()
    }
}
