//! A control does what it says, and nothing else.

use std::collections::BTreeSet;

use fairdeal_app::*;
use fairdeal_engine::{Game, Move};

use crate::browser::{Browser, plain, widgets};
use crate::learn::{course, current_puzzle};
use crate::{link, scene};

/// The page drops the second half of a double tap on any control that does not repeat.
#[test]
fn a_double_tap_is_one_press_on_whatever_is_replaced_by_its_own_press() {
    let browser = Browser::new();
    for (address, name, repeats) in [
        ("#canfield/7", "New game", false),
        ("#canfield/7", "Hint", true),
        ("#canfield/lesson/1", "Skip", false),
        ("#analysis", "King of spades", false),
    ] {
        let scene = browser.tab(address).scene();
        let is_named =
            |widget: &&Widget| plain(&widget.text) == name || plain(&widget.name) == name;
        assert_eq!(
            widgets(&scene).into_iter().find(is_named).unwrap().repeats,
            repeats,
            "{name}"
        );
    }
}

#[test]
fn skip_on_the_last_task_of_the_last_lesson_leads_to_a_puzzle() {
    for game in [Game::BritishCanister, Game::Canfield] {
        let course = course(game);
        let last = course.lessons().last().unwrap();
        let mut tab = Browser::new().tab(&format!("#{game}/lesson/{}", last.number));
        for _ in 0..last.stages() {
            tab.press("Skip").omits("no such");
        }
        assert!(tab.address().contains("/puzzle/"));
    }
}

#[test]
fn skip_gives_another_puzzle_each_time() {
    for game in [Game::BritishCanister, Game::Canfield] {
        let mut tab = Browser::new().tab(&format!("#{game}"));
        tab.press("Learn").press("Solve a puzzle");
        let seen: BTreeSet<String> = (0..12)
            .map(|_| tab.press("Skip").address().into())
            .collect();
        assert_eq!(seen.len(), 12);
        for lesson in 1..=7 {
            let first = tab
                .send(Open::Puzzle {
                    game,
                    lesson: Some(lesson),
                })
                .address()
                .to_owned();
            assert_ne!(
                tab.press("Skip").address(),
                first,
                "{game}, lesson {lesson}"
            );
        }
    }
}

#[test]
fn a_solved_task_says_why_it_takes_no_more_moves_and_offers_no_hint() {
    let mut tab = Browser::new().tab("#canfield/puzzle/8k6p3m");
    let solution = current_puzzle(&tab, Game::Canfield).solution;
    let cards = tab.play(&solution).cards();
    assert_eq!(
        tab.play(&[Move::Draw]).says("This one is solved").cards(),
        cards
    );
    assert_eq!(tab.control("Hint"), None);
}

#[test]
fn a_deal_number_is_dealt_by_enter_and_by_either_button() {
    for control in ["Deal number", "Deal Canfield", "Deal a custom game"] {
        let mut tab = Browser::new().tab("#canfield/7");
        tab.press("Canfield, choose a game")
            .type_text("twelve")
            .press(control)
            .says("from 1 to");
        assert_eq!(
            tab.type_text(" 12 ").press(control).address(),
            "#canfield/12"
        );
    }
}

#[test]
fn a_win_card_does_not_call_another_deal_the_same_one() {
    let mut tab = Browser::new().tab("#british-canister/easy/1");
    tab.win();
    assert_eq!(
        tab.omits("Deal again").press("Next deal").address(),
        "#british-canister/easy/2"
    );
}

#[test]
fn recent_games_follow_their_menu() {
    let mut tab = Browser::new().tab("#canfield/7");
    tab.play(&[Move::Draw])
        .visit("#canfield/8&rules=draw=1")
        .play(&[Move::Draw]);
    tab.press("Statistics").says("Deal 8").omits("Deal 7");
    tab.press("Canfield").says("Deal 7").omits("Deal 8");
    tab.press("British Canister")
        .omits("Deal 7")
        .omits("Deal 8");
}

#[test]
fn share_in_a_review_gives_the_position_on_show() {
    let mut tab = Browser::new().tab("#canfield/7");
    tab.play(&[Move::Draw; 3])
        .send(PlayIntent::Review)
        .send(WatchIntent::Seek(1));
    tab.send(Panel::Share).says("#canfield/7&moves=draw |");
}

#[test]
fn with_one_tap_moves_a_tap_on_a_foundation_brings_nothing_down() {
    let mut tab = Browser::new().tab(&link(&scene("return"), &[]));
    assert_eq!(tab.switch_on(Switch::OneTap).tap("TH").played(), []);
}
