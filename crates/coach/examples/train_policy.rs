//! Makes the weights of the fair coach's policy from nothing, the same on every machine.
//!
//! `cargo run --release -p fairdeal-coach --example train_policy`

use std::path::Path;

use fairdeal_coach::training::PolicyTrainer;
use fairdeal_engine::{Game, Rules};

const GAMES: u64 = 1_200_000;
const RATE: f32 = 1.5;
/// Each draw and limit on redeals, and how many games in a row it has. Short games come oftener.
const TURNS: [(&str, &str, usize); 6] = [
    ("1", "0", 5),
    ("1", "1", 1),
    ("1", "2", 1),
    ("3", "0", 1),
    ("3", "1", 1),
    ("3", "2", 3),
];
/// The casino's game has more to learn, from smaller differences, and then goes on alone.
const CASINO_GAMES: u64 = 3_000_000;
const CASINO_RATE: f32 = 2.5;

fn rules(draw: &str, redeals: &str) -> Rules {
    let drawing = Game::Canfield.rules().with_value("draw", draw);
    let rules = drawing.and_then(|rules| rules.with_value("redeals", redeals));
    rules.expect("the game lists those values")
}

fn main() -> std::io::Result<()> {
    let turn = |(draw, redeals, games)| std::iter::repeat_n(rules(draw, redeals), games);
    let round = TURNS.into_iter().flat_map(turn);
    let mut trainer = PolicyTrainer::untaught();
    for (game, rules) in (0..=GAMES).zip(round.cycle()).skip(1) {
        trainer.play(rules, game, RATE * (1.02 - game as f32 / GAMES as f32));
    }
    let casino = rules("1", "0");
    for game in 1..=CASINO_GAMES {
        let rate = CASINO_RATE * (1.02 - game as f32 / CASINO_GAMES as f32);
        trainer.play(casino, GAMES + game, rate);
    }
    let weights = Path::new(env!("CARGO_MANIFEST_DIR")).join("weights");
    std::fs::write(weights.join("policy.bin"), trainer.to_bytes())
}
