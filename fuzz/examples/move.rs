//! Any text gives moves that survive being written and are safe to play, or a printable error.
#![no_main]

use fairdeal_engine::{DealNumber, Game, Move, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(mv) = text.parse::<Move>() {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
    match Move::read_all(text) {
        Ok(moves) => {
            let game = Game::ALL[text.len() % Game::ALL.len()];
            let mut position = Position::deal(game.rules(), DealNumber::from_random(0));
            for mv in moves.into_iter().take(50) {
                assert_eq!(mv.to_string().parse(), Ok(mv));
                assert_eq!(
                    position.legal_moves().contains(&mv),
                    position.apply(mv).is_ok()
                );
            }
        }
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 200 && !message.contains(char::is_control));
        }
    }
});
