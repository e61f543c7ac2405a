//! Sending up every card that is safe to go.

use fairdeal_app::*;
use fairdeal_engine::Position;

use crate::browser::{Browser, Tab};
use crate::{link, moves, scene};

/// The 2 of spades can go up once its Ace has, but a red Ace is buried and may need it.
const ACES: &str = "Game: british-canister
1: AH 3C 4C 5C 6C 7C 8C
2: 9C TC JC QC KC 2S AS
3: 2D 3D 4D 5D 6D 7D AD
4: 8D 9D TD JD QD KD AC
5: 2H 3H 4H 5H 6H 7H
6: 8H 9H TH JH QH KH
7: 3S 4S 5S 6S 7S 8S
8: 2C 9S TS JS QS KS";

fn aces() -> Tab {
    Browser::new().tab(&link(&ACES.parse::<Position>().unwrap(), &[]))
}

#[test]
fn only_safe_cards_go_and_one_undo_brings_them_back() {
    let mut tab = aces();
    assert_eq!(tab.scene().table.long_press, LongPress::SendsUp);
    tab.send(PlayIntent::SendUpSafeCards);
    assert_eq!(tab.played(), moves("AS-F AD-F AC-F"));
    assert_eq!(tab.scene().table.long_press, LongPress::Refused);
    tab.send(PlayIntent::SendUpSafeCards)
        .says("No card is sure to be safe");
    assert_eq!(tab.played().len(), 3);
    assert_eq!(tab.reloaded().press("Undo").played(), []);
}

#[test]
fn a_slow_tap_is_a_tap_with_a_card_in_hand_and_outside_a_game() {
    let mut tab = aces();
    assert_eq!(tab.tap("KS").scene().table.long_press, LongPress::Tap);
    tab.visit("#british-canister/lesson/1")
        .send(PlayIntent::SendUpSafeCards);
    assert_eq!(tab.scene().table.long_press, LongPress::Tap);
    assert_eq!(tab.played(), []);
}

#[test]
fn it_can_win_the_game_and_does_nothing_after_that() {
    let mut tab = Browser::new().tab(&link(&scene("finish-british"), &[]));
    tab.send(PlayIntent::SendUpSafeCards).says("You won!");
    let won = tab.attempt().clone();
    tab.send(PlayIntent::SendUpSafeCards).omits("No card");
    assert_eq!(*tab.attempt(), won);
}
