//! What a move takes away from a better line.

use fairdeal_engine::{Card, Knowledge, Move, Pile, Position};
use serde::{Deserialize, Serialize};

use crate::table::{Landing, drawable, follow};

/// Why the first move of a line that can no longer be played fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    /// The move covers this card, which the line moves.
    Covers(Card),
    /// It takes the place to which the line moves `guest`: `host`, or else an empty column.
    TakesPlace { host: Option<Card>, guest: Card },
    /// It puts up `host`, on which the line builds `guest`.
    LosesHost { host: Card, guest: Card },
    /// Draws no longer bring round this card, which the line plays.
    LosesDraw(Card),
    /// The line puts the same card somewhere else, where it now cannot go.
    Misplaces { card: Card, to: Landing },
}

impl Harm {
    /// What `made`, which is one move or a run of draws, does to `line`. Both start at `before`.
    /// `None` unless it can be said in terms of the cards that were seen there.
    pub fn of(before: &Position, known: Knowledge, made: &[Move], line: &[Move]) -> Option<Harm> {
        let (mv, known) = (*made.first()?, known.after(before));
        let mut spoilt = (made
            .iter()
            .try_fold(before.clone(), |now, &mv| now.play(mv)))
        .ok()?;
        let at = follow(&mut spoilt, line).err()?;
        let mut meant = before.clone();
        (line[..at].iter().try_for_each(|&mv| meant.apply(mv))).ok()?;
        let (guest, to) = (line[at].card()?, Landing::of(&meant, line[at]));
        let (pile, index) = spoilt.locate(guest);
        let holds_mover = |pile: Pile, index: usize| {
            let card = spoilt.cards(pile).get(index).copied();
            matches!(pile, Pile::Column(_)) && card.is_some() && card == mv.card()
        };
        let place = line[at].destination();
        let harm = if Some(guest) == mv.card() {
            Harm::Misplaces { card: guest, to }
        } else if matches!(pile, Pile::Stock | Pile::Waste) && !drawable(&spoilt).contains(&guest) {
            Harm::LosesDraw(guest)
        } else if let Some(host) = to.host().filter(|&host| mv == Move::ToFoundation(host)) {
            Harm::LosesHost { host, guest }
        } else if holds_mover(place, meant.cards(place).len())
            && spoilt.cards(place).starts_with(&meant.cards(place))
            && to.host() == Landing::of(before, mv).host()
        {
            let host = to.host();
            Harm::TakesPlace { host, guest }
        } else if holds_mover(pile, index + 1) && Landing::of(before, mv).host() == Some(guest) {
            Harm::Covers(guest)
        } else {
            return None;
        };
        (harm.named().into_iter().all(|card| known.has_seen(card))).then_some(harm)
    }

    /// The cards that it names.
    pub fn named(&self) -> Vec<Card> {
        match *self {
            Harm::Covers(card) | Harm::LosesDraw(card) => vec![card],
            Harm::TakesPlace { host, guest } => host.into_iter().chain([guest]).collect(),
            Harm::LosesHost { host, guest } => vec![host, guest],
            Harm::Misplaces { card, to } => [card].into_iter().chain(to.host()).collect(),
        }
    }
}
