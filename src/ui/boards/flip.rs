//! The board of Flip, a grid of two-sided discs. The player presses a face-up disc, then the other
//! disc to turn over.

use super::{
    prelude::*,
    trick::{dots, truncated_table},
};
use crate::{
    games::{
        Flip,
        flip::{Square, Turn},
        notation::Span,
    },
    ui::widgets::{self, group, paragraph, text},
};

fn name((row, column): Square, lang: Lang) -> String {
    lang.square(row + 1, column + 1)
}

fn disc(game: &Flip, ctx: &RenderContext<'_, Flip>, square: Square) -> Piece {
    let (lang, up) = (ctx.lang, game.is_up(square));
    let touches = |turn: &Turn| turn.piece == square || turn.partner == square;
    let mut piece = Piece::new(PieceKind::Disc)
        .with_if(Modifier::FaceUp, up)
        .with_if(Modifier::Lifted, ctx.anchor == Some(square) || ctx.preview.is_some_and(touches))
        .with_if(Modifier::Changed, ctx.last_move.is_some_and(|(_, turn)| touches(turn)));
    piece.label =
        if up { lang.face_up(name(square, lang)) } else { lang.face_down(name(square, lang)) };
    let turn = ctx
        .anchor
        .map(|piece| Turn { piece, partner: square })
        .filter(|turn| game.play(turn).is_ok());
    piece.can_press = turn.is_some() || (up && square != (0, 0));
    if let Some(turn) = &turn {
        piece.label = lang.labelled(piece.label, game.describe_move(turn, lang));
    } else if ctx.anchor == Some(square) {
        piece.label = lang.chosen(piece.label);
    }
    let wins = match &turn {
        Some(turn) => ctx.winning.contains(&turn),
        None => ctx.anchor.is_none() && ctx.winning.iter().any(|turn| turn.piece == square),
    };
    piece.with_if(Modifier::Offered, turn.is_some()).winning(wins, lang)
}

/// Shows the board divided into 2×2 blocks, whose counts tell whether the position is fickle,
/// meaning that the misère rule changes its value.
fn misere_trick(game: &Flip, lang: Lang) -> Trick {
    let (height, width) = (game.height(), game.width());
    let mut odd = 0;
    let mut block = |(top, left): Square| {
        let piece = |square| text("i", if game.is_up(square) { "up" } else { "" }, "");
        let row_html =
            |row| group("", (left..width.min(left + 2)).map(|column| piece((row, column))));
        let is_odd = game.is_in_odd_block((top, left));
        odd += usize::from(is_odd);
        group(if is_odd { "odd" } else { "" }, (top..height.min(top + 2)).map(row_html))
    };
    let block_row = |top| group("", (0..width).step_by(2).map(|left| block((top, left))));
    let picture = group("flip-blocks", (0..height).step_by(2).map(block_row));
    let count = if odd == 0 { lang.no_odd_block().into() } else { lang.odd_blocks(odd) };
    let example = Html::from_iter([picture, paragraph("", &count)]);
    Trick { title: lang.flip_blocks(), intro: lang.flip_blocks_help().into(), example }
}

impl PlayableBoard for Flip {
    fn footprint(&self, _: &Self, _: bool) -> Footprint {
        let grid = (self.width() as f32 * 1.2 + 1.0, self.height() as f32 * 1.2 + 0.8);
        Footprint { grid: Some(grid), ..Footprint::of([]) }
    }

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        let row = |row: usize| {
            Row::grid(
                row,
                (0..self.width()).map(|column| disc(self, ctx, (row, column))).collect(),
                ctx.lang,
            )
        };
        (0..self.height())
            .map(row)
            .chain([Row::column_numbers(1..=self.width())])
            .map(Rc::new)
            .collect()
    }

    fn press(&self, draft: &Draft<Turn>, square: Coords) -> Draft<Turn> {
        match draft.anchor.map(|piece| Turn { piece, partner: square }) {
            Some(turn) if turn.piece == square => Draft::EMPTY,
            Some(turn) if self.play(&turn).is_ok() => Draft { mv: Some(turn), ..*draft },
            _ => Draft::anchored(square),
        }
    }

    fn describe_move(&self, turn: &Turn, lang: Lang) -> String {
        lang.turn_pair(name(turn.piece, lang), name(turn.partner, lang))
    }

    fn describe_played(&self, turn: &Turn, who: Who, lang: Lang) -> String {
        lang.turned_pair(who, name(turn.piece, lang), name(turn.partner, lang))
    }
}

impl Board for Flip {
    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.flip_prompt(), lang.flip_next()]
    }

    fn editor(&self, editing: &EditorContext) -> Html {
        let (lang, build) = (editing.lang, editing.on_edit(|grid: Vec<_>| Self::new(&grid)));
        let name = Callback::from(move |square| lang.face_up(name(square, lang)));
        let grid = GridEditor::new(editing, self.grid(), Span::new(0, 1), build);
        GridEditor { toggle: Some(PieceKind::Disc), name, ..grid }.html()
    }

    fn trick(&self, rule: Rule, lang: Lang) -> Option<Trick> {
        if rule == Rule::Misere {
            return Some(misere_trick(self, lang));
        }
        let (title, stars): (_, Vec<Square>) = (lang.disguise(), self.face_up().collect());
        let row_html = |index: usize| {
            let (row, column) = stars[index];
            let star = widgets::Cell::head(format!("★ {}", name((row, column), lang)));
            vec![star, dots(row as u32), dots(column as u32)]
        };
        let total = paragraph("", &lang.flip_piles_sum(self.grundy()));
        let example =
            Html::from_iter([truncated_table(stars.len(), &row_html, title, lang), total]);
        Some(Trick { title, intro: lang.flip_disguise().into(), example })
    }
}
