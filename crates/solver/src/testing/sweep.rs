//! What the seeded tests range over.

use fairdeal_engine::{Game, Rules};

pub fn every_house_rule(game: Game) -> Vec<Rules> {
    let standard = game.rules();
    // What the player can see changes no move.
    let settings = standard.settings().filter(|(key, _)| *key != "reserve");
    settings.fold(vec![standard], |all, (key, _)| {
        let vary = |rules: Rules| {
            let values = rules.values(key).into_iter();
            values.map(move |value| rules.with(&format!("{key}={value}")).unwrap())
        };
        all.into_iter().flat_map(vary).collect()
    })
}

/// `FAIRDEAL_SWEEP=100` makes the seeded tests try a hundred times as many positions.
pub fn sweep() -> u64 {
    std::env::var("FAIRDEAL_SWEEP").map_or(1, |scale| scale.parse().unwrap())
}
