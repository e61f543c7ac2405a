//! A position as its player has it.

use fairdeal_engine::{Card, Knowledge, Position};
use serde::{Deserialize, Serialize};

/// A position, and which of its cards the player has not seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sight {
    pub position: Position,
    pub unseen: Vec<Card>,
}

impl Sight {
    pub fn new(position: &Position, knowledge: Knowledge) -> Sight {
        Sight {
            position: position.clone(),
            unseen: knowledge.unseen().collect(),
        }
    }

    pub fn knowledge(&self) -> Knowledge {
        Knowledge::without(&self.position, &self.unseen)
    }
}
