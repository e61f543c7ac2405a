//! Tabs that share storage: of this release, of the one before, and of a later one.

use fairdeal_engine::{Game, Move};
use fairdeal_player::{Archive, BoardStep, Library, Storage, Theme};
use serde_json::{Value, json};

use crate::browser::*;

fn entry(browser: &Browser, key: &str) -> Value {
    serde_json::from_str(&browser.get(&format!("fairdeal:{key}")).unwrap()).unwrap()
}

fn write(browser: &Browser, key: &str, version: u32, data: Value) {
    let text = json!({"version": version, "data": data}).to_string();
    browser.clone().set(&format!("fairdeal:{key}"), &text);
}

#[test]
fn two_tabs_in_one_game_keep_both_lines_and_count_once() {
    let browser = Browser::default();
    let (mut left, mut right) = (browser.tab(), browser.tab());
    let mut ours = open(&mut left, deal(1));
    let mut theirs = open(&mut right, deal(1));
    play(&mut right, &mut theirs, &[Move::Draw; 2]);
    let mut follower = ours.clone();
    left.follow(&mut follower);
    assert_eq!(follower, theirs);
    play(&mut left, &mut ours, &[Move::Draw]);
    let mut lengths: Vec<usize> = left.attempts().iter().map(|saved| saved.cursor).collect();
    lengths.sort();
    assert_eq!(lengths, [1, 2]);
    assert_eq!(browser.statistics().played, 1);
}

#[test]
fn following_another_tab_keeps_the_time_played_here() {
    let browser = Browser::default();
    let (mut left, mut right) = (browser.tab(), browser.tab());
    let mut ours = begin(&mut left, deal(1));
    ours.add_time(2000);
    let theirs = open(&mut right, deal(1));
    left.follow(&mut ours);
    assert_eq!(ours.millis(), theirs.millis() + 2000);
}

#[test]
fn tabs_that_always_write_at_once_lose_no_result() {
    let browser = Browser::default();
    let (mut left, mut right) = (browser.tab(), browser.tab());
    for round in 1..=150 {
        browser.at_once(
            || drop(begin(&mut left, deal(2 * round))),
            || drop(begin(&mut right, deal(2 * round + 1))),
        );
    }
    assert_eq!(browser.statistics().played, 300);
    assert!(browser.keys("fairdeal:results:").len() <= 4);
}

#[test]
fn a_tab_shows_what_another_has_written_once_it_is_told_the_keys() {
    let browser = Browser::default();
    let (mut left, mut right) = (browser.tab(), browser.tab());
    assert_eq!(right.figures().bankroll(canfield()), 0);
    begin(&mut left, deal(1));
    left.change_settings(|settings| settings.show_stock = true);
    left.change_learning(Game::Canfield, |learning| learning.solve_task(1, 0, 1));
    place(&mut left, "1: AS");
    for key in browser.keys("") {
        right.refresh(Some(&key));
    }
    assert_eq!(right.figures().bankroll(canfield()), -47);
    assert_eq!(right.attempts(), left.attempts());
    assert!(right.settings().show_stock && right.learning(Game::Canfield).has_finished(1));
    assert_eq!(right.workbench(), left.workbench());
}

fn placing(cards: &str) -> BoardStep {
    let cards = cards.into();
    BoardStep::Placing { cards }
}

fn place(tab: &mut Library, cards: &str) {
    tab.change_workbench(|bench| {
        bench.steps.push(placing(cards));
        bench.at = bench.steps.len() - 1;
    });
}

#[test]
fn the_analysis_board_keeps_the_steps_of_other_tabs_and_of_imports() {
    let (browser, mut elsewhere) = (Browser::default(), Browser::default().tab());
    let (mut left, mut right) = (browser.tab(), browser.tab());
    place(&mut elsewhere, "1: AS");
    place(&mut left, "1: 2S");
    place(&mut right, "1: 3S");
    write(&browser, "analysis", 2, json!({"placed": "1: 4S"}));
    for _ in 0..2 {
        left.import(elsewhere.export()).unwrap();
    }
    let bench = browser.tab().workbench().clone();
    assert_eq!(
        bench.steps,
        ["1: AS", "1: 2S", "1: 3S", "1: 4S"].map(placing)
    );
    assert_eq!(bench.at, 3);
}

#[test]
fn what_waited_for_room_does_not_undo_what_another_tab_has_stored_since() {
    let browser = Browser::default();
    let (mut left, mut right) = (browser.tab(), browser.tab());
    let act = |tab: &mut Library, task, cards| {
        tab.change_learning(Game::Canfield, |learning| learning.solve_task(1, task, 3));
        place(tab, cards);
    };
    browser.most_entries.set(Some(0));
    act(&mut left, 0, "1: AS");
    browser.most_entries.set(None);
    act(&mut right, 1, "1: 2S");
    act(&mut left, 2, "1: 3S");
    let tab = browser.tab();
    assert!(tab.learning(Game::Canfield).has_finished(1));
    assert_eq!(
        tab.workbench().steps,
        ["1: 2S", "1: AS", "1: 3S"].map(placing)
    );
}

/// Such a tab cannot save over a later version, and drops the fields that it does not know.
#[test]
fn a_tab_of_version_2_goes_on_saving_and_costs_us_nothing() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let attempt = begin(&mut tab, deal(1));
    tab.change_settings(|settings| settings.show_stock = true);
    tab.change_learning(Game::Canfield, |learning| learning.solve_task(2, 1, 3));
    for key in [
        "settings",
        "learning:canfield",
        &format!("game:{}", attempt.id()),
    ] {
        assert_eq!(entry(&browser, key)["version"], 2);
    }

    write(&browser, "settings", 2, json!({"theme": "dark"}));
    write(&browser, "learning:canfield", 2, json!({"lessons": [1]}));
    write(&browser, "seen:canfield/easy", 2, json!([1, 2]));
    let won = json!({"seconds": 90, "moves": 120, "own": true});
    let record =
        json!({"deal": attempt.deal(), "game": "canfield", "at": 5000, "cards_up": 52, "win": won});
    let key = format!("record:{}", attempt.deal());
    write(&browser, &key, 2, record);
    tab.refresh(None);
    assert!(tab.settings().show_stock && tab.settings().theme == Theme::Dark);
    let learning = tab.learning(Game::Canfield);
    assert!(learning.has_finished(1) && learning.has_solved(2, 1));
    assert_eq!(
        tab.first_unseen(canfield(), fairdeal_bank::Difficulty::Easy),
        3
    );
    assert_eq!(
        [browser.statistics().played, browser.statistics().won()],
        [1, 1]
    );

    let removed = json!({"deal": attempt.deal(), "game": "canfield", "at": 5000, "aided": true, "unplayed": true});
    write(&browser, &key, 2, removed);
    assert_eq!(browser.statistics().played, 0);
}

#[test]
fn what_a_later_release_adds_is_kept_through_play_and_an_export() {
    let browser = Browser::default();
    let id = begin(&mut browser.tab(), deal(1)).id();
    let game_key = format!("game:{id}");
    let mut game = entry(&browser, &game_key)["data"].take();
    game["accuracy"] = json!(87);
    write(&browser, &game_key, 2, game);
    write(&browser, "settings", 2, json!({"speed": "fast"}));
    write(
        &browser,
        "learning:canfield",
        2,
        json!({"rating": [1500, 350]}),
    );
    let new_keys = ["queue:canfield", "results:spider:1:2", "game:spider/7"];
    for key in new_keys {
        write(&browser, key, 3, json!(["anything"]));
    }

    let mut tab = browser.tab();
    begin(&mut tab, deal(1));
    tab.change_settings(|settings| settings.timer = false);
    tab.change_learning(Game::Canfield, |learning| learning.solve_task(1, 0, 3));
    let copy = Browser::default();
    copy.tab()
        .import(Archive::read(&tab.export().to_json()).unwrap())
        .unwrap();
    assert_eq!(tab.troubles(), []);
    for kept in [browser, copy] {
        assert_eq!(entry(&kept, &game_key)["data"]["accuracy"], 87);
        assert_eq!(entry(&kept, "settings")["data"]["speed"], "fast");
        assert_eq!(entry(&kept, "learning:canfield")["data"]["rating"][1], 350);
        for key in new_keys {
            assert_eq!(entry(&kept, key)["data"][0], "anything");
        }
    }
}
