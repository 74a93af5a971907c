//! The inputs of the reducer.

use super::{ClassAction, GameAction, LearnAction, LibraryAction, NavAction, SettingsAction};

/// Everything that can change a [`super::Session`], except the browser's own navigation.
#[derive(Clone, Debug)]
pub(crate) enum Action {
    Nav(NavAction),
    Game(GameAction),
    Library(LibraryAction),
    Learn(LearnAction),
    Class(ClassAction),
    Settings(SettingsAction),
    /// Another tab has changed the items with these `localStorage` keys, or with `None` any item.
    StorageChanged(Option<Vec<String>>),
}

macro_rules! convert_into_action {
    ($($variant:ident($feature:ty)),+) => {
        $(impl From<$feature> for Action {
            fn from(action: $feature) -> Self {
                Self::$variant(action)
            }
        })+
    };
}

convert_into_action!(
    Nav(NavAction),
    Game(GameAction),
    Library(LibraryAction),
    Learn(LearnAction),
    Class(ClassAction),
    Settings(SettingsAction)
);
