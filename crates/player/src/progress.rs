//! Whether a position can still make progress, and a sensible move without the solver.

use std::collections::{HashSet, VecDeque};

use fairdeal_engine::{Move, Pile, Position, Suit};

use crate::History;
use crate::history::fingerprint;

/// The search runs between a move and its paint. Past this many positions it gives the player
/// the benefit of the doubt.
const SEARCH_LIMIT: usize = 20_000;

/// How a game stands, as the player can see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    /// No series of moves makes progress.
    Stuck,
    Won,
}

impl Status {
    pub fn of(position: &Position) -> Status {
        if position.is_won() {
            Status::Won
        } else if first_step_to_progress(position, &HashSet::new()).is_some() {
            Status::Playing
        } else {
            Status::Stuck
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Status::Playing => "playing",
            Status::Stuck => "stuck",
            Status::Won => "won",
        }
    }
}

/// How much progress `mv` is, if any, in a search that began with `cards_up` on the foundations.
fn gain(position: &Position, mv: Move, cards_up: u8) -> Option<u8> {
    let card = mv.card()?;
    if matches!(mv, Move::ToFoundation(_)) && position.cards_up() >= cards_up {
        return Some(4);
    }
    match position.locate(card) {
        (Pile::Reserve, _) => Some(3),
        (Pile::Waste, _) => Some(1),
        (Pile::Column(_), 0) => (!position.reserve().is_empty()).then_some(3),
        (Pile::Column(column), index) => {
            let under = position.column(usize::from(column))[index - 1];
            (!position.builds_on(card, under)).then_some(2)
        }
        _ => None,
    }
}

/// Identifies a position whatever the order of its columns.
fn shape(position: &Position) -> u64 {
    let columns = position.columns().map(|cards| fingerprint(&cards));
    let heights = Suit::ALL.map(|suit| position.height(suit));
    let rest = fingerprint(&(heights, position.stock().len()));
    columns.fold(rest, u64::wrapping_add)
}

/// The first move of a shortest way to progress that does not begin by entering `avoid`.
fn first_step_to_progress(start: &Position, avoid: &HashSet<u64>) -> Option<Move> {
    let mut seen = HashSet::from([shape(start)]);
    let mut queue = VecDeque::from([(start.clone(), None)]);
    while let Some((position, first)) = queue.pop_front() {
        let mut moves = position.legal_moves();
        let after = |mv| position.play(mv).expect("the move is legal");
        if first.is_none() && !avoid.is_empty() {
            moves.retain(|&mv| mv == Move::Draw || !avoid.contains(&fingerprint(&after(mv))));
        }
        let gains = (moves.iter().rev())
            .filter_map(|&mv| Some((gain(&position, mv, start.cards_up())?, mv)));
        if let Some((_, best)) = gains.max_by_key(|(gain, _)| *gain) {
            return first.or(Some(best));
        }
        if seen.len() > SEARCH_LIMIT {
            return first;
        }
        for mv in moves {
            let next = after(mv);
            if seen.insert(shape(&next)) {
                queue.push_back((next, first.or(Some(mv))));
            }
        }
    }
    None
}

/// A legal move toward progress, which does not retrace the player's steps if it can help it.
pub(crate) fn suggestion(history: &History) -> Option<Move> {
    let visited = history.fingerprints().take(history.cursor()).collect();
    first_step_to_progress(history.position(), &visited)
        .or_else(|| first_step_to_progress(history.position(), &HashSet::new()))
}
