//! Losing moves, and better ones.

use fairdeal_words::{Phrase, say};

use super::{capitalised, step};
use crate::{DeadEnd, Harm, Refutation, Step, Trapped};

/// `Better: 8 of clubs back from its foundation to column 6. It makes a place for the 7 of hearts.`
pub fn better(step: &Step) -> String {
    match step::parts(step) {
        (action, Some(why)) => format!("Better: {action}. {}.", capitalised(&why)),
        (action, None) => format!("Better: {action}."),
    }
}

/// Why a move loses, in a sentence or two. The move itself is "it".
pub fn refutation(refutation: &Refutation) -> Phrase {
    let done = refutation.harm.map(harm).unwrap_or_default();
    Phrase::sentences([done, dead_end(&refutation.dead_end)])
}

/// What a move takes from a better line.
pub(super) fn harm(harm: Harm) -> Phrase {
    match harm {
        Harm::Covers(card) => say!(harm_covers, card),
        Harm::TakesPlace {
            host: Some(parent),
            guest,
        } => say!(harm_takes_parent, parent, card = guest),
        Harm::TakesPlace { host: None, guest } => say!(harm_takes_space, card = guest),
        Harm::LosesHost { host, guest } => say!(harm_loses_parent, parent = host, card = guest),
        Harm::LosesDraw(card) => say!(harm_loses_draw, card),
        Harm::Misplaces { card, .. } => say!(harm_misplaces, card),
    }
}

/// Why a position is lost.
pub fn dead_end(end: &DeadEnd) -> Phrase {
    match *end {
        DeadEnd::ShutIn(ref cards) => Phrase::sentences(cards.iter().map(trapped)),
        DeadEnd::Immovable(ref cards) => say!(dead_end_immovable, cards = cards.as_slice()),
        DeadEnd::BuriedBase(card) => say!(dead_end_buried_base, card),
        DeadEnd::StuckReserve(card) => say!(dead_end_stuck_reserve, card),
        DeadEnd::ReserveStalls => say!(dead_end_reserve_stalls),
        DeadEnd::Everywhere => say!(dead_end_everywhere),
    }
}

fn trapped(&Trapped { card, under }: &Trapped) -> Phrase {
    match under {
        Some(cover) => say!(dead_end_shut_in, card, cover),
        None => say!(dead_end_stays_down, card),
    }
}
