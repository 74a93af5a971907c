//! The controls that choose the lab's rule: a list, a text field and a table of checkboxes.

use yew::prelude::*;

use super::actions::{LabProps, lab_callback};
use crate::{
    games::{
        HeapRule,
        breaking::{Code, Leaving},
        notation::fold,
    },
    session::LabOptions,
    ui::widgets::{TextField, element, filter_callback, live_region, paragraph, select, text},
};

/// The table always has rows up to this take. For a longer code, it has one row more than the code
/// uses.
const LEAST_LINES: u32 = 3;
const LISTED: [&str; 18] = [
    "kayles",
    "dawson",
    "grundy",
    "1,3,4",
    "squares",
    "primes",
    "powers-of-2",
    "powers-of-3",
    "fibonacci",
    "odd",
    "half",
    "divisors",
    "0.123",
    "0.16",
    "0.6",
    "0.007",
    "0.(7)",
    "0.1(37)",
];

#[component]
pub(super) fn Builder(lab: &LabProps) -> Html {
    let LabProps { ui, options } = lab;
    let (lang, rule) = (ui.lang, options.rule.clone().unwrap_or_default());
    // The typed text, with the rule at that time. It is shown until another control changes the
    // rule.
    let typed = use_state(|| None::<(String, HeapRule)>);
    let refused = use_state(|| None::<HeapRule>);
    let shown = Option::clone(&typed)
        .filter(|typed| typed.1 == rule)
        .map_or_else(|| format!("{rule:#}"), |typed| typed.0);
    let choose = lab_callback(lab, LabOptions::set_rule);
    let on_input = {
        let (choose, rule, typed) = (choose.clone(), rule.clone(), typed.clone());
        Callback::from(move |text: String| {
            let parsed = HeapRule::parse(&fold(&text)).ok();
            typed.set(Some((text, parsed.clone().unwrap_or(rule.clone()))));
            parsed.into_iter().for_each(|rule| choose.emit(rule));
        })
    };
    let field = TextField {
        id: "lab-rule",
        label: lang.lab_rule(),
        value: &shown,
        help: lang.lab_rule_help(),
        error: HeapRule::parse(&fold(&shown)).err().map(|error| lang.rule_error(&error)),
        on_input,
        ..TextField::default()
    };

    let listed = use_memo((), |()| Vec::from_iter(LISTED.into_iter().flat_map(HeapRule::parse)));
    let mut names: Vec<String> = listed.iter().map(|rule| lang.heap_rule(rule)).collect();
    let picked = listed.iter().position(|it| *it == rule).unwrap_or(listed.len());
    names.extend((picked == listed.len()).then(|| lang.own_rule().into()));
    let pick = filter_callback(&choose, move |index: usize| {
        typed.set(None);
        listed.get(index).cloned()
    });

    let code = rule.code();
    let columns = [lang.may_empty(), lang.may_leave_one(), lang.may_split()];
    let tick = |take: u32, (leaving, column): (Leaving, &str)| {
        // Taking nothing is a move only if it splits the heap.
        if take == 0 && leaving != Leaving::TwoHeaps {
            return text("td", "", "");
        }
        let (next, choose, refused, rule) = (
            code.clone().unwrap_or_default().toggled(take, leaving),
            choose.clone(),
            refused.clone(),
            rule.clone(),
        );
        let toggle = move |event: MouseEvent| match &next {
            Some(code) => choose.emit(HeapRule::Octal(code.clone())),
            None => {
                event.prevent_default();
                refused.set(Some(rule.clone()));
            }
        };
        let checked = code.as_ref().is_some_and(|code| code.allows(take, leaving));
        html! { <td><input type="checkbox" {checked} aria-label={format!("{}: {column}", lang.take(take))} onclick={toggle} /></td> }
    };
    let cycle = code.as_ref().and_then(Code::cycle);
    let lines = 0..=match &cycle {
        Some(cycle) => cycle.end - 1,
        None => code
            .as_ref()
            .map_or(0, |code| code.most_taken() + 1)
            .clamp(LEAST_LINES, Code::MOST_DIGITS),
    };
    let line = |take| {
        let ticks = Leaving::ALL.into_iter().zip(columns).map(|column| tick(take, column));
        // The key keeps the focused checkbox in its row when another row is added.
        html! { <tr key={take}>{text("th", "", &lang.take(take))}{for ticks}</tr> }
    };
    let head = columns.map(|column| text("th", "", column));
    let head = element("tr", "", [text("td", "", ""), Html::from_iter(head)]);
    let remark = match code {
        _ if refused.as_ref() == Some(&rule) => paragraph("error", lang.needs_a_move()),
        None => paragraph("help", lang.not_a_code_rule()),
        Some(_) => {
            cycle.map(|it| paragraph("help", &lang.code_repeats_from(it.start))).unwrap_or_default()
        }
    };
    html! {
        <>
            {select(lang.pick_rule(), &names, picked, pick)}
            {field}
            <div class="scrolls">
                <table class="plain-table builder" aria-label={lang.builder()}>
                    {element("tbody", "", [head, lines.map(line).collect()])}
                </table>
            </div>
            {live_region(remark)}
        </>
    }
}
