//! Making a rule: by name, by typing, or from plain choices.

use yew::prelude::*;

use super::actions::{adjusts, set_rule};
use crate::{
    games::{
        HeapRule, Kind,
        breaking::{Code, Leaving},
        notation::fold,
    },
    ui::{
        store::UiProps,
        widgets::{Button, TextField, announced, element, group, paragraph, text},
    },
};

/// Takes that always have a line. A longer code shows one line more than it uses.
const LEAST_LINES: u32 = 3;

#[component]
pub(super) fn Builder(UiProps { ui }: &UiProps) -> Html {
    let (lang, rule) = (ui.lang, ui.page.lab.clone().unwrap_or_default());
    // What was typed, with the rule that it left standing: it is shown until the rule changes otherwise.
    let typed = use_state(|| None::<(String, HeapRule)>);
    let refused = use_state(|| None::<HeapRule>);
    let shown = Option::clone(&typed)
        .filter(|typed| typed.1 == rule)
        .map_or_else(|| rule.to_string(), |typed| typed.0);
    let choose = adjusts(ui, set_rule);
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
        error: HeapRule::parse(&fold(&shown)).err().map(|error| lang.parse_error(&error)),
        on_input,
        ..TextField::default()
    };

    let named = [
        (lang.game(Kind::Kayles).0, "kayles"),
        (lang.game(Kind::Dawson).0, "dawson"),
        (lang.game(Kind::Grundy).0, "grundy"),
        (lang.squares(), "squares"),
    ];
    let preset = |(label, text): (&str, &str)| {
        let (preset, choose, typed) = (HeapRule::parse(text).ok()?, choose.clone(), typed.clone());
        let is_chosen = preset == rule;
        let pick = Callback::from(move |()| {
            typed.set(None);
            choose.emit(preset.clone());
        });
        Some(Button::new(label, pick).class("small").pressed(is_chosen))
    };
    let presets = named
        .into_iter()
        .chain(["1,3,4", "0.16", "0.007"].map(|text| (text, text)))
        .filter_map(preset);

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
    let lines = 0..=code
        .as_ref()
        .map_or(0, |code| code.most_taken() + 1)
        .clamp(LEAST_LINES, Code::MOST_TAKEN);
    let line = |take| {
        let ticks = Leaving::ALL.into_iter().zip(columns).map(|column| tick(take, column));
        // Keyed, so that the box with the focus keeps its line when another is added.
        html! { <tr key={take}>{text("th", "", &lang.take(take))}{for ticks}</tr> }
    };
    let head = columns.map(|column| text("th", "", column));
    let head = element("tr", "", [text("td", "", ""), Html::from_iter(head)]);
    let remark = match code {
        _ if refused.as_ref() == Some(&rule) => paragraph("error", lang.needs_a_move()),
        None => paragraph("help", lang.not_a_code_rule()),
        Some(_) => Html::default(),
    };
    html! {
        <>
            {group("buttons", presets)}
            {field}
            <div class="scrolls">
                <table class="plain-table builder" aria-label={lang.builder()}>
                    {element("tbody", "", [head, lines.map(line).collect()])}
                </table>
            </div>
            {announced(remark)}
        </>
    }
}
