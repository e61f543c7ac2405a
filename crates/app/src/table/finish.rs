//! A win by foundation moves and draws alone, which Auto-complete plays.

use fairdeal_engine::{Move, Pile, Position};

/// A card up if one can go, else a draw. Waste cards go last, since each one regroups the threes.
fn next_move(position: &Position) -> Move {
    let mut ups = position.legal_moves();
    ups.retain(|mv| matches!(mv, Move::ToFoundation(_)));
    let is_from_waste = |mv: &Move| mv.card() == position.top(Pile::Waste);
    ups.into_iter()
        .min_by_key(is_from_waste)
        .unwrap_or(Move::Draw)
}

/// The win, played through on a copy. There is none while a reserve card is face down, since the
/// offer would tell the player how those cards lie.
pub fn finish(position: &Position) -> Option<Vec<Move>> {
    let hides_cards = position.reserve().len() > 1 && !position.rules().open_reserve();
    if hides_cards || position.is_won() {
        return None;
    }
    let mut copy = position.clone();
    let mut line = Vec::new();
    let mut idle_draws = 0;
    while !copy.is_won() {
        let mv = next_move(&copy);
        idle_draws = if mv == Move::Draw { idle_draws + 1 } else { 0 };
        // The rest of this pass and one whole pass show every card that can be reached.
        let pass = (copy.stock().len() + copy.waste().len()) / copy.rules().draw() + 2;
        if idle_draws > 2 * pass {
            return None;
        }
        copy.apply(mv).ok()?;
        line.push(mv);
    }
    Some(line)
}
