//! Whatever a release has stored or exported opens whole.

use fairdeal_engine::Game;
use fairdeal_player::{Archive, Statistics, Variant};
use serde_json::Value;

use crate::saves::Browser;

/// Each sample's storage and export hold the same data. Those of version 1 are that release's own.
const SAMPLES: [&str; 4] = ["1", "1-played", "2", "2-played"];

fn fixture(kind: &str, sample: &str) -> String {
    std::fs::read_to_string(fairdeal_cases::path(&format!("saves/{kind}-{sample}.json"))).unwrap()
}

fn opened(sample: &str) -> [Browser; 2] {
    let (kept, imported) = (Browser::default(), Browser::default());
    kept.entries
        .replace(serde_json::from_str(&fixture("storage", sample)).unwrap());
    imported
        .tab()
        .import(Archive::read(&fixture("export", sample)).unwrap())
        .unwrap();
    [kept, imported]
}

/// Whether everything in `old` is in `new`, which may leave out what is false or null.
fn is_within(old: &Value, new: &Value) -> bool {
    match old {
        Value::Object(fields) => (fields.iter()).all(|(name, old)| {
            matches!(&**name, "version" | "revision") || is_within(old, &new[name])
        }),
        Value::Array(items) => {
            let new = new.as_array().unwrap();
            items.len() == new.len()
                && items
                    .iter()
                    .all(|old| new.iter().any(|new| is_within(old, new)))
        }
        Value::Bool(false) => new.is_null() || new == false,
        _ => old == new,
    }
}

#[test]
fn every_version_opens_whole_from_storage_and_from_a_file() {
    for sample in SAMPLES {
        let old: Value = serde_json::from_str(&fixture("export", sample)).unwrap();
        for browser in opened(sample) {
            let mut tab = browser.tab();
            let new = tab.export().to_json();
            assert!(
                is_within(&old, &serde_json::from_str(&new).unwrap()),
                "{sample}: {new}"
            );
            assert_eq!(tab.troubles(), []);
        }
    }
}

#[test]
fn version_1_is_counted_by_variant_and_without_its_impossible_records() {
    for browser in opened("1-played") {
        let mut tab = browser.tab();
        let attempts = tab.attempts();
        let results = tab.results(&attempts);
        let figures =
            |game, draw_one| Statistics::of(&results, Variant { game, draw_one }, &|_| true);
        let british = figures(Game::BritishCanister, false);
        assert_eq!(
            (
                british.played,
                british.unaided,
                british.aided,
                british.best_streak
            ),
            (3, 2, 1, 3)
        );
        assert!(british.fewest_moves > Some(51) && british.best_seconds > Some(5));
        assert_eq!(
            (
                figures(Game::Canfield, true).played,
                figures(Game::Canfield, false).played
            ),
            (1, 1)
        );
    }
}

#[test]
fn a_game_takes_no_more_room_than_in_version_1() {
    let room = |browser: &Browser| -> usize {
        let entries = browser
            .snapshot()
            .into_iter()
            .filter(|(key, _)| !key.ends_with("settings"));
        entries.map(|(key, text)| key.len() + text.len()).sum()
    };
    let [kept, imported] = opened("1-played");
    assert!(room(&imported) < room(&kept));
}
