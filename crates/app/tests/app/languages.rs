//! Choosing a language.

use fairdeal_app::{Event, Intent, Panel};
use fairdeal_engine::Move;
use fairdeal_words::Language;

use crate::browser::{Browser, Tab};

fn german() -> Language {
    Language::of("de").unwrap()
}

fn language(tab: &Tab) -> Language {
    tab.model.words().language()
}

#[test]
fn settings_changes_the_language_and_keeps_the_game_and_the_choice() {
    let browser = Browser::new();
    let mut tab = browser.tab("#canfield/7");
    tab.play(&[Move::Draw]).send(Panel::Settings);
    tab.says("not been checked by native speakers");
    tab.press("Deutsch");
    assert_eq!(language(&tab), german());
    assert_eq!(tab.panel(), Some(Panel::Settings));
    assert_eq!(tab.played(), [Move::Draw]);
    assert_eq!(language(&tab.reloaded()), german());

    let mut elsewhere = Browser::new().tab("");
    elsewhere.import(&tab.export());
    assert_eq!(language(&elsewhere.reloaded()), german());
}

#[test]
fn a_language_that_does_not_come_changes_nothing_and_can_be_tried_again() {
    let mut tab = Browser::new().tab("#canfield/7");
    tab.is_patient = false;
    tab.send(Intent::Speak(german()));
    let name = tab.fetches.pop().unwrap();
    tab.send(Event::Fetched { name, bytes: None });
    tab.says("language could not be loaded");
    assert_eq!(language(&tab), Language::ENGLISH);
    assert_eq!(language(&tab.reloaded()), Language::ENGLISH);

    tab.is_patient = true;
    tab.press("Try again").omits("language could not be loaded");
    assert_eq!(language(&tab), german());
}

#[test]
fn the_browsers_language_is_offered_on_a_first_visit_until_the_player_decides() {
    let visit = |answer| {
        let browser = Browser::new();
        browser.language.set(Some(german()));
        let mut tab = browser.tab("");
        tab.says(german().invitation()).press(answer);
        let mut tab = tab.reloaded();
        tab.omits(german().invitation());
        language(&tab)
    };
    assert_eq!(visit(german().invitation()), german());
    assert_eq!(visit("Got it"), Language::ENGLISH);
}
