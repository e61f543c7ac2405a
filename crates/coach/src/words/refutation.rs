//! Lost positions, losing moves, and how they play out.

use fairdeal_engine::Card;
use fairdeal_words::{Phrase, say};

use crate::refutation::{DeadEnd, Ending, Harm, Jam, Parent, Passed, Seat};

/// Why a move has lost.
pub fn refutation(done: Option<Harm>, end: &DeadEnd) -> Phrase {
    let Account { cause, outcome } = account(done, end);
    Phrase::sentences([cause, outcome])
}

/// The same without its last sentence, for a caller that has an outcome of its own to name.
pub fn cause_of_loss(done: Option<Harm>, end: &DeadEnd) -> Phrase {
    account(done, end).cause
}

struct Account {
    cause: Phrase,
    outcome: Phrase,
}

fn account(done: Option<Harm>, end: &DeadEnd) -> Account {
    let whole = |cause| Account {
        cause,
        outcome: Phrase::default(),
    };
    let Some(done) = done else {
        return whole(dead_end(end));
    };
    let outcome = match (done, end) {
        (Harm::Covers { card, .. } | Harm::Joins { card, .. }, DeadEnd::Jammed(jam))
            if jam.card == card =>
        {
            return covered_for_good(jam);
        }
        (_, DeadEnd::Jammed(jam)) if Some(jam.card) == done.hindered() => {
            return stranded(done, jam);
        }
        (
            Harm::Regroups {
                card,
                wanted: Some(wanted),
            },
            DeadEnd::NeverDrawn { card: lost, .. },
        ) if *lost == Some(wanted) => {
            return whole(say!(harm_regroups_for_good, card, wanted));
        }
        (Harm::DrawsPast { .. }, _) => Phrase::default(),
        (_, DeadEnd::Everywhere | DeadEnd::ReserveResists { .. } | DeadEnd::BeyondReserve) => {
            Phrase::default()
        }
        (_, DeadEnd::Jammed(jam)) => stays(jam, false),
        (_, DeadEnd::ReserveStalls { .. }) => say!(dead_end_reserve_now),
        (
            _,
            &DeadEnd::NeverDrawn {
                card: Some(card), ..
            },
        ) => say!(dead_end_never_drawn_now, card),
        (_, DeadEnd::NeverDrawn { .. } | DeadEnd::StaysDown(_)) => dead_end(end),
    };
    let cause = harm(done);
    Account { cause, outcome }
}

/// The card that `done` hinders can never be played.
fn stranded(done: Harm, jam: &Jam) -> Account {
    let because = match done {
        Harm::TakesParent { parent, .. } => other_parents(jam, Some(parent)),
        Harm::SendsUpParent { card, .. } => other_parents(jam, Some(card)),
        Harm::TakesSpace { .. } => say!(no_other_space, lacks_parents = jam.lacks_parents),
        _ => parents(jam),
    };
    Account {
        cause: Phrase::sentences([harm(done), because]),
        outcome: stays(jam, true),
    }
}

/// What a move has taken from a better line.
pub(super) fn harm(harm: Harm) -> Phrase {
    match harm {
        Harm::TakesParent {
            card,
            parent,
            rival,
        } => match rival {
            Some(rival) => say!(harm_takes_parent, card, parent, rival),
            None => say!(harm_takes_parent_from_hidden, card, parent),
        },
        Harm::TakesSpace { card, rival } => match rival {
            Some(rival) => say!(harm_takes_space, card, rival),
            None => say!(harm_takes_space_from_hidden, card),
        },
        Harm::Covers { card, covered } => say!(harm_covers, card, covered),
        Harm::SendsUpParent { card, child } => match child {
            Some(child) => say!(harm_sends_up_parent, card, child),
            None => say!(harm_sends_up_parent_of_hidden, card),
        },
        Harm::Joins { card, parent } => say!(harm_joins, card, parent),
        Harm::Regroups { card, wanted } => match wanted {
            Some(wanted) => say!(harm_regroups, card, wanted),
            None => say!(harm_regroups_hidden, card),
        },
        Harm::DrawsPast { card, passed } => match passed {
            Passed::ForGood => say!(harm_draws_past_for_good, card),
            Passed::OutOfStep => say!(harm_draws_past_out_of_step, card),
            Passed::CostsRedeal => say!(harm_draws_past_costs_redeal, card),
        },
    }
}

/// Why a position is lost.
pub fn dead_end(end: &DeadEnd) -> Phrase {
    match *end {
        DeadEnd::Jammed(ref jam) => {
            let because = parents(jam);
            let follows = !because.is_empty();
            Phrase::sentences([because, stays(jam, follows)])
        }
        DeadEnd::NeverDrawn { card, has_redeal } => match card {
            Some(card) => say!(dead_end_never_drawn, has_redeal, card),
            None => say!(dead_end_hidden_never_drawn, has_redeal),
        },
        DeadEnd::ReserveResists { best } => say!(dead_end_reserve_resists, best),
        DeadEnd::StaysDown(card) => say!(dead_end_stays_down, card),
        DeadEnd::ReserveStalls { left } => say!(dead_end_reserve_stalls, left),
        DeadEnd::BeyondReserve => say!(dead_end_beyond_reserve),
        DeadEnd::Everywhere => say!(dead_end_everywhere),
    }
}

/// What stands in the way at the end of a sequel.
pub fn ending(ending: Ending) -> Phrase {
    match ending {
        Ending::NoParent(card) => say!(ending_no_parent, card),
        Ending::NoSpace(card) => say!(ending_no_space, card),
        Ending::Covered { card, by } => say!(ending_covered, card, by),
        Ending::OutOfReach(Some(card)) => say!(ending_out_of_reach, card),
        Ending::OutOfReach(None) => say!(ending_hidden_out_of_reach),
        Ending::StuckReserve(card) => say!(ending_stuck_reserve, card),
        Ending::Standstill => say!(ending_standstill),
    }
}

/// The card that has just moved can never move again.
fn covered_for_good(jam: &Jam) -> Account {
    let card = jam.card;
    let covers = match jam.seat {
        Seat::OnBase(under) | Seat::On { under, .. } => say!(harm_covers_for_good, card, under),
        Seat::Bottom | Seat::Reserve | Seat::Stock => stays(jam, false),
    };
    Account {
        cause: Phrase::sentences([covers, other_parents(jam, None)]),
        outcome: match jam.seat {
            Seat::OnBase(_) => say!(base_never_starts),
            Seat::On { under, shut_in } if under != shut_in => say!(so_shut_in, shut_in),
            _ => Phrase::default(),
        },
    }
}

/// That a jammed card stays where it is. It `follows` from what has just been said, or stands alone.
fn stays(jam: &Jam, follows: bool) -> Phrase {
    let card = jam.card;
    match jam.seat {
        Seat::On { under, shut_in } if under == shut_in => say!(jam_on, follows, card, under),
        Seat::On { shut_in, .. } => say!(jam_shuts_in, follows, card, shut_in),
        Seat::OnBase(base) => say!(jam_on_base, follows, card, base),
        Seat::Bottom => say!(jam_at_bottom, follows, card),
        Seat::Reserve => say!(jam_in_reserve, follows, card),
        Seat::Stock => say!(jam_in_stock, follows, card),
    }
}

/// What has become of each parent of a jammed card.
fn parents(jam: &Jam) -> Phrase {
    let card = jam.card;
    match jam.parents[..] {
        [] if jam.lacks_parents => say!(parents_none, card),
        [] => Phrase::default(),
        [only] => parent(card, only, "only"),
        [Parent::Up(_), Parent::Up(_)] => say!(parents_both_up, card),
        [
            Parent::Buried { parent: first, .. },
            Parent::Buried { parent: second, .. },
        ] => {
            say!(parents_both_buried, card, first, second)
        }
        [Parent::Late(_), Parent::Late(_)] => say!(parents_never_free, card),
        [late @ Parent::Late(_), known] | [known, late] => {
            Phrase::sentences([parent(card, known, "first"), parent(card, late, "second")])
        }
        _ => say!(parents_never_free, card),
    }
}

/// The same, when one has just been spoken of: `spoken_of`, or the one that it lies on.
fn other_parents(jam: &Jam, spoken_of: Option<Card>) -> Phrase {
    let others = jam
        .parents
        .iter()
        .filter(|parent| Some(parent.card()) != spoken_of);
    match others.collect::<Vec<_>>()[..] {
        [] => Phrase::default(),
        [&other] => parent(jam.card, other, "second"),
        _ => say!(parents_no_other),
    }
}

/// `which` says whether this is the `first` or `second` parent spoken of, or the `only` one.
fn parent(card: Card, parent: Parent, which: &str) -> Phrase {
    match parent {
        Parent::Buried { parent, lid } if lid == card => say!(parent_beneath, which, card, parent),
        Parent::Buried { parent, lid } => say!(parent_buried, which, card, parent, lid),
        Parent::Taken { parent, by } => say!(parent_taken, which, card, parent, by),
        Parent::Up(_) => say!(parent_up, which, card),
        Parent::InStock(parent) => say!(parent_in_stock, which, card, parent),
        Parent::InReserve(parent) => say!(parent_in_reserve, which, card, parent),
        Parent::Late(_) => say!(parent_late, which, card),
    }
}
