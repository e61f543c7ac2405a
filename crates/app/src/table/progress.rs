//! Whether a position can still make progress, and a sensible move without the solver.

use std::collections::{HashSet, VecDeque};

use fairdeal_engine::{Move, Pile, Position, Suit};
use fairdeal_player::{History, fingerprint};

use crate::scene::Status;

/// Past this many positions the search gives the player the benefit of the doubt.
const SEARCH_LIMIT: usize = 60_000;
/// A hint without the solver is worked out while the player waits, so it looks less far.
const SUGGESTION_LIMIT: usize = 1_000;

/// The ways to make progress, the best last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gain {
    FromWaste,
    Uncovers,
    FromReserve,
    MoreUp,
}

/// What progress `mv` is, if any, in a search that began with `cards_up` on the foundations.
fn gain(position: &Position, mv: Move, cards_up: u8) -> Option<Gain> {
    let card = mv.card()?;
    if matches!(mv, Move::ToFoundation(_)) && position.cards_up() >= cards_up {
        return Some(Gain::MoreUp);
    }
    match position.locate(card) {
        (Pile::Reserve, _) => Some(Gain::FromReserve),
        (Pile::Waste, _) => Some(Gain::FromWaste),
        (Pile::Column(_), 0) if position.rules().refills() && !position.reserve().is_empty() => {
            Some(Gain::FromReserve)
        }
        (Pile::Column(column), index @ 1..) => {
            let under = position.column(usize::from(column))[index - 1];
            (!position.builds_on(card, under)).then_some(Gain::Uncovers)
        }
        _ => None,
    }
}

/// Identifies a position whatever the order of its columns.
fn shape(position: &Position) -> u64 {
    let columns = position.columns().map(|cards| fingerprint(&cards));
    let heights = Suit::ALL.map(|suit| position.height(suit));
    let rest = fingerprint(&(heights, position.stock().len(), position.redeals_used()));
    columns.fold(rest, u64::wrapping_add)
}

/// A breadth-first search for progress. Most end within a few positions, but cards that can
/// shuffle about in circles make a few large, so it runs in slices.
pub struct ProgressSearch {
    cards_up: u8,
    seen: HashSet<u64>,
    /// Each position with the first move of the way to it.
    queue: VecDeque<(Position, Option<Move>)>,
    /// Positions that the first move should not lead to.
    avoid: HashSet<u64>,
    /// The first move toward the position looked at last, or toward progress once that is found.
    lead: Option<Move>,
}

impl ProgressSearch {
    pub fn new(start: &Position) -> ProgressSearch {
        ProgressSearch {
            cards_up: start.cards_up(),
            seen: HashSet::from([shape(start)]),
            queue: VecDeque::from([(start.clone(), None)]),
            avoid: HashSet::new(),
            lead: None,
        }
    }

    /// Looks at up to `positions` more, and gives the status once it is settled.
    pub fn step(&mut self, positions: usize) -> Option<Status> {
        if self.cards_up == 52 {
            return Some(Status::Won);
        }
        for _ in 0..positions {
            let Some((position, first)) = self.queue.pop_front() else {
                self.lead = None;
                return Some(Status::Stuck);
            };
            self.lead = first;
            if self.seen.len() > SEARCH_LIMIT || self.expand(&position, first) {
                return Some(Status::Playing);
            }
        }
        None
    }

    /// Whether a move from `position` is progress. If none is, they all join the queue.
    fn expand(&mut self, position: &Position, first: Option<Move>) -> bool {
        let mut moves = position.legal_moves();
        let after = |mv| position.play(mv).expect("the move is legal");
        if first.is_none() && !self.avoid.is_empty() {
            moves.retain(|&mv| mv == Move::Draw || !self.avoid.contains(&fingerprint(&after(mv))));
        }
        let with_gain = |&mv: &Move| Some((gain(position, mv, self.cards_up)?, mv));
        let gains = moves.iter().rev().filter_map(with_gain);
        if let Some((_, best)) = gains.max_by_key(|(gain, _)| *gain) {
            self.lead = first.or(Some(best));
            return true;
        }
        for mv in moves {
            let next = after(mv);
            if self.seen.insert(shape(&next)) {
                self.queue.push_back((next, first.or(Some(mv))));
            }
        }
        false
    }
}

/// A legal move toward progress, which does not retrace the player's steps if it can help it.
pub fn suggestion(history: &History) -> Option<Move> {
    let visited = history.fingerprints().take(history.cursor()).collect();
    [visited, HashSet::new()].into_iter().find_map(|avoid| {
        let mut search = ProgressSearch {
            avoid,
            ..ProgressSearch::new(history.position())
        };
        search.step(SUGGESTION_LIMIT);
        search.lead
    })
}
