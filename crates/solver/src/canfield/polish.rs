//! Looks for a win with fewer draws, once some win is known.
//!
//! The search treats draws as free, so its line may go through the stock twenty times. A narrow
//! beam counts them. The known line always stays in the beam, to start afresh from wherever the
//! cheaper tries die out, so the result is never longer.

use rustc_hash::FxHashSet;

use super::board::{Board, Deal, FOUNDATION, Step};
use super::cards::bit;
use super::hope::dead_end;
use super::steps;

const BEAM_WIDTH: usize = 32;
/// A line of so many moves is not worth another beam.
const SHORT_ENOUGH: u32 = 180;
const MOST_STARTS: usize = 8;
/// How many steps each start lies beyond the one before.
const STRIDE: usize = 4;

/// For each card, the cards that it may be built on.
type Parents = [u64; 52];

#[derive(Clone, Copy)]
struct Try {
    board: Board,
    moves: u32,
    /// Its last step, and where the steps before that end in the trail.
    link: Option<(Step, usize)>,
}

impl Try {
    fn then(&self, deal: &Deal, step: Step, trail_end: Option<usize>) -> Try {
        let mut board = self.board;
        board.play(deal, step);
        Try {
            board,
            moves: self.moves + self.board.moves(deal, step),
            link: trail_end.map(|end| (step, end)),
        }
    }

    fn after(self, deal: &Deal, steps: &[Step]) -> Try {
        steps
            .iter()
            .fold(self, |before, &step| before.then(deal, step, None))
    }

    /// No win from here takes fewer moves.
    fn floor(&self) -> u32 {
        self.moves + 52 - self.board.up.count_ones()
    }

    /// A generous guess at the moves that a win from here takes.
    fn guess(&self) -> u32 {
        let board = &self.board;
        let cards = 52 - board.up.count_ones() + u32::from(board.reserve);
        self.moves + 4 * cards + 3 * u32::from(board.talon_size) + 30 * board.burial() as u32
    }
}

/// A winning route from `first` that takes no more moves than `route`.
///
/// Doomed tries can crowd the beam for long. So while the route is too long, a second beam only
/// reorders what the route does, and then both start again from further along it.
pub fn polish(deal: &Deal, first: &Board, mut route: Vec<Step>) -> Vec<Step> {
    let first = Try {
        board: *first,
        moves: 0,
        link: None,
    };
    for kept in (0..route.len()).step_by(STRIDE).take(MOST_STARTS) {
        for reorder in [false, true] {
            let Some((head, rest)) = route.split_at_checked(kept) else {
                return route;
            };
            let start = first.after(deal, head);
            let parents = if reorder {
                parents_used(deal, start.board, rest)
            } else {
                [u64::MAX; 52]
            };
            route.splice(kept.., beam(deal, start, rest, &parents));
            if first.after(deal, &route).moves <= SHORT_ENOUGH {
                return route;
            }
        }
    }
    route
}

/// The card that `step` builds on, as a bit that stands for its twin too.
fn parent(board: &Board, step: Step) -> u64 {
    match step.to {
        FOUNDATION => 1,
        column => bit(board.tops[usize::from(column)] | 1),
    }
}

fn parents_used(deal: &Deal, mut board: Board, route: &[Step]) -> Parents {
    let mut parents = [0; 52];
    for &step in route {
        parents[usize::from(step.card)] |= parent(&board, step);
        board.play(deal, step);
    }
    parents
}

/// The shortest finish that one beam finds from `known`, of which `route` is a finish.
fn beam(deal: &Deal, mut known: Try, route: &[Step], parents: &Parents) -> Vec<Step> {
    let mut route = route.iter();
    let mut best: Option<Try> = None;
    let (mut beam, mut offers, mut steps) = (vec![known], Vec::new(), Vec::new());
    let (mut trail, mut met) = (Vec::new(), FxHashSet::default());
    while !beam.is_empty() {
        let known_end = trail.len();
        for from in beam.drain(..) {
            if best.is_none_or(|best| from.floor() < best.moves) {
                if from.board.is_won() {
                    best = Some(from);
                }
                steps::list(deal, &from.board, None, &mut steps);
                let allowed = (steps.drain(..)).filter(|&step| {
                    parents[usize::from(step.card)] & parent(&from.board, step) != 0
                });
                offers.extend(allowed.map(|step| from.then(deal, step, Some(trail.len()))));
            }
            trail.push(from.link);
        }
        if let Some(&step) = route.next() {
            known = known.then(deal, step, Some(known_end));
            beam.push(known);
        }
        offers.sort_by_cached_key(Try::guess);
        let worthy = offers.drain(..).filter(|Try { board, .. }| {
            met.insert((
                board.talon,
                board.up,
                board.top_set(),
                board.reserve,
                board.waste,
                board.redeals,
            )) && dead_end(deal, board).is_none()
        });
        beam.extend(worthy.take(BEAM_WIDTH));
    }
    let links = std::iter::successors(best.and_then(|best| best.link), |&(_, end)| trail[end]);
    let mut finish: Vec<_> = links.map(|(step, _)| step).collect();
    finish.reverse();
    finish
}
