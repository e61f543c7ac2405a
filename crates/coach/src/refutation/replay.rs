//! Tries a line after a move that it did not allow for, to see where it breaks.

use fairdeal_engine::{Card, Move, Pile, Position};

use super::limits::card_over;
use crate::table::{Landing, draws_to};

/// A card's move, by where it goes and not by the column's number.
#[derive(Clone, Copy, Debug)]
pub struct Play {
    pub card: Card,
    pub to: Landing,
}

/// A play that could not be made as it stood.
pub struct Snag {
    pub play: Play,
    pub position: Position,
}

pub struct Replay {
    /// The position after the move.
    pub start: Position,
    /// As much of the line as could be played from there, with its repairs.
    pub moves: Vec<Move>,
    /// In order. All but the last were got round.
    pub snags: Vec<Snag>,
    /// The play at which it ended, unless it came to the end of the line.
    pub blocked: Option<Play>,
    /// All of the line's plays, with the position before each.
    pub intended: Vec<(Position, Play)>,
}

impl Replay {
    /// `mv` and `line` both start at `before`. `None` if either is illegal.
    pub fn new(before: &Position, mv: Move, line: &[Move]) -> Option<Replay> {
        let mut replay = Replay {
            start: before.play(mv).ok()?,
            moves: Vec::new(),
            snags: Vec::new(),
            blocked: None,
            intended: plays(before, line)?,
        };
        let mut now = replay.start.clone();
        for &(_, play) in &replay.intended {
            let mut made = attempt(&now, play);
            // A card that has gone up early is missed only once something is to be built on it.
            if made.is_none() && mv == Move::ToFoundation(play.card) {
                continue;
            }
            if made.is_none() {
                let position = now.clone();
                replay.snags.push(Snag { play, position });
                made = repair(&now, play);
            }
            let Some(made) = made else {
                replay.blocked = Some(play);
                break;
            };
            for mv in made {
                now.apply(mv).expect("the move has been tried");
                replay.moves.push(mv);
            }
        }
        Some(replay)
    }
}

fn plays(start: &Position, line: &[Move]) -> Option<Vec<(Position, Play)>> {
    let mut now = start.clone();
    let mut plays = Vec::new();
    for &mv in line {
        if let Some(card) = mv.card() {
            let to = Landing::of(&now, mv);
            plays.push((now.clone(), Play { card, to }));
        }
        now.apply(mv).ok()?;
    }
    Some(plays)
}

/// Draws until `card` is on top of the waste, if draws can do that, and gives those draws.
pub fn draw_to(position: &mut Position, card: Card) -> Vec<Move> {
    let draws = vec![Move::Draw; draws_to(position, card).unwrap_or(0)];
    for &draw in &draws {
        position.apply(draw).expect("the card comes round");
    }
    draws
}

fn is_made(position: &Position, Play { card, to }: Play) -> bool {
    match to {
        Landing::Foundation => matches!(position.locate(card).0, Pile::Foundation(_)),
        Landing::On { parent, .. } => card_over(position, parent) == Some(card),
        Landing::Space { .. } => matches!(position.locate(card), (Pile::Column(_), 0)),
    }
}

/// The moves that make `play`, draws included.
fn attempt(position: &Position, play: Play) -> Option<Vec<Move>> {
    if is_made(position, play) {
        return Some(Vec::new());
    }
    let mv = match play.to {
        Landing::Foundation => Move::ToFoundation(play.card),
        Landing::On { parent, .. } => {
            let column = position
                .columns()
                .position(|cards| cards.last() == Some(&parent))?;
            Move::ToColumn(play.card, column as u8)
        }
        // With no space left, the card may fit on whatever has filled its own.
        Landing::Space { column } => {
            let space = position.columns().position(<[Card]>::is_empty);
            Move::ToColumn(play.card, space.map_or(column, |space| space as u8))
        }
    };
    let mut drawn = position.clone();
    let mut moves = draw_to(&mut drawn, play.card);
    drawn.apply(mv).ok()?;
    moves.push(mv);
    Some(moves)
}

/// What a player would try next: the card's other parent, or one move to clear the way.
fn repair(position: &Position, play: Play) -> Option<Vec<Move>> {
    if let Some(moves) = on_other_parent(position, play) {
        return Some(moves);
    }
    let mut helpers = position.legal_moves();
    helpers.retain(|mv| mv.card().is_some_and(|card| card != play.card));
    helpers.into_iter().find_map(|helper| {
        let rest = attempt(&position.play(helper).ok()?, play)?;
        Some([vec![helper], rest].concat())
    })
}

fn on_other_parent(position: &Position, Play { card, to }: Play) -> Option<Vec<Move>> {
    to.parent()?;
    (0..).zip(position.columns()).find_map(|(column, cards)| {
        let parent = *cards.last()?;
        let to = Landing::On { parent, column };
        attempt(position, Play { card, to })
    })
}
