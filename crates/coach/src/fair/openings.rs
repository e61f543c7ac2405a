//! Short lines that show an unseen card, found with the engine's own moves.
//!
//! They serve while some of the stock is unseen, which a [`Board`](super::board::Board) cannot hold.

use std::collections::VecDeque;

use fairdeal_engine::{Move, Pile, PlayerView, Position};
use rustc_hash::FxHashSet;

use super::plan::Pace;
use crate::table::{is_news, looking_is_free, talon, until_news};

/// The search gives up after so many positions.
const MOST_POSITIONS: usize = 1_500;

/// `position` after `moves`, which are legal.
pub fn played(mut position: Position, moves: &[Move]) -> Position {
    for &mv in moves {
        position.apply(mv).expect("the line is legal");
    }
    position
}

pub struct Openings {
    /// Each ends on the first move to show an unseen card. The shortest come first.
    pub lines: Vec<Vec<Move>>,
    /// Whether every position was tried, so that there can be no others.
    pub are_all: bool,
}

impl Openings {
    /// Up to `most` lines. While the stock can be looked through at no cost, there is only one.
    pub fn find(view: &PlayerView, pace: Pace, most: usize) -> Openings {
        match free_look(view, pace) {
            Some(line) => Openings {
                lines: vec![line],
                are_all: false,
            },
            None => shortest(view, most),
        }
    }
}

/// Draws to the next unseen card, since seeing first and playing afterwards is never worse. A
/// card that is plainly due goes up on the way.
pub fn free_look(view: &PlayerView, pace: Pace) -> Option<Vec<Move>> {
    let (start, known) = (view.position(), view.knowledge());
    let two_passes = vec![Move::Draw; 2 * (talon(start).count() + 1)];
    if !looking_is_free(start) {
        return None;
    }
    until_news(start, known, &two_passes)?;
    let mut line = Vec::from_iter(plainly_due(start, pace));
    line.extend(two_passes);
    line.truncate(until_news(start, known, &line)?);
    Some(line)
}

/// A move to a foundation that need not wait until the stock has been seen.
///
/// Taking a card from the waste regroups the threes blindly, which a careful player avoids. With
/// an open reserve such a player plays nothing yet, since every card will soon be known.
fn plainly_due(position: &Position, pace: Pace) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| {
        let Move::ToFoundation(card) = mv else {
            return false;
        };
        let regroups = position.top(Pile::Waste) == Some(card) && position.rules().draw() > 1;
        let can_wait = regroups || position.rules().open_reserve();
        pace == Pace::Brisk || (card.rank() == position.base() && !can_wait)
    })
}

fn shortest(view: &PlayerView, most: usize) -> Openings {
    let (start, known) = (view.position(), view.knowledge());
    let mut lines = Vec::new();
    let mut met = FxHashSet::from_iter([start.clone()]);
    let mut queue = VecDeque::from([(start.clone(), known, Vec::new())]);
    while let Some((position, knowledge, line)) = queue.pop_front() {
        for mv in position.legal_moves() {
            let next = played(position.clone(), &[mv]);
            if !met.insert(next.clone()) {
                continue;
            }
            let line = [line.as_slice(), &[mv]].concat();
            let knowledge = knowledge.after(&next);
            if is_news(known, knowledge) {
                lines.push(line);
            } else {
                queue.push_back((next, knowledge, line));
            }
            if lines.len() == most || met.len() == MOST_POSITIONS {
                let are_all = false;
                return Openings { lines, are_all };
            }
        }
    }
    let are_all = true;
    Openings { lines, are_all }
}
