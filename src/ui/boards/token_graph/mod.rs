//! The board of tokens on a graph. The player presses a node with a token, then the node to move it
//! to.

mod editor;
mod layout;

use editor::GraphEditor;
use layout::Layout;

use super::{figure, prelude::*, trick::truncated_table};
use crate::{
    games::{TokenGraph, notation::Joined, token_graph::TokenMove},
    ui::widgets,
};

fn tokens_on(game: &TokenGraph, node: u32) -> usize {
    game.tokens().iter().filter(|&&other| other == node).count()
}

fn with_tokens(game: &TokenGraph, layout: &Layout, node: u32) -> Piece {
    let count = tokens_on(game, node);
    layout.node(node, count, (count > 1).then(|| format!("×{count}")))
}

/// A node's accessible name, such as "Node 3, 2 tokens, arrows to 4, 5".
fn describe(game: &TokenGraph, node: u32, lang: Lang) -> String {
    let (count, targets) = (tokens_on(game, node), game.network.targets(node));
    let mut parts = vec![lang.node(node)];
    parts.extend((count > 0).then(|| lang.tokens(count)));
    parts.push(if targets.is_empty() {
        lang.no_arrows().into()
    } else {
        lang.arrows_to(lang.list(targets))
    });
    lang.list(&parts)
}

/// Row 0 holds the arrows, so the layers of nodes start at row 1.
fn node_at(layout: &Layout, (row, index): Coords) -> u32 {
    layout.layers[row - 1][index]
}

fn arrow(game: &TokenGraph, slide: &TokenMove) -> (u32, u32) {
    (game.tokens()[slide.token], slide.to)
}

impl PlayableBoard for TokenGraph {
    fn footprint(&self, _: &Self, _: bool) -> Footprint {
        Footprint::of_figure(Layout::of(self).size)
    }

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        let (lang, layout) = (ctx.lang, Layout::of(self));
        let chosen = ctx.anchor.map(|coords| node_at(&layout, coords));
        let previewed = ctx.preview.map(|slide| arrow(self, slide));
        let last = ctx.last_move.map(|(before, slide)| arrow(before, slide));
        let winning: Vec<_> = ctx.winning.iter().map(|slide| arrow(self, slide)).collect();
        let node = |&node: &u32| {
            let slide = chosen.and_then(|from| self.slide(from, node).ok());
            let label = match slide {
                Some(slide) => self.describe_move(&slide, lang),
                None if chosen == Some(node) => lang.chosen(describe(self, node, lang)),
                None => describe(self, node, lang),
            };
            let wins = match chosen {
                Some(from) => winning.contains(&(from, node)),
                None => winning.iter().any(|arrow| arrow.0 == node),
            };
            let can_leave = tokens_on(self, node) > 0 && self.network.height(node) > 0;
            let piece = with_tokens(self, &layout, node)
                .with_if(
                    Modifier::Lifted,
                    chosen == Some(node)
                        || previewed.is_some_and(|it| it.0 == node || it.1 == node),
                )
                .with_if(Modifier::Reached, last.is_some_and(|it| it.1 == node));
            Piece { label, can_press: can_leave || slide.is_some(), ..piece }
                .with_if(Modifier::Offered, slide.is_some())
                .winning(wins, lang)
        };
        let all = self.network.arrows().iter().copied();
        let is_offered =
            |arrow: &(u32, u32)| previewed.map_or(chosen == Some(arrow.0), |it| it == *arrow);
        let arrows = vec![
            layout.arrows(all.clone()),
            layout.arrows(last.into_iter()).with(Modifier::Followed),
            layout.arrows(winning.iter().copied()).with(Modifier::WinningArrow),
            layout.arrows(all.filter(is_offered)).with(Modifier::Offered),
        ];
        let layers = layout.layers.iter().enumerate().map(|(row, nodes)| {
            Row::layer(layout.size, lang.row(row + 1), nodes.iter().map(node).collect())
        });
        [Row::layer(layout.size, String::new(), arrows)]
            .into_iter()
            .chain(layers)
            .map(Rc::new)
            .collect()
    }

    fn press(&self, draft: &Draft<TokenMove>, coords: Coords) -> Draft<TokenMove> {
        let layout = Layout::of(self);
        match draft.anchor.map(|from| self.slide(node_at(&layout, from), node_at(&layout, coords)))
        {
            Some(Ok(slide)) => Draft { mv: Some(slide), ..*draft },
            _ if draft.anchor == Some(coords) => Draft::EMPTY,
            _ => Draft::anchored(coords),
        }
    }

    fn describe_move(&self, slide: &TokenMove, lang: Lang) -> String {
        lang.slide_token(self.tokens()[slide.token], slide.to)
    }

    fn describe_played(&self, slide: &TokenMove, who: Who, lang: Lang) -> String {
        lang.slid_token(who, self.tokens()[slide.token], slide.to)
    }
}

impl Board for TokenGraph {
    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.token_prompt(), lang.token_next()]
    }

    fn editor(&self, editing: &EditorContext) -> Html {
        html! { <GraphEditor game={self.clone()} editing={editing.clone()} /> }
    }

    fn trick(&self, _: Rule, lang: Lang) -> Option<Trick> {
        let (network, layout) = (&self.network, Layout::of(self));
        let from_the_end: Vec<u32> = layout.layers.iter().rev().flatten().copied().collect();
        let mut pieces = vec![layout.arrows(network.arrows().iter().copied())];
        pieces.extend(from_the_end.iter().map(|&node| {
            layout
                .node(node, tokens_on(self, node), Some(network.value(node).to_string()))
                .with(Modifier::Valued)
        }));
        let table_row = |index: usize| {
            let node = from_the_end[index];
            let mut reached: Vec<u32> =
                network.targets(node).iter().map(|&to| network.value(to).0).collect();
            reached.sort_unstable();
            reached.dedup();
            let mex = format!("mex({}) = {}", Joined(&reached, ", "), network.value(node));
            vec![widgets::Cell::head(lang.node(node)), widgets::Cell::new(mex)]
        };
        let title = lang.labelling_trick();
        let example = Html::from_iter([
            figure::diagram(
                layout.size,
                lang.drawing(),
                pieces.into_iter().map(|it| (it, None)).collect(),
            ),
            truncated_table(from_the_end.len(), &table_row, title, lang),
        ]);
        Some(Trick { title, intro: lang.labelling_intro().into(), example })
    }

    fn part_name(&self, token: usize, lang: Lang) -> Option<String> {
        Some(lang.token_on(self.tokens()[token]))
    }

    fn why_stuck(&self, _: Rule, lang: Lang) -> Option<String> {
        Some(lang.no_arrow_left().into())
    }
}
