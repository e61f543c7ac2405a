//! A few moves that show a game's rules, each with a caption.

use fairdeal_engine::{Move, Position};
use serde::Deserialize;

use crate::asset::position_from_lines;

#[derive(Clone, Debug, PartialEq)]
pub struct Demonstration {
    pub start: Position,
    pub moves: Vec<Move>,
    /// The message for the start, and one for after each move.
    pub(crate) captions: Vec<String>,
}

#[derive(Deserialize)]
struct Written {
    #[serde(deserialize_with = "position_from_lines")]
    position: Position,
    opening: String,
    steps: Vec<WrittenStep>,
}

#[derive(Deserialize)]
struct WrittenStep {
    r#move: Move,
    say: String,
}

impl Demonstration {
    pub fn read(file: &str) -> Option<Demonstration> {
        let written: Written = serde_json::from_str(file).ok()?;
        let mut demonstration = Demonstration {
            start: written.position,
            moves: Vec::new(),
            captions: vec![written.opening],
        };
        for step in written.steps {
            demonstration.moves.push(step.r#move);
            demonstration.captions.push(step.say);
        }
        Some(demonstration)
    }
}
