//! The settings of one game as typed text, and the setup that they describe.

use strum::{VariantArray, VariantNames};

use crate::{
    games::{
        Code, Deal, Editable, Fault, Kind, Layout, ParseError, Position, Sizes, Takes,
        notation::{Joined, Span, fold},
    },
    play::{
        Keyword, RuleChoice, Seat, Seed, Setup, Start,
        link::{Fields, Writer},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Field {
    Piles,
    Stones,
    Takes,
    Code,
    /// It is for one game, and is not kept.
    Seed,
}

/// What a stepper changes.
#[derive(Clone, Copy)]
pub(crate) enum Dimension {
    Piles,
    Fewest,
    Most,
    Columns,
}

const KEPT: [Field; 4] = [Field::Piles, Field::Stones, Field::Takes, Field::Code];

type Errors = Vec<(Field, ParseError)>;

/// An empty field leaves the choice to the game, or to chance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameSettings {
    pub kinds: Vec<Kind>,
    pub rule: RuleChoice,
    pub first: Seat,
    texts: [String; Field::ALL.len()],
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
            settings.set(Field::Stones, Joined(&piles, ",").to_string());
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
            texts: Default::default(),
        };
        for field in KEPT {
            settings.set(field, fields.as_typed(field.word()).unwrap_or_default().into());
        }
        settings
    }

    pub(super) fn write(&self) -> String {
        let mut text = Writer::default();
        text.add("rule", &self.rule.word());
        text.add("first", &self.first.word());
        for field in KEPT {
            text.optional(field.word(), Some(self.text(field)).filter(|text| !text.is_empty()));
        }
        text.finish()
    }

    /// These settings with the takes and codes of `deal`, where it has any.
    pub(super) fn with_rules_of(mut self, deal: &Deal) -> Self {
        if !deal.takes.is_empty() {
            self.set(Field::Takes, Joined(&deal.takes, "/").to_string());
        }
        if !deal.codes.is_empty() {
            self.set(Field::Code, Joined(&deal.codes, "/").to_string());
        }
        self
    }

    pub fn text(&self, field: Field) -> &str {
        &self.texts[field as usize]
    }

    pub fn set(&mut self, field: Field, text: String) {
        self.texts[field as usize] = text;
    }

    /// Whether the stones field lists the piles one by one, which fixes their number too.
    pub fn has_exact_sizes(&self) -> bool {
        let [kind] = self.kinds[..] else { return false };
        let stones = fold(self.text(Field::Stones));
        let is_list = stones.trim().contains([',', ';', ' ', '\t']) && !stones.contains(['-', '~']);
        is_list && matches!(kind.layout(), Layout::Piles | Layout::Pair)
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
                let piles = position.piles().unwrap_or_default();
                let count = piles.len() as u32;
                let fewest = piles.iter().copied().min().unwrap_or(1).max(1);
                Sizes::new((count, count), (fewest, piles.into_iter().fold(fewest, u32::max)))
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
            Dimension::Piles => (Field::Piles, number, number),
            Dimension::Fewest => (Field::Stones, number, stones.high.max(number)),
            Dimension::Most => (Field::Stones, stones.low.min(number), number),
            Dimension::Columns => (Field::Stones, number, number),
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
        let takes = |text: &str| Deal::parse_rules(text, Takes::parse);
        let codes = |text: &str| Deal::parse_rules(text, Code::parse);
        Deal {
            takes: self.parse(Field::Takes, &takes, errors).unwrap_or_default(),
            codes: self.parse(Field::Code, &codes, errors).unwrap_or_default(),
            ..Deal::of(&self.kinds)
        }
    }

    fn start(&self, seed: &Seed, errors: &mut Errors) -> Start {
        let mut deal = self.unsized_deal(errors);
        if self.has_exact_sizes() {
            let like = Editable::of(&deal.position(seed.rng("deal")).components()[0]);
            return match self.parse(Field::Stones, &|text| like.parse_body(text), errors) {
                Some(component) => Start::Given(Position::new(vec![component])),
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
