//! A start, every move since, and a cursor.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};

use fairdeal_engine::{Card, IllegalMove, Move, Pile, Position};

use crate::automatic::safe_move;

/// Marks a saved move that followed by itself from the one before.
const AUTOMATIC: &str = "+";

/// Identifies a position within one visit. It is never stored.
pub(crate) fn fingerprint(position: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    position.hash(&mut hasher);
    hasher.finish()
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Step {
    mv: Move,
    automatic: bool,
}

/// The moves of one game. Those past the cursor have been undone, and can be redone.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    steps: Vec<Step>,
    /// The start, then the position after each step, each with its fingerprint.
    positions: Vec<(Position, u64)>,
    cursor: usize,
}

impl History {
    pub fn new(start: Position) -> History {
        let key = fingerprint(&start);
        History {
            steps: Vec::new(),
            positions: vec![(start, key)],
            cursor: 0,
        }
    }

    /// `moves` played from `start`, or which of them is illegal and why.
    pub fn of(start: Position, moves: &[Move]) -> Result<History, String> {
        let mut history = History::new(start);
        (moves.iter()).try_for_each(|&mv| history.replay(mv, false))?;
        Ok(history)
    }

    /// The inverse of [`History::written`]. Every move is checked again.
    pub(crate) fn read(start: Position, written: &str, cursor: usize) -> Result<History, String> {
        let mut history = History::new(start);
        for word in written.split_whitespace() {
            let bare = word.strip_prefix(AUTOMATIC);
            let mv = (bare.unwrap_or(word).parse::<Move>()).map_err(|bad| bad.to_string())?;
            history.replay(mv, bare.is_some())?;
        }
        if cursor > history.len() {
            return Err(format!("it has no move {cursor}"));
        }
        history.cursor = cursor;
        Ok(history)
    }

    pub(crate) fn written(&self) -> String {
        let mut written = String::with_capacity(self.len() * 5);
        for step in &self.steps {
            written.push_str(if step.automatic { AUTOMATIC } else { "" });
            _ = write!(written, "{} ", step.mv);
        }
        written.pop();
        written
    }

    fn replay(&mut self, mv: Move, automatic: bool) -> Result<(), String> {
        let number = self.cursor + 1;
        (self.push(mv, automatic)).map_err(|why| format!("move {number}, {mv}, is illegal. {why}"))
    }

    fn push(&mut self, mv: Move, automatic: bool) -> Result<(), IllegalMove> {
        let next = self.position().play(mv)?;
        let key = fingerprint(&next);
        self.steps.truncate(self.cursor);
        self.positions.truncate(self.cursor + 1);
        self.steps.push(Step { mv, automatic });
        self.positions.push((next, key));
        self.cursor += 1;
        Ok(())
    }

    /// Plays a move at the cursor, dropping whatever could have been redone.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.push(mv, false)
    }

    /// Plays several moves that one undo takes back together.
    pub fn play_together(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        (moves.iter().enumerate()).try_for_each(|(index, &mv)| self.push(mv, index > 0))
    }

    /// Sends up every provably safe card, as part of the last move.
    pub fn play_safe_cards(&mut self) {
        let returned = self.returned_cards();
        while let Some(mv) = safe_move(self.position(), &returned) {
            self.push(mv, true).expect("a safe move is legal");
        }
    }

    /// The cards that the player took off a foundation and has not put back.
    fn returned_cards(&self) -> Vec<Card> {
        let mut returned = Vec::new();
        for (index, mv) in self.moves().take(self.cursor).enumerate() {
            match mv {
                Move::ToFoundation(card) => returned.retain(|&other| other != card),
                Move::ToColumn(card, _)
                    if self.at(index).top(Pile::Foundation(card.suit())) == Some(card) =>
                {
                    returned.push(card);
                }
                _ => {}
            }
        }
        returned
    }

    pub fn undo(&mut self) {
        let played = &self.steps[..self.cursor];
        self.cursor = played.iter().rposition(|step| !step.automatic).unwrap_or(0);
    }

    pub fn redo(&mut self) {
        let later = self.steps.iter().skip(self.cursor + 1);
        self.seek(self.cursor + 1 + later.take_while(|step| step.automatic).count());
    }

    /// Moves the cursor to just after move `count`, or as near as there is.
    pub fn seek(&mut self, count: usize) {
        self.cursor = count.min(self.len());
    }

    /// How many moves have been played and not undone.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Every move, undone or not.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.steps.iter().map(|step| step.mv)
    }

    /// The move that leads on from the position after `count` moves.
    pub fn move_from(&self, count: usize) -> Option<Move> {
        self.steps.get(count).map(|step| step.mv)
    }

    /// The position after `count` moves.
    pub fn at(&self, count: usize) -> &Position {
        &self.positions[count].0
    }

    pub fn position(&self) -> &Position {
        self.at(self.cursor)
    }

    pub(crate) fn fingerprints(&self) -> impl Iterator<Item = u64> {
        self.positions.iter().map(|(_, key)| *key)
    }
}
