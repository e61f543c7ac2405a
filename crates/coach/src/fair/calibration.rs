//! Turns the coach's inner estimates into the chance that it shows.
//!
//! Those are the quick player's chances or the policy's, and the coach plays better than either at
//! each decision that is left. `docs/coach.md` says which games these figures were fitted to.

use fairdeal_engine::{Game, PlayerView, Rules};

/// By how much each hidden reserve card raises the odds from a tree, and those from samples.
const TREE_GAIN: f32 = 0.024;
const SAMPLES_GAIN: f32 = 0.042;
/// With every card of the stock at hand, the quick player's short searches miss far more. A tree
/// gains in proportion to its estimate, as a poor position has few ways on to miss.
const TREE_GAIN_AT_HAND: f32 = 0.1;
const SAMPLES_GAIN_AT_HAND: f32 = 0.38;

/// Whether the chance has been checked against games under `rules`: those of Canfield, with any
/// draw and any redeals.
pub fn is_chance_measured(rules: Rules) -> bool {
    let mut settings = rules.settings().zip(Game::Canfield.rules().settings());
    rules.game() == Game::Canfield
        && settings.all(|(ours, standard)| ours == standard || matches!(ours.0, "draw" | "redeals"))
}

pub fn of_tree(view: &PlayerView, estimate: f32) -> f32 {
    let gain = match view.position().rules().draw() {
        1 => TREE_GAIN_AT_HAND * estimate,
        _ => TREE_GAIN,
    };
    with_odds_times(estimate, 1.0 + gain * hidden(view))
}

pub fn of_samples(view: &PlayerView, estimate: f32) -> f32 {
    let gain = match view.position().rules().draw() {
        _ if view.position().rules().open_reserve() => 0.0,
        1 => SAMPLES_GAIN_AT_HAND,
        _ => SAMPLES_GAIN,
    };
    with_odds_times(estimate, 1.0 + gain * hidden(view))
}

pub fn of_playouts(view: &PlayerView, wins: usize, orders: usize) -> f32 {
    // That every order is won, or none, proves nothing.
    let estimate = (wins as f32 + 0.25) / (orders as f32 + 0.5);
    let position = view.position();
    let is_stock_seen = (position.stock().iter()).all(|&card| view.knowledge().has_seen(card));
    let factor = match (position.rules().draw(), position.redeals_left()) {
        (1, Some(0)) => 1.35,
        (_, Some(0)) => 1.25,
        _ if is_stock_seen => 1.45,
        (1, Some(1)) => 2.0,
        (1, _) => 1.8,
        (_, Some(2)) => 2.2,
        _ => 1.55,
    };
    with_odds_times(estimate, factor)
}

fn hidden(view: &PlayerView) -> f32 {
    view.position().reserve().len().saturating_sub(1).min(12) as f32
}

fn with_odds_times(chance: f32, factor: f32) -> f32 {
    factor * chance / (factor * chance + (1.0 - chance))
}
