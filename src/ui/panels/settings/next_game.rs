//! The settings of the next game, with a picture of its deal.

use std::sync::Arc;

use yew::prelude::*;

use crate::{
    games::{Deal, Kind, Layout, ParseError, Sizes, notation::Span},
    play::{Keyword, RuleChoice, Seat, Setup},
    session::{Dimension, Field, GameSettings},
    theory::Rule,
    ui::{
        boards::ends_with_last_stone,
        store::Ui,
        table::Thumbnail,
        text::thousands,
        widgets::{Button, Stepper, TextField, choice, group, heading, switch, text},
    },
};

/// The part that opens to show the typed sizes and the seed.
pub(super) const EXACT_ID: &str = "exact";
const PILES_IN_REACH: u32 = 12;
const STONES_IN_REACH: u32 = 40;
/// In pixels, inside the box of `styles/panels.css`.
const PICTURE: (f32, f32) = (276.0, 132.0);

pub(super) struct Form<'a> {
    pub ui: &'a Ui,
    pub settings: UseStateHandle<GameSettings>,
    pub errors: Vec<(Field, ParseError)>,
    /// The game that Start would begin.
    pub preview: Option<Setup>,
}

impl Form<'_> {
    pub fn html(&self) -> Html {
        let (ui, lang, kinds) = (self.ui, self.ui.lang, &self.settings.kinds);
        let mut parts = vec![heading(&lang.settings_of(lang.name_of(kinds))), self.picture()];
        parts.extend(self.rule());
        parts.extend(self.steppers());
        if kinds.contains(&Kind::Batnum) {
            parts.push(self.field(Field::Takes, lang.allowed_takes(), lang.takes_help()).into());
        }
        if kinds.contains(&Kind::Octal) {
            parts.push(self.field(Field::Code, lang.octal_code(), lang.code_help()).into());
        }
        let on_first = self.edits(|settings, seat| settings.first = seat);
        let name = |seat: Seat| ui.who(seat).name;
        parts
            .extend([choice(lang.who_starts(), self.settings.first, name, on_first), self.exact()]);
        group("fields next-game", parts)
    }

    /// The layout of the game, unless it is a sum.
    fn layout(&self) -> Option<Layout> {
        if let [only] = self.settings.kinds[..] { Some(only.layout()) } else { None }
    }

    fn is_grid(&self) -> bool {
        matches!(self.layout(), Some(Layout::Grid | Layout::Bits))
    }

    fn limits(&self) -> Sizes {
        Deal::of(&self.settings.kinds).limits()
    }

    /// Until it is chosen, it is the rule of the deal in the picture.
    fn is_misere(&self) -> bool {
        let dealt = self.preview.as_ref().map(Setup::resolved_rule);
        self.settings.rule == RuleChoice::Misere || dealt == Some(Rule::Misere)
    }

    fn picture(&self) -> Html {
        let lang = self.ui.lang;
        let shown = match (&self.preview, self.errors.first()) {
            (Some(setup), _) => {
                html! { <Thumbnail position={Arc::new(setup.position())} room={PICTURE} {lang} /> }
            }
            (None, error) => {
                text("p", "error", &error.map(|it| lang.parse_error(&it.1)).unwrap_or_default())
            }
        };
        group(if self.is_misere() { "deal misere" } else { "deal" }, [shown])
    }

    fn steppers(&self) -> Vec<Html> {
        let (lang, limits) = (self.ui.lang, self.limits());
        let Sizes { piles, stones } = self.settings.sizes();
        let stepper = |size, label, value: Span, at| {
            let (limits, reach) = match size {
                Dimension::Piles => (limits.piles, PILES_IN_REACH),
                _ => (limits.stones, STONES_IN_REACH),
            };
            let on_change = self.edits(move |settings, number| settings.resize(size, number));
            Stepper { label, value, at, limits, reach, on_change }.html(lang)
        };
        let end = |size, label, number| stepper(size, label, Span::new(number, number), number);
        // A range starts from the number that is in the picture.
        let pictured = self.preview.as_ref().and_then(|setup| setup.position().piles());
        let pictured =
            pictured.map_or(piles.low, |dealt| (dealt.len() as u32).clamp(piles.low, piles.high));
        if self.is_grid() {
            return vec![
                stepper(Dimension::Piles, lang.rows(), piles, pictured),
                stepper(Dimension::Columns, lang.columns(), stones, stones.low),
            ];
        }
        let has_piles = self.layout() != Some(Layout::Pair);
        let piles = has_piles.then(|| stepper(Dimension::Piles, lang.piles(), piles, pictured));
        let ends = [
            end(Dimension::Fewest, lang.smallest_pile(), stones.low),
            end(Dimension::Most, lang.largest_pile(), stones.high),
        ];
        piles.into_iter().chain(ends).collect()
    }

    fn rule(&self) -> [Html; 2] {
        let (lang, is_misere) = (self.ui.lang, self.is_misere());
        let label = match ends_with_last_stone(self.ui.game.position()) {
            true => lang.misere_stone(),
            false => lang.misere_move(),
        };
        let fixed = |is_misere| if is_misere { RuleChoice::Misere } else { RuleChoice::Normal };
        let on_misere = self.edits(move |settings, is_on| settings.rule = fixed(is_on));
        let on_chance = self.edits(move |settings, is_on| {
            settings.rule = if is_on { RuleChoice::Random } else { fixed(is_misere) };
        });
        [
            switch(label, is_misere, on_misere),
            switch(lang.rule_by_chance(), self.settings.rule == RuleChoice::Random, on_chance),
        ]
    }

    fn exact(&self) -> Html {
        let (lang, limits) = (self.ui.lang, self.limits());
        let (piles, stones) = match self.is_grid() {
            true => (lang.number_of_rows(), lang.pieces_per_row()),
            false => (lang.number_of_piles(), lang.stones_per_pile()),
        };
        let disabled = self.settings.has_exact_sizes();
        let piles_help = match disabled {
            true => lang.set_by_sizes().into(),
            false => lang.number_or_range(limits.piles.high),
        };
        let stones_help = match self.layout() {
            Some(Layout::Piles) => lang.range_or_sizes(thousands(limits.stones.high)),
            _ => lang.number_or_range(thousands(limits.stones.high)),
        };
        let seed_help = lang.seed_help(&self.ui.shown_setup().seed);
        let sizes = [Field::Piles, Field::Stones];
        let clear = self.edits(move |settings, ()| {
            sizes.into_iter().for_each(|field| settings.set(field, String::new()));
        });
        let is_set = sizes.into_iter().any(|field| !self.settings.text(field).is_empty());
        html! {
            <details id={EXACT_ID}>
                {text("summary", "", lang.exact_sizes())}
                <div class="fields">
                    if self.layout() != Some(Layout::Pair) {
                        {TextField { disabled, ..self.field(Field::Piles, piles, &piles_help) }}
                    }
                    {self.field(Field::Stones, stones, &stones_help)}
                    {Button::new(lang.usual_sizes(), clear).enabled(is_set)}
                    {TextField { placeholder: lang.fresh_seed(), ..self.field(Field::Seed, lang.seed(), &seed_help) }}
                </div>
            </details>
        }
    }

    fn field<'a>(&'a self, field: Field, label: &'a str, help: &'a str) -> TextField<'a> {
        let error = self.errors.iter().find(|error| error.0 == field);
        TextField {
            id: field.word(),
            label,
            help,
            value: self.settings.text(field),
            placeholder: self.ui.lang.usual(),
            error: error.map(|error| self.ui.lang.parse_error(&error.1)),
            on_input: self.edits(move |settings, text| settings.set(field, text)),
            ..TextField::default()
        }
    }

    fn edits<T: 'static>(&self, change: impl Fn(&mut GameSettings, T) + 'static) -> Callback<T> {
        let settings = self.settings.clone();
        Callback::from(move |value| {
            let mut next = GameSettings::clone(&settings);
            change(&mut next, value);
            settings.set(next);
        })
    }
}
