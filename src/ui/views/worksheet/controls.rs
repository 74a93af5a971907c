//! What the teacher can change about a worksheet. Pupils can only print it.

use yew::prelude::*;

use crate::{
    games::notation::Span,
    play::Seed,
    session::{Action, AnswerKey, Page, Panel, SheetOptions, View},
    ui::{
        browser,
        store::{Ui, UiProps},
        views::play::status,
        widgets::{
            Button, Icon, TextField, element, group, radios, select, small_field, switch,
            use_line_field, when,
        },
    },
};

#[component]
pub(super) fn Controls(UiProps { ui }: &UiProps) -> Html {
    let (lang, options) = (ui.lang, &ui.page.sheet);
    let field = TextField { id: "title", label: lang.title_label(), ..TextField::default() };
    let title =
        use_line_field(field, &options.title, lang, adjusts(ui, |it, title| it.title = title));
    let print = Button::new(lang.print(), Callback::from(|()| browser::print()))
        .icon(Icon::PRINT)
        .class("primary");
    if ui.page.view == View::Handout {
        return group("buttons sheet-controls", [print]);
    }
    let number = |label, value: u32, Span { low, high }, on_number: Callback<u32>| {
        let numbers: Vec<String> = (low..=high).map(|number| number.to_string()).collect();
        select(
            label,
            &numbers,
            (value - low) as usize,
            on_number.reform(move |index| low + index as u32),
        )
    };
    let mut contents = Vec::new();
    if options.collection.is_none() {
        contents = of_one_game(ui);
        contents.push(number(
            lang.how_many(),
            options.count,
            SheetOptions::COUNTS,
            adjusts(ui, |it, count| it.count = count),
        ));
    }
    let set_key =
        adjusts(ui, |it, is_on| it.key = if is_on { AnswerKey::Yes } else { AnswerKey::No });
    let collect =
        Button::new(lang.to_collection(), ui.on(Action::visit(ui.page.at(View::Collection))));
    let printing = [
        if options.collection.is_none() { title } else { Html::default() },
        number(
            lang.versions(),
            options.versions,
            SheetOptions::VERSIONS,
            adjusts(ui, |it, count| it.versions = count),
        ),
        switch(lang.answer_key(), options.key == AnswerKey::Yes, set_key),
        collect.into(),
        Button::new(lang.link_for_pupils(), ui.opens(Panel::Share)).icon(Icon::SHARE).into(),
        print.into(),
    ];
    Html::from_iter([
        group("buttons sheet-controls", contents),
        group("buttons sheet-controls", printing),
    ])
}

fn adjusts<T: 'static>(ui: &Ui, change: fn(&mut SheetOptions, T)) -> Callback<T> {
    let page = ui.page.clone();
    ui.send.reform(move |value| {
        let mut page = page.clone();
        change(&mut page.sheet, value);
        Action::Adjust(page.into())
    })
}

/// The game, the rule, the level and the seed of a sheet that has no collection.
fn of_one_game(ui: &Ui) -> Vec<Html> {
    let (lang, setup, page) = (ui.lang, ui.exercises().for_puzzles(), ui.page.clone());
    let levels: Vec<String> = (1..=Page::LEVELS).map(|level| level.to_string()).collect();
    let switch = ui.on(Action::SetExercises(setup.with_other_rule().into()));
    let fixed = setup.clone();
    let renew = ui.on(Action::SetExercises(setup.with_seed(ui.fresh_seed()).into()));
    let reseed = when(&ui.send, move |text: String| {
        Some(Action::SetExercises(fixed.with_seed(Seed::parse(&text).ok()??).into()))
    });
    let set_level = ui.send.reform(move |level| Action::visit(Page { level, ..page.clone() }));
    let seed = small_field(lang.seed().into(), setup.seed.to_string(), "name", reseed);
    vec![
        status::game_button(ui),
        Button::new(lang.switch_rule(), switch).into(),
        radios(lang.level(), &levels, ui.page.level, set_level),
        element("label", "field", [lang.seed().into(), seed]),
        Button::new(lang.new_sheet(), renew).into(),
    ]
}
