//! The table's key bindings. The keyboard help is generated from the same list.

use super::{Input, cursor::Direction};
use crate::ui::text::Lang;

/// The keys that share one line of the keyboard help.
struct Binding {
    help: fn(Lang) -> &'static str,
    /// For each key: its `KeyboardEvent.key`, its name in the help, and its input.
    keys: &'static [(&'static str, &'static str, Input)],
}

const BINDINGS: [Binding; 5] = [
    Binding {
        help: Lang::key_row,
        keys: &[
            ("ArrowUp", "↑", Input::Arrow(Direction::Up)),
            ("ArrowDown", "↓", Input::Arrow(Direction::Down)),
        ],
    },
    Binding {
        help: Lang::key_piece,
        keys: &[
            ("ArrowLeft", "←", Input::Arrow(Direction::Left)),
            ("ArrowRight", "→", Input::Arrow(Direction::Right)),
        ],
    },
    Binding {
        help: Lang::key_ends,
        keys: &[
            ("Home", "Home", Input::Arrow(Direction::Home)),
            ("End", "End", Input::Arrow(Direction::End)),
        ],
    },
    Binding {
        help: Lang::key_play,
        keys: &[("Enter", "Enter", Input::Enter), (" ", "Space", Input::Enter)],
    },
    Binding { help: Lang::cancel, keys: &[("Escape", "Esc", Input::Cancel)] },
];

pub(super) fn input_of(key: &str) -> Option<Input> {
    BINDINGS.iter().flat_map(|binding| binding.keys).find(|it| it.0 == key).map(|it| it.2)
}

/// The lines of the keyboard help: the names of the keys, and what they do.
pub(crate) fn key_help(lang: Lang) -> impl Iterator<Item = (String, &'static str)> {
    BINDINGS.iter().map(move |Binding { help, keys }| {
        (keys.iter().map(|key| key.1).collect::<Vec<_>>().join(" "), help(lang))
    })
}
