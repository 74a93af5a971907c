//! Decides which rows are rendered.
//!
//! A large board is split into blocks of rows, which are rendered one at a time so that the page
//! stays responsive. Of a huge board, only the blocks near the viewport are rendered.

use std::ops::Range;

use super::cursor::PieceId;
use crate::ui::boards::footprint::{Footprint, size_of_rows};

// The cost of rendering is measured in pieces.
const ROW_COST: u32 = 4;
const MAX_BLOCK_COST: u32 = 320;
/// The first render includes blocks up to this cost, before anything has been measured.
const INITIAL_COST: u32 = 500;
/// Up to this total cost, every block is eventually rendered, for screen readers and printing.
const MAX_FULLY_RENDERED_COST: u32 = 3_400;

pub(super) struct Block {
    pub board: usize,
    /// The block's rows, or `None` if it is the whole board.
    pub rows: Option<Range<usize>>,
    cost: u32,
    is_loaded: bool,
}

impl Block {
    /// Its width and height in stones.
    pub fn size(&self, footprints: &[Footprint], line_length: u32) -> (f32, f32) {
        let footprint = &footprints[self.board];
        match &self.rows {
            Some(rows) => size_of_rows(&footprint.rows[rows.clone()], line_length),
            None => footprint.size(line_length),
        }
    }
}

#[derive(Default)]
pub(super) struct Blocks {
    /// Sorted by board, then by row.
    all: Vec<Block>,
    /// The block with the cursor or the pick. It is rendered even when it is out of view.
    pinned: usize,
}

impl Blocks {
    /// Splits the boards into blocks again. Blocks that were loaded stay loaded.
    pub fn split_boards(&mut self, footprints: &[Footprint]) {
        let mut all: Vec<_> = footprints.iter().enumerate().flat_map(blocks_of).collect();
        let mut cost = 0;
        for (index, block) in all.iter_mut().enumerate() {
            cost += block.cost;
            block.is_loaded = self.all.get(index).map_or(cost <= INITIAL_COST, |old| old.is_loaded);
        }
        self.all = all;
    }

    /// The blocks of a board, with their indexes.
    pub fn of_board(&self, board: usize) -> impl Iterator<Item = (usize, &Block)> {
        self.all.iter().enumerate().filter(move |(_, block)| block.board == board)
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn is_rendered(&self, index: usize) -> bool {
        index == self.pinned || self.all[index].is_loaded
    }

    /// The index of the block that contains the piece. A tray belongs to its board's last block.
    pub fn index_of(&self, id: PieceId) -> usize {
        let start = |block: &Block| (block.board, block.rows.as_ref().map_or(0, |rows| rows.start));
        self.all.partition_point(|block| start(block) <= (id.board, id.row)).saturating_sub(1)
    }

    /// Makes this the pinned block. Returns `true` if it was not already rendered.
    pub fn pin(&mut self, index: usize) -> bool {
        let was_rendered = self.is_rendered(index);
        if self.is_small() {
            self.all[index].is_loaded = true;
        }
        self.pinned = index;
        !was_rendered
    }

    fn is_small(&self) -> bool {
        self.all.iter().map(|block| block.cost).sum::<u32>() <= MAX_FULLY_RENDERED_COST
    }

    /// Whether every block is loaded and will stay so, however the user scrolls.
    pub fn is_settled(&self) -> bool {
        self.is_small() && self.all.iter().all(|block| block.is_loaded)
    }

    /// Loads the nearest missing block and unloads distant ones. `distances` holds each block's
    /// distance from the viewport, in viewport heights. Returns whether anything changed.
    pub fn update_visible_blocks(&mut self, distances: &[f32]) -> bool {
        let load_distance = if self.is_small() { f32::INFINITY } else { 0.5 };
        let mut has_changed = false;
        let mut nearest: Option<(&mut Block, f32)> = None;
        for (block, &distance) in self.all.iter_mut().zip(distances) {
            if block.is_loaded && distance > 2.0 * load_distance {
                block.is_loaded = false;
                has_changed = true;
            } else if !block.is_loaded
                && distance < nearest.as_ref().map_or(load_distance, |it| it.1)
            {
                nearest = Some((block, distance));
            }
        }
        if let Some((block, _)) = nearest {
            block.is_loaded = true;
            has_changed = true;
        }
        has_changed
    }
}

fn blocks_of((board, footprint): (usize, &Footprint)) -> Vec<Block> {
    let block = |rows, cost| Block { board, rows, cost, is_loaded: false };
    let costs = || footprint.rows.iter().map(|row| row.pieces() + ROW_COST);
    let cost = costs().sum::<u32>() + footprint.grid.map_or(0, |grid| (grid.0 * grid.1) as u32);
    if cost <= MAX_BLOCK_COST || footprint.grid.is_some() {
        return vec![block(None, cost)];
    }
    let mut blocks: Vec<Block> = Vec::new();
    for (row, cost) in costs().enumerate() {
        match blocks.last_mut() {
            Some(Block { rows: Some(rows), cost: sum, .. }) if *sum + cost <= MAX_BLOCK_COST => {
                rows.end = row + 1;
                *sum += cost;
            }
            _ => blocks.push(block(Some(row..row + 1), cost)),
        }
    }
    blocks
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;

    use super::*;
    use crate::{property, ui::boards::footprint::RowFootprint};

    fn blocks_for(boards: &[Vec<u32>]) -> Blocks {
        let footprint =
            |piles: &Vec<u32>| Footprint::of(piles.iter().copied().map(RowFootprint::Pile));
        let mut blocks = Blocks::default();
        blocks.split_boards(&boards.iter().map(footprint).collect::<Vec<_>>());
        blocks
    }

    /// The blocks that end up rendered if each is one viewport high and `shown` is in view.
    fn rendered_around(blocks: &mut Blocks, shown: usize) -> Vec<usize> {
        let indexes = 0..blocks.count();
        let distances: Vec<_> =
            indexes.clone().map(|index| index.abs_diff(shown).saturating_sub(1) as f32).collect();
        while blocks.update_visible_blocks(&distances) {}
        indexes.filter(|&index| blocks.is_rendered(index)).collect()
    }

    #[test]
    fn every_row_is_in_the_block_that_is_named_for_it() {
        property::check([vec(vec(0..=100u32, 1..40), 1..4)], 64, |boards| {
            let blocks = blocks_for(&boards);
            for (board, piles) in boards.iter().enumerate() {
                for row in 0..piles.len() {
                    let has_row =
                        |block: &Block| block.rows.as_ref().is_none_or(|rows| rows.contains(&row));
                    let winners: Vec<_> =
                        blocks.of_board(board).filter(|it| has_row(it.1)).map(|it| it.0).collect();
                    assert_eq!(winners, [blocks.index_of(PieceId { board, row, index: 0 })]);
                }
            }
        });
    }

    #[test]
    fn the_largest_game_of_nim_is_drawn_whole_in_the_end() {
        let mut blocks = blocks_for(&[vec![100; 32]]);
        assert!(!blocks.is_settled());
        assert_eq!(rendered_around(&mut blocks, 0).len(), blocks.count());
        assert!(blocks.is_settled());
    }

    #[test]
    fn a_huge_board_keeps_only_what_is_near_the_view_and_the_cursor() {
        let mut blocks = blocks_for(&[vec![100; 80]]);
        assert!(blocks.pin(25));
        assert_eq!(rendered_around(&mut blocks, 0), [0, 1, 25]);
        assert_eq!(rendered_around(&mut blocks, 10), [9, 10, 11, 25]);
    }
}
