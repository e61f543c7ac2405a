//! The player's side of the game, without a browser.

mod addresses;
mod automatic;
mod browser;
mod casino;
mod figures;
mod formats;
mod later;
mod lifetime;
mod long_life;
mod play;
mod saves;
mod tabs;
mod training;

use fairdeal_engine::{Move, Position};
use proptest::test_runner::{Config, RngSeed};

fn scene(name: &str) -> Position {
    fairdeal_cases::scene(name).parse().unwrap()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn seeded() -> Config {
    Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..Config::default()
    }
}
