//! The table always opens, and whatever cannot be had says so and can be tried again.

use fairdeal_app::*;
use fairdeal_engine::Move;
use fairdeal_player::Deck;

use crate::browser::{Browser, Tab};

fn fail_fetches(tab: &mut Tab) -> &mut Tab {
    while let Some(name) = tab.fetches.pop() {
        tab.send(Event::Fetched { name, bytes: None });
    }
    tab
}

#[test]
fn a_table_opens_at_any_address_with_no_file_and_no_worker() {
    for address in [
        "#canister",
        "#canfield/hard/2",
        "#canfield/daily/2026-03-10",
        "#canfield/lesson/2",
        "#canfield/puzzle/8k6p3m",
        "#canister/demo",
    ] {
        let mut tab = Browser::new().blank_tab(address);
        fail_fetches(&mut tab)
            .says("did not arrive whole")
            .says("Settings");
        tab.press("Try again").answer_all();
        assert!(
            tab.omits("did not arrive").address().starts_with(address),
            "{address}"
        );
    }
}

#[test]
fn try_again_deals_the_graded_game_that_a_shuffle_stood_in_for() {
    let mut tab = Browser::new().blank_tab("#canister");
    fail_fetches(&mut tab).omits("Easy deal");
    tab.press("Try again").answer_all();
    assert_eq!(tab.address(), "#canister/easy/1");
}

#[test]
fn a_missing_deck_says_so_and_is_asked_for_again() {
    let mut tab = Browser::new().tab("#canfield/7");
    tab.send(Choice::Deck(Deck::LargePrint));
    let mut tab = tab.reloaded();
    tab.send(Event::DeckLoaded(false))
        .says("another stands in")
        .press("Try again");
    assert!(tab.effects.contains(&Effect::FetchDeck));
    tab.send(Event::DeckLoaded(true)).omits("another stands in");
}

#[test]
fn a_deal_that_fails_to_load_leaves_the_lesson_on_the_table() {
    let mut tab = Browser::new().tab("#canfield/lesson/1");
    let cards = tab.press("Skip").cards();
    tab.is_patient = false;
    tab.press("Daily").press("Play today's deal");
    fail_fetches(&mut tab).says("did not arrive whole");
    assert_eq!(
        (tab.scene().mode, tab.cards(), tab.address()),
        ("learning", cards, "#canfield/lesson/1")
    );
}

#[test]
fn full_storage_offers_to_make_room_and_says_what_would_go() {
    let browser = Browser::new();
    let mut tab = browser.blank_tab("#canfield/1");
    for number in 1..=10 {
        tab.visit(&format!("#canfield/{number}"))
            .play(&[Move::Draw]);
    }
    browser.quota.set(browser.size());
    tab.visit("#canfield/11")
        .play(&[Move::Draw])
        .says("not being saved");
    tab.press("Make room")
        .says("Your 5 oldest unfinished games")
        .press("Remove");
    assert_eq!(browser.attempts().len(), 10);
    tab.press("Really remove")
        .says("There is room again")
        .press("Close");
    assert_eq!(browser.attempts().len(), 6);
    assert_eq!(
        tab.omits("being saved").reloaded().figures(["Played"]),
        ["11"]
    );
}

#[test]
fn a_notice_is_shown_in_the_dialog_that_is_open_and_ends_with_its_cause() {
    let browser = Browser::new();
    let mut tab = browser.tab("#canfield/7");
    browser.quota.set(0);
    tab.press("Settings").press("Dark").says("not being saved");
    browser.quota.set(usize::MAX);
    tab.press("Close").play(&[Move::Draw]).omits("being saved");
    tab.visit("#canfield/0").says("Could not open");
    tab.visit("#canfield/8").omits("Could not open");
}

#[test]
fn a_file_that_is_not_imported_is_explained_in_the_players_words() {
    let mut tab = Browser::new().tab("#canfield/7");
    let whole = tab.play(&[Move::Draw]).export();
    let before = tab.browser.snapshot();
    for (file, cause) in [
        ("[]", "It is not a Fairdeal export."),
        (&whole[..100], "It stops before its end."),
        (
            &whole.replace("\"cursor\":1", "\"cursor\":true"),
            "changed or damaged",
        ),
        (
            &whole.replace("\"draw\"", "\"KS-9\""),
            "Its game 1 is damaged.",
        ),
    ] {
        tab.import(file)
            .says("nothing has changed")
            .says(cause)
            .omits("expected");
    }
    assert_eq!(tab.browser.snapshot(), before);
}

#[test]
fn a_lesson_that_fails_to_reload_leaves_this_tabs_own_game() {
    let browser = Browser::new();
    let mut tab = browser.tab("#canfield/7");
    tab.send(Gesture::Draw).visit("#canfield/lesson/1");
    browser.tab("#canfield/8").send(Gesture::Draw);
    let mut tab = tab.blank_reload();
    fail_fetches(&mut tab).says("Could not open");
    assert_eq!(tab.address(), "#canfield/7");
}
