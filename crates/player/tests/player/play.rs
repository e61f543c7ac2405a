use fairdeal_engine::{Card, DealNumber, Game, Pile, Position, Suit};
use fairdeal_player::{History, Placement, ProgressSearch, Status, finish};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{mv, scene, seeded};

fn card(text: &str) -> Option<Card> {
    text.parse().ok()
}

#[test]
fn stuck_is_exact() {
    for (name, status) in [
        ("stuck", Status::Stuck),
        ("stuck-british", Status::Stuck),
        ("only-by-drawing", Status::Playing),
        ("whole-game", Status::Playing),
        ("false-finish-british", Status::Playing),
    ] {
        let mut search = ProgressSearch::new(&scene(name));
        assert_eq!((0..).find_map(|_| search.step(3)), Some(status), "{name}");
    }
}

#[test]
fn a_finish_is_offered_only_when_it_wins() {
    for name in ["finish", "finish-british"] {
        let line = finish(&scene(name)).unwrap();
        assert!(History::of(scene(name), &line).unwrap().position().is_won());
    }
    for name in ["false-finish", "false-finish-british", "whole-game"] {
        assert_eq!(finish(&scene(name)), None, "{name}");
    }
}

#[test]
fn safe_cards_go_up_and_come_back_with_the_move_that_freed_them() {
    let mut history = History::new(scene("false-finish-british"));
    history.play(mv("KS-6")).unwrap();
    history.play_safe_cards();
    assert!(history.position().is_won());
    history.seek(history.undo_point());
    assert_eq!(history.position(), &scene("false-finish-british"));
    history.seek(history.redo_point());
    assert!(history.position().is_won());
}

#[test]
fn auto_play_leaves_a_returned_card_alone() {
    let mut history = History::new(scene("return"));
    history.play(mv("TH-1")).unwrap();
    history.play_safe_cards();
    assert_eq!(history.position().top(Pile::Column(0)), card("TH"));
}

#[test]
fn a_deal_can_be_entered_card_by_card() {
    let deal = Position::deal(Game::Canfield.rules(), DealNumber::new(5).unwrap());
    let mut placement = Placement::new(deal.rules());
    let first_up = Suit::ALL
        .iter()
        .flat_map(|&s| deal.cards(Pile::Foundation(s)));
    let rest = [deal.reserve(), deal.stock()].concat();
    for card in deal
        .columns()
        .flatten()
        .copied()
        .chain(first_up)
        .chain(rest)
    {
        assert!(placement.missing() > 0);
        placement = Placement::read(&placement.to_string()).unwrap();
        placement.place(Some(card));
    }
    assert_eq!(placement.to_string(), deal.to_string());
    placement.take_back();
    assert_eq!(placement.missing(), 1);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn undo_inverts_every_move_and_redo_repeats_it(
        game in select(Game::ALL),
        seed: u64,
        picks in prop::collection::vec(any::<Index>(), 80),
    ) {
        let mut history = History::new(Position::deal(game.rules(), DealNumber::from_random(seed)));
        let mut seen = vec![history.position().clone()];
        for pick in picks {
            let legal = history.position().legal_moves();
            if !legal.is_empty() {
                history.play(*pick.get(&legal)).unwrap();
                history.play_safe_cards();
                seen.push(history.position().clone());
            }
        }
        for expected in seen.iter().rev() {
            prop_assert_eq!(history.position(), expected);
            history.seek(history.undo_point());
        }
        for expected in &seen {
            prop_assert_eq!(history.position(), expected);
            history.seek(history.redo_point());
        }
    }
}
