//! What each move of a line achieves.

use fairdeal_engine::{Move, Pile};

use super::Effect;
use super::needs::{Need, Trace};
use crate::table::{Landing, is_news, looking_is_free, regroups};

/// `None` if the move speaks for itself.
pub fn effect(trace: &Trace, at: usize) -> Option<Effect> {
    if trace.moves[at] == Move::Draw {
        return of_draw(trace, at);
    }
    if at == trace.finish {
        return Some(Effect::Finishes);
    }
    if trace.gains[at] {
        return of_gain(trace, at);
    }
    enabling(trace, at).or_else(|| leftover(trace, at))
}

fn of_draw(trace: &Trace, at: usize) -> Option<Effect> {
    let end = trace.end_of_draws(at);
    let Some(card) = trace.fetched(end) else {
        let free = looking_is_free(&trace.positions[at]);
        let looks = is_news(trace.knowledge[at], trace.knowledge[end]);
        return looks.then_some(Effect::Looks { free });
    };
    if !trace.can_see(at, card) {
        return Some(Effect::FetchesUnseen);
    }
    let to = Landing::of(&trace.positions[end], trace.moves[end]);
    Some(Effect::Fetches(to))
}

/// A card that goes up for good needs no reason. One off the reserve is worth a word.
fn of_gain(trace: &Trace, at: usize) -> Option<Effect> {
    let before = &trace.positions[at];
    let top = before.top(Pile::Reserve)?;
    if trace.moves[at].card() != Some(top) {
        return Some(Effect::Refills(top));
    }
    Some(match trace.positions[at + 1].top(Pile::Reserve) {
        Some(next) if before.rules().open_reserve() => Effect::TakesOpenReserve(next),
        Some(_) => Effect::TakesReserve { last: false },
        None => Effect::TakesReserve { last: true },
    })
}

/// What the move does for the later move that leads soonest to progress.
fn enabling(trace: &Trace, at: usize) -> Option<Effect> {
    let mut needs = trace.needed_by[at].clone();
    needs.sort_by_key(|&(later, need)| {
        let progress = trace.leads_to[later].unwrap_or(usize::MAX);
        (need == Need::Shift, progress)
    });
    needs.into_iter().find_map(|(later, need)| {
        let helped = trace.moves[later].card()?;
        let is_up = matches!(trace.positions[at].locate(helped).0, Pile::Foundation(_));
        if need == Need::Uncovered && is_up {
            return Some(Effect::FreesNextBack);
        }
        if Some(helped) == trace.moves[at].card() || !trace.can_see(at, helped) {
            return None;
        }
        Some(match need {
            Need::Uncovered => Effect::Frees(helped),
            Need::ParentUncovered(parent) if trace.can_see(at, parent) => Effect::Opens {
                parent,
                child: helped,
            },
            Need::ParentUncovered(_) => return None,
            Need::ParentPlaced(parent) if trace.moves[at].card() == Some(parent) => {
                Effect::Parents(helped)
            }
            Need::ParentPlaced(_) => return None,
            Need::Space => Effect::MakesSpace(helped),
            Need::Predecessor => Effect::LetsUp(helped),
            Need::Reach => Effect::BringsRound(helped),
            Need::Shift => Effect::Shifts(helped),
        })
    })
}

/// The effect of a move on which no later move of a card in sight depends.
fn leftover(trace: &Trace, at: usize) -> Option<Effect> {
    let (before, after) = (&trace.positions[at], &trace.positions[at + 1]);
    let card = trace.moves[at].card()?;
    if trace.moves[at] == Move::ToFoundation(card) && !trace.moves_again(at) {
        return None;
    }
    let mut helped = trace.needed_by[at]
        .iter()
        .map(|&(later, _)| trace.moves[later]);
    if helped.any(|mv| mv.card().is_some_and(|c| !trace.knowledge[at].has_seen(c))) {
        return Some(Effect::Prepares);
    }
    match before.locate(card).0 {
        column @ Pile::Column(_) => {
            Some(after.top(column).map_or(Effect::Empties, Effect::Uncovers))
        }
        Pile::Waste if regroups(before) => Some(Effect::Regroups),
        Pile::Waste => {
            let under = after.top(Pile::Waste)?;
            trace.can_see(at, under).then_some(Effect::Uncovers(under))
        }
        _ => None,
    }
}
