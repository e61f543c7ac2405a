//! The casino game's results: small, shared between tabs, and carried in an export.

use fairdeal_engine::{DealNumber, Move, Position};
use fairdeal_player::{Archive, Attempt, Library, Origin, Storage, Trouble, casino_rules};
use serde_json::Value;

use crate::browser::*;

fn number(number: u64) -> DealNumber {
    DealNumber::new(number).unwrap()
}

fn open_casino(tab: &mut Library, deal: u64) -> Attempt {
    let start = Position::deal(casino_rules(), number(deal));
    open_link(tab, start, Some(Origin::Casino(number(deal))), &[])
}

/// Draws until a card can go up, and sends it.
fn send_one_up(tab: &mut Library, attempt: &mut Attempt) {
    loop {
        let mut moves = attempt.history().position().legal_moves().into_iter();
        if let Some(up) = moves.find(|mv| matches!(mv, Move::ToFoundation(_))) {
            return play(tab, attempt, &[up]);
        }
        play(tab, attempt, &[Move::Draw]);
    }
}

fn characters(browser: &Browser, prefix: &str) -> usize {
    let entries = browser.snapshot().into_iter();
    let wanted = entries.filter(|(key, _)| key.starts_with(prefix));
    wanted
        .map(|(key, text)| key.len() + text.chars().count())
        .sum()
}

#[test]
fn many_games_leave_a_few_characters_each_and_the_moves_of_the_latest_and_the_unfinished() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let now = fairdeal_player::Now {
        millis: 1_773_144_000_000,
        ..NOW
    };
    for deal in 1..=600 {
        let mut attempt = open_casino(&mut tab, deal);
        attempt.play(&[Move::Draw], false).unwrap();
        if deal % 10 != 0 {
            attempt.end();
        }
        tab.save(&mut attempt, now);
    }
    assert_eq!(browser.tab().casino().totals().bankroll, 600 * -47);
    assert_eq!(browser.keys("fairdeal:casino:").len(), 3);
    assert!(characters(&browser, "fairdeal:casino:") < 600 * 9);
    assert_eq!(browser.keys("fairdeal:game:casino/").len(), 50 + 60);
    assert_eq!(browser.keys("").len(), 3 + 110);
}

#[test]
fn tabs_that_deal_at_one_instant_both_pay() {
    let browser = Browser::default();
    let (mut left, mut right) = (browser.tab(), browser.tab());
    let mut games = [open_casino(&mut left, 1), open_casino(&mut right, 2)];
    let [first, second] = &mut games;
    browser.at_once(
        || send_one_up(&mut left, first),
        || send_one_up(&mut right, second),
    );
    assert_eq!(browser.tab().casino().totals().bankroll, 2 * -42);
    send_one_up(&mut left, first);
    assert_eq!(browser.keys("fairdeal:casino:").len(), 1);
    assert_eq!(browser.tab().casino().totals().bankroll, -37 - 42);
}

#[test]
fn an_export_keeps_it_from_earlier_releases_and_imports_once() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let mut attempt = open_casino(&mut tab, 1);
    send_one_up(&mut tab, &mut attempt);
    let file = tab.export().to_json();
    let json: Value = serde_json::from_str(&file).unwrap();
    let count = |field: &str| json[field].as_array().unwrap().len();
    assert_eq!(["games", "records", "other"].map(count), [0, 0, 2]);

    let copy = Browser::default();
    let import = || copy.tab().import(Archive::read(&file).unwrap()).unwrap();
    assert_eq!(import(), Some(attempt.id()));
    let once = copy.snapshot();
    import();
    assert_eq!(copy.snapshot(), once);
    assert_eq!(copy.tab().export().to_json(), file);

    copy.tab().remove_casino_result(number(1));
    import();
    assert_eq!(copy.tab().casino().totals().deals, 0);
}

#[test]
fn a_damaged_pack_is_set_aside_and_a_refused_one_is_stored_later() {
    let mut browser = Browser::default();
    browser.set("fairdeal:casino:1:2", r#"{"version":3,"data":"nonsense"}"#);
    let mut tab = browser.tab();
    assert_eq!(tab.troubles(), [Trouble::Damaged]);
    assert_eq!(browser.keys("fairdeal:set-aside:casino:").len(), 1);

    let mut attempt = open_casino(&mut tab, 1);
    browser.most_entries.set(Some(2));
    send_one_up(&mut tab, &mut attempt);
    assert!(!tab.is_saving());
    browser.most_entries.set(None);
    play(&mut tab, &mut attempt, &[Move::Draw]);
    assert!(tab.is_saving());
    assert_eq!(browser.tab().casino().totals().bankroll, -42);
}
