//! What goes with a hint in play: its plan, its buttons and the stock's strip.

use fairdeal_app::*;
use fairdeal_engine::{Card, Move, Pile};

use crate::browser::{Browser, Tab, widgets};

/// Plays by hints until one has a button named `name`.
fn follow_hints_to(tab: &mut Tab, name: &str) {
    while tab.press("Hint").control(name).is_none() {
        let mv = tab.scene().table.hint.expect("the game is not over");
        tab.play(&[mv]);
    }
}

fn strip(tab: &Tab) -> Vec<Card> {
    let seen = |widget: &Widget| match widget.kind {
        Kind::SeenCard(card) => Some(card),
        _ => None,
    };
    widgets(&tab.scene()).into_iter().filter_map(seen).collect()
}

#[test]
fn a_base_card_on_the_waste_is_sent_up() {
    let mut tab = Browser::new().tab("#canfield/daily/2026-12-29&moves=draw");
    tab.press("Hint")
        .says("Send 5 of diamonds up.")
        .omits("peeked");
}

#[test]
fn draw_to_it_makes_the_run_in_one_press_which_one_undo_takes_back() {
    let mut tab = Browser::new().tab("#canfield/easy/2");
    follow_hints_to(&mut tab, "Draw to it");
    let before = tab.played();
    let drawn = tab.press("Draw to it").played().split_off(before.len());
    assert!(drawn.len() > 1 && drawn.iter().all(|&mv| mv == Move::Draw));
    let next = tab.scene().table.hint.and_then(Move::card);
    assert!(next.is_some() && next == tab.position().top(Pile::Waste));
    assert_eq!(tab.press("Undo").played(), before);
}

#[test]
fn a_hint_that_names_a_covered_card_offers_the_stock() {
    let mut tab = Browser::new().tab("#canfield/easy/2");
    follow_hints_to(&mut tab, "Show the stock");
    assert_eq!(strip(&tab), []);
    let hint = tab.scene().table.hint;
    tab.press("Show the stock");
    assert_eq!(
        (
            tab.scene().table.hint,
            tab.control("Show the stock").is_some()
        ),
        (hint, false)
    );
    let knowledge = tab.attempt().history().knowledge();
    assert!(strip(&tab).len() > 3 && strip(&tab).iter().all(|&card| knowledge.has_seen(card)));
}

#[test]
fn a_technique_is_named_and_leads_to_its_lesson() {
    let mut tab = Browser::new().tab("#british-canister/hard/3");
    follow_hints_to(&mut tab, "Lesson: parking");
    let played = tab.says("Plan: free ").says("Park ").played();
    tab.press("Lesson: parking").says("Take a card back");
    assert_eq!(tab.back().scene().mode, "playing");
    assert_eq!(tab.played(), played);
}

#[test]
fn the_idea_keeps_the_plan_and_holds_back_the_move() {
    let mut tab = Browser::new().tab("#british-canister/hard/3&moves=AS-F");
    tab.switch_on(Switch::TwoStepHints).press("Hint");
    assert_eq!(
        tab.says("Plan: free ").says("(1 of ").scene().table.arrow,
        None
    );
    assert!(
        tab.press("Hint")
            .says("(1 of ")
            .scene()
            .table
            .arrow
            .is_some()
    );
}

#[test]
fn reset_does_not_forget_a_stock_that_was_seen() {
    let mut tab = Browser::new().tab("#canfield/daily/2026-12-29");
    tab.switch_on(Switch::NoPeeking)
        .switch_on(Switch::ShowStock);
    tab.press("Hint").says("see the stock");
    tab.play(&[Move::Draw; 12]).press("Reset");
    assert_eq!(strip(&tab).len(), 34);
    assert!(
        tab.press("Hint")
            .omits("see the stock")
            .scene()
            .table
            .hint
            .is_some()
    );
}

#[test]
fn a_deal_that_was_never_winnable_is_called_so_with_a_reason_and_a_review() {
    let mut tab = Browser::new().tab("#canfield/12");
    tab.switch_on(Switch::Outlook).omits("No longer");
    assert!(tab.play(&[Move::Draw]).control("Review").is_some());
    tab.press("Hint")
        .says("This deal cannot be won. ")
        .omits("won. To play on");
    assert!(tab.control("Review").is_some());
}

#[test]
fn a_game_lost_without_peeking_ends_on_a_review() {
    let mut tab = Browser::new().tab("#canfield/12");
    tab.switch_on(Switch::NoPeeking);
    follow_hints_to(&mut tab, "Review");
    assert_eq!(tab.press("Review").scene().mode, "watching reviewing");
}
