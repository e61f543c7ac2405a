//! Turns a search's wandering line into one that a person could follow.

use std::collections::HashMap;

use fairdeal_engine::{Move, Position};

/// `line` without its loops, or `None` if it is illegal.
pub(crate) fn shorten(start: &Position, line: &[Move]) -> Option<Vec<Move>> {
    let mut positions = vec![start.clone()];
    for &mv in line {
        positions.push(positions.last()?.play(mv).ok()?);
    }
    let last_visit: HashMap<_, _> = positions.iter().zip(0..).collect();
    let mut short = Vec::new();
    let mut at = last_visit[start];
    while let Some(&mv) = line.get(at) {
        short.push(mv);
        at = last_visit[&positions[at + 1]];
    }
    Some(short)
}
