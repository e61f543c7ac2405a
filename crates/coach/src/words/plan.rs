//! The fair coach's plans and chances.

use fairdeal_words::{Phrase, say};

use crate::{Landing, Plan, Prospect, Purpose};

/// A chance, no more exactly than the coach knows it: `about 6 in 10`.
pub fn chance(chance: Option<f32>) -> Phrase {
    let Some(chance) = chance else {
        return say!(rough_chance_unmeasured);
    };
    match (chance * 10.0).round() as u8 {
        _ if chance <= 0.0 => say!(rough_chance_none),
        _ if chance >= 1.0 => say!(rough_chance_sure),
        0 => say!(rough_chance_slight),
        10.. => say!(rough_chance_almost_sure),
        tenths => say!(rough_chance_tenths, tenths),
    }
}

/// What a whole plan is for.
pub fn plan(plan: &Plan) -> Phrase {
    match plan.purpose {
        Purpose::Win if plan.moves.is_empty() => say!(purpose_won),
        other if !plan.salvage.is_empty() => {
            Phrase::sentences([purpose(other), say!(purpose_salvage)])
        }
        other => purpose(other),
    }
}

pub fn purpose(purpose: Purpose) -> Phrase {
    match purpose {
        Purpose::Look { free: true } => say!(purpose_look_free),
        Purpose::Look { free: false } => say!(purpose_look),
        Purpose::Uncover(card) => say!(purpose_uncover, card),
        Purpose::Reserve { card, to, next } => {
            let play = match to {
                Landing::Foundation => say!(purpose_reserve_up, card),
                Landing::On { parent, .. } => say!(purpose_reserve_on, card, parent),
                Landing::Space { .. } => say!(purpose_reserve_to_space, card),
            };
            Phrase::sentences([play, prospect(next)])
        }
        Purpose::Refill { column, card, next } => {
            let play = say!(purpose_refill, column = column + 1, card);
            Phrase::sentences([play, prospect(next)])
        }
        Purpose::Win => say!(purpose_win),
        Purpose::Lost => say!(purpose_lost),
        Purpose::Undecided => say!(purpose_undecided),
        Purpose::Stuck => say!(purpose_stuck),
        Purpose::Blocked => say!(purpose_blocked),
        Purpose::Cards => say!(purpose_cards),
        Purpose::NoMoreCards => say!(purpose_no_more_cards),
    }
}

fn prospect(Prospect { playable, unseen }: Prospect) -> Phrase {
    say!(purpose_prospect, playable, unseen)
}
