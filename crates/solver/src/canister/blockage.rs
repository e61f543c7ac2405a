//! Explains a loss by the cards that can never be moved.

use fairdeal_engine::{Card, Position};

use super::board::Board;
use super::frontier::Frontier;
use super::piles::Piles;
use super::sets::{Set, bit_of};
use crate::Cause;
use crate::memory::Meter;

/// How many positions an explanation may look at.
const MOST_POSITIONS: u32 = 50_000;

/// Names the uppermost card of each column that is not among those `ever_freed`.
pub fn immovable(start: &Position, piles: &Piles, ever_freed: Set) -> Option<Cause> {
    let mut dug = piles.start;
    while dug.tops & ever_freed != 0 {
        dug = piles.dig(dug, dug.tops & ever_freed);
    }
    let is_blocked = |card: &Card| dug.tops >> bit_of(card.index()) & 1 != 0;
    let blocked = start.columns().flatten().copied().filter(is_blocked);
    (dug.tops != 0).then(|| Cause::Immovable(blocked.collect()))
}

/// Explains a lost `board` that wins the relaxed game.
///
/// The search drops a position as soon as it is known to be lost, though cards may still move in
/// it. So this plays every line to its end, and notes the cards that ever move.
pub fn play_out(start: &Position, mut board: Board, meter: &mut Meter) -> Option<Cause> {
    let (mut frontier, mut steps) = (Frontier::default(), Vec::new());
    let mut ever_freed = 0;
    for _ in 0..MOST_POSITIONS {
        ever_freed |= board.dug.freed;
        board.steps(&mut steps);
        for &step in &steps {
            board.play(step);
            frontier.offer(&board, step, meter).ok()?;
            board.undo(step);
        }
        if frontier.advance(&mut board).is_none() {
            return immovable(start, &board.piles, ever_freed);
        }
    }
    None
}
