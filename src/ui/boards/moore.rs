//! The board of Moore's Nim. The player presses a stone in each pile to take from.

use super::{
    piles::{PileRow, footprint_of_piles, largest},
    prelude::*,
};
use crate::{
    games::{Moore, Nim, moore::Takings, nim::Take},
    ui::widgets::{self, data_table, paragraph},
};

const MAX_TABLE_ROWS: usize = 12;

/// Lists a move's takes, as in "2 from pile 1, 3 from pile 4".
fn describe_takes(Takings(takes): &Takings, lang: Lang) -> String {
    let describe = |take: &Take| lang.some_of_pile(take.count, take.pile + 1);
    lang.short_list(takes.iter().map(describe))
}

/// The piles in binary, with each column's count of ones and its remainder.
fn columns_table(game: &Moore, lang: Lang) -> Html {
    use widgets::Cell;

    let (columns, open) = (game.columns(), game.open_piles());
    let remainder = |column| game.ones(column) % (game.most + 1);
    let table_row = |name: &str, stones: &str, cell: &dyn Fn(u32) -> Cell| {
        let cells = columns.iter().map(|&it| cell(it).class_if("odd", remainder(it) > 0));
        let headers = [Cell::head(name), Cell::new(stones).class_if("detail", true), Cell::new("")];
        headers.into_iter().chain(cells).collect::<Vec<_>>()
    };
    let mut rows = vec![table_row(lang.groups_of(), "", &|column| Cell::head(column))];
    for &pile in open.iter().take(MAX_TABLE_ROWS) {
        let stones = game.piles()[pile];
        let digit = |column| {
            Cell::new(u8::from(stones & column != 0)).class_if("one", stones & column != 0)
        };
        rows.push(table_row(&lang.pile(pile + 1), &stones.to_string(), &digit));
    }
    rows.push(table_row(lang.odd_or_even(), "", &|column| Cell::new(game.ones(column))));
    rows.push(table_row(lang.left_over(), "", &|column| {
        Cell::new(remainder(column)).class_if("one", true)
    }));
    let left_out = open.len().saturating_sub(MAX_TABLE_ROWS);
    let remark = (left_out > 0).then(|| paragraph("help", &lang.lines_left_out(left_out)));
    Html::from_iter([
        data_table("binary-table", lang.moore_trick(), rows),
        remark.unwrap_or_default(),
    ])
}

impl PlayableBoard for Moore {
    fn footprint(&self, start: &Self, _: bool) -> Footprint {
        footprint_of_piles(start.piles(), self.piles(), RowFootprint::Pile)
    }

    fn row_of(&self, takings: &Takings) -> usize {
        takings.0[0].pile
    }

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        let bar_max = largest(ctx.start.piles());
        let row = |(index, (&stones, &start))| {
            let count =
                |takings: &Takings| Some(takings.0.iter().find(|take| take.pile == index)?.count);
            let mut pile = PileRow::new(ctx, index, stones, start, count);
            // The takes of different moves could not be told apart, so only one move is marked.
            pile.winning = ctx.winning.iter().copied().take(1).filter_map(count).collect();
            let describe = |count| Some(ctx.lang.take_from(count, index + 1));
            ctx.cached_row(index, pile.cache_key(), || pile.build(bar_max, describe))
        };
        self.piles().iter().zip(ctx.start.piles()).enumerate().map(row).collect()
    }

    /// Pressing a selected take again deselects it.
    fn press(&self, draft: &Draft<Takings>, (pile, index): Coords) -> Draft<Takings> {
        let take = Take { pile, count: self.piles()[pile] - index as u32 };
        match draft.mv.clone() {
            Some(Takings(takes)) if takes == [take] => Draft::EMPTY,
            Some(Takings(mut takes)) if takes.contains(&take) => {
                takes.retain(|&other| other != take);
                Draft { can_extend: true, ..Draft::of(Takings(takes)) }
            }
            _ => self.submit(draft, Takings(vec![take])),
        }
    }

    fn submit(&self, draft: &Draft<Takings>, Takings(added): Takings) -> Draft<Takings> {
        let Takings(mut takes) = draft.mv.clone().unwrap_or(Takings(Vec::new()));
        let max_piles = self.open_piles().len().min(self.most as usize);
        for take in added {
            takes.retain(|other| other.pile != take.pile);
            takes.truncate(max_piles - 1);
            takes.push(take);
            takes.sort_unstable_by_key(|take| take.pile);
        }
        Draft { can_extend: takes.len() < max_piles, ..Draft::of(Takings(takes)) }
    }

    fn describe_move(&self, takings: &Takings, lang: Lang) -> String {
        lang.take_several(describe_takes(takings, lang))
    }

    fn describe_played(&self, takings: &Takings, who: Who, lang: Lang) -> String {
        lang.took_several(who, describe_takes(takings, lang))
    }

    fn taken(&self, Takings(takes): &Takings) -> Option<(PieceKind, u32)> {
        Some((PieceKind::Stone, takes.iter().map(|take| take.count).fold(0, u32::saturating_add)))
    }
}

impl Board for Moore {
    fn features(&self) -> Features {
        Features::TAKING_STONES
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.moore_prompt(); 2]
    }

    fn editor(&self, editing: &EditorContext) -> Html {
        let max_piles = self.most;
        let build = editing.on_edit(move |piles: Vec<u32>| Self::new(max_piles, &piles));
        PileEditor::new(editing, self.piles(), Nim::STONES, build).html()
    }

    fn trick(&self, rule: Rule, lang: Lang) -> Option<Trick> {
        let intro = match rule == Rule::Misere && !self.has_big_pile() {
            true => lang.moore_endgame_intro(self.most + 1),
            false => lang.moore_intro(self.most + 1),
        };
        Some(Trick { title: lang.moore_trick(), intro, example: columns_table(self, lang) })
    }

    fn rule(&self, lang: Lang) -> Option<String> {
        Some(lang.may_take_from(self.most))
    }
}
