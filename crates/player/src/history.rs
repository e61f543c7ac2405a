//! A start, every move since, and a cursor.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};

use fairdeal_engine::{Card, IllegalMove, Knowledge, Move, Pile, Position};

use crate::automatic::safe_move;

/// Marks a saved move that followed by itself from the one before.
const AUTOMATIC: &str = "+";

/// Identifies a position within one visit. It is never stored.
pub fn fingerprint(position: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    position.hash(&mut hasher);
    hasher.finish()
}

/// Why some moves do not make a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLine {
    /// The move with this number, from 1, is against the rules.
    Illegal(usize, Move, IllegalMove),
    Unreadable,
}

#[derive(Clone, Debug, PartialEq)]
struct Reached {
    position: Position,
    knowledge: Knowledge,
    fingerprint: u64,
}

impl Reached {
    fn new(position: Position, before: Knowledge) -> Reached {
        Reached {
            knowledge: before.after(&position),
            fingerprint: fingerprint(&position),
            position,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Played {
    mv: Move,
    automatic: bool,
}

/// The moves of one game. Those past the cursor have been undone, and can be redone.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    steps: Vec<Played>,
    /// The start, then the position after each step.
    positions: Vec<Reached>,
    cursor: usize,
    /// Stock cards that were turned by moves which have since been undone and replaced.
    glimpsed: Vec<Card>,
}

impl History {
    pub fn new(start: Position) -> History {
        let knowledge = Knowledge::at(&start);
        History::knowing(start, knowledge)
    }

    /// A history whose player has seen more of `start`, or less, than lies face up.
    pub fn knowing(start: Position, knowledge: Knowledge) -> History {
        History {
            steps: Vec::new(),
            positions: vec![Reached::new(start, knowledge)],
            cursor: 0,
            glimpsed: Vec::new(),
        }
    }

    /// `moves` played from `start`.
    pub fn of(start: Position, moves: &[Move]) -> Result<History, BadLine> {
        History::new(start).followed_by(moves)
    }

    /// This history with `moves` played at its cursor.
    pub fn followed_by(mut self, moves: &[Move]) -> Result<History, BadLine> {
        for &mv in moves {
            self.replay(mv, false)?;
        }
        Ok(self)
    }

    /// A history with no moves, which starts where this one is after `count`.
    pub fn branch(&self, count: usize) -> History {
        History::knowing(self.at(count).clone(), self.knowledge_at(count))
    }

    /// Plays what [`History::written`] wrote, checking every move again.
    pub fn read(mut self, written: &str, cursor: usize) -> Result<History, BadLine> {
        for word in written.split_ascii_whitespace() {
            let bare = word.strip_prefix(AUTOMATIC);
            let mv = bare
                .unwrap_or(word)
                .parse()
                .map_err(|_| BadLine::Unreadable)?;
            self.replay(mv, bare.is_some())?;
        }
        if cursor > self.len() {
            return Err(BadLine::Unreadable);
        }
        self.cursor = cursor;
        Ok(self)
    }

    pub fn written(&self) -> String {
        let mut written = String::with_capacity(self.len() * 5);
        for step in &self.steps {
            written.push_str(if step.automatic { AUTOMATIC } else { "" });
            _ = write!(written, "{} ", step.mv);
        }
        written.pop();
        written
    }

    fn replay(&mut self, mv: Move, automatic: bool) -> Result<(), BadLine> {
        let number = self.cursor + 1;
        self.push(mv, automatic)
            .map_err(|why| BadLine::Illegal(number, mv, why))
    }

    fn push(&mut self, mv: Move, automatic: bool) -> Result<(), IllegalMove> {
        let next = Reached::new(self.position().play(mv)?, self.knowledge());
        if self.cursor < self.len() {
            self.glimpsed = self.seen_ahead();
        }
        self.steps.truncate(self.cursor);
        self.positions.truncate(self.cursor + 1);
        self.steps.push(Played { mv, automatic });
        self.positions.push(next);
        self.cursor += 1;
        Ok(())
    }

    /// Plays a move at the cursor, dropping whatever could have been redone.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.push(mv, false)
    }

    /// Plays several moves that one undo takes back together.
    pub fn play_together(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        for (index, &mv) in moves.iter().enumerate() {
            self.push(mv, index > 0)?;
        }
        Ok(())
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

    /// Where Undo takes the cursor.
    pub fn undo_point(&self) -> usize {
        let played = &self.steps[..self.cursor];
        played.iter().rposition(|step| !step.automatic).unwrap_or(0)
    }

    /// Where Redo takes the cursor.
    pub fn redo_point(&self) -> usize {
        let later = self.steps.iter().skip(self.cursor + 1);
        (self.cursor + 1 + later.take_while(|step| step.automatic).count()).min(self.len())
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
        &self.positions[count].position
    }

    pub fn position(&self) -> &Position {
        self.at(self.cursor)
    }

    /// What the player had seen after `count` moves.
    pub fn knowledge_at(&self, count: usize) -> Knowledge {
        self.positions[count].knowledge
    }

    pub fn knowledge(&self) -> Knowledge {
        self.knowledge_at(self.cursor)
    }

    /// The knowledge at the cursor, and the stock cards seen in moves that were undone.
    pub fn seen_so_far(&self) -> Knowledge {
        let seen_ahead = self.seen_ahead();
        if seen_ahead.is_empty() {
            return self.knowledge();
        }
        let mut unseen: Vec<Card> = self.knowledge().unseen().collect();
        unseen.retain(|card| !seen_ahead.contains(card));
        Knowledge::without(self.position(), &unseen)
    }

    /// The stock cards that have been turned in any line, though not by the cursor's.
    fn seen_ahead(&self) -> Vec<Card> {
        let (at_cursor, at_end) = (self.knowledge(), self.knowledge_at(self.len()));
        let mut cards = self.position().stock().to_vec();
        cards.retain(|card| {
            !at_cursor.has_seen(*card) && (at_end.has_seen(*card) || self.glimpsed.contains(card))
        });
        cards
    }

    /// What [`History::written`] leaves out of [`History::seen_so_far`].
    pub(crate) fn glimpsed(&self) -> &[Card] {
        &self.glimpsed
    }

    pub(crate) fn with_glimpsed(self, glimpsed: Vec<Card>) -> History {
        History { glimpsed, ..self }
    }

    /// The moves that have been played and not undone.
    pub fn played(&self) -> Vec<Move> {
        self.moves().take(self.cursor).collect()
    }

    /// The [`fingerprint`] of the position after `count` moves.
    pub fn fingerprint_at(&self, count: usize) -> u64 {
        self.positions[count].fingerprint
    }

    pub fn fingerprints(&self) -> impl Iterator<Item = u64> {
        self.positions.iter().map(|reached| reached.fingerprint)
    }
}
