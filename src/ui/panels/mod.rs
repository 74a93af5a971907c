//! The panel beside the board: the list of moves, the review, the quiz and the analysis.

pub(crate) mod analysis;
mod moves;
mod review;

use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{
    games::Move,
    play::explain::Graph,
    session::{NavAction, SidePanel},
    theory::Solution,
    ui::{
        browser::{growing_text::GrowingText, use_layout_effect},
        store::Ui,
        widgets::{Button, group, panel_header, text},
    },
};

/// Renders the route's side panel, if it has one.
pub(crate) fn side_panel(
    ui: &Ui,
    solution: Option<Rc<Solution<Move>>>,
    graph: Option<Rc<Graph>>,
    percent: Option<u8>,
    preview: Option<Move>,
) -> Html {
    let lang = ui.lang;
    let (title, body) = match ui.route.side_panel() {
        SidePanel::Closed => return Html::default(),
        SidePanel::Moves => (lang.moves(), moves::list(ui)),
        SidePanel::Review => (lang.review(), html! { <review::GameReview ui={ui.clone()} /> }),
        SidePanel::Quiz => (lang.quiz(), html! { <analysis::Quiz ui={ui.clone()} /> }),
        _ => (
            lang.analysis(),
            html! { <analysis::Analysis ui={ui.clone()} {solution} {graph} {percent} {preview} /> },
        ),
    };
    let class = match ui.route.side_panel() {
        SidePanel::Moves | SidePanel::Verdict => "brief worded",
        SidePanel::Review => "worded",
        SidePanel::Quiz | SidePanel::Table => "tabular",
        _ => "",
    };
    let close = Button::close(lang, ui.on(NavAction::ShowPanel(SidePanel::Closed)));
    let head = match analysis::tabs(ui) {
        Some(tabs) => group("sheet-head tabs", [text("h2", "unseen", title), tabs, close.into()]),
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
    use_layout_effect((is_projected, ui.route.side_panel(), ui.meta.id, ui.lang), move || {
        let panel = panel.cast::<HtmlElement>()?;
        // Each tab opens scrolled to the top.
        panel.set_scroll_top(0);
        if is_projected { GrowingText::start(panel) } else { None }
    });
    html! {
        <section ref={node} class={["aside ", class].concat()} aria-label={*title} tabindex="0">{children.clone()}</section>
    }
}
