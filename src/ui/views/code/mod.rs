//! The page for programmers: an exercise, its solutions, and the check of a program's output.

mod checker;
mod listing;
mod refutation;
mod words;

use listing::{Listing, side_by_side};
use yew::prelude::*;

use crate::{
    play::{
        Keyword, Seed,
        programming::{Language, Problem, TestInput},
    },
    session::{NavAction, Route},
    ui::{
        store::Ui,
        text::Lang,
        widgets::{Button, choice, disclosure, group, paragraph, text},
    },
};

/// Output is also tried against this many of the inputs that the page has shown before.
const MOST_EARLIER_INPUTS: usize = 2;

#[derive(Properties, PartialEq)]
pub(super) struct CodeProps {
    pub ui: Ui,
    pub problem: Problem,
    pub seed: Seed,
}

#[component]
pub(super) fn CodePage(&CodeProps { ref ui, problem, ref seed }: &CodeProps) -> Html {
    let (lang, words) = (ui.lang, words::of_problem(ui.lang, problem));
    let input = use_memo((problem, seed.clone()), |_| TestInput::new(problem, seed));
    let link = ui.route.to_link(None).finish();
    let output = ui.drafts.outputs.get(&link).cloned().unwrap_or_default();
    let report = use_memo((link, output.clone()), |_| {
        (!output.trim().is_empty()).then(|| input.check(&output))
    });
    let mismatch = match &*report {
        Some(Ok(report)) => {
            Some(report.mismatch.as_ref().map_or("none".into(), |it| (it.index + 1).to_string()))
        }
        _ => None,
    };

    // After "Another input", the old file is still on the student's disk.
    let seeds = use_mut_ref(Vec::new);
    if !seeds.borrow().contains(seed) {
        seeds.borrow_mut().push(seed.clone());
    }
    let earlier_file = use_memo(report.clone(), |report| {
        let seeds = seeds.borrow();
        let earlier = seeds.iter().rev().filter(|&it| it != seed).take(MOST_EARLIER_INPUTS);
        let mut earlier =
            earlier.filter(|_| report.is_some()).map(|seed| TestInput::new(problem, seed));
        earlier.find(|it| it.is_solved_by(&output)).map(|it| it.file_name)
    });
    let language = use_state(Language::default);

    let kept_seed = seed.clone();
    let pick =
        ui.callback(move |problem| NavAction::go(Route::Code { problem, seed: kept_seed.clone() }));
    let title = |problem: Problem| {
        format!("{}. {}", problem.index() + 1, words::of_problem(lang, problem).title)
    };
    let statement = [
        text("h2", "", words.title),
        paragraph("", words.statement),
        paragraph("", words.input),
        paragraph("", words.output),
        example(problem, lang),
        folded(problem, lang.hint(), paragraph("", words.hint)),
    ];
    let other_input = Button::new(lang.other_input(), {
        let owner = ui.clone();
        ui.callback(move |()| NavAction::go(Route::Code { problem, seed: owner.fresh_seed() }))
    });
    html! {
        <main class="page fields code" data-mismatch={mismatch}>
            {group("", [text("h1", "", lang.code_title()), paragraph("help", lang.code_intro())])}
            {choice(lang.exercise_choice(), problem, title, pick)}
            <div class="halves">
                {group("fields", statement)}
                <checker::Checker ui={ui.clone()} {input} {output} {report} earlier_file={Option::clone(&earlier_file)} other_input={Html::from(other_input.class("small"))} />
            </div>
            {folded(problem, lang.solution(), solution(problem, &language, lang))}
        </main>
    }
}

/// The key folds it again for the next exercise.
fn folded(problem: Problem, summary: &str, contents: Html) -> Html {
    Html::from_iter([html! { <div key={problem.word()}>{disclosure(summary, [contents])}</div> }])
}

fn example(problem: Problem, lang: Lang) -> Html {
    let input = TestInput::example(problem);
    let lines =
        input.cases.iter().map(|case| case.right_answer(problem.rule()).line(problem) + "\n");
    side_by_side([
        (lang.example_input(), input.to_string()),
        (lang.example_output(), lines.collect()),
    ])
}

fn solution(problem: Problem, language: &UseStateHandle<Language>, lang: Lang) -> Html {
    let (file, set_language) = (problem.solution(**language), language.setter());
    let pick = Callback::from(move |language| set_language.set(language));
    let parts = [
        choice(lang.programming_language(), **language, |it| it.word().into(), pick),
        html! { <Listing name={file.name} text={file.source} {lang} /> },
    ];
    group("fields", parts)
}
