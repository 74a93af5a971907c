//! What each game's board supplies.

use std::rc::Rc;

use yew::Html;

use super::{
    Trick,
    editors::Editing,
    footprint::Footprint,
    scene::{Coords, Draft, RenderContext, Row},
};
use crate::{
    theory::{Rule, Solvable},
    ui::text::{Lang, Who},
};

pub(crate) trait Board: Solvable {
    /// `binary` is as in [`RenderContext`].
    fn footprint(&self, start: &Self, binary: bool) -> Footprint;

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>>;

    /// The row that `mv` is made in, on a board that can be too long to draw whole.
    fn row_of(&self, _: &Self::Move) -> usize {
        0
    }

    /// What `draft` becomes when `cell`, which [`Board::rows`] drew as a button, is pressed.
    fn press(&self, draft: &Draft<Self::Move>, coords: Coords) -> Draft<Self::Move>;

    /// What `draft` becomes when `mv` is typed into the number fields of a row.
    fn enter(&self, _draft: &Draft<Self::Move>, mv: Self::Move) -> Draft<Self::Move> {
        Draft::of(mv)
    }

    /// The controls that change the position.
    fn editor(&self, editing: &Editing) -> Html;

    /// The game's own way to find its value, worked on this position. Under the misère rule it is
    /// asked for only where a formula decides.
    fn trick(&self, _: Rule, _: Lang) -> Option<Trick> {
        None
    }

    /// Whether a move's words leave open what it leaves, as "Take 3" does.
    fn is_a_take(&self) -> bool {
        false
    }

    /// "Take 3 from pile 2"
    fn order(&self, mv: &Self::Move, lang: Lang) -> String;

    /// "You took 3 from pile 2."
    fn report(&self, mv: &Self::Move, who: Who, lang: Lang) -> String;

    /// The name of the button that makes a move, if there is a better one than "Confirm".
    fn button(&self, _: &Self::Move, _: Lang) -> Option<String> {
        None
    }

    /// The class of the pieces that `mv` takes off the board, and how many, if it takes any.
    fn taken(&self, _: &Self::Move) -> Option<(&'static str, u32)> {
        None
    }

    /// What a part is called, if it is not simply the pile of that number.
    fn part_name(&self, _part: usize, _: Lang) -> Option<String> {
        None
    }

    /// What to do next, before and after a first choice.
    fn prompts(&self, lang: Lang) -> [&'static str; 2];

    /// The rule, if this position has more to say about it than its game does.
    fn rule(&self, _: Lang) -> Option<String> {
        None
    }

    /// Why no move is left, if the board alone does not show it.
    fn why_stuck(&self, _: Lang) -> Option<String> {
        None
    }

    /// Whether it offers further choices in a tray under the table.
    fn has_tray(&self) -> bool {
        false
    }

    /// Whether the game can only end by the last stone being taken.
    fn ends_with_last_stone(&self) -> bool {
        false
    }
}
