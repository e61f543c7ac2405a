//! Input plays the move that was meant, or none.

use fairdeal_app::*;
use fairdeal_engine::{Card, Move, Pile, Suit};

use crate::browser::{Browser, Tab, plain, widgets};
use crate::{link, moves, scene};

fn at(name: &str) -> Tab {
    Browser::new().tab(&link(&scene(name), &[]))
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn chosen_options(tab: &Tab) -> Vec<String> {
    let scene = tab.scene();
    let mut options = widgets(&scene);
    options.retain(|widget| {
        matches!(
            widget.kind,
            Kind::Option {
                is_chosen: true,
                ..
            }
        )
    });
    options.iter().map(|option| plain(&option.text)).collect()
}

#[test]
fn taps_select_move_and_explain() {
    let mut tab = at("return");
    assert_eq!(
        tab.tap("QH")
            .says("Only one card moves at a time")
            .selected(),
        None
    );
    assert_eq!(tab.tap("KS").selected(), Some(card("KS")));
    assert_eq!(
        tab.tap("JC")
            .says("Only a red 10 can go on the Jack of clubs")
            .selected(),
        Some(card("JC"))
    );
    tab.tap("JC").tap("KS").send(Gesture::Tap {
        pile: Pile::Column(5),
        card: None,
        again: false,
    });
    assert_eq!(tab.played(), moves("JC-F KS-6"));
}

#[test]
fn a_refused_tap_gives_its_reason_and_picks_nothing_off_a_foundation() {
    let mut tab = at("return");
    assert_eq!(
        tab.tap("KS")
            .tap("TS")
            .says("needs the Jack of spades next")
            .selected(),
        None
    );
    assert_eq!(
        tab.tap("KS")
            .tap("KS")
            .says("needs the Jack of spades next")
            .selected(),
        None
    );
    assert_eq!(tab.tap("KS").send(Gesture::LetGo).selected(), None);
    assert_eq!(tab.played(), []);
}

#[test]
fn dragging_a_covered_card_does_not_move_the_selected_one() {
    let mut tab = at("return");
    tab.tap("KS")
        .send(Gesture::Lift(card("QH")))
        .send(Gesture::Drop {
            card: card("QH"),
            on: Pile::Column(5),
        });
    assert_eq!((tab.played(), tab.selected()), (vec![], None));
}

#[test]
fn a_drag_that_something_interrupts_drops_nothing() {
    let mut tab = at("refill");
    tab.send(Gesture::Lift(card("TC")))
        .send(Gesture::Draw)
        .send(Gesture::Drop {
            card: card("TC"),
            on: Pile::Column(2),
        });
    assert_eq!(tab.played(), [Move::Draw]);
}

#[test]
fn with_one_tap_moves_a_double_tap_plays_one_card_but_draws_twice() {
    let mut tab = at("finish-british");
    tab.switch_on(Switch::OneTap).tap("JC").tap("JD");
    tab.send(Gesture::Tap {
        pile: Pile::Column(1),
        card: Some(card("QS")),
        again: true,
    });
    assert_eq!(tab.played(), moves("JC-F JD-F"));

    tab.visit("#canfield/7");
    for again in [false, true] {
        tab.send(Gesture::Tap {
            pile: Pile::Stock,
            card: None,
            again,
        });
    }
    assert_eq!(tab.played(), [Move::Draw; 2]);
}

#[test]
fn the_menus_are_folded_remembered_and_never_left_armed_or_blank() {
    let mut tab = at("refill");
    tab.omits("Stock: draw")
        .press("Move by menu")
        .send(Gesture::ChooseSource(Source::Stock))
        .press("Move");
    assert_eq!(chosen_options(&tab), ["Stock: draw", "Foundation"]);
    tab.send(TableIntent::Cancel)
        .press("Move")
        .says("Choose a card first");
    assert_eq!(tab.played(), [Move::Draw]);

    tab.visit("#british-canister")
        .send(Gesture::ChooseTarget(Some(7)))
        .visit("#canfield");
    assert_eq!(chosen_options(&tab.reloaded()), ["Choose…", "Foundation"]);
    assert_eq!(chosen_options(&tab), ["Choose…", "Foundation"]);
}

#[test]
fn the_coach_leaves_the_game_alone_while_something_else_has_the_table() {
    let browser = Browser::new();
    let mut tab = browser.tab("#canfield/7");
    tab.play(&[Move::Draw]).visit("#analysis").press("Paste");
    tab.type_text(scene("whole-game").to_string())
        .press("Analyse")
        .press("Solution");
    let before = browser.snapshot();
    for intent in [
        Intent::from(Panel::Coach),
        PlayIntent::WayBack.into(),
        TableIntent::Hint.into(),
        PlayIntent::Solution { after: 0 }.into(),
    ] {
        tab.send(intent);
    }
    assert_eq!((tab.scene().mode, browser.snapshot()), ("watching", before));
    assert_eq!(tab.press("Close").scene().mode, "analysing");
}

#[test]
fn a_tap_does_not_silence_a_demonstration() {
    let mut tab = Browser::new().tab("#british-canister/demo");
    let captions = |tab: &Tab| {
        tab.text().replace(
            "You are watching. Choose Play from here, or Close, to play. ",
            "",
        )
    };
    let before = captions(&tab);
    tab.send(Gesture::TapPile(Pile::Foundation(Suit::Clubs)))
        .says("You are watching");
    assert_eq!(captions(&tab), before);
    tab.wait(20_000).says("1 move").omits("You are watching");
}

#[test]
fn the_welcome_keeps_its_room_until_the_game_is_left() {
    let mut tab = Browser::new().tab("#canfield/7");
    tab.play(&[Move::Draw; 20]).says("Got it");
    tab.press("New game").omits("Got it");
}

#[test]
fn shortcuts_work_on_any_keyboard_layout() {
    let tab = at("refill");
    let meaning = |key, code, control| {
        let key = Key {
            key,
            code,
            control,
            ..Key::default()
        };
        tab.model.shortcut(key, false)
    };
    assert_eq!(meaning("я", "KeyZ", true), Some(TableIntent::Undo.into()));
    assert_eq!(meaning("в", "KeyD", false), Some(Gesture::Draw.into()));
    assert_eq!(meaning("z", "KeyW", true), Some(TableIntent::Undo.into()));
    assert_eq!(
        meaning("é", "Digit2", false),
        Some(Gesture::TapPile(Pile::Column(1)).into())
    );
    assert_eq!(meaning(".", "KeyR", false), None);
}
