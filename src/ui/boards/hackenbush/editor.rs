//! The Hackenbush editor. The user selects a point, then grows a branch from it or joins it to
//! another point.

use yew::prelude::*;

use super::layout::{Layout, pressable_point};
use crate::{
    games::{Hackenbush, hackenbush::GROUND},
    theory::Solvable,
    ui::{
        boards::{
            board::PlayableBoard,
            editors::EditorContext,
            figure,
            piece::{Modifier, Piece},
        },
        widgets::{Button, Icon, group, paragraph},
    },
};

#[derive(Properties, PartialEq)]
pub(super) struct BushProps {
    pub bush: Hackenbush,
    pub editing: EditorContext,
}

#[component]
pub(super) fn BushEditor(BushProps { bush, editing }: &BushProps) -> Html {
    let (lang, layout) = (editing.lang, Layout::of(bush));
    let selection = use_state(|| GROUND);
    let is_joining = use_state(|| false);
    let chosen =
        if layout.points.iter().any(|it| it.0 == *selection) { *selection } else { GROUND };
    let add_edge_to = |to: u32| {
        let (bush, is_joining, selection) = (bush.clone(), is_joining.setter(), selection.setter());
        editing.on_edit(move |()| {
            is_joining.set(false);
            selection.set(to);
            bush.with_edge(chosen, to)
        })
    };
    let choosable = |number: u32, piece: Piece| {
        let name = if number == GROUND { lang.ground().into() } else { lang.point(number) };
        let (label, selection) =
            (if number == chosen { lang.chosen(name) } else { name }, selection.setter());
        let on_press = if *is_joining {
            add_edge_to(number)
        } else {
            Callback::from(move |()| selection.set(number))
        };
        (piece.with_if(Modifier::Chosen, number == chosen).button(label), Some(on_press))
    };
    let pieces = layout.pressable_edges(&Vec::from_iter(0..bush.edges().len()));
    let edges = bush.edges().iter().zip(pieces).map(|(edge, piece)| {
        let (cut, whole) = (edge.sorted(), bush.clone());
        let remove =
            editing.on_edit(move |()| Ok(whole.play(&cut).unwrap_or_else(|_| whole.clone())));
        (piece.button(bush.describe_move(&cut, lang)), Some(remove))
    });
    let mut pieces = vec![choosable(GROUND, layout.ground())];
    pieces.extend(edges);
    pieces.extend(layout.points.iter().map(|it| choosable(it.0, pressable_point(it))));

    let (was_joining, set_joining) = (*is_joining, is_joining.setter());
    let join = Button::new(lang.join_to(), Callback::from(move |()| set_joining.set(!was_joining)));
    let buttons = [
        Button::new(lang.grow_branch(), add_edge_to(bush.fresh_point()))
            .icon(Icon::PLUS)
            .class("small"),
        join.class("small").pressed(was_joining),
    ];
    let help = if was_joining { lang.choose_other_end() } else { lang.bush_editor_help() };
    group(
        "fields bush-editor",
        [
            group("buttons", buttons),
            paragraph("help", help),
            figure::diagram(layout.size, lang.drawing(), pieces),
        ],
    )
}
