//! The settings of a game as typed text, and the setup that they describe.

use super::{RuleChoice, Seat, Seed, Setup, Start};
use crate::games::{
    Code, Deal, Fault, Kind, Layout, ParseError, Position, Sketch, Takes,
    notation::{Joined, Span, fold},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Piles,
    Stones,
    Takes,
    Code,
    Seed,
}

/// An empty field leaves the choice to the game, or to chance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Form {
    base: Setup,
    pub rule: RuleChoice,
    pub first: Seat,
    texts: [String; 5],
}

impl Form {
    pub fn new(setup: &Setup) -> Self {
        let mut deal = Self::deal_of(setup);
        let mut exact = None;
        if let Start::Given(position) = &setup.start
            && let Some(piles) = position.piles()
        {
            deal.piles = Some(Span::new(piles.len() as u32, piles.len() as u32));
            exact = Some(Joined(&piles, ",").to_string());
        }
        let texts = [
            text(deal.piles),
            exact.unwrap_or(text(deal.stones)),
            text(deal.takes),
            text(deal.code),
            String::new(),
        ];
        Self { base: setup.clone(), rule: setup.rule, first: setup.first, texts }
    }

    pub fn kinds(&self) -> Vec<Kind> {
        Self::deal_of(&self.base).kinds
    }

    pub fn text(&self, field: Field) -> &str {
        &self.texts[field as usize]
    }

    pub fn set(&mut self, field: Field, text: String) {
        self.texts[field as usize] = text;
    }

    /// Whether the stones field lists the piles one by one, which fixes their number too.
    pub fn has_exact_sizes(&self) -> bool {
        let stones = fold(self.text(Field::Stones));
        let has_piles = matches!(self.kinds()[..], [kind] if matches!(kind.layout(), Layout::Piles | Layout::Pair));
        has_piles && stones.trim().contains([',', ';', ' ', '\t']) && !stones.contains(['-', '~'])
    }

    /// The setup, or what is wrong with each field.
    pub fn setup(&self, fresh: Seed) -> Result<Setup, Vec<(Field, ParseError)>> {
        let mut errors = Vec::new();
        let seed = self.read(Field::Seed, Seed::parse, &mut errors).flatten().unwrap_or(fresh);
        let untouched = self.texts[..Field::Seed as usize]
            == Self::new(&self.base).texts[..Field::Seed as usize];
        let start =
            if untouched { self.base.start.clone() } else { self.start(&seed, &mut errors) };
        let setup = Setup { start, seed, rule: self.rule, first: self.first, ..self.base.clone() };
        if errors.is_empty() && setup.is_unplayable() {
            errors.push((Field::Stones, Fault::Unplayable.at("")));
        }
        if errors.is_empty() { Ok(setup) } else { Err(errors) }
    }

    fn start(&self, seed: &Seed, errors: &mut Vec<(Field, ParseError)>) -> Start {
        let mut deal = Self::deal_of(&self.base);
        let limits = deal.limits();
        deal.takes = self.read(Field::Takes, Takes::parse, errors);
        deal.code = self.read(Field::Code, Code::parse, errors);
        if self.has_exact_sizes() {
            let like = Sketch::of(&deal.position(seed.rng("deal")).components()[0]);
            let exact = self.read(Field::Stones, |text| like.parse_body(text), errors);
            return exact.map_or(Start::Dealt(deal), |component| {
                Start::Given(Position::new(vec![component]))
            });
        }
        deal.piles = self.read(Field::Piles, |text| Span::parse(text, limits.piles), errors);
        deal.stones = self.read(Field::Stones, |text| Span::parse(text, limits.stones), errors);
        Start::Dealt(deal)
    }

    fn read<T>(
        &self,
        field: Field,
        parse: impl FnOnce(&str) -> Result<T, ParseError>,
        errors: &mut Vec<(Field, ParseError)>,
    ) -> Option<T> {
        let text = Some(fold(self.text(field))).filter(|text| !text.trim().is_empty())?;
        parse(&text).map_err(|error| errors.push((field, error))).ok()
    }

    fn deal_of(setup: &Setup) -> Deal {
        match &setup.start {
            Start::Dealt(deal) => deal.clone(),
            Start::Given(position) => Deal::like(position),
        }
    }
}

fn text(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
