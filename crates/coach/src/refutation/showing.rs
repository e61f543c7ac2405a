//! Which cards a sentence may name: those that its reader can look at.

use fairdeal_engine::{Card, Knowledge, Pile, Position};

use crate::table::{can_see, face_up};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// The columns and the reserve's face-up cards. A card that is stuck there stays in view.
    Table,
    /// All that lies face up, and the strip of the stock's seen cards.
    Seen(Knowledge),
    /// Every card but those covered on a foundation, as in a puzzle.
    Everything,
}

impl Showing {
    pub fn shows(self, position: &Position, card: Card) -> bool {
        match (self, position.locate(card).0) {
            (Showing::Table, Pile::Stock | Pile::Waste | Pile::Foundation(_)) => false,
            (Showing::Seen(known), _) => can_see(position, known, card),
            (Showing::Everything, Pile::Stock | Pile::Waste | Pile::Reserve) => true,
            _ => face_up(position, card),
        }
    }

    /// What is on show once the game has reached `position`.
    pub(super) fn after(self, position: &Position) -> Showing {
        match self {
            Showing::Seen(known) => Showing::Seen(known.after(position)),
            other => other,
        }
    }
}
