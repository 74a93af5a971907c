//! Adding what is on the page to the teacher's collection.

use super::Session;
use crate::{
    games::{ParseError, Position},
    play::{
        path::Exercise,
        teaching::{Collection, Item},
    },
};

impl Session {
    /// The position on the table, unless a task made of it would give away a game with a friend.
    pub fn position_to_collect(&self) -> Option<&Position> {
        (!self.game.is_open_with_friend()).then(|| self.game.position())
    }

    /// The collection with the open stage added, or else the position. `None` if there is neither.
    pub fn collection_with_page(&self) -> Option<Result<Collection, ParseError>> {
        let item = match self.page.stage {
            Some(stage) => Ok(Item::Exercise(Exercise::Stage(stage))),
            None => Item::problem(self.position_to_collect()?.clone(), self.game.rule()),
        };
        Some(item.and_then(|item| self.saved.collection().with(item)))
    }
}
