//! What a move takes away from a better line.

use fairdeal_engine::{Card, Move, Pile, Position};
use serde::{Deserialize, Serialize};

use super::limits::card_over;
use super::replay::{Replay, Snag};
use super::showing::Showing;
use crate::table::{Landing, drawable};

/// `card` is the one that moved, or was drawn past. Another card is `None` if it is not on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    /// It goes on `parent`, where the line builds `rival`.
    TakesParent {
        card: Card,
        parent: Card,
        rival: Option<Card>,
    },
    /// It fills a space, and the line has none left for `rival`.
    TakesSpace { card: Card, rival: Option<Card> },
    /// It goes on `covered`, which the line plays.
    Covers { card: Card, covered: Card },
    /// It goes up, and the line builds `child` on it.
    SendsUpParent { card: Card, child: Option<Card> },
    /// It goes on `parent`. The line moves it on later with other cards, which it now cannot do.
    Joins { card: Card, parent: Card },
    /// It leaves the waste, so that draws no longer bring round `wanted` when the line plays that.
    Regroups { card: Card, wanted: Option<Card> },
    /// The move is a draw. The line plays `card`, the top of the waste, before it draws.
    DrawsPast { card: Card, passed: Passed },
}

/// What becomes of the waste's top card after a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Passed {
    /// No redeal is left to bring it back.
    ForGood,
    /// On the next pass it is not the last of its three.
    OutOfStep,
    /// It comes round again, at the cost of one of the redeals.
    CostsRedeal,
}

impl Harm {
    /// The first thing that `mv` does to `line`. Both start at `before`.
    pub fn of(before: &Position, mv: Move, line: &[Move]) -> Option<Harm> {
        let replay = Replay::new(before, mv, line)?;
        match mv {
            Move::Draw => Harm::of_draw(before, &replay),
            _ => Harm::of_snag(before, mv, replay.snags.first()?),
        }
    }

    /// All that `mv` does to the line of `replay`, in the order in which the line meets it.
    pub(super) fn all(before: &Position, mv: Move, replay: &Replay) -> Vec<Harm> {
        if mv == Move::Draw {
            return Harm::of_draw(before, replay).into_iter().collect();
        }
        let snags = replay.snags.iter();
        snags
            .filter_map(|snag| Harm::of_snag(before, mv, snag))
            .collect()
    }

    fn of_draw(before: &Position, replay: &Replay) -> Option<Harm> {
        let card = before.top(Pile::Waste)?;
        let (then, _) = replay.intended.iter().find(|(_, play)| play.card == card)?;
        if then.waste() != before.waste() || then.redeals_used() != before.redeals_used() {
            return None;
        }
        let passed = match before.redeals_left() {
            Some(0) => Passed::ForGood,
            _ if !drawable(&replay.start).contains(&card) => Passed::OutOfStep,
            Some(_) => Passed::CostsRedeal,
            None => return None,
        };
        Some(Harm::DrawsPast { card, passed })
    }

    fn of_snag(before: &Position, mv: Move, Snag { play, position }: &Snag) -> Option<Harm> {
        let (card, other) = (mv.card()?, Some(play.card));
        let is_in_talon = matches!(position.locate(play.card).0, Pile::Stock | Pile::Waste);
        if is_in_talon && !drawable(position).contains(&play.card) {
            let has_threes = before.rules().draw() > 1 && before.redeals_left() != Some(0);
            let regroups = has_threes && before.top(Pile::Waste) == Some(card);
            return regroups.then_some(Harm::Regroups {
                card,
                wanted: other,
            });
        }
        match Landing::of(before, mv) {
            Landing::Foundation => {
                let is_missed = play.to.parent() == Some(card);
                is_missed.then_some(Harm::SendsUpParent { card, child: other })
            }
            Landing::Space { column } => {
                let is_there = position.column(column.into()).first() == Some(&card);
                let is_last = !position.columns().any(<[Card]>::is_empty);
                let is_missed = is_there && is_last && matches!(play.to, Landing::Space { .. });
                is_missed.then_some(Harm::TakesSpace { card, rival: other })
            }
            Landing::On { parent, .. } => {
                if card_over(position, parent) != Some(card) {
                    None
                } else if play.card == parent {
                    Some(Harm::Covers {
                        card,
                        covered: parent,
                    })
                } else if play.card == card {
                    position
                        .can_lift(card)
                        .err()
                        .map(|_| Harm::Joins { card, parent })
                } else if play.to.parent() == Some(parent) {
                    Some(Harm::TakesParent {
                        card,
                        parent,
                        rival: other,
                    })
                } else {
                    None
                }
            }
        }
    }

    /// The same with no card named that is out of sight in `position`, if it can be said so.
    pub fn as_shown(mut self, position: &Position, showing: Showing) -> Option<Harm> {
        let shows = |card: &Card| showing.shows(position, *card);
        let is_sayable = match &mut self {
            Harm::TakesParent {
                card, rival: other, ..
            }
            | Harm::TakesSpace { card, rival: other }
            | Harm::SendsUpParent { card, child: other }
            | Harm::Regroups {
                card,
                wanted: other,
            } => {
                *other = other.filter(shows);
                shows(card)
            }
            Harm::Covers { card, .. } | Harm::Joins { card, .. } | Harm::DrawsPast { card, .. } => {
                shows(card)
            }
        };
        is_sayable.then_some(self)
    }

    /// The card that it leaves without a way to be played.
    pub fn hindered(self) -> Option<Card> {
        match self {
            Harm::TakesParent { rival, .. } | Harm::TakesSpace { rival, .. } => rival,
            Harm::SendsUpParent { child, .. } => child,
            Harm::Regroups { wanted, .. } => wanted,
            Harm::Covers { card, .. } | Harm::Joins { card, .. } | Harm::DrawsPast { card, .. } => {
                Some(card)
            }
        }
    }
}
