//! Short names for positions: their numbers, without the names and rules of the games.

use crate::games::{Component, Editable, Layout, Position, notation::Joined};

/// The numbers in the order of the board.
pub(crate) fn label(position: &Position) -> String {
    name(position, |_, _| {})
}

/// A name that equivalent positions share: piles are sorted, and empty ones left out.
pub(crate) fn shared_label(position: &Position) -> String {
    name(position, |layout, rows| {
        if layout == Layout::Bits {
            // The top-left piece starts no move, so its face makes no difference.
            rows[0][0] = 0;
            return;
        }
        for row in rows {
            row.sort_unstable();
            if layout == Layout::Piles {
                row.drain(..row.partition_point(|&pile| pile == 0).min(row.len() - 1));
            }
        }
    })
}

fn name(position: &Position, tidy: fn(Layout, &mut [Vec<u32>])) -> String {
    let component = |component: &Component| {
        let Editable { kind, rows, .. } = Editable::of(component);
        let layout = kind.layout();
        let mut rows =
            if matches!(layout, Layout::Piles | Layout::Pair) { vec![rows.concat()] } else { rows };
        tidy(layout, &mut rows);
        let comma = if layout == Layout::Bits { "" } else { "," };
        Joined(&rows.iter().map(|row| Joined(row, comma)).collect::<Vec<_>>(), "/").to_string()
    };
    Joined(&position.components().iter().map(component).collect::<Vec<_>>(), " + ").to_string()
}
