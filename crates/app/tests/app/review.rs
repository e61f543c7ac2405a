//! Reviews and second tries, with the real coach.

use fairdeal_app::*;
use fairdeal_engine::{Move, Position};

use crate::browser::{Browser, Tab, plain, widgets};
use crate::{blunder, link, moves, scene, solution};

fn reviewed(start: &Position, line: &[Move]) -> Tab {
    let mut tab = Browser::new().tab(&link(start, &[]));
    tab.play(line).send(PlayIntent::Review);
    tab
}

fn lost_game() -> (Tab, Vec<Move>) {
    let lost = blunder(&scene("whole-game"));
    (reviewed(&scene("whole-game"), &lost), lost)
}

/// The entries of the move list, each with whether it is the current one.
fn entries(tab: &Tab) -> Vec<(String, bool)> {
    let scene = tab.scene();
    let entry = |widget: &Widget| match widget.kind {
        Kind::Radio { is_checked } => Some((plain(&widget.text), is_checked)),
        _ => None,
    };
    widgets(&scene).into_iter().filter_map(entry).collect()
}

fn current_entry(tab: &Tab) -> String {
    let mut current = entries(tab);
    current.retain(|(_, is_current)| *is_current);
    assert_eq!(current.len(), 1, "{current:?}");
    current.remove(0).0
}

#[test]
fn the_verdict_comes_first_and_a_step_back_shows_a_better_move() {
    let (mut tab, lost) = lost_game();
    tab.says(&format!("Move {} lost the game. The ", lost.len()));
    assert!(current_entry(&tab).ends_with("lost the game"));
    assert_eq!(entries(&tab).len(), lost.len() + 1);

    tab.press("Step back")
        .says(&format!("Better than move {}: ", lost.len()));
    let better = tab.scene().table.arrow.unwrap();
    tab.press("Play from here").play(&[better]);
    assert_eq!(tab.scene().table.outlook, Outlook::Winnable);
}

#[test]
fn show_me_plays_the_loss_out_and_comes_back() {
    let (mut tab, lost) = lost_game();
    let verdict = (tab.text(), tab.cards());
    tab.press("Show me");
    assert_eq!(tab.scene().table.arrow, lost.last().copied());
    tab.wait_seconds(120)
        .says("Here ")
        .press("Back to the review");
    assert_eq!((tab.text(), tab.cards()), verdict);
    assert_eq!(tab.played(), lost);
}

#[test]
fn a_reload_keeps_the_place_in_show_me() {
    let (mut tab, _) = lost_game();
    let verdict = (tab.text(), tab.cards());
    tab.press("Show me").press("Step forward");
    let shown = (tab.text(), tab.cards());
    let mut tab = tab.blank_reload().blank_reload().answered();
    assert_eq!((tab.text(), tab.cards()), shown);
    tab.send(TableIntent::Cancel);
    assert_eq!((tab.text(), tab.cards()), verdict);
}

#[test]
fn a_second_try_leads_on_into_the_game_and_the_lost_one_is_kept() {
    let (mut tab, lost) = lost_game();
    let (mistake, sound) = lost.split_last().unwrap();
    tab.press("Try it again")
        .play(&[*mistake])
        .says("That move loses. The ");
    tab.press("Take it back").omits("Play on");
    for _ in 0..80 {
        if tab.control("Play on").is_none() {
            let hint = tab.press("Hint").scene().table.hint;
            tab.play(&[hint.unwrap()]);
        }
    }
    let solved = tab.says("Solved").cards();
    tab.press("Play on");
    assert_eq!((tab.scene().mode, tab.cards()), ("playing", solved));
    assert!(tab.played().starts_with(sound) && tab.attempt().is_aided());
    assert!(tab.browser.keeps(&lost) && tab.browser.keeps(&tab.played()));
    tab.win();
    assert!(tab.attempt().is_won());
}

#[test]
fn a_win_shows_its_turning_points_in_order_and_says_what_accuracy_means() {
    let start = scene("whole-game");
    let line = solution(&start);
    let mut tab = reviewed(&start, &line);
    tab.says("You won. ").press("Accuracy 100%");
    tab.says(&format!(
        "no mistake in {} moves made with a win in reach",
        line.len()
    ));
    let mut numbers = Vec::new();
    while tab.control("Next point").is_some() {
        tab.press("Next point").says("would lose");
        let entry = current_entry(&tab);
        assert!(entry.ends_with("a turning point") && tab.scene().table.arrow.is_some());
        numbers.push(entry.split('.').next().unwrap().parse::<usize>().unwrap());
    }
    assert!(!numbers.is_empty() && numbers.is_sorted(), "{numbers:?}");
    let last = tab.text();
    assert_eq!(tab.reloaded().text(), last);
}

#[test]
fn under_no_peeking_a_review_asks_before_it_gives_anything_away() {
    let mut tab = Browser::new().tab("#canfield/26");
    tab.switch_on(Switch::NoPeeking).play(&moves("draw"));
    tab.send(PlayIntent::Review)
        .says("cards that you have not seen");
    for _ in 0..2 {
        tab.omits("never be won")
            .omits("Show me")
            .omits("Try it again");
        let scene = tab.scene();
        assert_eq!(scene.table.outlook, Outlook::Unknown);
        assert!(
            widgets(&scene)
                .iter()
                .all(|widget| !widget.style.contains("winnable"))
        );
        if tab.control("Review without peeking").is_some() {
            tab.press("Review without peeking");
        }
    }
    let mut tab = tab.says("By the cards you have seen").reloaded();
    tab.says("By the cards you have seen").press("Peek");
    tab.says("This deal could never be won. The reserve never gets below 12 cards");
}

#[test]
fn a_review_of_canfield_always_shows_the_stock() {
    let mut tab = Browser::new().tab("#canfield/26");
    let scene = tab
        .play(&moves("draw"))
        .send(PlayIntent::Review)
        .press("Step forward")
        .scene();
    let is_seen = |widget: &&&Widget| matches!(widget.kind, Kind::SeenCard(_));
    assert!(!scene.settings.show_stock);
    assert_eq!(widgets(&scene).iter().filter(is_seen).count(), 3);
}
