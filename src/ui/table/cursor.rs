//! Identifies pieces, and finds where the arrow keys move the cursor.

use crate::ui::boards::{piece::Modifier, scene::Row};

/// The address of a piece on the table. A row's number fields have the indexes after its pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PieceId {
    pub board: usize,
    pub row: usize,
    pub index: usize,
}

impl PieceId {
    pub fn dom_id(self) -> String {
        format!("piece-{}-{}-{}", self.board, self.row, self.index)
    }

    pub fn from_dom_id(id: &str) -> Option<Self> {
        let mut numbers = id.strip_prefix("piece-")?.split('-').map(|number| number.parse().ok());
        Some(Self { board: numbers.next()??, row: numbers.next()??, index: numbers.next()?? })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    /// To the nearest piece that can be pressed.
    Stay,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
}

impl Direction {
    /// Whether the row of `to` lies in this direction from the row of `from`. For directions other
    /// than up and down, the same row and any later row count.
    pub fn leads(self, from: PieceId, to: PieceId) -> bool {
        let (from, to) = ((from.board, from.row), (to.board, to.row));
        match self {
            Self::Up => to < from,
            Self::Down => to > from,
            _ => to >= from,
        }
    }
}

/// The indexes in `row` that the cursor can rest on.
fn stops(row: &Row) -> Vec<usize> {
    let pieces = (0..row.pieces.len()).filter(|&index| row.pieces[index].can_press);
    pieces.chain(row.form.is_some().then_some(row.pieces.len())).collect()
}

/// Where the cursor goes from `from`, which need not be a piece that still exists.
pub(super) fn step<R: AsRef<Row>>(
    boards: &[Vec<R>],
    from: PieceId,
    direction: Direction,
) -> Option<PieceId> {
    let mut playable_rows = Vec::new();
    for (board, rows) in boards.iter().enumerate() {
        let with_stops =
            rows.iter().map(R::as_ref).enumerate().filter(|(_, row)| !stops(row).is_empty());
        playable_rows.extend(with_stops.map(|(row, contents)| ((board, row), contents)));
    }
    let is_onward =
        |&&((board, row), _): &&_| direction.leads(from, PieceId { board, row, index: 0 });
    let &((board, row), contents) = match direction {
        Direction::Up => playable_rows.iter().rfind(is_onward).or(playable_rows.first()),
        _ => playable_rows.iter().find(is_onward).or(playable_rows.last()),
    }?;
    let stops = stops(contents);
    let nearest = (0..stops.len()).min_by_key(|&stop| stops[stop].abs_diff(from.index))?;
    let stop = match direction {
        Direction::Left => nearest.saturating_sub(1),
        Direction::Right => nearest + 1,
        Direction::Home => 0,
        Direction::End => usize::MAX,
        // The cursor enters a pile at its last stone, which is the smallest take.
        _ if contents.count.is_some() => usize::MAX,
        _ => nearest,
    };
    Some(PieceId { board, row, index: stops[stop.min(stops.len() - 1)] })
}

/// The first piece that is offered for the second step of a move, or else a number field.
pub(super) fn next_choice<R: AsRef<Row>>(board: usize, rows: &[R]) -> Option<PieceId> {
    rows.iter().map(R::as_ref).enumerate().find_map(|(row, contents)| {
        let piece = contents
            .pieces
            .iter()
            .position(|piece| piece.can_press && piece.has(Modifier::Offered));
        let index = piece.or(contents.form.is_some().then_some(contents.pieces.len()))?;
        Some(PieceId { board, row, index })
    })
}
