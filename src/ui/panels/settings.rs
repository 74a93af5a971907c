//! Settings: those of the next game, which wait for Start, and those that apply at once.

use yew::prelude::*;

use crate::{
    games::{Deal, Kind, Layout},
    play::{Action, Field, Form, Lang, Opponent, Pace, RuleChoice, Seat, Seed, Setup, Theme},
    ui::{
        app::{Ui, UiProps},
        boards::ends_with_last_stone,
        browser,
        text::thousands,
        widgets::{Button, TextField, choice, group, heading, paragraph},
    },
};

#[component]
pub(super) fn Settings(UiProps { ui }: &UiProps) -> Html {
    let form = use_state(|| Form::new(ui.game.setup()));
    let (lang, setup) = (ui.lang, ui.game.setup());
    let errors = form.setup(Seed::default()).err().unwrap_or_default();
    let field = |field: Field| TextField {
        id: id(field),
        value: form.text(field),
        placeholder: lang.usual(),
        error: errors.iter().find(|error| error.0 == field).map(|error| lang.parse_error(&error.1)),
        on_input: edits(&form, move |form, text| form.set(field, text)),
        ..TextField::default()
    };

    let kinds = form.kinds();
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
        let (ui, form) = (ui.clone(), form.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            match form.setup(browser::fresh_seed()) {
                Ok(setup) => {
                    let &Setup { you, opponent, .. } = ui.game.setup();
                    ui.send.emit(Action::Configure(Setup { you, opponent, ..setup }));
                    ui.open.emit(None);
                }
                Err(errors) => errors.iter().take(1).for_each(|error| browser::focus(id(error.0))),
            }
        }
    };
    html! {
        <>
            {language_and_opponent(ui)}
            <form onsubmit={submit}>
                {heading(lang.next_game())}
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
                {choice(lang.who_starts(), form.first, |seat: Seat| ui.who(seat), edits(&form, |form, seat| form.first = seat))}
                {TextField {
                    label: lang.seed(),
                    placeholder: lang.fresh_seed(),
                    help: &lang.seed_help(&setup.seed),
                    ..field(Field::Seed)
                }}
                <button class={classes!("button", "primary", (*form != Form::new(setup)).then_some("awaited"))}>{lang.start()}</button>
            </form>
            {page(ui)}
        </>
    }
}

fn id(field: Field) -> &'static str {
    ["piles", "stones", "takes", "code", "seed"][field as usize]
}

fn edits<T: 'static>(
    form: &UseStateHandle<Form>,
    change: impl Fn(&mut Form, T) + 'static,
) -> Callback<T> {
    let form = form.clone();
    Callback::from(move |value| {
        let mut next = Form::clone(&form);
        change(&mut next, value);
        form.set(next);
    })
}

fn language_and_opponent(ui: &Ui) -> Html {
    let (lang, opponent) = (ui.lang, ui.game.setup().opponent);
    let help = match opponent {
        Opponent::Perfect => lang.perfect_help(),
        Opponent::Clever => lang.clever_help(),
        Opponent::Random => lang.random_help(),
        Opponent::Human => lang.person_help(),
    };
    let pick = choice(
        lang.opponent(),
        opponent,
        |opponent| lang.strength(opponent).into(),
        ui.send.reform(Action::SetOpponent),
    );
    let language = choice(
        lang.language(),
        lang,
        |lang: Lang| lang.own_name().into(),
        ui.send.reform(Action::SetLang),
    );
    group("fields", [language, group("field", [pick, paragraph("help", help)])])
}

fn page(ui: &Ui) -> Html {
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
        choice(lang.theme(), ui.preferences.theme, theme, ui.send.reform(Action::SetTheme)),
        choice(lang.pace(), ui.page.pace, pace, ui.send.reform(Action::SetPace)),
        Button::new(lang.reset_score(), ui.on(Action::ResetScore(ui.game.setup().opponent))).into(),
    ];
    group("fields", fields)
}
