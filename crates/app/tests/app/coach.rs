//! Hints, the outlook and reviews, with the real coach.

use fairdeal_app::*;
use fairdeal_engine::{Card, Game, Layout, Move, PlayerView, Position};

use crate::browser::{Browser, Tab, widgets};
use crate::{blunder, link, scene};

fn win_by_hints(tab: &mut Tab) -> (usize, usize) {
    let (mut hints, mut peeked) = (0, 0);
    while tab.scene().table.status != Status::Won {
        let mv = tab
            .press("Hint")
            .scene()
            .table
            .hint
            .unwrap_or_else(|| panic!("{}", tab.text()));
        let (text, knowledge) = (tab.text(), tab.attempt().history().knowledge());
        assert!(
            knowledge.unseen().all(|card| !text.contains(&card.name())),
            "{text}"
        );
        peeked += usize::from(text.contains("peeked"));
        tab.play(&[mv]);
        hints += 1;
        assert!(hints < 600, "hints go in circles");
    }
    (hints, peeked)
}

#[test]
fn hints_alone_win_with_or_without_auto_play_and_seldom_peek() {
    let (mut hints, mut peeked) = (0, 0);
    for game in Game::ALL {
        for (deal, auto_play) in [("easy/3", true), ("medium/2", false), ("hard/1", true)] {
            let mut tab = Browser::new().tab(&format!("#{game}/{deal}"));
            tab.send(Choice::Switch(Switch::AutoPlay, auto_play));
            let counts = win_by_hints(&mut tab);
            assert!(game.layout() == Layout::Canfield || counts.1 == 0);
            (hints, peeked) = (hints + counts.0, peeked + counts.1);
        }
    }
    assert!(peeked * 4 < hints, "{peeked} of {hints}");
}

#[test]
fn a_hint_can_come_in_two_steps() {
    let mut tab = Browser::new().tab("#british-canister/easy/1");
    assert_eq!(
        tab.switch_on(Switch::TwoStepHints)
            .press("Hint")
            .says("Hint again")
            .scene()
            .table
            .hint,
        None
    );
    assert!(
        tab.press("Hint")
            .omits("Hint again")
            .scene()
            .table
            .hint
            .is_some()
    );
}

#[test]
fn under_no_peeking_the_scene_is_the_same_however_the_unseen_cards_lie() {
    for (name, draws) in [
        ("stuck", 0),
        ("stuck", 13),
        ("finish", 0),
        ("refill", 0),
        ("refill", 13),
    ] {
        let start = scene(name);
        let seen = fairdeal_player::History::of(start.clone(), &vec![Move::Draw; draws])
            .unwrap()
            .knowledge();
        let view = PlayerView::new(&start, seen);
        let mut order: Vec<Card> = seen.unseen().collect();
        order.reverse();
        let looks = [start, view.arranged(&order).unwrap()].map(|position: Position| {
            let mut tab = Browser::new().tab(&link(&position, &[]));
            tab.switch_on(Switch::NoPeeking)
                .switch_on(Switch::Outlook)
                .play(&vec![Move::Draw; draws]);
            let quiet = tab.text();
            let table = tab.press("Hint").omits("sees hidden").scene().table;
            (quiet, tab.text(), table.hint, table.status, table.outlook)
        });
        assert_eq!(looks[0], looks[1]);
        assert!(
            looks[0].0.to_lowercase().contains("chance") || looks[0].0.contains("Sure"),
            "{}",
            looks[0].0
        );
    }
}

#[test]
fn the_way_back_and_the_review_find_the_losing_move_which_can_be_tried_again() {
    let start = scene("whole-game");
    let lost = blunder(&start);
    let mut tab = Browser::new().tab(&link(&start, &[]));
    tab.play(&lost)
        .press("Hint")
        .says("can no longer be won")
        .press("Back to the last winnable position");
    assert_eq!(tab.played(), lost[..lost.len() - 1]);
    assert_eq!(tab.press("Redo").scene().table.outlook, Outlook::Unwinnable);

    tab.press("Coach")
        .press("Review this game")
        .says(&format!("Move {} lost the game. ", lost.len()));
    tab.press("Try it again");
    assert_eq!(tab.scene().mode, "learning");
    tab.says("Lesson ").press("Back to my game");
    assert_eq!(tab.played(), lost);
}

#[test]
fn the_review_of_a_canfield_game_draws_the_chance_move_by_move() {
    let mut tab = Browser::new().tab("#canfield/daily/2026-01-04");
    let lost = blunder(&tab.position());
    let scene = tab.play(&lost).send(PlayIntent::Review).scene();
    let graph = widgets(&scene)
        .into_iter()
        .find_map(|widget| match &widget.kind {
            Kind::Graph { percentages } => Some(percentages.len()),
            _ => None,
        });
    assert_eq!(graph, Some(lost.len() + 1));
    tab.says("Chance ")
        .says(&format!("ove {} lost", lost.len()));
}

#[test]
fn a_solution_gives_each_step_its_reason_and_takes_a_run_of_draws_as_one() {
    let mut tab = Browser::new().tab(&link(&scene("only-by-drawing"), &[]));
    tab.send(PlayIntent::Solution { after: 0 });
    let (total, mut steps) = (crate::solution(&tab.position()).len(), 0);
    while !tab.text().contains("The end") {
        tab.says("Move ").press("Step forward");
        steps += 1;
    }
    assert!(steps < total);
    assert_eq!(tab.press("Close").played(), []);
}
