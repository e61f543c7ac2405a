//! Whether anything more can go up, judged only by the cards that the player has seen.

use fairdeal_engine::Position;
use fairdeal_player::{Attempt, fingerprint};
use rustc_hash::FxHashSet;

/// Past this many positions the search gives the player the benefit of the doubt.
const SEARCH_LIMIT: usize = 2_000;

/// Whether no series of moves sends up a card or turns one over. There is only one pass, so a
/// card that is face down has not been seen.
pub fn is_spent(start: &Position) -> bool {
    if !start.stock().is_empty() {
        return false;
    }
    let face_down = |position: &Position| position.reserve().len().saturating_sub(1);
    let mut seen = FxHashSet::default();
    let mut to_visit = vec![start.clone()];
    while let Some(position) = to_visit.pop() {
        for mv in position.legal_moves() {
            let next = position.play(mv).expect("the move is legal");
            if next.cards_up() > start.cards_up() || face_down(&next) < face_down(start) {
                return false;
            }
            if seen.insert(fingerprint(&next)) {
                to_visit.push(next);
            }
        }
        if seen.len() > SEARCH_LIMIT {
            return false;
        }
    }
    true
}

pub fn end_if_spent(attempt: &mut Attempt) {
    if attempt.is_casino() && !attempt.is_over() && is_spent(attempt.history().position()) {
        attempt.end();
    }
}
