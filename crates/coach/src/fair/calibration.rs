//! Turns the coach's inner estimates into the chance that it shows.
//!
//! The network knows the quick player's chances, and the coach plays better than that at each of
//! the decisions that are left. `docs/coach.md` says which games these figures were fitted to.

use fairdeal_engine::PlayerView;

/// By how much each hidden reserve card raises the odds from a tree, and those from samples.
const TREE_GAIN: f32 = 0.024;
const SAMPLES_GAIN: f32 = 0.042;
/// With every card of the stock at hand, the quick player's short searches miss far more.
const SAMPLES_GAIN_AT_HAND: f32 = 0.22;
/// Samples are played with the stock known. Where looking at it spends a pass, each unseen card
/// of it lowers their odds.
const HINDSIGHT: f32 = 0.08;

pub fn of_tree(view: &PlayerView, estimate: f32) -> f32 {
    with_odds_times(estimate, 1.0 + TREE_GAIN * hidden(view))
}

pub fn of_samples(view: &PlayerView, estimate: f32) -> f32 {
    let (position, known) = (view.position(), view.knowledge());
    let unseen = position
        .stock()
        .iter()
        .filter(|&&card| !known.has_seen(card));
    let factor = match (position.redeals_left(), position.rules().draw()) {
        (Some(_), _) => 1.0 / (1.0 + HINDSIGHT * unseen.count() as f32),
        (None, 1) => 1.0 + SAMPLES_GAIN_AT_HAND * hidden(view),
        (None, _) => 1.0 + SAMPLES_GAIN * hidden(view),
    };
    with_odds_times(estimate, factor)
}

fn hidden(view: &PlayerView) -> f32 {
    view.position().reserve().len().saturating_sub(1).min(12) as f32
}

fn with_odds_times(chance: f32, factor: f32) -> f32 {
    factor * chance / (factor * chance + (1.0 - chance))
}
