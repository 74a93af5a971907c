//! The board of the coin-turning games. The player presses a head, then any other coins to turn
//! with it.

use std::cmp::Reverse;

use super::{
    footprint::ROW_PADDING,
    prelude::*,
    trick::{equation, term},
};
use crate::{
    games::{Coins, Kind, Numbered, Ruleset, coins::CoinTurn, notation::Span},
    ui::widgets::group,
};

/// A row with more coins than this wraps onto several lines.
const MAX_UNWRAPPED: u32 = 12;

fn coin(game: &Coins, ctx: &RenderContext<'_, Coins>, index: usize, is_head: bool) -> Piece {
    let lang = ctx.lang;
    let turns = |turn: &CoinTurn| game.turned(turn) >> index & 1 == 1;
    let chosen = ctx.anchor.map(|(_, head)| head);
    let is_next = chosen.is_some_and(|head| index <= head);
    let wins = match chosen {
        None => ctx.winning.iter().any(|turn| turn.head == index),
        Some(head) => ctx.winning.iter().find(|turn| turn.head == head).is_some_and(|turn| {
            turn.others.contains(&index) || (turn.others.is_empty() && index == head)
        }),
    };
    let is_lifted = ctx.preview.is_some_and(turns);
    let label = if is_head { lang.head_coin(index + 1) } else { lang.tail_coin(index + 1) };
    let label = if is_lifted && chosen.is_some() { lang.chosen(label) } else { label };
    let piece = Piece::new(PieceKind::Coin)
        .badge(index as u32 + 1)
        .with_if(Modifier::FaceUp, is_head)
        .with_if(Modifier::Lifted, is_lifted)
        .with_if(Modifier::Changed, ctx.last_move.is_some_and(|(_, turn)| turns(turn)));
    Piece { label, can_press: is_head || is_next, ..piece }
        .with_if(Modifier::Offered, is_next)
        .winning(wins, lang)
}

/// The numbers of the coins that a move turns: "2, 5", or "2–5" for a run.
fn numbers(game: &Coins, turn: &CoinTurn, lang: Lang) -> String {
    let numbers: Vec<u32> = turn.numbers().into_iter().rev().collect();
    match numbers[..] {
        [first, last] if game.kind() == Kind::Ruler => format!("{first}–{last}"),
        _ => lang.list(&numbers),
    }
}

impl PlayableBoard for Coins {
    fn footprint(&self, _: &Self, _: bool) -> Footprint {
        let row = match self.faces().len() as u32 {
            pieces @ ..=MAX_UNWRAPPED => {
                RowFootprint::Unbroken { pieces, size: (pieces as f32 + 0.2, 1.0 + ROW_PADDING) }
            }
            pieces => RowFootprint::Pile(pieces),
        };
        Footprint { text_scale: 0.5, ..Footprint::of([row]) }
    }

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        let faces = self.faces();
        let kind = RowKind::Coins { wraps: faces.len() as u32 > MAX_UNWRAPPED };
        let pieces =
            faces.iter().enumerate().map(|(index, &face)| coin(self, ctx, index, face == 1));
        vec![
            Row { kind, label: ctx.lang.row(1), pieces: pieces.collect(), ..Row::default() }.into(),
        ]
    }

    /// Pressing a selected coin again deselects it.
    fn press(&self, draft: &Draft<CoinTurn>, (_, index): Coords) -> Draft<CoinTurn> {
        let Some(mut turn) = draft.mv.clone().filter(|turn| index <= turn.head) else {
            let mv = Some(CoinTurn { head: index, others: Vec::new() });
            return Draft { anchor: Some((0, index)), mv, can_extend: index > 0 };
        };
        match turn.others.iter().position(|&other| other == index) {
            _ if index == turn.head => return Draft::EMPTY,
            Some(chosen) => drop(turn.others.remove(chosen)),
            None => {
                turn.others.truncate(self.most_others() - 1);
                turn.others.push(index);
                turn.others.sort_unstable_by_key(|&other| Reverse(other));
            }
        }
        let can_extend = turn.others.len() < self.most_others().min(turn.head);
        Draft { anchor: draft.anchor, mv: Some(turn), can_extend }
    }

    fn describe_move(&self, turn: &CoinTurn, lang: Lang) -> String {
        lang.turn_coins(numbers(self, turn, lang))
    }

    fn describe_played(&self, turn: &CoinTurn, who: Who, lang: Lang) -> String {
        lang.turned_coins(who, numbers(self, turn, lang))
    }
}

impl Board for Coins {
    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.coins_prompt(), lang.coins_next()]
    }

    fn editor(&self, editing: &EditorContext) -> Html {
        let (lang, kind) = (editing.lang, self.kind());
        let build = editing.on_edit(move |grid: Vec<Vec<u32>>| Self::new(kind, &grid[0]));
        let row = GridEditor {
            new_value: 1,
            toggle: Some(PieceKind::Coin),
            name: Callback::from(move |(_, index): Coords| lang.head_coin(index + 1)),
            column_labels: [lang.add_coin(), lang.remove_coin()],
            has_rows: false,
            ..GridEditor::new(editing, vec![self.faces()], Span::new(0, 1), build)
        };
        group("fields edited-coins", [row.html()])
    }

    fn trick(&self, _: Rule, lang: Lang) -> Option<Trick> {
        let intro = match self.kind() {
            Kind::Mock => lang.mock_intro(),
            Kind::Ruler => lang.ruler_intro(),
            _ => lang.turtles_intro(),
        };
        let terms = self.heads().map(|coin| term(&lang.coin(coin + 1), self.worth(coin).0, false));
        Some(Trick {
            title: lang.coins_trick(),
            intro: lang.sentences(&[intro, lang.coins_intro()]),
            example: equation(terms.collect(), "⊕", self.grundy().0),
        })
    }

    fn why_stuck(&self, _: Rule, lang: Lang) -> Option<String> {
        Some(lang.no_heads().into())
    }
}
