//! What the solver answers.

use std::fmt;

use fairdeal_engine::{Card, Move};

/// Whether a position can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A whole winning line, each draw spelt out, which the engine has replayed.
    Winnable(Vec<Move>),
    /// It is proven that no line wins.
    Unwinnable(Reason),
    /// A limit was reached first.
    Unknown,
}

/// What stands in the way of a win, whatever is played. Its cards all lie face up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// In a Canister, these cards can never leave their places. Each is the uppermost such card
    /// of its column.
    Immovable(Vec<Card>),
    /// In Canfield, this base card can never be uncovered, so its foundation can never start.
    BuriedBase(Card),
    /// In Canfield, this card can never leave the top of the reserve.
    StuckReserve(Card),
    /// In Canfield, some card under the reserve's top can never leave the reserve.
    ReserveNeverEmpties,
    /// Every line comes to a dead end, and no simpler cause is known.
    Exhausted,
}

/// Why a position is lost. It displays as a sentence for a player, and never names a face-down
/// card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason(pub(crate) Cause);

impl Reason {
    /// What the sentence says, for a caller that words it differently.
    pub fn cause(&self) -> &Cause {
        &self.0
    }

    /// The cards at fault, for a table to mark. There may be none.
    pub fn blocked(&self) -> &[Card] {
        match &self.0 {
            Cause::Immovable(cards) => cards,
            Cause::BuriedBase(card) | Cause::StuckReserve(card) => std::slice::from_ref(card),
            Cause::ReserveNeverEmpties | Cause::Exhausted => &[],
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (opening, ending) = match self.0 {
            Cause::Immovable(_) => ("Whatever is played, the ", " can never be moved."),
            Cause::BuriedBase(_) => (
                "The ",
                " can never be uncovered, so its foundation can never start.",
            ),
            Cause::StuckReserve(_) => ("The ", " can never leave the reserve."),
            Cause::ReserveNeverEmpties => ("The reserve can never be emptied.", ""),
            Cause::Exhausted => ("Every way of playing on comes to a dead end.", ""),
        };
        f.write_str(opening)?;
        let cards = self.blocked();
        for (index, card) in cards.iter().enumerate() {
            f.write_str(match index {
                0 => "",
                _ if index + 1 == cards.len() => " and ",
                _ => ", ",
            })?;
            f.write_str(&card.name())?;
        }
        f.write_str(ending)
    }
}
