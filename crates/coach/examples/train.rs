//! Makes the fair coach's weights from nothing, the same on every machine.
//!
//! `cargo run --release -p fairdeal-coach --example train`

use std::path::Path;

use fairdeal_coach::training::Trainer;
use fairdeal_engine::{Game, Rules};

const STANDARD_GAMES: u64 = 400_000;
const HOUSE_GAMES: u64 = 150_000;
const RATE: f32 = 0.0004;
const REPORTS: u64 = 10;

fn main() -> std::io::Result<()> {
    let weights = Path::new(env!("CARGO_MANIFEST_DIR")).join("weights");
    let mut trainer = Trainer::untaught();
    teach(&mut trainer, STANDARD_GAMES, |_| Game::Canfield.rules());
    std::fs::write(weights.join("standard.bin"), trainer.network.to_bytes())?;
    teach(&mut trainer, HOUSE_GAMES, house_rules);
    std::fs::write(weights.join("house.bin"), trainer.network.to_bytes())
}

fn teach(trainer: &mut Trainer, games: u64, rules: impl Fn(u64) -> Rules) {
    let mut won = 0;
    for game in 1..=games {
        let rate = RATE * (1.02 - game as f32 / games as f32);
        won += u64::from(trainer.play(rules(game), game, rate));
        if game % (games / REPORTS) == 0 {
            let share = 100 * REPORTS * std::mem::take(&mut won) / games;
            eprintln!("{game} of {games} games, of which the latest won {share}%");
        }
    }
}

/// Standard rules with up to three settings changed. Over many games, every change comes up alike.
fn house_rules(game: u64) -> Rules {
    let standard = Game::Canfield.rules();
    let changes: Vec<(&str, &str)> = (standard.settings())
        .flat_map(|(key, now)| {
            let others = standard
                .values(key)
                .into_iter()
                .filter(move |&value| value != now);
            others.map(move |value| (key, value))
        })
        .collect();
    let count = changes.len() as u64;
    (0..=game % 3).fold(standard, |rules, place| {
        let (key, value) = changes[(game / 3 / count.pow(place as u32) % count) as usize];
        rules
            .with_value(key, value)
            .expect("the game lists that value")
    })
}
