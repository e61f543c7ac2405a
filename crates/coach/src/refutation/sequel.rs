//! A line that shows a loss being played out.

use fairdeal_engine::{Card, Move, Pile, Position};
use serde::{Deserialize, Serialize};

use super::limits::card_over;
use super::replay::{Play, Replay, draw_to};
use super::showing::Showing;
use crate::natural::play_on;
use crate::table::{Landing, drawable};

/// A line with fewer card moves than this shows too little, and natural play is added to it.
const FEWEST_PLAYS: usize = 3;
const MOST_ADDED: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sequel {
    pub moves: Vec<Move>,
    pub ending: Ending,
}

/// What stands in the way once a sequel's moves are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The better line builds this card next, and no parent is free.
    NoParent(Card),
    /// It puts this card in a space next, and there is none.
    NoSpace(Card),
    /// It plays `card` next, and `by` lies on that.
    Covered { card: Card, by: Card },
    /// It plays a card next that draws do not bring round. That is `None` if it is not on show.
    OutOfReach(Option<Card>),
    /// This card is on top of the reserve, and no line at all takes it off.
    StuckReserve(Card),
    /// No natural move is left.
    Standstill,
}

fn played(start: &Position, moves: &[Move]) -> Position {
    let mut position = start.clone();
    for &mv in moves {
        position.apply(mv).expect("the move has been tried");
    }
    position
}

impl Sequel {
    /// The better line, as far as it still goes.
    pub(super) fn along(replay: Replay, showing: Showing) -> Sequel {
        let Replay {
            start,
            mut moves,
            blocked,
            ..
        } = replay;
        let end = played(&start, &moves);
        let Some((play, ending)) = blocked.and_then(|play| Some((play, obstacle(&end, play)?)))
        else {
            return Sequel::to_standstill(&start, moves);
        };
        if moves.iter().filter_map(|mv| mv.card()).count() < FEWEST_PLAYS {
            moves.extend(while_blocked(&end, play, ending));
        }
        if let Ending::NoParent(card) | Ending::NoSpace(card) = ending {
            moves.extend(draw_to(&mut played(&start, &moves), card));
        }

        let mut position = start;
        let mut showing = showing.after(&position);
        for &mv in &moves {
            position.apply(mv).expect("the move has been tried");
            showing = showing.after(&position);
        }
        let ending = match ending {
            Ending::OutOfReach(card) => {
                Ending::OutOfReach(card.filter(|&card| showing.shows(&position, card)))
            }
            other => other,
        };
        Sequel { moves, ending }
    }

    /// `moves`, and then natural play for as long as there is any.
    pub fn to_standstill(start: &Position, mut moves: Vec<Move>) -> Sequel {
        moves.extend(play_on(&played(start, &moves)));
        let ending = Ending::Standstill;
        Sequel { moves, ending }
    }

    /// `moves` leave the reserve as small as it can ever be.
    pub(super) fn to_stuck_reserve(start: &Position, moves: Vec<Move>) -> Sequel {
        let Some(card) = played(start, &moves).top(Pile::Reserve) else {
            return Sequel::to_standstill(start, moves);
        };
        let ending = Ending::StuckReserve(card);
        let moves = if moves.is_empty() {
            play_on(start)
        } else {
            moves
        };
        Sequel { moves, ending }
    }
}

/// Why `play` cannot be made, if that is plain to see.
fn obstacle(position: &Position, Play { card, to }: Play) -> Option<Ending> {
    let pile = position.locate(card).0;
    let is_at_hand = match pile {
        Pile::Stock | Pile::Waste => drawable(position).contains(&card),
        _ if to == Landing::Foundation => position.top(pile) == Some(card),
        _ => position.can_lift(card).is_ok(),
    };
    if !is_at_hand {
        return match pile {
            Pile::Stock | Pile::Waste => Some(Ending::OutOfReach(Some(card))),
            _ => card_over(position, card).map(|by| Ending::Covered { card, by }),
        };
    }
    let mut tops = position.columns().map(<[Card]>::last);
    match to {
        Landing::On { .. }
            if !tops.any(|top| top.is_some_and(|&top| position.builds_on(card, top))) =>
        {
            Some(Ending::NoParent(card))
        }
        Landing::Space { .. } if !tops.any(|top| top.is_none()) => Some(Ending::NoSpace(card)),
        _ => None,
    }
}

/// A few natural moves from `start`, after which `play` still meets the same obstacle.
fn while_blocked(start: &Position, play: Play, ending: Ending) -> Vec<Move> {
    let mut position = start.clone();
    let mut added = Vec::new();
    for step in play_on(start)
        .split_inclusive(|&mv| mv != Move::Draw)
        .take(MOST_ADDED)
    {
        position = played(&position, step);
        if obstacle(&position, play) != Some(ending) {
            break;
        }
        added.extend(step);
    }
    added
}
