//! Short lines that show an unseen card, found with the engine's own moves.
//!
//! They serve while some of the stock is unseen, which a [`Board`](super::board::Board) cannot hold.

use std::collections::VecDeque;

use fairdeal_engine::{Move, PlayerView, Position};
use rustc_hash::FxHashSet;

use crate::table::{is_news, looking_is_free, talon, until_news};

/// The search gives up after so many positions.
const MOST_POSITIONS: usize = 1_500;

/// `position` after `moves`, which are legal.
pub fn played(mut position: Position, moves: &[Move]) -> Position {
    for &mv in moves {
        position.apply(mv).expect("the line is legal");
    }
    position
}

/// Up to `most` lines that end on the first move to show an unseen card, shortest first.
///
/// While the stock can be looked through at no cost, that is the only line: seeing first and
/// playing afterwards is never worse.
pub fn list(view: &PlayerView, most: usize) -> Vec<Vec<Move>> {
    let (start, known) = (view.position(), view.knowledge());
    let two_passes = vec![Move::Draw; 2 * (talon(start).count() + 1)];
    if looking_is_free(start)
        && let Some(draws) = until_news(start, known, &two_passes)
    {
        return vec![vec![Move::Draw; draws]];
    }
    let mut lines = Vec::new();
    let mut met = FxHashSet::from_iter([start.clone()]);
    let mut queue = VecDeque::from([(start.clone(), known, Vec::new())]);
    while let Some((position, knowledge, line)) = queue.pop_front() {
        for mv in position.legal_moves() {
            let next = played(position.clone(), &[mv]);
            if !met.insert(next.clone()) {
                continue;
            }
            let line = [line.as_slice(), &[mv]].concat();
            let knowledge = knowledge.after(&next);
            if is_news(known, knowledge) {
                lines.push(line);
            } else {
                queue.push_back((next, knowledge, line));
            }
            if lines.len() == most || met.len() == MOST_POSITIONS {
                return lines;
            }
        }
    }
    lines
}
