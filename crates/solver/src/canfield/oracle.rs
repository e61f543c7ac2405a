//! Tells whether a board wins an [`open`] game, and remembers what it finds.
//!
//! A board that loses an open game loses the real one. Many real boards are one board there, so
//! most questions are answered from memory. The rest are searched depth first, and each board of
//! that search is put to the oracle of a still more open game in the same way.

use fairdeal_engine::Position;

use super::board::{Board, Deal, Step};
use super::cards::DECK;
use super::hope;
use super::open::{self, Columns};
use super::pruning::Pruning;
use super::store::{Key, Store};
use crate::memory::{Full, Meter};
use crate::search::Work;

/// What is noted of a board. It is pending while it is on the search's path, or leads back there.
const UNKNOWN: u64 = 0;
const PENDING: u64 = 1;
const LOST: u64 = 2;
const WON: u64 = 3;
const NOTE_BITS: u32 = 2;

#[derive(Clone, Copy)]
struct Unsearched {
    board: Board,
    key: Key,
    /// The board that was asked about has none.
    step: Option<Step>,
}

/// A board on the search's path.
struct Frame {
    step: Option<Step>,
    /// Its place among the pending boards.
    place: u32,
    /// The earliest of them that it is known to lead to.
    earliest: u32,
    /// How many unsearched boards are not its children.
    others: u32,
}

/// What the search is in the middle of.
#[derive(PartialEq)]
enum Phase {
    Idle,
    Searching,
    /// The last unsearched board has been put to the looser oracle.
    Waiting,
}

pub struct Oracle {
    pub deal: Deal,
    looser: Option<Box<Oracle>>,
    notes: Store<NOTE_BITS>,
    phase: Phase,
    pending: Vec<Key>,
    path: Vec<Frame>,
    unsearched: Vec<Unsearched>,
    steps: Vec<Step>,
}

impl Oracle {
    /// An oracle for each number of ordered talon cards in `ladder`, each asking the one before.
    pub fn chain(position: &Position, pruning: Pruning, ladder: &[u8]) -> Option<Box<Oracle>> {
        let (&ordered, looser) = ladder.split_last()?;
        Some(Box::new(Oracle {
            deal: Deal::new(position, pruning, Some(ordered)),
            looser: Oracle::chain(position, pruning, looser),
            notes: Store::default(),
            phase: Phase::Idle,
            pending: Vec::new(),
            path: Vec::new(),
            unsearched: Vec::new(),
            steps: Vec::new(),
        }))
    }

    /// Whether `board`, of a stricter game, wins this one. `None` means that the work ran out, and
    /// that the next question must be the same.
    pub fn wins(
        &mut self,
        board: &Board,
        work: &mut Work,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Full> {
        if self.phase == Phase::Idle {
            let mut board = board.opened(&self.deal);
            // Fewer questions differ this way. A buried base card is what most often loses.
            if self.looser.is_none() {
                open::take_back(&self.deal, &mut board, Columns::WithoutBurial);
            }
            open::settle(&self.deal, &mut board, |_| ());
            let (key, step) = (self.key(&board), None);
            match self.notes.get(&key) {
                UNKNOWN => self.phase = Phase::Searching,
                note => return Ok(Some(note == WON)),
            }
            self.path.clear();
            meter.push(&mut self.unsearched, Unsearched { board, key, step })?;
        }
        let answer = self.search(work, meter)?;
        if answer.is_some() {
            // Any board that is still pending leads to the path, and the path to a win.
            self.assume_won(meter)?;
        }
        Ok(answer)
    }

    /// Ends the question under way, and takes the boards that it has not settled to be won.
    pub fn assume_won(&mut self, meter: &mut Meter) -> Result<(), Full> {
        self.unsearched.clear();
        self.phase = Phase::Idle;
        self.conclude(0, WON, meter)
    }

    /// The steps of the win that answered the first question.
    pub fn route(&self) -> impl Iterator<Item = Step> {
        self.path.iter().filter_map(|frame| frame.step)
    }

    fn search(&mut self, work: &mut Work, meter: &mut Meter) -> Result<Option<bool>, Full> {
        loop {
            self.retreat(meter)?;
            let Some(&next) = self.unsearched.last() else {
                return Ok(Some(false));
            };
            if self.phase == Phase::Searching {
                if self.recall(&next.key) != UNKNOWN {
                    self.unsearched.pop();
                    continue;
                }
                if work.is_spent() {
                    return Ok(None);
                }
                work.done += 1;
                // Dead ends are too many to note. One that is asked about has been tested.
                if self.loses_with_cards_back(&next.board)
                    || next.step.is_some() && hope::dead_end(&self.deal, &next.board).is_some()
                {
                    self.unsearched.pop();
                    continue;
                }
            }
            let answer = match &mut self.looser {
                Some(looser) => looser.wins(&next.board, work, meter)?,
                None => Some(true),
            };
            let Some(has_hope) = answer else {
                self.phase = Phase::Waiting;
                return Ok(None);
            };
            self.phase = Phase::Searching;
            self.unsearched.pop();
            if !has_hope {
                self.notes.update(&next.key, meter, |_| LOST)?;
            } else if self.expand(&next, meter)? {
                return Ok(Some(true));
            }
        }
    }

    fn key(&self, board: &Board) -> Key {
        let is_fresh = board.waste_is_fresh(&self.deal);
        self.notes
            .key(&self.deal, board, if is_fresh { 0 } else { board.waste })
    }

    /// What is noted of a board that the path's last one leads to.
    fn recall(&mut self, key: &Key) -> u64 {
        let note = self.notes.get(key);
        if note == PENDING {
            let place = self.pending.iter().rposition(|pending| pending == key);
            if let Some((frame, place)) = self.path.last_mut().zip(place) {
                frame.earliest = frame.earliest.min(place as u32);
            }
        }
        note
    }

    /// Whether `board` is known to be lost even if cards go back to the hand first.
    fn loses_with_cards_back(&self, board: &Board) -> bool {
        let mut better = *board;
        open::take_back(&self.deal, &mut better, Columns::All);
        better.talon != board.talon && {
            open::settle(&self.deal, &mut better, |_| ());
            self.notes.get(&self.key(&better)) == LOST
        }
    }

    /// Puts `parent` on the path, and tells whether it is won or one step from a board that is.
    fn expand(&mut self, parent: &Unsearched, meter: &mut Meter) -> Result<bool, Full> {
        let place = self.pending.len() as u32;
        let frame = Frame {
            step: parent.step,
            place,
            earliest: place,
            others: self.unsearched.len() as u32,
        };
        meter.push(&mut self.path, frame)?;
        meter.push(&mut self.pending, parent.key)?;
        self.notes.update(&parent.key, meter, |_| PENDING)?;
        if parent.board.up | parent.board.hand(&self.deal) == DECK {
            return Ok(true);
        }
        self.steps.clear();
        open::list(&self.deal, &parent.board, &mut self.steps);
        while let Some(step) = self.steps.pop() {
            let mut board = parent.board;
            open::play(&self.deal, &mut board, step, |_| ());
            let (key, step) = (self.key(&board), Some(step));
            match self.recall(&key) {
                WON => return Ok(true),
                UNKNOWN => meter.push(&mut self.unsearched, Unsearched { board, key, step })?,
                _ => {}
            }
        }
        Ok(false)
    }

    /// Takes the boards whose children have all been searched off the path. One that leads back
    /// to no earlier board is lost, and so are those that became pending after it.
    fn retreat(&mut self, meter: &mut Meter) -> Result<(), Full> {
        let unsearched = self.unsearched.len() as u32;
        while let Some(done) = self.path.pop_if(|frame| frame.others == unsearched) {
            if done.earliest == done.place {
                self.conclude(done.place as usize, LOST, meter)?;
            } else if let Some(parent) = self.path.last_mut() {
                parent.earliest = parent.earliest.min(done.earliest);
            }
        }
        Ok(())
    }

    /// Gives `note` to the boards that are pending from `place` on.
    fn conclude(&mut self, place: usize, note: u64, meter: &mut Meter) -> Result<(), Full> {
        for key in self.pending.drain(place..) {
            self.notes.update(&key, meter, |_| note)?;
        }
        Ok(())
    }
}
