//! Two boxes of sweets: choose the one to empty, then where to split the other.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Board,
    editors::{Editing, PileEditor},
    piles::places,
    scene::{Cell, Draft, Entry, Look, Piece, Row},
    shape::{RowShape, Shape},
};
use crate::{
    games::{Ferguson, ferguson::Share},
    ui::text::{Lang, Who},
};

/// Both boxes get the same places, since sweets cross from one to the other.
fn places_of(game: &Ferguson, start: &Ferguson, index: usize) -> Option<u32> {
    let fullest = |game: &Ferguson| game.boxes()[0].max(game.boxes()[1]);
    places(fullest(start), game.boxes()[index])
}

fn shares(game: &Ferguson, &Share { emptied, moved }: &Share) -> [u32; 2] {
    let kept = game.boxes()[1 - emptied] - moved;
    if emptied == 0 { [moved, kept] } else { [kept, moved] }
}

fn sweet(game: &Ferguson, look: &Look<'_, Ferguson>, (row, index): Cell) -> Piece {
    let (sweets, index) = (game.boxes()[row], index as u32);
    let emptied = look.shown.map(|share| share.emptied).or(look.anchor.map(|(row, _)| row));
    let moved = look.shown.map_or(0, |share| share.moved);
    if emptied == Some(row) && index < moved {
        return Piece::new("sweet arriving");
    }
    if index >= sweets {
        let left = look.last.is_some_and(|(before, _)| index < before.boxes()[row]);
        return Piece::new(if left { "sweet gone" } else { "place" });
    }
    if emptied == Some(row) {
        return Piece::new(if moved > 0 { "place" } else { "sweet doomed" });
    }
    let was_poured = look.last.is_some_and(|(_, share)| share.emptied == row);
    let share = Share { emptied: 1 - row, moved: sweets - index };
    let piece = Piece::new("sweet").mark("lifted", share.moved <= moved).mark("poured", was_poured);
    if look.anchor.is_none() || index == 0 {
        return piece;
    }
    let piece = piece.button(game.order(&share, look.lang)).next(true);
    piece.winning(look.winning.contains(&&share), look.lang)
}

impl Board for Ferguson {
    fn shape(&self, start: &Self, _: bool) -> Shape {
        Shape::of(
            (0..2).map(|index| places_of(self, start, index).map_or(RowShape::Bar, RowShape::Pile)),
        )
    }

    fn rows(&self, look: &Look<'_, Self>) -> Vec<Rc<Row>> {
        let lang = look.lang;
        let draw = |index: usize| {
            let (number, sweets) = (index + 1, self.boxes()[index]);
            let label = lang.box_of(number, sweets);
            let mut row = Row {
                class: "pile box",
                number: Some(number),
                count: Some(sweets),
                left: look.shown.map(|share| shares(self, share)[index]),
                label,
                ..Row::default()
            };
            match places_of(self, look.start, index) {
                Some(places) => row
                    .pieces
                    .extend((0..places as usize).map(|place| sweet(self, look, (index, place)))),
                None => row.bar = Some(look.start.boxes()[0].max(look.start.boxes()[1])),
            }
            match look.anchor {
                None if self.boxes()[1 - index] > 1 => {
                    let wins = look.winning.iter().any(|share| share.emptied == index);
                    row.pieces
                        .push(Piece::new("lid").button(lang.empty_box(number)).winning(wins, lang));
                }
                Some((emptied, _)) if emptied == index => {
                    row.pieces.push(Piece::new("lid chosen").button(lang.keep_box(number)));
                }
                Some((emptied, _)) if row.bar.is_some() => {
                    let fields =
                        vec![(lang.how_many_across(emptied + 1), format!("≤ {}", sweets - 1))];
                    row.entry = Some(Entry {
                        prefix: vec![emptied as u32 + 1],
                        fields,
                        button: lang.move_word(),
                    });
                }
                // Yew matches a list from its end, so a shorter one would move every sweet.
                _ => row.pieces.push(Piece::new("no-lid")),
            }
            Rc::new(row)
        };
        vec![draw(0), draw(1)]
    }

    fn press(&self, draft: &Draft<Share>, (row, index): Cell) -> Draft<Share> {
        match draft.anchor {
            None => Draft::anchored((row, 0)),
            Some((emptied, _)) if emptied == row => Draft::EMPTY,
            Some((emptied, _)) => Draft {
                mv: Some(Share { emptied, moved: self.boxes()[row] - index as u32 }),
                ..*draft
            },
        }
    }

    fn editor(&self, editing: &Editing) -> Html {
        let (lang, build) = (editing.lang, editing.builds(|boxes: Vec<u32>| Self::new(&boxes)));
        let name = Callback::from(move |number| lang.box_number(number));
        let piles = PileEditor::new(editing, &self.boxes(), Self::SWEETS, build);
        PileEditor { class: "piece sweet", name, fresh: None, ..piles }.html()
    }

    fn order(&self, share: &Share, lang: Lang) -> String {
        let [first, second] = shares(self, share);
        lang.share_into(share.emptied + 1, first, second)
    }

    fn report(&self, share: &Share, who: Who, lang: Lang) -> String {
        let [first, second] = shares(self, share);
        lang.shared_into(who, share.emptied + 1, first, second)
    }

    fn taken(&self, share: &Share) -> Option<(&'static str, u32)> {
        Some(("sweet", self.boxes()[share.emptied]))
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.ferguson_prompt(), lang.ferguson_next()]
    }
}
