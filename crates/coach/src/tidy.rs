//! Puts the moves of a line in the order in which a person would make them.
//!
//! A search finds its moves in any order that works. Here they are shifted one at a time, and a
//! shift stands if the line still ends where it did and is no longer.

use fairdeal_engine::{Move, Pile, Position};

use crate::table::{drawable, face_up, fetch_and_play};

/// A line without its draws, which follow from the cards that it plays.
struct Plays<'a> {
    start: &'a Position,
    plays: Vec<Move>,
    /// The line with its draws, and where it ends.
    line: Vec<Move>,
    end: Position,
}

/// A way to turn up a card, in as few draws as shifting finds. Its last move stays last.
pub fn way(start: &Position, line: &[Move]) -> Vec<Move> {
    let Some(mut plays) = Plays::new(start, line) else {
        return line.to_vec();
    };
    plays.hasten(plays.plays.len().saturating_sub(1));
    plays.line
}

/// A whole win, with few draws, and with one thing done at a time.
pub fn win(start: &Position, line: &[Move]) -> Vec<Move> {
    let Some(mut plays) = Plays::new(start, line) else {
        return line.to_vec();
    };
    plays.hasten(plays.plays.len());
    plays.group();
    plays.line
}

/// A legal line for cards up, without the moves to a column that its later moves do not need.
pub fn salvage(start: &Position, mut line: Vec<Move>) -> Vec<Move> {
    let cards_up = |line: &[Move]| {
        let mut position = start.clone();
        line.iter().try_for_each(|&mv| position.apply(mv).ok())?;
        Some(position.cards_up())
    };
    for at in (0..line.len()).rev() {
        let without = [&line[..at], &line[at + 1..]].concat();
        if matches!(line[at], Move::ToColumn(..)) && cards_up(&without) >= cards_up(&line) {
            line = without;
        }
    }
    line
}

fn spell(start: &Position, plays: &[Move]) -> Option<(Vec<Move>, Position)> {
    let (mut position, mut line) = (start.clone(), Vec::new());
    for &play in plays {
        fetch_and_play(&mut position, play, &mut line)?;
    }
    Some((line, position))
}

/// Whether all that can be played from `old` can be played from `new`.
fn is_as_good(new: &Position, old: &Position) -> bool {
    let reach = drawable(new);
    new.columns().eq(old.columns())
        && new.cards_up() == old.cards_up()
        && new.reserve() == old.reserve()
        && (new.redeals_left().is_none() || new == old || new.is_won())
        && drawable(old).iter().all(|card| reach.contains(card))
}

impl<'a> Plays<'a> {
    fn new(start: &'a Position, line: &[Move]) -> Option<Plays<'a>> {
        let plays: Vec<Move> = line
            .iter()
            .copied()
            .filter(|&mv| mv != Move::Draw)
            .collect();
        let (line, end) = spell(start, &plays)?;
        Some(Plays {
            start,
            plays,
            line,
            end,
        })
    }

    /// Moves the play at `from` to `to`, if the line then takes at most `most` moves.
    fn shift(&mut self, from: usize, to: usize, most: usize) -> bool {
        let mut plays = self.plays.clone();
        let play = plays.remove(from);
        plays.insert(to, play);
        let Some((line, end)) = spell(self.start, &plays) else {
            return false;
        };
        if line.len() > most || !is_as_good(&end, &self.end) {
            return false;
        }
        self.plays = plays;
        self.line = line;
        true
    }

    /// The position before the play at `place`, and before its draws.
    fn before(&self, place: usize) -> Position {
        let (_, position) = spell(self.start, &self.plays[..place]).expect("the line is legal");
        position
    }

    /// Brings forward, among the first `count` plays, each that saves draws, and each that is
    /// there for the taking.
    fn hasten(&mut self, count: usize) {
        for place in 0..count {
            let position = self.before(place);
            for later in place + 1..count {
                let play = self.plays[later];
                if fetch_and_play(&mut position.clone(), play, &mut Vec::new()).is_none() {
                    continue;
                }
                let is_better = self.invites(&position, later) && !self.invites(&position, place);
                let most = self.line.len() - usize::from(!is_better);
                self.shift(later, place, most);
            }
        }
    }

    /// Whether the play at `place` takes the waste's top, or sends up for good a card that shows.
    fn invites(&self, position: &Position, place: usize) -> bool {
        match self.plays[place] {
            play if play.card() == position.top(Pile::Waste) => true,
            Move::ToFoundation(card) => face_up(position, card) && self.is_last_of_its_card(place),
            _ => false,
        }
    }

    fn is_last_of_its_card(&self, place: usize) -> bool {
        let card = self.plays[place].card();
        self.plays[place + 1..].iter().all(|mv| mv.card() != card)
    }

    /// In a game with no stock, puts off each move that the next card to go up does not need.
    fn group(&mut self) {
        if !self.start.stock().is_empty() || !self.start.waste().is_empty() {
            return;
        }
        let mut first = 0;
        while let Some(mut goal) = self.next_to_stay_up(first) {
            for place in (first..goal).rev() {
                if self.shift(place, goal, self.line.len()) {
                    goal -= 1;
                }
            }
            first = goal + 1;
        }
    }

    fn next_to_stay_up(&self, first: usize) -> Option<usize> {
        (first..self.plays.len()).find(|&place| {
            matches!(self.plays[place], Move::ToFoundation(_)) && self.is_last_of_its_card(place)
        })
    }
}
