//! Why a line does not make a move that invites playing.

use std::cmp::Reverse;

use fairdeal_engine::{Card, Move, Pile, Position};

use super::needs::Trace;
use super::{Objection, Warning};
use crate::table::{Landing, draws_to, follow, is_news, looking_is_free, regroups};

/// So many rivals of a move are looked into.
const RIVALS: usize = 3;

/// How strongly a move invites playing, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Appeal {
    FromWaste,
    Builds,
    FromReserve,
    GoesUp,
}

/// `None` for a move that makes no plain progress.
fn appeal(position: &Position, mv: Move) -> Option<Appeal> {
    let card = mv.card()?;
    if mv == Move::ToFoundation(card) {
        return Some(Appeal::GoesUp);
    }
    match position.locate(card) {
        (Pile::Reserve, _) => Some(Appeal::FromReserve),
        (Pile::Waste, _) => Some(Appeal::FromWaste),
        (Pile::Column(_), 0) => position.top(mv.destination()).map(|_| Appeal::Builds),
        (Pile::Column(column), index) => {
            let under = position.column(column.into())[index - 1];
            (!position.builds_on(card, under)).then_some(Appeal::Builds)
        }
        (Pile::Foundation(_) | Pile::Stock, _) => None,
    }
}

/// The moves that make plain progress, the most inviting first.
fn inviting(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&mv| appeal(position, mv).is_some());
    moves.sort_by_key(|&mv| Reverse(appeal(position, mv)));
    moves
}

/// Whether `mv` sends a card up, or takes one off the reserve.
fn is_progress(position: &Position, mv: Move) -> bool {
    let takes_reserve = |after: Position| after.reserve().len() < position.reserve().len();
    matches!(mv, Move::ToFoundation(_)) || position.play(mv).is_ok_and(takes_reserve)
}

fn warning(position: &Position, mv: Move, objection: Objection) -> Option<Warning> {
    Some(Warning {
        card: mv.card()?,
        to: Landing::of(position, mv),
        objection,
    })
}

/// For a draw: why it passes the waste's top, or else a move on the table that is progress.
pub fn against_passing(trace: &Trace, at: usize) -> Option<Warning> {
    let position = &trace.positions[at];
    let moves = inviting(position);
    let from_waste = moves
        .iter()
        .find(|mv| mv.card() == position.top(Pile::Waste));
    let &mv = from_waste.or_else(|| moves.iter().find(|&&mv| is_progress(position, mv)))?;
    let end = trace.end_of_draws(at);
    let only_looks =
        trace.fetched(end).is_none() && is_news(trace.knowledge[at], trace.knowledge[end]);
    let objection = if only_looks && looking_is_free(position) {
        let in_waste = from_waste.is_some();
        Objection::LookFirst { in_waste }
    } else {
        harm(trace, at, mv).unwrap_or_else(|| excuse(trace, at, mv))
    };
    warning(position, mv, objection)
}

/// For a card's move: the others that are at least as inviting, each with the harm that it would
/// do to the line. Where none is known the objection is `Loses`, which is for the caller to prove.
pub fn against_rivals(trace: &Trace, at: usize) -> Vec<(Move, Warning)> {
    let (position, made) = (&trace.positions[at], trace.moves[at]);
    // A move up needs few words, unless it parks a card, and then it needs its own reason.
    if matches!(made, Move::ToFoundation(_)) {
        return Vec::new();
    }
    let least = appeal(position, made).min(Some(Appeal::Builds));
    let mut rivals = inviting(position);
    rivals.retain(|&mv| mv != made && appeal(position, mv) >= least);
    // A player who has the right card in hand is most likely to put it in the wrong place.
    rivals.sort_by_key(|mv| mv.card() != made.card());
    let mut warnings = Vec::new();
    for mv in rivals.into_iter().take(RIVALS) {
        let objection = harm(trace, at, mv).unwrap_or(Objection::Loses);
        warnings.extend(warning(position, mv, objection).map(|warning| (mv, warning)));
    }
    warnings.sort_by_key(|(_, warning)| warning.objection == Objection::Loses);
    warnings
}

/// What `mv`, made at `at`, would take from the rest of the line.
fn harm(trace: &Trace, at: usize, mv: Move) -> Option<Objection> {
    on_the_table(trace, at, mv).or_else(|| in_the_talon(trace, at, mv))
}

fn on_the_table(trace: &Trace, at: usize, mv: Move) -> Option<Objection> {
    let (card, to) = (mv.card()?, Landing::of(&trace.positions[at], mv));
    for later in at..trace.moves.len() {
        let Some(mover) = trace.moves[later].card() else {
            continue;
        };
        let lands = Landing::of(&trace.positions[later], trace.moves[later]);
        if mover == card {
            if lands == Landing::Foundation || lands.is_like(to) {
                return None;
            }
            continue;
        }
        let objection = match to {
            Landing::Foundation if lands.parent() == Some(card) => Objection::NeededAsParent(mover),
            Landing::Foundation => continue,
            _ if lands.is_like(to) => Objection::PlaceNeeded(mover),
            _ if to.parent() == Some(mover) => Objection::Buries(mover),
            _ => continue,
        };
        let is_real = match objection {
            Objection::PlaceNeeded(_) => to.parent().is_some() || spaces(&trace.positions[at]) == 1,
            Objection::Buries(_) => !carries(&trace.positions[at], mv, trace.moves[later]),
            _ => true,
        };
        return (is_real && trace.can_see(at, mover)).then_some(objection);
    }
    None
}

fn spaces(position: &Position) -> usize {
    position.columns().filter(|cards| cards.is_empty()).count()
}

/// Whether `later` could take along the card that `mv` puts on its card.
fn carries(position: &Position, mv: Move, later: Move) -> bool {
    let (Ok(covered), Move::ToColumn(parent, _)) = (position.play(mv), later) else {
        return false;
    };
    covered.can_lift(parent).is_ok()
}

fn in_the_talon(trace: &Trace, at: usize, mv: Move) -> Option<Objection> {
    let (position, line) = (&trace.positions[at], &trace.moves[at..]);
    if mv.card() != position.top(Pile::Waste) {
        return None;
    }
    let mut spoilt = position.play(mv).ok()?;
    let wanted = match follow(&mut spoilt, line) {
        Ok(made) => {
            let draws = |moves: &[Move]| moves.iter().filter(|&&mv| mv == Move::Draw).count();
            return (draws(&made) > draws(line)).then_some(Objection::CostsDraws);
        }
        Err(failed) => line[failed].card()?,
    };
    let is_in_talon = matches!(spoilt.locate(wanted).0, Pile::Stock | Pile::Waste);
    let is_lost = is_in_talon && draws_to(&spoilt, wanted).is_none();
    (is_lost && trace.can_see(at, wanted)).then_some(Objection::LosesDraw(wanted))
}

/// Why `mv` is not made now, although it takes nothing from the line that can be named.
fn excuse(trace: &Trace, at: usize, mv: Move) -> Objection {
    let position = &trace.positions[at];
    let card = mv.card().expect("a draw invites nobody");
    if let Some(later) = (at..trace.moves.len()).find(|&i| trace.moves[i].card() == Some(card)) {
        let lands = Landing::of(&trace.positions[later], trace.moves[later]);
        let is_in_sight = lands
            .parent()
            .is_none_or(|parent| trace.can_see(at, parent));
        if is_in_sight && !lands.is_like(Landing::of(position, mv)) {
            return Objection::WantedElsewhere(lands);
        }
        return Objection::TooSoon;
    }
    if position.top(Pile::Waste) == Some(card) && regroups(position) {
        return Objection::Regroups;
    }
    let may_need_it = |&child: &Card| {
        let is_up = matches!(position.locate(child).0, Pile::Foundation(_));
        position.builds_on(child, card) && !is_up && trace.can_see(at, child)
    };
    match Landing::of(position, mv) {
        Landing::Foundation => {
            let child = Card::all().find(may_need_it);
            child.map_or(Objection::NotNeeded, Objection::MayBeParent)
        }
        Landing::On { parent, .. } => Objection::Covers(parent),
        Landing::Space { .. } => Objection::NotNeeded,
    }
}
