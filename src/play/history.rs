//! The moves of a match, and the positions that they lead through.

use std::sync::Arc;

use crate::games::{IllegalMove, Move, Position};

/// A position can be as large as a link, so only this many are cached. The others are replayed.
const MOST_CHECKPOINTS: usize = 32;

/// Its large parts are behind `Arc`s, so it is cheap to clone.
#[derive(Clone, Debug)]
pub(super) struct History {
    moves: Arc<Vec<Move>>,
    /// How many moves are played. The rest have been undone, and can be redone.
    played: usize,
    current: Arc<Position>,
    /// The position before the last played move, or the start if there is none.
    previous: Arc<Position>,
    /// The start, and the position after each `stride` moves.
    checkpoints: Vec<Arc<Position>>,
    stride: usize,
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.played == other.played && self.moves == other.moves && self.start() == other.start()
    }
}

impl Eq for History {}

impl History {
    pub fn new(start: Position) -> Self {
        let start = Arc::new(start);
        Self {
            moves: Arc::default(),
            played: 0,
            current: start.clone(),
            previous: start.clone(),
            checkpoints: vec![start],
            stride: 1,
        }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn played(&self) -> usize {
        self.played
    }

    pub fn start(&self) -> &Arc<Position> {
        &self.checkpoints[0]
    }

    pub fn current(&self) -> &Arc<Position> {
        &self.current
    }

    /// The position after `moves` moves, which may include undone ones.
    pub fn position_at(&self, moves: usize) -> Arc<Position> {
        if moves == self.played {
            return self.current.clone();
        }
        if moves + 1 == self.played {
            return self.previous.clone();
        }
        let checkpoint = moves / self.stride;
        let since = checkpoint * self.stride..moves;
        since.fold(self.checkpoints[checkpoint].clone(), |before, index| self.after(&before, index))
    }

    /// Plays the move at `index` in the position `before`.
    pub fn after(&self, before: &Position, index: usize) -> Arc<Position> {
        let after = before.play(&self.moves[index]);
        after.unwrap_or_else(|_| unreachable!("the move was legal when it was made")).into()
    }

    /// Makes a move in place of any that were undone.
    pub fn push(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let next = Arc::new(self.current.play(&mv)?);
        self.forget_undone();
        Arc::make_mut(&mut self.moves).push(mv);
        self.played += 1;
        if self.played.is_multiple_of(self.stride) {
            self.add_checkpoint(next.clone());
        }
        self.previous = std::mem::replace(&mut self.current, next);
        Ok(())
    }

    /// Goes to the position after `moves` moves. Returns `false` if there are not that many.
    pub fn go_to(&mut self, moves: usize) -> bool {
        if moves > self.moves.len() {
            return false;
        }
        if moves != self.played {
            let previous = self.position_at(moves.saturating_sub(1));
            self.current = match moves.checked_sub(1) {
                Some(last) => self.after(&previous, last),
                None => previous.clone(),
            };
            self.previous = previous;
            self.played = moves;
        }
        true
    }

    pub fn forget_undone(&mut self) {
        Arc::make_mut(&mut self.moves).truncate(self.played);
        self.checkpoints.truncate(self.played / self.stride + 1);
    }

    fn add_checkpoint(&mut self, position: Arc<Position>) {
        self.checkpoints.push(position);
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            self.checkpoints = self.checkpoints.iter().step_by(2).cloned().collect();
            self.stride *= 2;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::property;

    #[test]
    fn it_agrees_with_a_list_of_every_position() {
        let run = (0..90usize, 1..3u32, any::<prop::sample::Index>());
        property::check([prop::collection::vec(run, 0..8)], 64, |steps| {
            let start: Position = "nim:2000".parse().unwrap();
            let mut history = History::new(start.clone());
            let mut positions = vec![start];
            for (count, take, back_to) in steps {
                for _ in 0..count {
                    positions.truncate(history.played() + 1);
                    let last = positions.last().unwrap();
                    let mv = last.parse_move(&format!("1-{take}")).unwrap();
                    positions.push(last.play(&mv).unwrap());
                    history.push(mv).unwrap();
                }
                assert!(history.go_to(back_to.index(positions.len())));
                assert!(history.checkpoints.len() <= MOST_CHECKPOINTS);
                for (moves, position) in positions.iter().enumerate() {
                    assert_eq!(&*history.position_at(moves), position);
                }
            }
        });
    }
}
