//! A printable page of positions, and its answer key on a page of its own.

use yew::prelude::*;

use super::play::status;
use crate::{
    games::{Component, Move, Position},
    play::{Seed, explain::Puzzles},
    session::{Action, Page},
    ui::{
        boards::{letter, order, rule_of},
        browser::{self, job::use_job},
        store::{Ui, UiProps},
        table::picture,
        text::{Lang, stressed},
        widgets::{
            Button, element, group, list, paragraph, progress, radios, small_field, text, when,
        },
    },
};

const PROBLEMS: u32 = 6;
const MOST_ANSWERS: usize = 6;

#[component]
pub(super) fn Worksheet(UiProps { ui }: &UiProps) -> Html {
    let setup = ui.exercises().for_puzzles();
    let (lang, rule, level) = (ui.lang, setup.resolved_rule(), ui.page.level);
    let job = use_job((Puzzles::like(&setup), level), async |(puzzles, level), meter| {
        puzzles.worksheet(PROBLEMS, level as u32, meter).await
    });
    let sheets = match job.result().map(Vec::as_slice) {
        None => progress(job.progress(), lang),
        Some([]) => paragraph("note", lang.no_puzzles()),
        Some(problems @ [(first, _), ..]) => {
            let title = format!("Nimsum · {}", lang.name_of(&first.kinds()));
            let code = lang.sheet_code(level + 1, &ui.exercises().seed);
            let answers: Vec<String> = problems
                .iter()
                .map(|(position, winning)| answer(position, winning, lang))
                .collect();
            let sheet = [
                group(
                    "paper-head",
                    [paragraph("", &title), paragraph("name-line", lang.sheet_name())],
                ),
                status::rule(first, rule, lang),
                legend(first, lang),
                paragraph("task", lang.sheet_task()),
                element(
                    "ol",
                    "problems",
                    problems.iter().map(|(position, _)| problem(position, lang)),
                ),
                paragraph("help", &code),
            ];
            let key = [
                text("h2", "", lang.answer_key()),
                paragraph("help", &format!("{title} · {code}")),
                status::rule(first, rule, lang),
                list("ol", "answers-list", &answers),
            ];
            Html::from_iter([
                element("section", "paper", sheet),
                element("section", "paper key", key),
            ])
        }
    };
    element("main", "page fields", [controls(ui), sheets])
}

fn controls(ui: &Ui) -> Html {
    let (lang, setup, page) = (ui.lang, ui.exercises().for_puzzles(), ui.page.clone());
    let levels: Vec<String> = (1..=Page::LEVELS).map(|level| level.to_string()).collect();
    let switch = ui.on(Action::SetExercises(setup.with_other_rule().into()));
    let fixed = setup.clone();
    let renew = ui.on(Action::SetExercises(setup.with_seed(ui.fresh_seed()).into()));
    let reseed = when(&ui.send, move |text: String| {
        Some(Action::SetExercises(fixed.with_seed(Seed::parse(&text).ok()??).into()))
    });
    let controls = [
        status::game_button(ui),
        Button::new(lang.switch_rule(), switch).into(),
        radios(
            lang.level(),
            &levels,
            page.level,
            ui.send.reform(move |level| Action::visit(Page { level, ..page.clone() })),
        ),
        element(
            "label",
            "field",
            [
                lang.seed().into(),
                small_field(lang.seed().into(), setup.seed.to_string(), "name", reseed),
            ],
        ),
        Button::new(lang.new_sheet(), renew).into(),
        Button::new(lang.print(), Callback::from(|()| drop(browser::window().print())))
            .class("primary")
            .into(),
    ];
    group("buttons sheet-controls", controls)
}

/// The rule of each game in a sum.
fn legend(position: &Position, lang: Lang) -> Html {
    let games = position.components().iter().filter(|_| position.components().len() > 1);
    let rule = |(index, game): (usize, &Component)| {
        let rule = rule_of(&Position::new(vec![game.clone()]), lang);
        paragraph("help", &format!("{} {rule}", stressed(letter(index))))
    };
    games.enumerate().map(rule).collect()
}

fn problem(position: &Position, lang: Lang) -> Html {
    html! {
        <li data-position={position.to_string()}>
            {text("span", "unseen", &position.to_string())}
            {picture(position, lang)}
            {paragraph("", lang.sheet_blanks())}
        </li>
    }
}

fn answer(position: &Position, winning: &[Move], lang: Lang) -> String {
    let orders: Vec<String> =
        winning.iter().take(MOST_ANSWERS).map(|mv| order(position, mv, lang)).collect();
    match winning.len() {
        0 => lang.key_losing().into(),
        1..=MOST_ANSWERS => lang.key_winning(orders.join(lang.key_or())),
        _ => lang.sentences(&[&lang.key_winning(orders.join(lang.key_or())), lang.maybe_more()]),
    }
}
