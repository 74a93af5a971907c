//! The state graph, labelled layer by layer from the end.

use std::rc::Rc;

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{
    graph_drawing::{CHOSEN_ID, Drawing, Labelling},
    shared::{by_the_rule, leaves, outcome_words, play_from, short_label, use_focus_kept},
};
use crate::{
    games::{Move, Position, notation::Joined},
    play::{
        Opponent,
        explain::{Graph, MOST_NODES, Node},
    },
    session::{GameAction, NavAction, SidePanel},
    theory::{Outcome, Rule},
    ui::{
        boards::describe_move,
        browser,
        store::Ui,
        text::{Lang, plain},
        widgets::{Button, Icon, group, live_region, paragraph, switch, use_keyed_state},
    },
};

const ZOOM_STEP: f32 = 1.4;
/// The zoom limits in percent. At 100, a label is as large as the page's text.
const ZOOM_LIMITS: (f32, f32) = (30.0, 600.0);

#[derive(Properties, PartialEq)]
pub(super) struct GraphProps {
    pub ui: Ui,
    pub graph: Rc<Graph>,
}

#[component]
pub(super) fn StateGraph(GraphProps { ui, graph }: &GraphProps) -> Html {
    let (lang, rule) = (ui.lang, ui.game.rule());
    let (labelling, mark): (Option<Labelling>, _) = use_keyed_state(graph.clone());
    let (zoom, set_zoom): (Option<f32>, _) = use_keyed_state(graph.clone());
    let pane = use_node_ref();
    let room = use_pane_size(&pane);
    let row = use_focus_kept(labelling.map(|it| it.layers));
    let panned = pane.clone();
    use_effect_with((zoom, room, labelling.map(|it| it.layers)), move |_| {
        if let Some(pane) = panned.cast::<Element>() {
            browser::centre(CHOSEN_ID, &pane);
        }
    });
    let nodes = match &**graph {
        Graph::Next(moves, is_all) => return next_moves(ui, moves, *is_all),
        Graph::Whole(nodes) => nodes,
    };

    let root = nodes.len() - 1;
    let all = nodes[root].height + 1;
    let labelling = labelling.unwrap_or(Labelling { layers: all, by_value: false, chosen: root });
    let Labelling { layers, by_value, chosen } = labelling;
    let mark = mark.reform(Some);
    let step = |label, layers: usize| {
        let newest = nodes.iter().position(|node| node.height + 1 == layers).unwrap_or(chosen);
        Button::new(label, mark.reform(move |()| Labelling { layers, by_value, chosen: newest }))
            .class("small")
    };
    let drawing = Drawing::new(nodes, room, lang);
    let zoom_by = |label, icon, factor: f32| {
        let (pane, size) = (pane.clone(), drawing.size());
        let zoom =
            move |()| Some((scale(&pane, size)? * factor).clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1));
        Button::new(label, set_zoom.reform(zoom)).icon(icon).class("bare")
    };
    // Next is first, so that it stays under the pointer when Back appears.
    let mut tools: Vec<Html> = [
        (all > 1).then(|| match layers < all {
            true => step(lang.step_on(), layers + 1),
            false => step(lang.start_at_end(), 1),
        }),
        (1 < layers && layers < all).then(|| step(lang.step_back(), layers - 1)),
        Some(zoom_by(lang.zoom_out(), Icon::MINUS, 1.0 / ZOOM_STEP)),
        Some(zoom_by(lang.zoom_in(), Icon::PLUS, ZOOM_STEP)),
    ]
    .map(|button| button.map(Html::from).unwrap_or_default())
    .into();
    if rule == Rule::Normal {
        let on_switch = mark.reform(move |by_value| Labelling { by_value, ..labelling });
        tools.push(switch(lang.grundy_values(), by_value, on_switch));
    }
    let choose = mark.reform(move |chosen| Labelling { chosen, ..labelling });
    html! {
        <div class="graph-stage">
            <div class="buttons" ref={row}>{for tools}</div>
            <div class="graph-pane" ref={pane.clone()} onpointermove={drag(pane)}>
                {drawing.html(labelling, zoom.unwrap_or(100.0), &choose, lang)}
            </div>
            {caption(ui, nodes, labelling)}
        </div>
    }
}

/// The size of `pane`, in ems of its own font.
#[hook]
fn use_pane_size(pane: &NodeRef) -> (f32, f32) {
    let room = use_state_eq(|| (0.0, 0.0));
    let (pane, set) = (pane.clone(), room.setter());
    let measure = Callback::from(move |()| {
        if let Some(pane) = pane.cast::<HtmlElement>() {
            let em = browser::font_size(&pane);
            // Two pixels are left over, so that rounding does not cause a scroll bar.
            set.set((
                (pane.offset_width() - 2) as f32 / em,
                (pane.offset_height() - 2) as f32 / em,
            ));
        }
    });
    browser::use_listener("resize", measure.reform(drop));
    use_effect(move || measure.emit(()));
    *room
}

/// The zoom at which a drawing of `size` ems is really shown. CSS may have stretched it to fill its
/// pane.
fn scale(pane: &NodeRef, size: (f32, f32)) -> Option<f32> {
    let drawing = pane.cast::<Element>()?.first_element_child()?;
    let bounds = drawing.get_bounding_client_rect();
    let pixels = (bounds.width() as f32 / size.0).min(bounds.height() as f32 / size.1);
    Some(100.0 * pixels / browser::font_size(&drawing))
}

/// A finger pans by scrolling, and this lets a mouse do the same.
fn drag(pane: NodeRef) -> impl Fn(PointerEvent) {
    move |event| {
        if let Some(pane) = pane.cast::<HtmlElement>()
            && event.pointer_type() == "mouse"
            && event.buttons() == 1
        {
            pane.scroll_by_with_x_and_y((-event.movement_x()).into(), (-event.movement_y()).into());
        }
    }
}

/// Explains the selected position's label, and offers to play from it.
fn caption(ui: &Ui, nodes: &[Node], labelling: Labelling) -> Html {
    let (lang, node) = (ui.lang, &nodes[labelling.chosen]);
    let said = match node.height < labelling.layers {
        true => reason(nodes, node, labelling.by_value, lang),
        false => lang.not_labelled_yet(&node.label),
    };
    let start = ui.on(play_from(ui, &node.position));
    let is_here = labelling.chosen + 1 == nodes.len();
    let play = ui.callback(move |()| {
        if !is_here {
            start.emit(());
        }
        NavAction::ShowPanel(SidePanel::Analysis)
    });
    let words =
        group("", [live_region(paragraph("", &said)), paragraph("help intro", lang.graph_intro())]);
    // A position with no move cannot be played. The button keeps its space, so the graph stays still.
    let class = if node.options.is_empty() { "primary vacant" } else { "primary" };
    let play = Button::new(lang.play_from_here(), play).class(class);
    group("graph-caption", [words, play.into()])
}

fn reason(nodes: &[Node], node: &Node, by_value: bool, lang: Lang) -> String {
    let options = || node.options.iter().map(|&option| &nodes[option]);
    if by_value {
        let values: Vec<_> = options().map(|option| option.value).collect();
        return lang.because_mex(&node.label, Joined(&values, ", "), node.value);
    }
    match options().find(|option| option.outcome == Outcome::Loss) {
        Some(option) => lang.because_some(&node.label, &option.label),
        None if node.options.is_empty() => by_the_rule(&node.label, node.outcome, lang),
        None => lang.because_all(&node.label),
    }
}

fn next_moves(ui: &Ui, moves: &[(Move, Position, Option<Outcome>)], is_all: bool) -> Html {
    let lang = ui.lang;
    let capped = if is_all { String::new() } else { lang.first_moves_only(moves.len()) };
    let line = |(mv, after, outcome): &(Move, Position, Option<Outcome>)| {
        let instruction = lang.stop(describe_move(ui.game.position(), mv, lang));
        let label = lang.sentences(&[&instruction, &leaves(&short_label(after), *outcome, lang)]);
        let play = GameAction::Play(mv.clone(), ui.game.current().clone());
        Button::new(&plain(&label), ui.on(play))
            .enabled(ui.game.player() == Some(Opponent::Human))
            .class(outcome_words(*outcome, lang).0)
    };
    group(
        "fields",
        [
            paragraph("help", &lang.sentences(&[&lang.graph_too_large(MOST_NODES), &capped])),
            group("next-moves", moves.iter().map(line)),
        ],
    )
}
