//! The engine's refusals and rules, in the catalogue's words.

use std::collections::HashSet;

use fairdeal_engine::{Card, DealNumber, Game, Move, Position};
use fairdeal_words::{Catalogue, errors, rules};

#[test]
fn an_illegal_move_gets_the_engines_own_sentence() {
    let english = Catalogue::english();
    let mut causes = HashSet::new();
    let strict = "groups=column build-on-base=no redeals=0";
    let standard = Game::ALL.iter().map(|game| game.rules());
    for rules in standard.chain(Game::Canfield.rules().with(strict)) {
        let mut position = Position::deal(rules, DealNumber::MAX);
        for turn in 0..40 {
            let to_columns = (0..9).flat_map(|to| Card::all().map(move |c| Move::ToColumn(c, to)));
            let moves = to_columns.chain(Card::all().map(Move::ToFoundation));
            for error in moves
                .chain([Move::Draw])
                .filter_map(|mv| position.play(mv).err())
            {
                if causes.insert(error.cause()) {
                    assert_eq!(
                        english.plain(&errors::illegal_move(error)),
                        format!("{error}.")
                    );
                }
            }
            let legal = position.legal_moves();
            if !legal.is_empty() {
                position.apply(legal[turn % legal.len()]).unwrap();
            }
        }
    }
    let kinds: HashSet<_> = causes.iter().map(std::mem::discriminant).collect();
    assert!(kinds.len() >= 10, "{kinds:?}");
}

#[test]
fn unreadable_text_gets_its_cause() {
    const POSITION: &str = "Game: canfield\nBase: A\nFoundations: KC KD KH JS\nStock: QS KS";
    let english = Catalogue::english();
    for (from, to, sentence) in [
        (
            "QS",
            "KS",
            "The King of spades appears more than once. The Queen of spades is missing.",
        ),
        (
            "KH",
            "",
            "13 cards are missing, among them the Ace of hearts and 2 of hearts.",
        ),
        ("QS", "1X", "“1X” is not a card."),
        (
            ": A",
            ": 7",
            "The cards do not fit a base rank of 7. Did you mean Ace?",
        ),
        (
            "Stock",
            "Stok",
            "There is no label called “Stok”. Did you mean Stock?",
        ),
        (
            "canfield",
            "deamon",
            "There is no game called “deamon”. Did you mean canfield?",
        ),
        (
            "KS",
            "KS\nDraw 2",
            "The rule draw cannot be “2”. Choose from 1, 3.",
        ),
    ] {
        let error = POSITION.replace(from, to).parse::<Position>().unwrap_err();
        assert_eq!(english.plain(&errors::unreadable(&error)), sentence);
    }
}

#[test]
fn every_setting_and_value_has_words_of_its_own() {
    let english = Catalogue::english();
    let canfield = Game::Canfield.rules();
    let mut labels = HashSet::new();
    for (key, _) in canfield.settings() {
        assert!(labels.insert(english.plain(&rules::label(key))), "{key}");
        let mut summaries = HashSet::new();
        for value in canfield.values(key) {
            let choice = english.plain(&rules::value(value));
            assert!(choice != value || value.parse::<u8>().is_ok(), "{value}");
            let summary = rules::summary(canfield.with_value(key, value).unwrap());
            assert!(summaries.insert(english.plain(&summary)), "{key}={value}");
        }
    }
    assert_eq!(
        english.plain(&rules::summary(Game::BritishCanister.rules())),
        "Build down in alternating colours. One card moves at a time. Only a King fills a space. \
         Foundation cards may come back."
    );
}
