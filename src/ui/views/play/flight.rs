//! Animates taken pieces flying to the player's seat. They are copies, so the board can be used at
//! once.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::{
    play::{Keyword, Seat},
    ui::browser,
};

pub(crate) const LAYER_ID: &str = "flight";
/// At most this many pieces are animated.
const MOST_FLYING: usize = 12;
const STAGGER_MS: u32 = 18;

/// Animates copies of the pieces that the board marks as just taken. `class` is their CSS class.
pub(super) fn fly_to(seat: Seat, class: &str) -> Option<()> {
    let layer = browser::element(LAYER_ID)?;
    layer.set_text_content(None);
    let document = browser::window().document()?;
    let gone = browser::all_within(&*browser::element(browser::TABLE_ID)?, ".row:not(.both) .gone");
    let origin = corner(&layer, (0, 0));
    let target = browser::first(&format!(".player[data-seat={}] .newest", seat.word()))?;
    // On a phone, the seats are hidden while a side panel is open.
    let landed_size = Some(target.offset_height()).filter(|&size| size > 0)?;
    let (to_x, to_y) = corner(&target, origin);

    // All pieces are measured before any copy is added, since each addition forces a layout.
    let start = |piece: &HtmlElement| (corner(piece, origin), piece.offset_height().max(1));
    let starts: Vec<_> = gone.iter().take(MOST_FLYING).map(start).collect();
    for (index, ((x, y), size)) in (0..).zip(starts) {
        let copy: HtmlElement = document.create_element("span").ok()?.unchecked_into();
        copy.set_class_name(&["piece ", class].concat());
        // A piece shrinks about its centre.
        let inset = (size - landed_size) / 2;
        let percent = 100 * landed_size / size;
        copy.style().set_css_text(&format!(
            "font-size: {size}px; animation-delay: -{}ms; --accent: var(--{}); --from: translate({x}px, {y}px); \
             --to: translate({}px, {}px) scale(calc({percent} / 100))",
            index * STAGGER_MS,
            if seat == Seat::You { "you" } else { "other" },
            to_x - inset,
            to_y - inset,
        ));
        layer.append_child(&copy).ok()?;
    }
    Some(())
}

/// The top left corner of `element`, in pixels from `origin`.
fn corner(element: &Element, origin: (i32, i32)) -> (i32, i32) {
    let bounds = element.get_bounding_client_rect();
    (bounds.x() as i32 - origin.0, bounds.y() as i32 - origin.1)
}
