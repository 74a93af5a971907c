//! The line icons.

use yew::prelude::*;

/// The outline of an icon, as an SVG path on a 24 × 24 grid.
#[derive(Clone, Copy)]
pub(crate) struct Icon(&'static str);

impl Icon {
    pub const UNDO: Self = Self("M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3");
    pub const REDO: Self = Self("m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h3");
    pub const HINT: Self = Self("M10 21h4M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8z");
    pub const MOVES: Self = Self("M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1");
    pub const NEW: Self = Self("M20 12a8 8 0 1 1-3-6.2L20 8M20 3v5h-5");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2");
    pub const SETTINGS: Self = Self("M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const PLUS: Self = Self("M12 6v12M6 12h12");
    pub const MINUS: Self = Self("M6 12h12");
    pub const EXPLAIN: Self = Self(
        "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-1 .5-1 1-1 2M12 17v.1",
    );
    pub const PROJECTOR: Self = Self("M3 4h18M5 4v11h14V4M12 15v3l-3 3m3-3 3 3");
    pub const MY_GAMES: Self = Self("M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 2");
    pub const SWAP: Self = Self("M8 4 4 8l4 4M4 8h14m-2 4 4 4-4 4m4-4H6");
    pub const DELETE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5");
    pub const MORE: Self = Self("M4 12a1 1 0 1 0 0-.1M11 12a1 1 0 1 0 0-.1M18 12a1 1 0 1 0 0-.1");
    pub const KEYS: Self = Self("M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8");
    pub const SOUND: Self = Self("M4 9v6h3l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12");
    pub const MUTED: Self = Self("M4 9v6h3l5 4V5L7 9zM16 9l5 6m0-6-5 6");
    pub const TROPHY: Self = Self(
        "M7 3h10v6A5 5 0 0 1 7 9zM12 14v4M8 21l1-3h6l1 3zM7 5H3.5q0 5 3.5 5.5Q3.5 10 3.5 5M17 5h3.5q0 5-3.5 5.5Q20.5 10 20.5 5",
    );
    pub const UP: Self = Self("M12 19V5m-6 6 6-6 6 6");
    pub const PRINT: Self = Self("M7 8V3h10v5M7 17H4V8h16v9h-3M7 14h10v7H7z");
    pub const DOWNLOAD: Self = Self("M12 3v12m-4-4 4 4 4-4M5 16v4h14v-4");
    pub const BACK: Self = Self("m14 7-5 5 5 5");
    pub const FORWARD: Self = Self("m10 7 5 5-5 5");
    pub const PLAY: Self = Self("M8 5v14l11-7z");
    pub const CHOOSE: Self = Self("m7 10 5 5 5-5");

    pub fn html(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
