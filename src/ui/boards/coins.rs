//! A row of coins: choose a head, then any coins to turn with it.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Board, Trick,
    editors::{Editing, GridEditor},
    scene::{Cell, Draft, Look, Piece, Row},
    shape::{ROW_PADDING, RowShape, Shape},
    trick::{equation, term},
};
use crate::{
    games::{Coins, Kind, Numbered, Ruleset, coins::CoinTurn, notation::Span},
    theory::{Rule, Solvable},
    ui::{
        text::{Lang, Who},
        widgets::group,
    },
};

/// A longer row wraps.
const MOST_IN_LINE: u32 = 12;

fn coin(game: &Coins, look: &Look<'_, Coins>, index: usize, is_head: bool) -> Piece {
    let lang = look.lang;
    let turns = |turn: &CoinTurn| game.turned(turn) >> index & 1 == 1;
    let chosen = look.anchor.map(|(_, head)| head);
    let is_next = chosen.is_some_and(|head| index <= head);
    let wins = match chosen {
        None => look.winning.iter().any(|turn| turn.head == index),
        Some(head) => look.winning.iter().find(|turn| turn.head == head).is_some_and(|turn| {
            turn.others.contains(&index) || (turn.others.is_empty() && index == head)
        }),
    };
    let is_lifted = look.shown.is_some_and(turns);
    let label = if is_head { lang.head_coin(index + 1) } else { lang.tail_coin(index + 1) };
    let label = if is_lifted && chosen.is_some() { lang.chosen(label) } else { label };
    let piece = Piece::new("coin")
        .badge(index as u32 + 1)
        .mark("up", is_head)
        .mark("lifted", is_lifted)
        .mark("changed", look.last.is_some_and(|(_, turn)| turns(turn)));
    Piece { label, can_press: is_head || is_next, ..piece }.next(is_next).winning(wins, lang)
}

/// "2, 5", or for a run "2–5"
fn numbers(game: &Coins, turn: &CoinTurn, lang: Lang) -> String {
    let numbers: Vec<u32> = turn.numbers().into_iter().rev().collect();
    match numbers[..] {
        [first, last] if game.kind() == Kind::Ruler => format!("{first}–{last}"),
        _ => lang.list(&numbers),
    }
}

impl Board for Coins {
    fn shape(&self, _: &Self, _: bool) -> Shape {
        let row = match self.faces().len() as u32 {
            pieces @ ..=MOST_IN_LINE => {
                RowShape::Unbroken { pieces, size: (pieces as f32 + 0.2, 1.0 + ROW_PADDING) }
            }
            pieces => RowShape::Pile(pieces),
        };
        Shape { text: 0.5, ..Shape::of([row].into_iter()) }
    }

    fn rows(&self, look: &Look<'_, Self>) -> Vec<Rc<Row>> {
        let faces = self.faces();
        let class =
            if faces.len() as u32 > MOST_IN_LINE { "pile coins" } else { "pile coins unbroken" };
        let pieces =
            faces.iter().enumerate().map(|(index, &face)| coin(self, look, index, face == 1));
        vec![
            Row { class, label: look.lang.row(1), pieces: pieces.collect(), ..Row::default() }
                .into(),
        ]
    }

    /// Pressing a coin that was chosen earlier takes it back.
    fn press(&self, draft: &Draft<CoinTurn>, (_, index): Cell) -> Draft<CoinTurn> {
        let Some(mut turn) = draft.mv.clone().filter(|turn| index <= turn.head) else {
            let mv = Some(CoinTurn { head: index, others: Vec::new() });
            return Draft { anchor: Some((0, index)), mv, is_open: index > 0 };
        };
        match turn.others.iter().position(|&other| other == index) {
            _ if index == turn.head => return Draft::EMPTY,
            Some(chosen) => drop(turn.others.remove(chosen)),
            None => {
                turn.others.truncate(self.most_others() - 1);
                turn.others.insert(turn.others.partition_point(|&other| other > index), index);
            }
        }
        let is_open = turn.others.len() < self.most_others().min(turn.head);
        Draft { anchor: draft.anchor, mv: Some(turn), is_open }
    }

    fn editor(&self, editing: &Editing) -> Html {
        let (lang, kind) = (editing.lang, self.kind());
        let build = editing.builds(move |grid: Vec<Vec<u32>>| Self::new(kind, &grid[0]));
        let row = GridEditor {
            fresh: 1,
            faces: Some(["piece coin", "piece coin up"]),
            name: Callback::from(move |(_, index): Cell| lang.head_coin(index + 1)),
            column_words: [lang.add_coin(), lang.remove_coin()],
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
            working: equation(terms.collect(), "⊕", self.grundy().0),
        })
    }

    fn order(&self, turn: &CoinTurn, lang: Lang) -> String {
        lang.turn_coins(numbers(self, turn, lang))
    }

    fn report(&self, turn: &CoinTurn, who: Who, lang: Lang) -> String {
        lang.turned_coins(who, numbers(self, turn, lang))
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.coins_prompt(), lang.coins_next()]
    }

    fn why_stuck(&self, lang: Lang) -> Option<String> {
        Some(lang.no_heads().into())
    }
}
