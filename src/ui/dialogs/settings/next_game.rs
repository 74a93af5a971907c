//! The settings of the next game, with a picture of its deal.

use std::sync::Arc;

use yew::prelude::*;

use crate::{
    games::{
        Deal, Dimension, Kind, ParseError, Sizes,
        notation::{Joined, Span},
    },
    play::{RuleChoice, Seat, Setup, Start},
    session::{Field, GameSettings, SettingsAction},
    theory::Rule,
    ui::{
        boards::ends_with_last_stone,
        store::Ui,
        table::Thumbnail,
        text::thousands,
        widgets::{Button, Stepper, TextField, choice, group, heading, radios, text},
    },
};

/// The id of the `details` element that holds the typed sizes and the seed.
pub(super) const EXACT_ID: &str = "exact";
const PILES_ON_SLIDER: u32 = 12;
const STONES_ON_SLIDER: u32 = 40;
/// The preview's width and height in pixels, which fit the box `.deal` in the styles.
const PICTURE: (f32, f32) = (276.0, 132.0);

pub(super) struct Form<'a> {
    pub ui: &'a Ui,
    pub settings: GameSettings,
    pub errors: Vec<(Field, ParseError)>,
    /// The game that Start would begin.
    pub preview: Option<Setup>,
}

impl Form<'_> {
    pub fn html(&self) -> Html {
        let (ui, lang, kinds) = (self.ui, self.ui.lang, &self.settings.kinds);
        let mut parts = vec![heading(&lang.settings_of(lang.name_of(kinds))), self.rule()];
        parts.extend(self.steppers());
        parts.push(self.picture());
        for &kind in Kind::ALL.iter().filter(|it| kinds.contains(it) && it.parameter().is_some()) {
            let [label, help] = ["_parameter", "_parameter_help"]
                .map(|it| lang.of_game(kind, it).unwrap_or_default());
            parts.push(self.field(Field::Parameter(kind), label, help).into());
        }
        let on_first = self.edits(|settings, seat| settings.first = seat);
        let name = |seat: Seat| ui.who(seat).name;
        parts
            .extend([choice(lang.who_starts(), self.settings.first, name, on_first), self.exact()]);
        group("fields next-game", parts)
    }

    fn dimensions(&self) -> &'static [Dimension] {
        match self.settings.kinds[..] {
            [only] => only.profile().dimensions,
            _ => Dimension::PILES,
        }
    }

    /// The labels of a dimension's stepper and of its text field.
    fn names(&self, dimension: Dimension) -> [&'static str; 2] {
        let lang = self.ui.lang;
        let own = |suffix| [lang.of_game(self.settings.kinds[0], suffix).unwrap_or_default(); 2];
        match dimension {
            Dimension::Piles => [lang.piles(), lang.number_of_piles()],
            Dimension::Rows => [lang.rows(), lang.number_of_rows()],
            Dimension::Count => own("_count"),
            Dimension::Fewest => [lang.smallest_pile(), lang.stones_per_pile()],
            Dimension::Most => [lang.largest_pile(), lang.stones_per_pile()],
            Dimension::Columns => [lang.columns(), lang.pieces_per_row()],
            Dimension::Size => own("_size"),
        }
    }

    fn limits(&self) -> Sizes {
        self.preview.as_ref().map_or_else(|| Deal::of(&self.settings.kinds), Setup::deal).limits()
    }

    /// While the rule is left to chance, this is the rule of the previewed deal.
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
        // If the number of piles is a range, the stepper starts from the previewed number.
        let pictured =
            self.preview.as_ref().and_then(|setup| Some(setup.position().piles()?.len()));
        let pictured =
            pictured.map_or(piles.low, |dealt| (dealt as u32).clamp(piles.low, piles.high));
        let stepper = |&dimension: &Dimension| {
            let (limits, slider_max) = match dimension.counts_piles() {
                true => (limits.piles, PILES_ON_SLIDER),
                false => (limits.stones, STONES_ON_SLIDER),
            };
            let (value, at) = match dimension {
                Dimension::Fewest => (Span::new(stones.low, stones.low), stones.low),
                Dimension::Most => (Span::new(stones.high, stones.high), stones.high),
                Dimension::Columns | Dimension::Size => (stones, stones.low),
                Dimension::Piles | Dimension::Rows | Dimension::Count => (piles, pictured),
            };
            let on_change = self.edits(move |settings, number| settings.resize(dimension, number));
            Stepper { label: self.names(dimension)[0], value, at, limits, slider_max, on_change }
                .html(lang)
        };
        self.dimensions().iter().map(stepper).collect()
    }

    fn rule(&self) -> Html {
        const CHOICES: [RuleChoice; 3] =
            [RuleChoice::Normal, RuleChoice::Misere, RuleChoice::Random];
        let lang = self.ui.lang;
        let legend = match ends_with_last_stone(self.ui.game.position()) {
            true => lang.the_last_stone(),
            false => lang.the_last_move(),
        };
        let labels = [lang.rule_wins(), lang.rule_loses(), lang.rule_by_chance()].map(String::from);
        let picked = CHOICES.iter().position(|&choice| choice == self.settings.rule).unwrap_or(0);
        let on_pick = self.edits(|settings, index: usize| settings.rule = CHOICES[index]);
        radios(legend, &labels, picked, on_pick)
    }

    fn exact(&self) -> Html {
        let (lang, limits) = (self.ui.lang, self.limits());
        let name = |counts_piles| {
            let dimension = self.dimensions().iter().find(|it| it.counts_piles() == counts_piles);
            dimension.map(|&dimension| self.names(dimension)[1])
        };
        let disabled = self.settings.has_exact_sizes();
        let piles_help = match disabled {
            true => lang.set_by_sizes().into(),
            false => lang.number_or_range(limits.piles.high),
        };
        let is_of_piles = self.settings.kinds.len() == 1 && self.dimensions() == Dimension::PILES;
        let stones_help = match self.preview.as_ref().map(|setup| &setup.start) {
            // This shows how the list was read, since `1,500` means two piles.
            Some(Start::Given(position)) => match position.piles() {
                Some(piles) => lang.read_as_piles(piles.len(), Joined(piles, " | ")),
                None => lang.read_as(position.label()),
            },
            _ if is_of_piles => lang.range_or_sizes(thousands(limits.stones.high)),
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
                    if let Some(piles) = name(true) {
                        {TextField { disabled, ..self.field(Field::Piles, piles, &piles_help) }}
                    }
                    {self.field(Field::Stones, name(false).unwrap_or_default(), &stones_help)}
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
        self.ui.callback(move |value| {
            let mut next = settings.clone();
            change(&mut next, value);
            SettingsAction::Edit(next)
        })
    }
}
