//! A card that can never be played, and what has become of its parents.

use fairdeal_engine::{Card, Groups, Layout, Pile, Position};
use serde::{Deserialize, Serialize};

use super::limits::{Limits, card_over};
use super::showing::Showing;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Jam {
    pub card: Card,
    pub seat: Seat,
    /// The cards that it could be built on, but for one that it lies on.
    pub parents: Vec<Parent>,
    /// Whether the rules give it none, as with a King in a Canister.
    pub lacks_parents: bool,
}

/// Where a jammed card stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    /// On `under`, in a column. `shut_in` is that card or one below, and is never uncovered.
    On { under: Card, shut_in: Card },
    /// On a base card, whose foundation can never start.
    OnBase(Card),
    /// At the bottom of a column, which is never emptied.
    Bottom,
    /// On top of the reserve.
    Reserve,
    /// In the stock and waste.
    Stock,
}

/// Why a jammed card never gets to one of its parents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parent {
    /// It is never uncovered. `lid` lies over it, and is never played.
    Buried { parent: Card, lid: Card },
    /// `by` is built on it for good.
    Taken { parent: Card, by: Card },
    /// It has gone to its foundation.
    Up(Card),
    /// It never leaves the stock and waste.
    InStock(Card),
    /// It never leaves the reserve.
    InReserve(Card),
    /// It is never free when the card is. The card may be one that is not on show.
    Late(Card),
}

impl Parent {
    pub fn card(self) -> Card {
        match self {
            Parent::Buried { parent, .. } | Parent::Taken { parent, .. } => parent,
            Parent::Up(card)
            | Parent::InStock(card)
            | Parent::InReserve(card)
            | Parent::Late(card) => card,
        }
    }

    fn of(parent: Card, position: &Position, limits: &Limits, showing: Showing) -> Parent {
        if let Some(lid) = limits.lid(position, parent) {
            let is_built =
                card_over(position, parent) == Some(lid) && position.builds_on(lid, parent);
            if is_built {
                return Parent::Taken { parent, by: lid };
            }
            return Parent::Buried { parent, lid };
        }
        match position.locate(parent) {
            (Pile::Foundation(_), _) => Parent::Up(parent),
            _ if !showing.shows(position, parent) => Parent::Late(parent),
            (Pile::Stock | Pile::Waste, _) if limits.never_played.contains(parent) => {
                Parent::InStock(parent)
            }
            (Pile::Reserve, index) if index < limits.reserve_floor => Parent::InReserve(parent),
            _ => Parent::Late(parent),
        }
    }
}

impl Jam {
    /// The jam of `card`, if it is on show and proven never to be played. Of the cards that it
    /// shuts in, `wanted` is the one to name.
    pub(super) fn of(
        card: Card,
        position: &Position,
        limits: &Limits,
        showing: Showing,
        wanted: Option<Card>,
    ) -> Option<Jam> {
        if !showing.shows(position, card) {
            return None;
        }
        let is_fixed = limits.never_played.contains(card);
        // A card of the reserve is to blame only if some line gets as far as it.
        let is_reached = limits.best_reserve == limits.reserve_floor;
        let seat = match position.locate(card) {
            (Pile::Reserve, index) if index + 1 == limits.reserve_floor && is_reached => {
                Seat::Reserve
            }
            (Pile::Stock | Pile::Waste, _) if is_fixed => Seat::Stock,
            (Pile::Column(_), 0) if is_fixed => Seat::Bottom,
            (Pile::Column(column), index) if is_fixed => seat_on(
                &position.column(column.into())[..index],
                position,
                limits,
                wanted,
            ),
            _ => return None,
        };
        let can_be_built = match seat {
            Seat::On { .. } | Seat::OnBase(_) => position.rules().groups() != Groups::Column,
            _ => true,
        };
        let is_way_out = |&parent: &Card| {
            can_be_built
                && position.builds_on(card, parent)
                && card_over(position, parent) != Some(card)
        };
        let parents = Card::all().filter(is_way_out);
        Some(Jam {
            card,
            seat,
            lacks_parents: !Card::all().any(|parent| position.builds_on(card, parent)),
            parents: parents
                .map(|parent| Parent::of(parent, position, limits, showing))
                .collect(),
        })
    }

    /// The card, and any that it shuts in.
    pub fn cards(&self) -> Vec<Card> {
        match self.seat {
            Seat::On { shut_in, .. } | Seat::OnBase(shut_in) => vec![self.card, shut_in],
            Seat::Bottom | Seat::Reserve | Seat::Stock => vec![self.card],
        }
    }
}

/// The seat of a fixed card that has `below` under it.
fn seat_on(below: &[Card], position: &Position, limits: &Limits, wanted: Option<Card>) -> Seat {
    let under = below[below.len() - 1];
    let mut covered = vec![under];
    for pair in below.windows(2).rev() {
        if !limits.never_played.contains(pair[1]) {
            break;
        }
        covered.push(pair[0]);
    }
    let urgency = |&card: &Card| (Some(card) != wanted, card.rank().above(position.base()));
    let shut_in = covered.into_iter().min_by_key(urgency).unwrap_or(under);
    let is_base = position.rules().layout() == Layout::Canfield && under.rank() == position.base();
    if is_base && shut_in == under {
        return Seat::OnBase(under);
    }
    Seat::On { under, shut_in }
}
