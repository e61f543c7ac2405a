//! Back goes back, and a reload or a look at the rules keeps the place in every mode.

use fairdeal_app::*;
use fairdeal_engine::{Game, Move};

use crate::browser::{Browser, Tab};
use crate::learn::{current_puzzle, solve_by_hints};
use crate::{blunder, link, scene};

fn at_canfields_page() -> Tab {
    let mut tab = Browser::new().tab("canfield/#canfield/7");
    tab.play(&[Move::Draw]);
    tab
}

/// A tab in each thing that can have the table, some way into it.
fn tabs_under_way() -> Vec<Tab> {
    let mut lesson = at_canfields_page();
    solve_by_hints(lesson.press("First lesson"));
    let first_move = lesson.press("Next").press("Hint").scene().table.hint;
    lesson.play(&[first_move.unwrap()]);

    let mut puzzle = at_canfields_page();
    let solution = current_puzzle(puzzle.visit("#canfield/puzzle/8k6p3m"), Game::Canfield).solution;
    puzzle.play(&solution[..1]);

    let lost = blunder(&scene("whole-game"));
    let [mut review, mut second_try] = [(); 2].map(|()| {
        let mut tab = Browser::new().tab(&link(&scene("whole-game"), &[]));
        tab.play(&lost).send(PlayIntent::Review);
        tab
    });
    second_try.press("Try it again");
    review.send(WatchIntent::Seek(1));

    let mut demonstration = at_canfields_page();
    demonstration
        .visit("#canfield/demo")
        .send(WatchIntent::Seek(5));

    let mut board = at_canfields_page();
    board.send(PlayIntent::Analyse).play(&[Move::Draw]);

    let mut won = Browser::new().tab("canfield/#canfield/easy/1");
    won.win();
    vec![
        lesson,
        puzzle,
        review,
        second_try,
        demonstration,
        board,
        won,
    ]
}

#[test]
fn a_reload_keeps_the_place_in_every_mode() {
    for mut tab in tabs_under_way() {
        let before = (
            tab.scene().mode,
            tab.cards(),
            tab.address().to_owned(),
            tab.history.len(),
        );
        let has_win_card = tab.scene().result.is_some();
        let tab = tab.reloaded();
        assert_eq!(
            (
                tab.scene().mode,
                tab.cards(),
                tab.address().into(),
                tab.history.len()
            ),
            before
        );
        assert_eq!(tab.scene().result.is_some(), has_win_card);
    }
}

#[test]
fn a_look_at_the_rules_keeps_the_place_in_every_mode() {
    let ways_back: [fn(&mut Tab); 3] = [
        |tab| _ = tab.send(Intent::Uncover),
        |tab| _ = tab.back(),
        |tab| _ = tab.send(Event::TableInView(true)),
    ];
    for mut tab in tabs_under_way() {
        let before = (tab.text(), tab.cards(), tab.address().to_owned());
        for come_back in ways_back {
            tab.press("Rules").send(Event::TableInView(false));
            assert!(tab.scene().shows_rules && tab.address() == "#rules");
            come_back(&mut tab);
            assert!(!tab.send(Event::TableInView(true)).scene().shows_rules);
            assert_eq!((tab.text(), tab.cards(), tab.address().into()), before);
        }
        let mut tab = tab.press("Rules").reloaded();
        assert!(tab.scene().shows_rules);
        assert_eq!(tab.send(Intent::Uncover).cards(), before.1);
    }
}

#[test]
fn keys_do_nothing_to_a_table_that_the_rules_cover() {
    let mut tab = at_canfields_page();
    for (key, code) in [("d", "KeyD"), ("n", "KeyN")] {
        let key = Key {
            key,
            code,
            ..Key::default()
        };
        assert_eq!(tab.press("Rules").model.shortcut(key, false), None);
        assert!(tab.back().model.shortcut(key, false).is_some());
    }
}

#[test]
fn back_returns_to_the_other_game_with_its_own_page_and_forward_undoes_that() {
    let mut tab = at_canfields_page();
    tab.press("Canfield, choose a game")
        .press("British Canister");
    let whereabouts = |tab: &Tab| {
        (
            tab.history[tab.at].page,
            tab.scene().page,
            tab.address().to_owned(),
        )
    };
    let british = Some(Game::BritishCanister);
    let there = (british, british, "#british-canister/easy/1".to_owned());
    assert_eq!(whereabouts(&tab), there);

    let canfield = Some(Game::Canfield);
    assert_eq!(
        whereabouts(tab.back()),
        (canfield, canfield, "#canfield/7".into())
    );
    assert_eq!((tab.played().len(), tab.panel()), (1, None));
    assert_eq!(whereabouts(tab.forward()), there);
}

#[test]
fn back_closes_a_dialog_and_closing_one_leaves_nothing_to_go_back_through() {
    let mut tab = at_canfields_page();
    for (name, panel) in [
        ("Settings", Panel::Settings),
        ("Daily", Panel::Daily),
        ("More", Panel::More),
    ] {
        assert_eq!(tab.press(name).back().panel(), None);
        assert_eq!(tab.forward().panel(), Some(panel));
        assert_eq!((tab.press("Close").at, tab.played().len()), (0, 1));
    }
}

#[test]
fn back_leaves_a_series_of_lessons_or_a_review_and_moves_add_no_entry() {
    let mut tab = at_canfields_page();
    tab.play(&[Move::Draw; 3]).press("Undo");
    assert_eq!(tab.history.len(), 1);

    let cards = tab
        .press("Learn")
        .press("1. ")
        .press("Skip")
        .press("Skip")
        .press("Skip")
        .cards();
    assert_eq!(
        (tab.back().scene().mode, tab.played().len()),
        ("playing", 3)
    );
    assert_eq!(tab.forward().cards(), cards);

    tab.back().press("Coach").press("Review this game");
    assert_eq!(
        (tab.back().scene().mode, tab.panel(), tab.at),
        ("playing", None, 0)
    );
    assert_eq!(tab.forward().scene().mode, "watching reviewing");
}

#[test]
fn every_address_of_the_last_release_opens_the_same_cards() {
    let file = std::fs::read_to_string(fairdeal_cases::path("saves/addresses-2.json")).unwrap();
    for link in serde_json::from_str::<Vec<serde_json::Value>>(&file).unwrap() {
        let address = link["address"].as_str().unwrap();
        let mut tab = Browser::new().blank_tab(address);
        tab.answer_all();
        tab.omits("Could not open");
        let Some(piles) = link["cards"].as_object() else {
            continue;
        };
        let shown = tab.scene().table.piles;
        assert_eq!(
            shown.iter().filter(|pile| !pile.cards.is_empty()).count(),
            piles.len(),
            "{address}"
        );
        for (name, cards) in piles {
            let pile = shown
                .iter()
                .find(|shown| shown.pile.to_string() == *name)
                .unwrap();
            let mut ours: Vec<String> = pile
                .cards
                .iter()
                .map(|shown| shown.card.to_string())
                .collect();
            // Only the top of a squared pile is in the page.
            ours.drain(..ours.len().saturating_sub(cards.as_array().unwrap().len()));
            assert_eq!(serde_json::json!(ours), *cards, "{address}: {name}");
        }
    }
}

#[test]
fn a_dialog_opens_again_after_a_link_to_the_deal_behind_it() {
    let mut tab = Browser::new().tab("#canfield/7");
    tab.press("Settings").visit("#canfield/7");
    assert_eq!(tab.press("Settings").panel(), Some(Panel::Settings));
}

#[test]
fn closing_a_dialog_keeps_the_game_after_a_link_to_its_own_address() {
    let mut tab = Browser::new().tab("#canfield/7");
    tab.visit("#canfield/8").play(&[Move::Draw]);
    tab.visit("#canfield/8").press("Settings").press("Close");
    assert_eq!((tab.address(), tab.played().len()), ("#canfield/8", 1));

    // Here the link fails, for want of its list, while the dialog is open.
    tab.visit("#canfield/hard/1").play(&[Move::Draw]);
    let mut tab = tab.blank_reload();
    let link = tab.follow_link("#canfield/hard/1");
    tab.send(link).send(Panel::Settings);
    while let Some(name) = tab.fetches.pop() {
        tab.send(Event::Fetched { name, bytes: None });
    }
    tab.press("Close");
    assert_eq!((tab.address(), tab.played().len()), ("#canfield/hard/1", 1));
    assert_eq!(tab.back().address(), "#canfield/8");
}

#[test]
fn closing_a_dialog_keeps_the_game_after_going_back_to_a_link_that_never_opened() {
    let mut tab = Browser::new().tab("#canfield/7").blank_reload();
    tab.visit("#canfield/hard/1").visit("#canfield/8");
    tab.back().send(Panel::Settings);
    while let Some(name) = tab.fetches.pop() {
        tab.send(Event::Fetched { name, bytes: None });
    }
    assert_eq!(tab.press("Close").address(), "#canfield/8");
    assert_eq!(tab.back().address(), "#canfield/7");
}

#[test]
fn a_reload_keeps_a_game_that_another_tab_overtook_while_storage_was_full() {
    let browser = Browser::new();
    let mut tab = browser.tab("#canfield/7");
    tab.play(&[Move::Draw]);
    let mut other = browser.tab("#canfield/7");
    browser.quota.set(0);
    tab.hear_other_tabs().play(&[Move::Draw; 2]);
    browser.quota.set(usize::MAX);
    other.play(&[Move::Draw]);
    // Stopping the clock saves the time, and with it the moves that were waiting.
    tab.press("Settings").press("Close");
    assert_eq!(tab.omits("not being saved").reloaded().played().len(), 3);
    let kept = browser.attempts();
    let mut lengths = Vec::from_iter(kept.iter().map(|attempt| attempt.history().len()));
    lengths.sort();
    assert_eq!(lengths, [2, 3]);
}
