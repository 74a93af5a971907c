//! Drawing a link as a QR code.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};
use yew::prelude::*;

/// The blank border that readers need, in modules.
const QUIET_ZONE: i32 = 4;
/// A denser code than this (117 modules a side, 1,273 bytes) cannot be read off a screen.
const DENSEST: u8 = 25;

/// `link` as a QR code, or `None` if it is too long for one.
pub(crate) fn qr_code(link: &str, label: &'static str) -> Option<Html> {
    // The lowest error correction gives the largest squares, which scan best from the back of a
    // room.
    let segments = [QrSegment::make_bytes(link.as_bytes())];
    let code = QrCode::encode_segments_advanced(
        &segments,
        QrCodeEcc::Low,
        Version::MIN,
        Version::new(DENSEST),
        None,
        true,
    )
    .ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(html! {
        <svg class="qr" role="img" aria-label={label} viewBox={format!("0 0 {side} {side}")}><path d={path} /></svg>
    })
}
