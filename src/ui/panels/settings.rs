//! Settings: those of the next game, which wait for Start, and those that apply at once.

use yew::prelude::*;

use super::reset_score::use_reset_score;
use crate::{
    games::{Deal, Kind, Layout},
    play::{Keyword, RuleChoice, Seat},
    session::{Action, Field, GameSettings, Pace, Theme},
    ui::{
        boards::ends_with_last_stone,
        browser,
        store::{Ui, UiProps},
        text::thousands,
        widgets::{TextField, choice, group, heading, paragraph, radios, switch},
    },
};

#[component]
pub(super) fn Settings(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    let form = use_state(|| ui.settings_form());
    let reset = use_reset_score(ui, ui.game.setup().opponent);
    let errors = form.errors();
    let field = |field: Field| TextField {
        id: field.word(),
        value: form.text(field),
        placeholder: lang.usual(),
        error: errors.iter().find(|error| error.0 == field).map(|error| lang.parse_error(&error.1)),
        on_input: edits(&form, move |form, text| form.set(field, text)),
        ..TextField::default()
    };

    let kinds = form.kinds.clone();
    let limits = Deal::of(&kinds).limits();
    let layout = if let [only] = kinds[..] { Some(only.layout()) } else { None };
    let (piles_label, stones_label) = match layout {
        Some(Layout::Grid | Layout::Bits) => (lang.number_of_rows(), lang.pieces_per_row()),
        _ => (lang.number_of_piles(), lang.stones_per_pile()),
    };
    let piles_help = if form.has_exact_sizes() {
        lang.set_by_sizes().into()
    } else {
        lang.number_or_range(limits.piles.high)
    };
    let stones_help = match layout {
        Some(Layout::Piles) => lang.range_or_sizes(thousands(limits.stones.high)),
        _ => lang.number_or_range(thousands(limits.stones.high)),
    };
    let usual = |nim| if kinds == [Kind::Nim] { nim } else { lang.usual() };
    let rule_legend = if ends_with_last_stone(ui.game.position()) {
        lang.the_last_stone()
    } else {
        lang.the_last_move()
    };
    let rule_label = |rule| match rule {
        RuleChoice::Random => lang.by_seed().into(),
        RuleChoice::Normal => lang.rule_wins().into(),
        RuleChoice::Misere => lang.rule_loses().into(),
    };

    let submit = {
        let configure = ui.on(Action::Configure(GameSettings::clone(&form).into()));
        let first_wrong = errors.first().map(|error| error.0);
        move |event: SubmitEvent| {
            event.prevent_default();
            match first_wrong {
                Some(field) => browser::focus(field.word()),
                None => configure.emit(()),
            }
        }
    };
    html! {
        <>
            {language_and_opponent(ui)}
            <form onsubmit={submit}>
                {heading(&lang.settings_of(lang.name_of(&kinds)))}
                {choice(rule_legend, form.rule, rule_label, edits(&form, |form, rule| form.rule = rule))}
                if layout != Some(Layout::Pair) {
                    {TextField {
                        label: piles_label,
                        placeholder: usual("3-7"),
                        help: &piles_help,
                        disabled: form.has_exact_sizes(),
                        ..field(Field::Piles)
                    }}
                }
                {TextField {
                    label: stones_label,
                    placeholder: usual("5-31"),
                    help: &stones_help,
                    ..field(Field::Stones)
                }}
                if kinds.contains(&Kind::Batnum) {
                    {TextField {
                        label: lang.allowed_takes(),
                        help: lang.takes_help(),
                        ..field(Field::Takes)
                    }}
                }
                if kinds.contains(&Kind::Octal) {
                    {TextField {
                        label: lang.octal_code(),
                        help: lang.code_help(),
                        ..field(Field::Code)
                    }}
                }
                {choice(lang.who_starts(), form.first, |seat: Seat| ui.who(seat).name, edits(&form, |form, seat| form.first = seat))}
                {TextField {
                    label: lang.seed(),
                    placeholder: lang.fresh_seed(),
                    help: &lang.seed_help(&ui.shown_setup().seed),
                    ..field(Field::Seed)
                }}
                <button class="button primary awaited">{lang.start()}</button>
            </form>
            {page(ui, reset)}
        </>
    }
}

fn edits<T: 'static>(
    form: &UseStateHandle<GameSettings>,
    change: impl Fn(&mut GameSettings, T) + 'static,
) -> Callback<T> {
    let form = form.clone();
    Callback::from(move |value| {
        let mut next = GameSettings::clone(&form);
        change(&mut next, value);
        form.set(next);
    })
}

fn language_and_opponent(ui: &Ui) -> Html {
    let (lang, opponent) = (ui.lang, ui.game.setup().opponent);
    let help = lang.strength_help(opponent);
    let pick = choice(
        lang.opponent(),
        opponent,
        |opponent| lang.strength(opponent).into(),
        ui.send.reform(Action::SetOpponent),
    );
    let tags = ui.languages.tags();
    let chosen = tags.iter().position(|&tag| tag == ui.language()).unwrap_or(0);
    let on_language = ui.send.reform(move |index: usize| Action::SetLanguage(tags[index]));
    let language = radios(lang.language(), &browser::languages::names(), chosen, on_language);
    group("fields", [language, group("field", [pick, paragraph("help", help)])])
}

fn page(ui: &Ui, reset: Html) -> Html {
    let lang = ui.lang;
    let theme = |theme| match theme {
        Theme::System => lang.theme_system().into(),
        Theme::Light => lang.theme_light().into(),
        Theme::Dark => lang.theme_dark().into(),
    };
    let pace = |pace| match pace {
        Pace::Normal => lang.pace_normal().into(),
        Pace::Instant => lang.pace_instant().into(),
        Pace::Step => lang.pace_step().into(),
    };
    let fields = [
        choice(lang.theme(), ui.saved.theme(), theme, ui.send.reform(Action::SetTheme)),
        choice(lang.pace(), ui.pace(), pace, ui.send.reform(Action::SetPace)),
        switch(
            lang.sound(),
            !ui.saved.is_muted(),
            ui.send.reform(|is_on: bool| Action::SetMuted(!is_on)),
        ),
        switch(
            lang.letter_keys(),
            !ui.saved.keys_off(),
            ui.send.reform(|is_on: bool| Action::SetKeysOff(!is_on)),
        ),
        reset,
    ];
    group("fields", fields)
}
