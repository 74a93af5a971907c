//! The board of Hackenbush, a figure that stands on the ground. The player presses the edge to cut.

mod editor;
mod hit_areas;
mod layout;

use editor::BushEditor;
use layout::{Layout, point};

use super::{figure, prelude::*};
use crate::{
    games::{
        Hackenbush,
        hackenbush::{Edge, folding::Change},
        notation::Joined,
    },
    theory::Nimber,
    ui::widgets::{element, paragraph},
};

/// The explanation shows at most this many steps: the first few and the last.
const MAX_STEPS: usize = 4;
const MAX_FORKS: usize = 3;

/// The indexes of the edges in each level from left to right, with the top level first.
fn levels(bush: &Hackenbush) -> Vec<Vec<usize>> {
    let edge_paths = Layout::of(bush).edge_paths;
    let top = edge_paths.iter().map(|line| line.order.0).max().unwrap_or(0);
    let mut levels: Vec<Vec<usize>> = vec![Vec::new(); top as usize];
    for (index, line) in edge_paths.iter().enumerate() {
        levels[(top - line.order.0) as usize].push(index);
    }
    for level in &mut levels {
        level.sort_unstable_by_key(|&index| (edge_paths[index].order, index));
    }
    levels
}

/// For each edge of `bush`, its index in `start`. Cuts keep the remaining edges in order.
fn indexes_in(start: &Hackenbush, bush: &Hackenbush) -> Vec<usize> {
    let mut earlier = start.edges().iter().enumerate();
    bush.edges().iter().filter_map(|edge| Some(earlier.find(|it| it.1 == edge)?.0)).collect()
}

fn bush_diagram(bush: &Hackenbush, label: &str) -> Html {
    let layout = Layout::of(bush);
    let edges = layout.edge_paths.iter().zip(bush.on_cycles());
    let edges =
        edges.map(|(line, is_on_cycle)| line.piece().with_if(Modifier::OnCycle, is_on_cycle));
    let pieces = [layout.ground()].into_iter().chain(edges).chain(layout.points.iter().map(point));
    figure::diagram(layout.size, label, pieces.map(|piece| (piece, None)).collect())
}

fn describe_step(change: &Change, lang: Lang) -> String {
    let Change::Fold(forks) = change else { return lang.fuse_cycles().into() };
    let sum = |lengths: &Vec<u32>| {
        let total: Nimber = lengths.iter().copied().map(Nimber).sum();
        format!("{}\u{a0}=\u{a0}{total}", Joined(lengths, " ⊕ "))
    };
    let mut sums: Vec<String> = forks.iter().take(MAX_FORKS).map(sum).collect();
    sums.extend((forks.len() > MAX_FORKS).then(|| "…".into()));
    lang.fold_forks(sums.join(lang.between_clauses()))
}

impl PlayableBoard for Hackenbush {
    fn footprint(&self, start: &Self, _: bool) -> Footprint {
        Footprint::of_figure(Layout::of(start).size)
    }

    /// Uses the layout of the starting position, so that the remaining edges do not move after a
    /// cut.
    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        let (lang, layout) = (ctx.lang, Layout::of(ctx.start));
        let standing = indexes_in(ctx.start, self);
        let remaining =
            ctx.preview.and_then(|cut| self.play(cut).ok()).map(|it| indexes_in(ctx.start, &it));
        let pieces = layout.pressable_edges(&standing);
        let edge = |&index: &usize| {
            let (cut, line) = (self.edges()[index].sorted(), standing[index]);
            let piece = pieces[index].clone().button(self.describe_move(&cut, lang));
            let would_fall = remaining.as_ref().is_some_and(|remaining| !remaining.contains(&line));
            piece.with_if(Modifier::Lifted, would_fall).winning(ctx.winning.contains(&&cut), lang)
        };
        let before = ctx.last_move.map_or(Vec::new(), |(before, _)| indexes_in(ctx.start, before));
        let fallen = before.iter().filter(|line| !standing.contains(line));
        let fallen = fallen.map(|&line| layout.edge_paths[line].piece().with(Modifier::Fallen));
        let is_standing =
            |number| self.edges().iter().any(|edge| edge.0 == number || edge.1 == number);
        let points = layout.points.iter().filter(|it| is_standing(it.0)).map(point);

        let decoration = |pieces: Vec<Piece>| Row::layer(layout.size, String::new(), pieces);
        let mut rows = vec![decoration([layout.ground()].into_iter().chain(fallen).collect())];
        let levels = levels(self);
        for (row, edges) in levels.iter().enumerate() {
            let label = lang.height_level(levels.len() - row);
            rows.push(Row::layer(layout.size, label, edges.iter().map(edge).collect()));
        }
        rows.push(decoration(points.collect()));
        rows.into_iter().map(Rc::new).collect()
    }

    fn press(&self, _: &Draft<Edge>, (row, index): Coords) -> Draft<Edge> {
        Draft::of(self.edges()[levels(self)[row - 1][index]].sorted())
    }

    fn describe_move(&self, cut: &Edge, lang: Lang) -> String {
        lang.cut_edge(cut.0, cut.1)
    }

    fn describe_played(&self, cut: &Edge, who: Who, lang: Lang) -> String {
        lang.did_cut_edge(who, cut.0, cut.1)
    }

    fn taken(&self, cut: &Edge) -> Option<(PieceKind, u32)> {
        Some((PieceKind::Twig, (self.edges().len() - self.play(cut).ok()?.edges().len()) as u32))
    }
}

impl Board for Hackenbush {
    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.bush_prompt(); 2]
    }

    fn editor(&self, editing: &EditorContext) -> Html {
        html! { <BushEditor bush={self.clone()} editing={editing.clone()} /> }
    }

    fn trick(&self, _: Rule, lang: Lang) -> Option<Trick> {
        let mut steps: Vec<_> = self
            .foldings()
            .into_iter()
            .map(|(it, bush)| (describe_step(&it, lang), bush))
            .collect();
        if steps.len() > MAX_STEPS {
            steps.drain(MAX_STEPS - 1..steps.len() - 1);
            steps[MAX_STEPS - 1].0 = lang.fold_on().into();
        }
        let step = |words: &str, bush| {
            element("li", "", [paragraph("", words), bush_diagram(bush, lang.drawing())])
        };
        let cycles = self.on_cycles().contains(&true).then(|| step(lang.find_cycles(), self));
        let steps = cycles.into_iter().chain(steps.iter().map(|(words, bush)| step(words, bush)));
        let example = Html::from_iter([
            element("ol", "steps foldings", steps),
            paragraph("", lang.stalks_are_piles()),
        ]);
        Some(Trick { title: lang.bush_trick(), intro: lang.bush_intro().into(), example })
    }

    fn part_name(&self, plant: usize, lang: Lang) -> Option<String> {
        Some(lang.plant_at(self.first_point(plant)))
    }
}
