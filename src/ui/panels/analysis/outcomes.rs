//! Win/lose tables.

use std::{rc::Rc, sync::Arc};

use yew::prelude::*;

use super::shared::{by_the_rule, outcome_words, play_from, short_label};
use crate::{
    games::{Move, Position, notation::Joined},
    play::explain::{Entry, OutcomeTable, Refutation},
    theory::{Outcome, Rule},
    ui::{
        boards::describe_move,
        browser::job::{Job, use_job},
        store::{Ui, UiProps},
        text::Lang,
        widgets::{
            Button, arrow_keys, axis_label, group, live_region, loading, paragraph, placeholder,
            switch, text, use_keyed_state,
        },
    },
};

#[hook]
pub(super) fn use_table(position: &Arc<Position>, rule: Rule) -> Rc<Job<Option<OutcomeTable>>> {
    use_job((position.clone(), rule), async |(position, rule), meter| {
        OutcomeTable::of(&position, rule, meter).await
    })
}

/// The appearance of one cell.
pub(super) struct CellView {
    pub class: Classes,
    pub text: String,
    pub said: String,
    pub on_press: Option<Callback<()>>,
}

impl CellView {
    fn known(entry: &Entry, lang: Lang) -> Self {
        let (class, text, said) = outcome_words(entry.outcome, lang);
        Self { class: class.into(), text: text.into(), said: said.into(), on_press: None }
    }
}

#[component]
pub(super) fn Outcomes(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    let job = use_table(ui.game.current(), ui.game.rule());
    let shows_values = use_state(|| false);
    let (chosen, choose): (Option<Vec<u32>>, _) = use_keyed_state(ui.game.current().clone());
    let is_chosen = |entry: &Entry| chosen.as_ref() == Some(&entry.piles);
    let table = match job.result() {
        None => return loading(job.progress(), lang),
        Some(None) => return placeholder(),
        Some(Some(table)) => table,
    };
    let mark = |entry: &Entry| {
        let (mut mark, piles) = (CellView::known(entry, lang), entry.piles.clone());
        if let Some(value) = entry.value.filter(|_| *shows_values) {
            mark.text = value.to_string();
            mark.said = lang.labelled(lang.column_value(), value);
        }
        mark.class.push((entry.piles == table.current_piles).then_some("here"));
        mark.class.push(is_chosen(entry).then_some("chosen"));
        CellView { on_press: Some(choose.reform(move |()| Some(piles.clone()))), ..mark }
    };
    let last = *table.sizes.end();
    let stops = if table.current_piles.iter().any(|&pile| pile > last) {
        lang.table_stops(last)
    } else {
        String::new()
    };
    let losing: Vec<String> = table
        .losing
        .iter()
        .map(|piles| match piles[..] {
            [only] => only.to_string(),
            _ => format!("({})", Joined(piles, ",")),
        })
        .collect();
    let totals = table
        .totals
        .as_ref()
        .map(|totals| lang.with_totals(totals.start(), totals.end(), losing.len()));
    let set_values = shows_values.setter();
    // A lesson uses these tables before it has explained Grundy values.
    let has_values = ui.game.rule() == Rule::Normal && ui.route.lesson_step().is_none();
    let values_switch = has_values.then(|| {
        switch(lang.grundy_values(), *shows_values, Callback::from(move |on| set_values.set(on)))
    });
    let caption = caption(ui, table, table.rows.iter().flatten().find(|entry| is_chosen(entry)));
    let sections = [
        paragraph("help extra", &lang.sentences(&[lang.legend(), lang.table_intro(), &stops])),
        group("outcomes", [cells(table, lang, &mark), caption]),
        values_switch.unwrap_or_default(),
        text("h3", "losing-title", lang.losing_positions()),
        paragraph(
            "losing-list",
            &lang.sentences(&[&totals.unwrap_or_default(), &lang.list(&losing)]),
        ),
    ];
    group("fields", sections)
}

/// Explains the chosen cell, and offers to play from it. It is there even with no cell chosen, so
/// that a screen reader announces the first choice.
fn caption(ui: &Ui, table: &OutcomeTable, chosen: Option<&Entry>) -> Html {
    let lang = ui.lang;
    let said = chosen.map(|entry| {
        reason(entry, lang)
            .unwrap_or_else(|| lang.labelled(short_label(&entry.position), lang.not_known()))
    });
    let play = chosen
        .filter(|entry| entry.piles != table.current_piles && !entry.position.is_over())
        .map(|entry| {
            let start = ui.on(play_from(ui, &entry.position));
            Html::from(Button::new(lang.play_from_here(), start).class("small primary"))
        });
    group(
        if chosen.is_some() { "cell-caption note" } else { "" },
        [live_region(paragraph("", &said.unwrap_or_default())), play.unwrap_or_default()],
    )
}

/// Says why `entry` is won or lost, if that is known.
pub(super) fn reason(entry: &Entry, lang: Lang) -> Option<String> {
    let (position, name) = (&entry.position, short_label(&entry.position));
    let after = |mv: &Move| position.play(mv).ok();
    Some(match entry.proof()? {
        Refutation::WinsBy(mv) => {
            lang.refuted_win(name, describe_move(position, mv, lang), short_label(&after(mv)?))
        }
        Refutation::Answered(mv, Some(answer)) => {
            let left = after(mv)?;
            lang.refuted_loss(name, short_label(&left), short_label(&left.play(answer).ok()?))
        }
        Refutation::Answered(_, None) => lang.refuted_last(name),
        Refutation::Over => by_the_rule(&name, entry.outcome?, lang),
    })
}

#[derive(Properties, PartialEq)]
pub(crate) struct StripProps {
    pub start: Arc<Position>,
    /// Whether the learner has solved the starting position, so that its outcome may be shown.
    pub is_solved: bool,
    pub position: Arc<Position>,
    pub rule: Rule,
    pub lang: Lang,
}

/// A strip of the losing pile sizes below `start`, with the current size marked.
#[component]
pub(crate) fn KnownStrip(
    StripProps { start, is_solved, position, rule, lang }: &StripProps,
) -> Html {
    let job = use_table(start, *rule);
    let Some(Some(table)) = job.result() else { return placeholder() };
    let mark = |entry: &Entry| {
        let is_known =
            entry.piles < table.current_piles || (*is_solved && entry.piles == table.current_piles);
        let (class, text, said) = match entry.outcome.filter(|_| is_known) {
            Some(Outcome::Loss) => ("loss", "▼", lang.a_trap()),
            Some(Outcome::Win) => ("win", "", lang.i_can_win()),
            None => ("blank", "", lang.unmarked()),
        };
        let class = classes!(class, (entry.position == **position).then_some("here"));
        CellView { class, text: text.into(), said: said.into(), on_press: None }
    };
    group("fields", [cells(table, *lang, &mark), paragraph("help", lang.trap_cards())])
}

/// A strip or a grid with one tab stop, in which the arrow keys move.
pub(super) fn cells(table: &OutcomeTable, lang: Lang, mark: &dyn Fn(&Entry) -> CellView) -> Html {
    let (is_strip, columns) = (table.rows.len() == 1, table.sizes.clone().count());
    let cell = |index: usize, entry: &Entry| {
        let CellView { class, text: shown, said, on_press } = mark(entry);
        html! {
            <@{if on_press.is_some() { "button" } else { "span" }}
                id={format!("cell-{index}")}
                class={classes!("cell", class)}
                role={on_press.is_none().then_some("img")}
                tabindex={on_press.as_ref().map(|_| if index == 0 { "0" } else { "-1" })}
                aria-label={format!("{}: {said}", Joined(&entry.piles, ","))}
                onclick={on_press.map(|on_press| on_press.reform(drop))}
            >
                if is_strip {
                    {text("small", "", &entry.piles[0].to_string())}
                }
                {shown}
            </@>
        }
    };
    let size = |size: u32| axis_label(&size.to_string());
    let row = |(row, entries): (usize, &Vec<Entry>)| {
        let cells =
            entries.iter().enumerate().map(|(column, entry)| cell(row * columns + column, entry));
        group("cell-row", (!is_strip).then(|| size(entries[0].piles[0])).into_iter().chain(cells))
    };
    html! {
        <div class={if is_strip { "strip" } else { "cell-grid scrolls" }} role="toolbar" aria-label={lang.tab_table()} onkeydown={arrow_keys}>
            if !is_strip {
                {group("cell-row", [text("b", "", "")].into_iter().chain(table.sizes.clone().map(size)))}
            }
            {for table.rows.iter().enumerate().map(row)}
        </div>
    }
}
