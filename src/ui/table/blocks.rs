//! Which rows are drawn. Large boards are drawn a block of rows at a time, so that the page never
//! stands still, and of huge ones only the blocks in view.

use std::ops::Range;

use super::cursor::Spot;
use crate::ui::boards::shape::{Shape, size_of_rows};

// Work is counted in pieces.
const ROW_WORK: u32 = 4;
const BLOCK_WORK: u32 = 320;
/// This much is drawn without waiting to see what is in view.
const FIRST_WORK: u32 = 500;
/// Up to this much, all is drawn in the end, for a screen reader and for paper.
const WHOLE_WORK: u32 = 3_400;

pub(super) struct Block {
    pub board: usize,
    /// `None` is the whole board.
    pub rows: Option<Range<usize>>,
    work: u32,
    is_near: bool,
}

impl Block {
    /// Its width and height in stones.
    pub fn size(&self, shapes: &[Shape], line: u32) -> (f32, f32) {
        let shape = &shapes[self.board];
        match &self.rows {
            Some(rows) => size_of_rows(&shape.rows[rows.clone()], line),
            None => shape.size(line),
        }
    }
}

#[derive(Default)]
pub(super) struct Blocks {
    /// In order of boards and rows.
    all: Vec<Block>,
    /// The one with the cursor or the pick, which is drawn wherever it is.
    pinned: usize,
}

impl Blocks {
    /// Divides the boards anew. The blocks that were drawn stay so.
    pub fn divide(&mut self, shapes: &[Shape]) {
        let mut all: Vec<_> = shapes.iter().enumerate().flat_map(blocks_of).collect();
        let mut work = 0;
        for (index, block) in all.iter_mut().enumerate() {
            work += block.work;
            block.is_near = self.all.get(index).map_or(work <= FIRST_WORK, |old| old.is_near);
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

    pub fn is_drawn(&self, index: usize) -> bool {
        index == self.pinned || self.all[index].is_near
    }

    /// The block that `spot` is in. A tray counts with the last of its board.
    pub fn index_of(&self, spot: Spot) -> usize {
        let start = |block: &Block| (block.board, block.rows.as_ref().map_or(0, |rows| rows.start));
        self.all.partition_point(|block| start(block) <= (spot.board, spot.row)).saturating_sub(1)
    }

    /// Keeps a block drawn, and returns whether it was not.
    pub fn pin(&mut self, index: usize) -> bool {
        let was_drawn = self.is_drawn(index);
        if self.is_small() {
            self.all[index].is_near = true;
        }
        self.pinned = index;
        !was_drawn
    }

    fn is_small(&self) -> bool {
        self.all.iter().map(|block| block.work).sum::<u32>() <= WHOLE_WORK
    }

    /// Whether no scrolling can change what is drawn.
    pub fn is_settled(&self) -> bool {
        self.is_small() && self.all.iter().all(|block| block.is_near)
    }

    /// Given how many screens each block is from view, adds the nearest that is missing and drops
    /// the far ones. Returns whether anything changed.
    pub fn follow_view(&mut self, distances: &[f32]) -> bool {
        let reach = if self.is_small() { f32::INFINITY } else { 0.5 };
        let mut has_changed = false;
        let mut nearest: Option<(&mut Block, f32)> = None;
        for (block, &distance) in self.all.iter_mut().zip(distances) {
            if block.is_near && distance > 2.0 * reach {
                block.is_near = false;
                has_changed = true;
            } else if !block.is_near && distance < nearest.as_ref().map_or(reach, |it| it.1) {
                nearest = Some((block, distance));
            }
        }
        if let Some((block, _)) = nearest {
            block.is_near = true;
            has_changed = true;
        }
        has_changed
    }
}

fn blocks_of((board, shape): (usize, &Shape)) -> Vec<Block> {
    let block = |rows, work| Block { board, rows, work, is_near: false };
    let works = || shape.rows.iter().map(|row| row.pieces() + ROW_WORK);
    let work = works().sum::<u32>() + shape.grid.map_or(0, |grid| (grid.0 * grid.1) as u32);
    if work <= BLOCK_WORK || shape.grid.is_some() {
        return vec![block(None, work)];
    }
    let mut blocks: Vec<Block> = Vec::new();
    for (row, work) in works().enumerate() {
        match blocks.last_mut() {
            Some(Block { rows: Some(rows), work: sum, .. }) if *sum + work <= BLOCK_WORK => {
                rows.end = row + 1;
                *sum += work;
            }
            _ => blocks.push(block(Some(row..row + 1), work)),
        }
    }
    blocks
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;

    use super::*;
    use crate::{property, ui::boards::shape::RowShape};

    fn divided(boards: &[Vec<u32>]) -> Blocks {
        let shape = |piles: &Vec<u32>| Shape::of(piles.iter().copied().map(RowShape::Pile));
        let mut blocks = Blocks::default();
        blocks.divide(&boards.iter().map(shape).collect::<Vec<_>>());
        blocks
    }

    /// The blocks that are drawn in the end, where each is a screen high and `shown` is in view.
    fn drawn_around(blocks: &mut Blocks, shown: usize) -> Vec<usize> {
        let indexes = 0..blocks.count();
        let distances: Vec<_> =
            indexes.clone().map(|index| index.abs_diff(shown).saturating_sub(1) as f32).collect();
        while blocks.follow_view(&distances) {}
        indexes.filter(|&index| blocks.is_drawn(index)).collect()
    }

    #[test]
    fn every_row_is_in_the_block_that_is_named_for_it() {
        property::check([vec(vec(0..=100u32, 1..40), 1..4)], 64, |boards| {
            let blocks = divided(&boards);
            for (board, piles) in boards.iter().enumerate() {
                for row in 0..piles.len() {
                    let has_row =
                        |block: &Block| block.rows.as_ref().is_none_or(|rows| rows.contains(&row));
                    let holders: Vec<_> =
                        blocks.of_board(board).filter(|it| has_row(it.1)).map(|it| it.0).collect();
                    assert_eq!(holders, [blocks.index_of(Spot { board, row, index: 0 })]);
                }
            }
        });
    }

    #[test]
    fn the_largest_game_of_nim_is_drawn_whole_in_the_end() {
        let mut blocks = divided(&[vec![100; 32]]);
        assert!(!blocks.is_settled());
        assert_eq!(drawn_around(&mut blocks, 0).len(), blocks.count());
        assert!(blocks.is_settled());
    }

    #[test]
    fn a_huge_board_keeps_only_what_is_near_the_view_and_the_cursor() {
        let mut blocks = divided(&[vec![100; 80]]);
        assert!(blocks.pin(25));
        assert_eq!(drawn_around(&mut blocks, 0), [0, 1, 25]);
        assert_eq!(drawn_around(&mut blocks, 10), [9, 10, 11, 25]);
    }
}
