//! What the teacher can change about a worksheet. Pupils can only print it.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    games::notation::Span,
    play::{Seed, Setup},
    session::{
        Audience, Dialog, GeneratedSheet, NavAction, Route, SheetOptions, SheetSource, TeachPage,
    },
    ui::{
        browser,
        store::Ui,
        views::play::status,
        widgets::{
            Button, Icon, TextField, element, filter_callback, group, radios, select, small_field,
            switch, use_line_field,
        },
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct ControlsProps {
    pub ui: Ui,
    pub options: SheetOptions,
    /// Whether every page has been rendered, and so can be printed.
    pub is_complete: bool,
}

#[component]
pub(super) fn Controls(ControlsProps { ui, options, is_complete }: &ControlsProps) -> Html {
    let (lang, generated) = (ui.lang, options.generated());
    let field = TextField { id: "title", label: lang.title_label(), ..TextField::default() };
    let title = generated.map(|sheet| sheet.title.clone()).unwrap_or_default();
    let set_title = changes_problems(ui, options, |sheet, title| sheet.title = title);
    let (title, _) = use_line_field(field, &title, lang, set_title);
    let print = Button::new(lang.print(), Callback::from(|()| browser::print()))
        .icon(Icon::PRINT)
        .class("primary")
        .enabled(*is_complete);
    let Audience::Teacher { has_answer_key } = options.audience else {
        return group("buttons sheet-controls", [print]);
    };
    let set_versions = changes(ui, options, |options, count| {
        (options.versions, options.allows_repeats) = (count, false)
    });
    let set_key = changes(ui, options, |options, has_answer_key| {
        options.audience = Audience::Teacher { has_answer_key };
    });
    let make_distinct = changes(ui, options, |options, ()| options.allows_repeats = false);
    let make_distinct = Button::new(lang.make_distinct(), make_distinct);
    let printing = [
        if generated.is_some() { title } else { Html::default() },
        number(lang.versions(), options.versions, SheetOptions::VERSIONS, set_versions),
        if options.allows_repeats { make_distinct.into() } else { Html::default() },
        switch(lang.answer_key(), has_answer_key, set_key),
        Button::new(lang.to_collection(), ui.goes_to(Route::Teach(TeachPage::Collection))).into(),
        Button::new(lang.link_for_pupils(), ui.opens(Dialog::Share)).icon(Icon::SHARE).into(),
        print.into(),
    ];
    let problems = generated.map(|sheet| problem_controls(ui, options, sheet));
    Html::from_iter([
        group("buttons sheet-controls", problems.unwrap_or_default()),
        group("buttons sheet-controls", printing),
    ])
}

/// The game, the rule, the level, the seed and the number of generated problems.
fn problem_controls(ui: &Ui, options: &SheetOptions, sheet: &GeneratedSheet) -> Vec<Html> {
    let (lang, setup) = (ui.lang, sheet.setup.for_puzzles());
    let set_setup = changes_problems(ui, options, |sheet, setup| sheet.setup = setup);
    let set_level = changes_problems(ui, options, |sheet, level| sheet.level = level);
    let set_count = changes_problems(ui, options, |sheet, count| sheet.count = count);
    let button =
        |label, setup: Setup| Button::new(label, set_setup.reform(move |()| setup.clone()));
    let levels: Vec<String> = (1..=GeneratedSheet::LEVELS).map(|level| level.to_string()).collect();
    let unseeded = setup.clone();
    let set_seed = filter_callback(&set_setup, move |text: String| {
        Some(unseeded.with_seed(Seed::parse(&text).ok()??))
    });
    let seed = small_field(lang.seed().into(), setup.seed.to_string(), "name", set_seed);
    vec![
        status::game_button(ui),
        button(lang.switch_rule(), setup.with_other_rule()).into(),
        radios(lang.level(), &levels, sheet.level, set_level),
        element("label", "field", [lang.seed().into(), seed]),
        button(lang.new_sheet(), setup.with_seed(ui.fresh_seed())).into(),
        number(lang.how_many(), sheet.count, GeneratedSheet::COUNTS, set_count),
    ]
}

fn number(label: &str, value: u32, Span { low, high }: Span, on_pick: Callback<u32>) -> Html {
    let numbers: Vec<String> = (low..=high).map(|number| number.to_string()).collect();
    select(label, &numbers, (value - low) as usize, on_pick.reform(move |index| low + index as u32))
}

/// A callback that shows this worksheet with changed options.
fn changes<T>(
    ui: &Ui,
    options: &SheetOptions,
    change: impl Fn(&mut SheetOptions, T) + 'static,
) -> Callback<T> {
    let options = options.clone();
    ui.callback(move |value| {
        let mut options = options.clone();
        change(&mut options, value);
        NavAction::go(Route::Worksheet(options))
    })
}

fn changes_problems<T: 'static>(
    ui: &Ui,
    options: &SheetOptions,
    change: fn(&mut GeneratedSheet, T),
) -> Callback<T> {
    changes(ui, options, move |options, value| {
        if let SheetSource::Generated(sheet) = &mut options.source {
            change(Rc::make_mut(sheet), value);
        }
    })
}
