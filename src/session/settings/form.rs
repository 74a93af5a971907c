//! The settings of one game as they are typed, and the setup that they describe.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    games::{
        Deal, Dimension, Fault, Kind, ParseError, Position, Sizes,
        notation::{Span, fold},
    },
    play::{
        Keyword, RuleChoice, Seat, Seed, Setup, Start,
        link::{Fields, Writer},
    },
};

/// A text field of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Piles,
    Stones,
    /// The seed is for one game only, so it is never stored.
    Seed,
    Parameter(Kind),
}

impl Field {
    pub(super) fn parameters() -> impl Iterator<Item = Self> {
        Kind::ALL.iter().filter(|kind| kind.parameter().is_some()).map(|&it| Self::Parameter(it))
    }

    fn all() -> impl Iterator<Item = Self> {
        [Self::Piles, Self::Stones, Self::Seed].into_iter().chain(Self::parameters())
    }

    /// Its key in the stored settings, and the id of its element.
    pub fn word(self) -> &'static str {
        match self {
            Self::Piles => "piles",
            Self::Stones => "stones",
            Self::Seed => "seed",
            Self::Parameter(kind) => kind.parameter().map_or("", |it| it.settings_key),
        }
    }
}

type Errors = Vec<(Field, ParseError)>;

/// The form in Settings. An empty field stands for the game's default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameSettings {
    pub kinds: Vec<Kind>,
    pub rule: RuleChoice,
    pub first: Seat,
    /// The text of each field that is not empty, by [`Field::word`].
    texts: FxHashMap<&'static str, String>,
}

/// A form as the browser's history keeps it. Its texts stay exactly as they were typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SettingsDraft {
    games: String,
    rule: String,
    first: String,
    texts: Vec<String>,
}

impl SettingsDraft {
    pub fn of(form: &GameSettings) -> Self {
        Self {
            games: Deal::names(&form.kinds),
            rule: form.rule.word().into(),
            first: form.first.word().into(),
            texts: Field::all().map(|field| form.text(field).into()).collect(),
        }
    }

    /// The form, if it is the one for `kinds`.
    pub fn form(&self, kinds: &[Kind]) -> Option<GameSettings> {
        let mut form = GameSettings::read(kinds, "");
        (form.rule, form.first) =
            (Keyword::from_word(&self.rule)?, Keyword::from_word(&self.first)?);
        Field::all().zip(&self.texts).for_each(|(field, text)| form.set(field, text.clone()));
        (self.games == Deal::names(kinds)).then_some(form)
    }
}

impl GameSettings {
    /// Reads what [`Self::write`] wrote. Whatever is missing gets its default.
    pub(in crate::session) fn read(kinds: &[Kind], text: &str) -> Self {
        let fields = Fields::read_any_length(text);
        let mut settings = Self {
            kinds: kinds.into(),
            rule: fields.keyword("rule").unwrap_or_default().unwrap_or(RuleChoice::Normal),
            first: fields.keyword("first").unwrap_or_default().unwrap_or_default(),
            texts: FxHashMap::default(),
        };
        for field in Field::all() {
            settings.set(field, fields.as_typed(field.word()).unwrap_or_default().into());
        }
        settings
    }

    /// The settings of someone who has stored none. Nim is then dealt small.
    pub(in crate::session) fn initial(kinds: &[Kind]) -> Self {
        let mut settings = Self::read(kinds, "");
        if kinds == [Kind::Nim] {
            let Sizes { piles, stones } = Deal::small().sizes();
            settings.set(Field::Piles, piles.to_string());
            settings.set(Field::Stones, stones.to_string());
        }
        settings
    }

    pub(in crate::session) fn write(&self) -> String {
        let mut text = Writer::default();
        text.add("rule", &self.rule.word());
        text.add("first", &self.first.word());
        for field in Field::all() {
            text.optional(field.word(), Some(self.text(field)).filter(|text| !text.is_empty()));
        }
        text.finish()
    }

    /// These settings with the parameters of `deal`, such as its allowed takes.
    pub(in crate::session) fn with_parameters_of(mut self, deal: &Deal) -> Self {
        for &kind in Kind::ALL.iter().filter(|&&kind| !deal.parameters(kind).is_empty()) {
            self.set(Field::Parameter(kind), deal.parameters(kind).join("/"));
        }
        self
    }

    pub fn text(&self, field: Field) -> &str {
        self.texts.get(field.word()).map_or("", String::as_str)
    }

    pub fn set(&mut self, field: Field, text: String) {
        if text.is_empty() {
            self.texts.remove(field.word());
        } else {
            self.texts.insert(field.word(), text);
        }
    }

    /// Whether the stones field lists the piles one by one, which fixes their number too.
    pub fn has_exact_sizes(&self) -> bool {
        let [kind] = self.kinds[..] else { return false };
        let stones = Span::with_dashes(&fold(self.text(Field::Stones)));
        let is_list = stones.trim().contains([',', ';', ' ', '\t']) && !stones.contains('-');
        is_list && kind.profile().dimensions.contains(&Dimension::Most)
    }

    /// The game that these settings would start. It uses `seed` unless they have their own.
    pub fn preview(&self, seed: &Seed) -> Option<Setup> {
        self.setup(&Setup { seed: seed.clone(), ..Setup::default() }).ok()
    }

    /// The sizes that are dealt. For an empty or invalid field, they are the game's default.
    pub fn sizes(&self) -> Sizes {
        match self.start(&Seed::default(), &mut Errors::new()) {
            Start::Given(position) => {
                let Some(piles) = position.piles() else { return Deal::like(&position).sizes() };
                let count = piles.len() as u32;
                let fewest = piles.iter().copied().min().unwrap_or(1).max(1);
                Sizes::new((count, count), (fewest, piles.iter().copied().fold(fewest, u32::max)))
            }
            start => Setup { start, ..Setup::default() }.deal().sizes(),
        }
    }

    /// Sets one size to `number`. A list of piles becomes a range, whose ends are kept in order.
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

    /// These settings, with the text of `valid` in each field that has an error.
    pub(in crate::session) fn corrected_by(mut self, valid: &Self) -> Self {
        for (field, _) in self.errors() {
            self.set(field, valid.text(field).into());
        }
        self
    }

    /// What is wrong with each field.
    pub fn errors(&self) -> Errors {
        self.setup(&Setup::default()).err().unwrap_or_default()
    }

    /// The setup, with the seed and the players of `base`.
    /// If the sizes cannot be played, the game's default sizes are used.
    pub(in crate::session) fn setup_or_default(&self, base: &Setup) -> Setup {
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
        let seed = typed_seed.clone().unwrap_or_else(|| base.seed.clone());
        let start = self.start(&seed, &mut errors);
        let setup = Setup { start, seed, rule: self.rule, first: self.first, ..base.clone() };
        if errors.is_empty() && setup.position().is_over() {
            errors.push((Field::Stones, Fault::Unplayable.at("")));
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        Ok(if typed_seed.is_some() { setup } else { setup.made_winnable() })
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
