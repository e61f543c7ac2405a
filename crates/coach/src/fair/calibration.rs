//! Turns the coach's inner estimates into the chance that it shows.
//!
//! The network knows the quick player's chances, and the coach plays better than that at each of
//! the decisions that are left. `docs/coach.md` says which games these figures were fitted to.

use fairdeal_engine::{Game, PlayerView, Rules};

/// By how much each hidden reserve card raises the odds from a tree, and those from samples.
const TREE_GAIN: f32 = 0.024;
const SAMPLES_GAIN: f32 = 0.042;
/// With every card of the stock at hand, the quick player's short searches miss far more.
const SAMPLES_GAIN_AT_HAND: f32 = 0.22;
/// The same for the policy's play-outs, by ones and by threes.
const PLAYOUT_GAINS: [f32; 2] = [0.0, 0.0];

/// Whether the chance has been checked against games under `rules`: those of Canfield, with any
/// draw and any redeals.
pub fn is_chance_measured(rules: Rules) -> bool {
    let mut settings = rules.settings().zip(Game::Canfield.rules().settings());
    rules.game() == Game::Canfield
        && settings.all(|(ours, standard)| ours == standard || matches!(ours.0, "draw" | "redeals"))
}

pub fn of_tree(view: &PlayerView, estimate: f32) -> f32 {
    with_odds_times(estimate, 1.0 + TREE_GAIN * hidden(view))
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
    let gain = PLAYOUT_GAINS[usize::from(view.position().rules().draw() > 1)];
    with_odds_times(estimate, 1.0 + gain * hidden(view))
}

fn hidden(view: &PlayerView) -> f32 {
    view.position().reserve().len().saturating_sub(1).min(12) as f32
}

fn with_odds_times(chance: f32, factor: f32) -> f32 {
    factor * chance / (factor * chance + (1.0 - chance))
}
