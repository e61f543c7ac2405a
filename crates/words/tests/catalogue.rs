use std::collections::HashSet;
use std::fs;
use std::path::Path;

use fairdeal_engine::{Card, Game};
use fairdeal_words::{Catalogue, Phrase, Span, names, say};
use walkdir::WalkDir;

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

/// The text of each file in the workspace's crates whose name ends in one of `endings`.
fn files(endings: &[&str]) -> Vec<String> {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut texts = Vec::new();
    for entry in WalkDir::new(&crates) {
        let path = entry.unwrap().into_path();
        let below = path.strip_prefix(&crates).unwrap();
        let is_test = below.iter().any(|part| part == "tests");
        let ending = path.extension().unwrap_or_default();
        if !is_test && endings.iter().any(|wanted| ending == *wanted) {
            texts.push(fs::read_to_string(path).unwrap());
        }
    }
    texts
}

/// The name that follows each `opener` in `text`, as a message is named in a catalogue.
fn names_after(opener: &str, text: &str) -> Vec<String> {
    let name = |rest: &str| {
        let is_end = |c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_';
        let name = rest.trim_start().split(is_end).next().unwrap();
        name.replace('_', "-")
    };
    text.split(opener).skip(1).map(name).collect()
}

#[test]
fn every_message_is_used() {
    let mut used = HashSet::new();
    for code in files(&["rs", "html"]) {
        used.extend(names_after("say!(", &code));
    }
    for data in files(&["toml", "json", "html"]) {
        used.extend(names_after("\"", &data));
    }
    let areas = files(&["ftl"]);
    for area in &areas {
        used.extend(names_after("{", area));
    }
    let ids: Vec<&str> = areas
        .iter()
        .flat_map(|area| area.lines())
        .filter(|line| line.starts_with(|c: char| c.is_ascii_alphabetic()))
        .map(|line| line.split([' ', '=']).next().unwrap())
        .collect();
    assert!(ids.contains(&"card-name"));
    let catalogue = Catalogue::english_with_pages();
    assert!(ids.iter().all(|id| catalogue.has(id)));
    // A lesson's title and summary are named by its number, and `learn` checks them.
    let is_heading = |id: &str| {
        id.starts_with("lesson-") && (id.ends_with("-title") || id.ends_with("-summary"))
    };
    let is_used = |id: &str| used.contains(id) || is_heading(id);
    let unused: Vec<&&str> = ids.iter().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn every_card_and_game_has_the_name_that_the_engine_gives_it() {
    let english = Catalogue::english();
    for card in Card::all() {
        assert_eq!(english.plain(&names::card(card)), card.name());
    }
    for &game in Game::ALL {
        assert_eq!(english.plain(&names::game(game)), game.name());
    }
}

#[test]
fn every_game_has_a_blurb_of_its_own() {
    let english = Catalogue::english();
    let blurb = |game: &Game| english.plain(&say!(game_blurb, game = game.id()));
    let blurbs: std::collections::BTreeSet<String> = Game::ALL.iter().map(blurb).collect();
    assert_eq!(blurbs.len(), Game::COUNT);
}

#[test]
fn a_card_is_a_span_of_its_own_and_has_its_name_in_plain_text() {
    let cards = [card("7H"), card("TC"), card("AS")];
    let phrase = say!(card_mention, card = &cards[..]);
    let english = Catalogue::english();
    assert_eq!(
        english.spans(&phrase),
        [
            Span::Card(cards[0]),
            Span::Text(", ".into()),
            Span::Card(cards[1]),
            Span::Text(" and ".into()),
            Span::Card(cards[2]),
        ]
    );
    let plain = "7 of hearts, 10 of clubs and Ace of spades";
    assert_eq!(english.plain(&phrase), plain);
    assert_eq!(phrase.cards(), cards);
}

#[test]
fn typed_text_is_never_taken_for_a_card_or_a_message() {
    let typed = "\u{fdd0}7H\u{fdd0} { $card } <b>";
    let english = Catalogue::english();
    for phrase in [Phrase::verbatim(typed), say!(card_mention, card = typed)] {
        let shown = Span::Text("\u{fffd}7H\u{fffd} { $card } <b>".into());
        assert_eq!(english.spans(&phrase), [shown]);
    }
}

#[test]
fn numbers_are_grouped_and_years_are_not() {
    let english = Catalogue::english();
    let number = |number: i32| english.plain(&say!(card_mention, card = number));
    assert_eq!(number(1_002_003), "1,002,003");
    assert_eq!(number(-47), "−47");
    let date = names::date("2026-12-09".parse().unwrap());
    assert_eq!(english.plain(&date), "9 December 2026");
}
