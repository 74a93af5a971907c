//! The board of Wythoff's game: two piles, a row for taking from both, and the same position as a
//! queen on a chessboard.

use super::{
    piles::{PileRow, footprint_of_piles, largest},
    prelude::*,
};
use crate::games::{Wythoff, nim::Take};

/// The chessboard is hidden for larger piles, because it would leave them too little space.
const MAX_QUEEN_BOARD: u32 = 20;
const PILE_ROWS: usize = 3;

/// The last column and row of the chessboard, if it is shown.
fn queen_board_corner(start: &Wythoff, game: &Wythoff) -> Option<(u32, u32)> {
    let fitting =
        |game: &Wythoff| Some(game.available()).filter(|&[a, b, _]| a.max(b) <= MAX_QUEEN_BOARD);
    fitting(start).or(fitting(game)).map(|[a, b, _]| (a, b))
}

/// The move that takes the queen to a square.
fn move_to(game: &Wythoff, column: u32, row: u32) -> Option<Take> {
    let [a, b, _] = game.available();
    match (a.checked_sub(column)?, b.checked_sub(row)?) {
        (0, 0) => None,
        (count, 0) => Some(Take { pile: 0, count }),
        (0, count) => Some(Take { pile: 1, count }),
        (count, other) => (count == other).then_some(Take { pile: Wythoff::BOTH, count }),
    }
}

fn square(game: &Wythoff, ctx: &RenderContext<'_, Wythoff>, column: u32, row: u32) -> Piece {
    let is_at = |game: &Wythoff| game.available()[..2] == [column, row];
    let piece = Piece::new(PieceKind::Square)
        .with_if(Modifier::Dark, (column + row).is_multiple_of(2))
        .with_if(Modifier::Queen, is_at(game));
    let piece =
        piece.with_if(Modifier::Left, ctx.last_move.is_some_and(|(before, _)| is_at(before)));
    let Some(take) = move_to(game, column, row) else { return piece };
    let label = ctx.lang.queen_to(column, row, game.describe_move(&take, ctx.lang));
    piece
        .with(Modifier::Open)
        .with_if(Modifier::Lifted, ctx.preview == Some(&take))
        .button(label)
        .winning(ctx.winning.contains(&&take), ctx.lang)
}

impl PlayableBoard for Wythoff {
    fn footprint(&self, start: &Self, _: bool) -> Footprint {
        let piles = footprint_of_piles(&start.available(), &self.available(), RowFootprint::Pile);
        let grid = queen_board_corner(start, self).map(|(a, b)| (a as f32 + 3.2, b as f32 + 2.2));
        Footprint { grid, ..piles }
    }

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        let lang = ctx.lang;
        let pile = |index: usize| {
            // A take from both piles is also shown in each pile's own row.
            let count =
                |take: &Take| (take.pile == index || take.pile == Self::BOTH).then_some(take.count);
            let (stones, start) = (self.available()[index], ctx.start.available());
            let mut pile = PileRow::new(ctx, index, stones, start[index], count);
            let winning = ctx.winning.iter().filter(|take| take.pile == index);
            pile.winning = winning.map(|take| take.count).collect();
            let describe = |count| Some(self.describe_move(&Take { pile: index, count }, lang));
            let row = pile.build(largest(&start), describe);
            match index {
                Self::BOTH => {
                    Row { kind: RowKind::BothPiles, label: lang.both_piles().into(), ..row }
                }
                _ => row,
            }
        };
        let mut rows: Vec<Row> = (0..PILE_ROWS).map(pile).collect();
        if let Some((columns, top)) = queen_board_corner(ctx.start, self) {
            // The queen's row and those below it come first, so that `press` can find a row without
            // knowing the start. CSS moves the remaining rows above them.
            let ranks =
                (0..=self.available()[1]).rev().chain((self.available()[1] + 1..=top).rev());
            rows.extend(ranks.map(|row| Row {
                kind: RowKind::QueenRow { is_above_queen: row > self.available()[1] },
                number: Some(row as usize),
                label: lang.queen_row(row),
                pieces: (0..=columns).map(|column| square(self, ctx, column, row)).collect(),
                ..Row::default()
            }));
            rows.push(Row {
                kind: RowKind::QueenColumnNumbers,
                ..Row::column_numbers(0..=columns as usize)
            });
        }
        rows.into_iter().map(Rc::new).collect()
    }

    fn press(&self, _: &Draft<Take>, (row, index): Coords) -> Draft<Take> {
        let take = match row.checked_sub(PILE_ROWS) {
            None => Some(Take { pile: row, count: self.available()[row] - index as u32 }),
            Some(down) => {
                move_to(self, index as u32, self.available()[1].saturating_sub(down as u32))
            }
        };
        take.filter(|take| self.play(take).is_ok()).map_or(Draft::EMPTY, Draft::of)
    }

    fn describe_move(&self, &Take { pile, count }: &Take, lang: Lang) -> String {
        match pile {
            Self::BOTH => lang.take_from_both(count),
            _ => lang.take_from(count, pile + 1),
        }
    }

    fn describe_played(&self, &Take { pile, count }: &Take, who: Who, lang: Lang) -> String {
        match pile {
            Self::BOTH => lang.took_from_both(who, count),
            _ => lang.took_from(who, count, pile + 1),
        }
    }

    fn confirm_label(&self, take: &Take, lang: Lang) -> Option<String> {
        Some(lang.take(take.count))
    }

    fn taken(&self, take: &Take) -> Option<(PieceKind, u32)> {
        Some((PieceKind::Stone, if take.pile == Self::BOTH { 2 * take.count } else { take.count }))
    }
}

impl Board for Wythoff {
    fn features(&self) -> Features {
        Features::TAKING_STONES
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        let has_queen = queen_board_corner(self, self).is_some();
        [if has_queen { lang.wythoff_queen_prompt() } else { lang.wythoff_prompt() }; 2]
    }

    fn editor(&self, editing: &EditorContext) -> Html {
        let build = editing.on_edit(|piles: Vec<u32>| Self::new(&piles));
        let piles = PileEditor::new(editing, &self.available()[..2], Self::STONES, build);
        PileEditor { add_button: None, ..piles }.html()
    }
}
