use fairdeal_engine::{Card, DealNumber, Game, Pile, Position};
use fairdeal_player::History;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{mv, scene, seeded};

fn card(text: &str) -> Option<Card> {
    text.parse().ok()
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
