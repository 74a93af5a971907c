//! The picture of the stones grouped in powers of two. Its elements stay the same from step to
//! step, so that `styles/groups.css` can animate them.

use yew::prelude::*;

use super::shared::use_focus_kept;
use crate::{
    games::notation::Joined,
    play::{
        Keyword,
        explain::{Groups, Slot},
    },
    session::SidePanel,
    theory::Rule,
    ui::{
        boards::describe_move,
        store::Ui,
        text::Lang,
        widgets::{Button, Icon, element, group, live_region, paragraph, text},
    },
};

#[derive(Clone, Copy)]
pub(crate) struct GroupsStyle {
    pub is_aligned: bool,
    pub is_paired: bool,
    pub is_after_move: bool,
    pub is_in_digits: bool,
}

pub(crate) fn groups_picture(groups: &Groups, style: GroupsStyle, lang: Lang) -> Html {
    let sizes = &groups.sizes;
    let columns: Vec<Vec<Slot>> =
        sizes.iter().map(|&size| groups.column(size, style.is_after_move)).collect();
    let (before, piles) = (groups.piles(false), groups.piles(style.is_after_move));
    let slot = |size: u32, class: &'static str, inside: Html| {
        html! { <span key={size} {class} data-size={size.to_string()}>{inside}</span> }
    };
    let line = |name: &str, slots: Html| {
        group("", [text("b", "", name), element("span", "slots", [slots])])
    };
    let head = sizes.iter().map(|&size| slot(size, "", size.to_string().into())).collect();
    let row = |(row, &pile): (usize, &u32)| {
        let slots = sizes.iter().zip(&columns);
        let slots = slots.map(|(&size, column)| slot(size, class(column[row]), text("i", "", "")));
        let changed = if pile == before[row] { "" } else { "→" };
        line(&format!("{changed}{pile}"), slots.collect())
    };
    html! {
        <div
            class={classes!(
                "groups",
                style.is_aligned.then_some("aligned"),
                style.is_paired.then_some("paired"),
                style.is_in_digits.then_some("digits"),
            )}
            data-columns={sizes.len().to_string()}
            role="img"
            aria-label={description(&piles, sizes, style.is_paired.then_some(&columns), lang)}
        >
            {line("", head)}
            {for piles.iter().enumerate().map(row)}
        </div>
    }
}

fn class(slot: Slot) -> &'static str {
    match slot {
        Slot::Empty => "",
        Slot::Between => "between",
        Slot::FirstTwin => "filled first",
        Slot::SecondTwin => "filled second",
        Slot::Lone => "filled lone",
    }
}

/// Describes the picture for a screen reader. `columns` is given once the groups are paired off.
fn description(piles: &[u32], sizes: &[u32], columns: Option<&[Vec<Slot>]>, lang: Lang) -> String {
    let groups_in =
        |number: u32| sizes.iter().filter(|&size| number & size != 0).collect::<Vec<_>>();
    let spelled = |&pile: &u32| format!("{pile} = {}", Joined(&groups_in(pile), " + "));
    let spelled: Vec<String> = piles.iter().filter(|&&pile| pile > 0).map(spelled).collect();
    let pairs = columns.map(|columns| {
        let lone = sizes.iter().zip(columns).filter(|(_, column)| column.contains(&Slot::Lone));
        match &lone.map(|(size, _)| size).collect::<Vec<_>>()[..] {
            [] => lang.all_have_twins().into(),
            lone => lang.without_twin(lang.list(lone)),
        }
    });
    lang.sentences(&[&lang.stop(lang.list(&spelled)), &pairs.unwrap_or_default()])
}

/// The picture at one of its steps, and the sentence for that step.
pub(super) fn groups_step(ui: &Ui, groups: &Groups, step: SidePanel) -> [Html; 2] {
    let lang = ui.lang;
    let style = GroupsStyle {
        is_aligned: step != SidePanel::Grouping,
        is_paired: !matches!(step, SidePanel::Grouping | SidePanel::Columns),
        is_after_move: step == SidePanel::Move,
        is_in_digits: step == SidePanel::Digits,
    };
    let caption = match (step, groups.winning_move()) {
        (SidePanel::Grouping, _) => lang.picture_groups().into(),
        (SidePanel::Columns, _) => lang.picture_columns().into(),
        (SidePanel::Pairs, Some(_)) => lang.picture_lone().into(),
        (SidePanel::Pairs, None) => lang.all_have_twins().into(),
        (SidePanel::Move, Some(mv)) => {
            lang.picture_move(describe_move(ui.game.position(), mv, lang))
        }
        (SidePanel::Move, None) if ui.game.rule() == Rule::Misere => {
            lang.picture_no_move_misere().into()
        }
        (SidePanel::Move, None) => lang.picture_no_move().into(),
        _ => lang.picture_digits().into(),
    };
    [groups_picture(groups, style, lang), live_region(paragraph("", &caption))]
}

#[derive(Properties, PartialEq)]
pub(super) struct GroupsProps {
    pub ui: Ui,
    pub groups: Groups,
}

/// The picture, with buttons that go through its steps.
#[component]
pub(super) fn GroupsInSteps(GroupsProps { ui, groups }: &GroupsProps) -> Html {
    let step = use_state(|| SidePanel::Grouping);
    let [picture, caption] = groups_step(ui, groups, *step);
    let row = use_focus_kept(*step);
    let button = |label, icon, class, index: usize| {
        let (set, to) = (step.setter(), SidePanel::ALL[index]);
        let button = Button::new(label, Callback::from(move |()| set.set(to))).icon(icon);
        group("", to.is_picture_step().then(|| button.class(class)))
    };
    let back = button(ui.lang.step_back(), Icon::BACK, "bare", step.index() - 1);
    let on = button(ui.lang.step_on(), Icon::FORWARD, "bare primary", step.index() + 1);
    html! { <div class="groups-steps" ref={row}>{picture}{back}{caption}{on}</div> }
}
