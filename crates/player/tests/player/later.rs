//! A game and rules that the first releases lack, whose tabs may still be open.

use fairdeal_engine::{DealNumber, Game, Move, Position};
use fairdeal_player::{Archive, Library, Variant};
use serde_json::Value;

use crate::browser::{Browser, open, play};

const RULES: [(Game, &str); 3] = [
    (Game::SuperiorCanfield, "draw=3"),
    (Game::SuperiorCanfield, "draw=1"),
    (Game::Canfield, "draw=1 reserve=open refill=no"),
];

fn play_each(tab: &mut Library) {
    for (game, rules) in RULES {
        let rules = game.rules().with(rules).unwrap();
        tab.change_settings(|settings| settings.choose_rules(rules));
        let mut attempt = open(tab, Position::deal(rules, DealNumber::MAX));
        play(tab, &mut attempt, &[Move::Draw]);
    }
}

#[test]
fn nothing_that_those_releases_read_holds_a_rule_or_an_attempt_that_they_cannot() {
    let browser = Browser::default();
    play_each(&mut browser.tab());
    let entries = browser.snapshot();
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let games = entries.iter().filter(|(key, _)| key.contains(":game:"));
    // They leave alone an entry of a later version, and set aside one of their own that is unreadable.
    let versions: Vec<Value> = games
        .map(|(_, text)| json(text)["version"].clone())
        .collect();
    assert_eq!(versions, [3, 3, 3]);
    let rules = &json(&entries["fairdeal:settings"])["data"]["house_rules"];
    assert_eq!(rules[1], "canfield:draw=1");
}

#[test]
fn they_come_back_from_storage_and_from_an_export() {
    let (kept, imported) = (Browser::default(), Browser::default());
    play_each(&mut kept.tab());
    let file = kept.tab().export().to_json();
    imported
        .tab()
        .import(Archive::read(&file).unwrap())
        .unwrap();
    for mut tab in [kept.tab(), imported.tab()] {
        assert_eq!(tab.attempts().len(), 3);
        for (game, rules) in &RULES[1..] {
            let rules = game.rules().with(rules).unwrap();
            assert_eq!(tab.settings().rules_for(*game), Some(rules));
            let attempt = tab.in_progress(*game).unwrap();
            assert_eq!((attempt.rules(), attempt.history().cursor()), (rules, 1));
        }
        let superior = Variant::of(Game::SuperiorCanfield.rules());
        assert_eq!(tab.figures().statistics(superior).played, 2);
        assert_eq!(tab.troubles(), []);
    }
}
