//! The panel beside the board: the list of moves, the review, the quiz and the analysis.
//! The card at the end of a game is here too, since it is not needed at once either.

pub(crate) mod analysis;
mod ending;
mod joining;
mod moves;
mod review;

use std::convert::identity;

use analysis::AnalysisProps;
pub(crate) use ending::EndingProps;
pub(crate) use joining::{room_buttons, room_code};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{
    play::explain::Groups,
    session::{Lesson, NavAction, SidePanel},
    ui::{
        browser::{growing_text::GrowingText, use_layout_effect},
        on_demand::{Part, part},
        store::Ui,
        widgets::{Button, group, panel_header, paragraph, text},
    },
};

pub(super) static PART: Part<Contents> = part!(panels, render, Contents);

pub(super) enum Contents {
    Panel(AnalysisProps),
    Joining(Lesson),
    Ending(EndingProps),
}

/// Renders the route's side panel, if it has one.
pub(crate) fn side_panel(analysis: AnalysisProps) -> Html {
    let ui = &analysis.ui.clone();
    if ui.route.side_panel() == SidePanel::Closed {
        return Html::default();
    }
    PART.render(ui, Contents::Panel(analysis), |message| group("aside", [message]))
}

/// On a lesson's first slide, renders the link for the pupils.
pub(crate) fn joining(ui: &Ui) -> Option<Html> {
    let link = PART.render(ui, Contents::Joining(joining::lesson_to_join(ui)?), identity);
    Some(html! { <section class="joining" aria-label={ui.lang.link_for_pupils()}>{link}</section> })
}

pub(crate) fn ending(props: EndingProps) -> Html {
    PART.render(&props.ui.clone(), Contents::Ending(props), |message| group("ending", [message]))
}

fn render(ui: &Ui, contents: Contents) -> Html {
    match contents {
        Contents::Panel(analysis) => panel(ui, analysis),
        Contents::Ending(props) => html! { <ending::Ending ..props /> },
        Contents::Joining(lesson) => joining::link(ui, lesson),
    }
}

fn panel(ui: &Ui, analysis: AnalysisProps) -> Html {
    let lang = ui.lang;
    let close = Button::close(lang, ui.on(NavAction::ShowPanel(SidePanel::Closed)));
    let is_on_page = !ui.route.is_projected();
    // A finished game has nothing to explain, and a small screen needs the space for the coach.
    if is_on_page && ui.route.side_panel().reveals_outcome() && ui.game.winner().is_some() {
        let title = lang.analysis();
        let note = paragraph("help", lang.go_back_to_explain());
        let head = group("sheet-head", [text("h2", "unseen", title), note, close.into()]);
        return html! { <Aside ui={ui.clone()} {title} class="brief ended">{head}</Aside> };
    }
    let (title, body) = match ui.route.side_panel() {
        SidePanel::Moves => (lang.moves(), moves::list(ui)),
        SidePanel::Review => (lang.review(), html! { <review::GameReview ui={ui.clone()} /> }),
        SidePanel::Quiz => (lang.quiz(), html! { <analysis::Quiz ui={ui.clone()} /> }),
        _ => (lang.analysis(), html! { <analysis::Analysis ..analysis /> }),
    };
    let class = match ui.route.side_panel() {
        SidePanel::Moves | SidePanel::Verdict => "brief worded",
        SidePanel::Review => "worded",
        SidePanel::Quiz => "tabular",
        // This goes by the start, so that the panel keeps its height from move to move.
        _ if is_on_page && Groups::of(ui.game.start(), ui.game.rule()).is_some() => "pictured",
        SidePanel::Table => "tabular",
        _ => "",
    };
    let head = match analysis::tabs(ui) {
        Some(tabs) => group("sheet-head tabs", [text("h2", "unseen", title), tabs, close.into()]),
        // A pupil's table belongs to the question.
        None if ui.route.is_pupil_lesson() => text("h2", "unseen", title),
        None => panel_header(title, close),
    };
    html! { <Aside ui={ui.clone()} {title} {class}>{head}{body}</Aside> }
}

#[derive(Properties, PartialEq)]
pub(crate) struct AsideProps {
    pub ui: Ui,
    pub title: &'static str,
    pub class: &'static str,
    pub children: Html,
}

/// The container of any panel beside a board.
#[component]
pub(crate) fn Aside(AsideProps { ui, title, class, children }: &AsideProps) -> Html {
    let node = use_node_ref();
    let panel = node.clone();
    let is_projected = ui.route.is_projected();
    let is_new = use_mut_ref(|| true);
    use_layout_effect((is_projected, ui.route.side_panel(), ui.meta.id, ui.lang), move || {
        let panel = panel.cast::<HtmlElement>()?;
        // Each tab opens scrolled to the top. A new panel is there already, and scrolling forces a layout.
        if !is_new.replace(false) {
            panel.set_scroll_top(0);
        }
        if is_projected { GrowingText::start(panel) } else { None }
    });
    html! {
        <section ref={node} class={["aside ", class].concat()} aria-label={*title} tabindex="0">{children.clone()}</section>
    }
}
