//! Drawing a graph: choose a node, and give it arrows and tokens.

use yew::prelude::*;

use super::{describe, layout::Layout, with_tokens};
use crate::{
    games::TokenGraph,
    ui::{
        boards::{editors::Editing, figure},
        widgets::{Button, Icon, group, paragraph},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct GraphProps {
    pub game: TokenGraph,
    pub editing: Editing,
}

#[component]
pub(super) fn GraphEditor(GraphProps { game, editing }: &GraphProps) -> Html {
    let (lang, layout, nodes) = (editing.lang, Layout::of(game), game.nodes());
    let wanted = use_state(|| None);
    let is_joining = use_state(|| false);
    let chosen = wanted.filter(|node| nodes.contains(node)).unwrap_or(game.tokens()[0]);
    let toggles = |to: u32| {
        let (game, is_joining) = (game.clone(), is_joining.setter());
        editing.builds(move |()| {
            is_joining.set(false);
            game.toggling((chosen, to))
        })
    };
    let mut pieces = vec![(layout.arrows("arrows", game.network.arrows().iter().copied()), None)];
    pieces.extend(nodes.iter().map(|&node| {
        let (name, wanted) = (describe(game, node, lang), wanted.setter());
        let label = if node == chosen { lang.chosen(name) } else { name };
        let on_press = if *is_joining {
            toggles(node)
        } else {
            Callback::from(move |()| wanted.set(Some(node)))
        };
        (
            with_tokens(game, &layout, node).mark("chosen", node == chosen).button(label),
            Some(on_press),
        )
    }));

    let places = |tokens: Vec<u32>| {
        let network = game.network.clone();
        editing.builds(move |()| TokenGraph::new(network.arrows(), &tokens))
    };
    let mut fewer = game.tokens().to_vec();
    let removed = fewer.iter().rposition(|&node| node == chosen).map(|token| fewer.remove(token));
    let can_remove = removed.is_some() && !fewer.is_empty();
    let (was_joining, set_joining) = (*is_joining, is_joining.setter());
    let buttons = [
        Button::new(lang.add_node(), toggles(game.fresh_node())).icon(Icon::PLUS),
        Button::new(lang.arrow_to(), Callback::from(move |()| set_joining.set(!was_joining)))
            .pressed(was_joining),
        Button::new(lang.add_token(), places([game.tokens(), &[chosen]].concat())).icon(Icon::PLUS),
        Button::new(lang.remove_token(), places(fewer)).icon(Icon::MINUS).enabled(can_remove),
    ];
    let help = if was_joining { lang.choose_arrow_end() } else { lang.graph_editor_help() };
    let buttons = group("buttons", buttons.map(|button| button.class("small")));
    group(
        "fields",
        [buttons, paragraph("help", help), figure::panel(layout.size, lang.drawing(), pieces)],
    )
}
