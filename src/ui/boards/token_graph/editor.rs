//! The graph editor. The user selects a node, then adds or removes its arrows and tokens.

use yew::prelude::*;

use super::{describe, layout::Layout, with_tokens};
use crate::{
    games::TokenGraph,
    ui::{
        boards::{editors::EditorContext, figure, piece::Modifier},
        widgets::{Button, Icon, group, paragraph},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct GraphProps {
    pub game: TokenGraph,
    pub editing: EditorContext,
}

#[component]
pub(super) fn GraphEditor(GraphProps { game, editing }: &GraphProps) -> Html {
    let (lang, layout, nodes) = (editing.lang, Layout::of(game), game.nodes());
    let selection = use_state(|| None);
    let is_joining = use_state(|| false);
    let chosen = selection.filter(|node| nodes.contains(node)).unwrap_or(game.tokens()[0]);
    let toggle_arrow_to = |to: u32| {
        let (game, is_joining) = (game.clone(), is_joining.setter());
        editing.on_edit(move |()| {
            is_joining.set(false);
            game.toggling((chosen, to))
        })
    };
    let mut pieces = vec![(layout.arrows(game.network.arrows().iter().copied()), None)];
    pieces.extend(nodes.iter().map(|&node| {
        let (name, selection) = (describe(game, node, lang), selection.setter());
        let label = if node == chosen { lang.chosen(name) } else { name };
        let on_press = if *is_joining {
            toggle_arrow_to(node)
        } else {
            Callback::from(move |()| selection.set(Some(node)))
        };
        (
            with_tokens(game, &layout, node)
                .with_if(Modifier::Chosen, node == chosen)
                .button(label),
            Some(on_press),
        )
    }));

    let set_tokens = |tokens: Vec<u32>| {
        let network = game.network.clone();
        editing.on_edit(move |()| TokenGraph::new(network.arrows(), &tokens))
    };
    let mut fewer = game.tokens().to_vec();
    let removed = fewer.iter().rposition(|&node| node == chosen).map(|token| fewer.remove(token));
    let can_remove = removed.is_some() && !fewer.is_empty();
    let (was_joining, set_joining) = (*is_joining, is_joining.setter());
    let buttons = [
        Button::new(lang.add_node(), toggle_arrow_to(game.fresh_node())).icon(Icon::PLUS),
        Button::new(lang.arrow_to(), Callback::from(move |()| set_joining.set(!was_joining)))
            .pressed(was_joining),
        Button::new(lang.add_token(), set_tokens([game.tokens(), &[chosen]].concat()))
            .icon(Icon::PLUS),
        Button::new(lang.remove_token(), set_tokens(fewer)).icon(Icon::MINUS).enabled(can_remove),
    ];
    let help = if was_joining { lang.choose_arrow_end() } else { lang.graph_editor_help() };
    let buttons = group("buttons", buttons.map(|button| button.class("small")));
    group(
        "fields",
        [buttons, paragraph("help", help), figure::diagram(layout.size, lang.drawing(), pieces)],
    )
}
