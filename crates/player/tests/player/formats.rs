//! Whatever a release has stored or exported opens whole.

use fairdeal_bank::Date;
use fairdeal_engine::Game;
use fairdeal_player::{Archive, BoardStep, Variant};
use serde_json::{Value, json};

use crate::browser::{Browser, NOW, canfield};

/// Each sample's storage and export hold the same data. Those of versions 1 and 2 are those releases' own.
const SAMPLES: [&str; 5] = ["1", "1-played", "2", "2-played", "3"];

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

/// An export, with what version 3 writes in another way put as the earlier ones did.
fn comparable(export: &str) -> Value {
    let mut export: Value = serde_json::from_str(export).unwrap();
    for list in export["seen"].as_array_mut().unwrap() {
        let in_order = 1..=list["through"].as_u64().unwrap_or(0);
        let places = list["places"].as_array_mut().unwrap();
        places.extend(in_order.map(Value::from));
    }
    for record in export["records"].as_array_mut().unwrap() {
        let date = record["origin"]
            .as_str()
            .and_then(|origin| origin.strip_prefix("daily/"));
        if let Some(date) = date {
            record["daily"] = json!(date);
        }
    }
    export
}

#[test]
fn every_version_opens_whole_from_storage_and_from_a_file() {
    for sample in SAMPLES {
        let old = comparable(&fixture("export", sample));
        for browser in opened(sample) {
            let mut tab = browser.tab();
            let new = tab.export().to_json();
            assert!(is_within(&old, &comparable(&new)), "{sample}: {new}");
            assert_eq!(tab.troubles(), []);
        }
    }
}

#[test]
fn version_1_is_counted_by_variant_and_without_its_impossible_records() {
    for browser in opened("1-played") {
        let tab = browser.tab();
        let figures = |game, draw_one| tab.figures().statistics(Variant { game, draw_one });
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
fn reopening_a_game_of_version_1_charges_nothing() {
    for browser in opened("1-played") {
        let mut tab = browser.tab();
        for saved in tab.attempts().to_vec() {
            let mut attempt = tab.load(saved.id).unwrap();
            tab.open(&mut attempt, NOW);
            tab.save(&mut attempt, NOW);
            assert_eq!(tab.figures().bankroll(saved.variant()), 0);
        }
    }
}

#[test]
fn version_2_shows_the_figures_that_its_release_did() {
    for browser in opened("2-played") {
        let tab = browser.tab();
        let all = tab.figures().statistics(canfield());
        assert_eq!(
            [
                all.played,
                all.unaided,
                all.aided,
                all.streak,
                all.best_streak
            ],
            [8, 3, 1, 1, 2]
        );
        assert_eq!([all.best_seconds, all.fewest_moves], [Some(6), Some(116)]);
        assert_eq!(tab.figures().bankroll(canfield()), 483);
        assert!(
            tab.figures()
                .daily_wins(canfield())
                .has(Date::new(2026, 12, 25).unwrap())
        );
        assert!(tab.learning(Game::BritishCanister).has_finished(1));
    }
}

#[test]
fn the_board_of_version_2_keeps_both_its_position_and_its_placed_cards() {
    let [browser, _] = opened("2-played");
    let old: Value = serde_json::from_str(&browser.snapshot()["fairdeal:analysis"]).unwrap();
    let text = |field: &str| old["data"][field].as_str().unwrap().to_owned();
    let exploring = BoardStep::Exploring {
        start: text("start"),
        unseen: Vec::new(),
        moves: text("moves"),
        cursor: 2,
    };
    let steps = [
        exploring,
        BoardStep::Placing {
            cards: text("placed"),
        },
    ];
    for _reload in 0..2 {
        let bench = browser.tab().workbench().clone();
        assert_eq!(
            (&bench.steps[..], bench.at, bench.typed),
            (&steps[..], 1, text("typed"))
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
