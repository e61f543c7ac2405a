//! One thread's part of a survey.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use fairdeal_engine::{DealNumber, Position, Rules};
use fairdeal_solver::{Budget, Solver, sift};

use crate::tally::{Fate, Player, Subject, Tally};

/// How many states pass between looks at the clock.
pub const SLICE: u64 = 2048;
/// A deal takes from a tenth of a microsecond to many seconds, so each thread sizes its pieces of
/// the range to take about this long.
const PIECE_TIME: Duration = Duration::from_millis(20);
const LARGEST_PIECE: u64 = 1 << 17;

/// What the threads share.
pub struct Survey {
    pub subject: Subject,
    /// The first deal that no thread has taken.
    pub next: AtomicU64,
    pub end: u64,
    pub time: Duration,
    pub memory: u64,
    pub lists: bool,
    pub threads: usize,
    pub stop: &'static AtomicBool,
}

impl Survey {
    /// Takes piece after piece, and sends the first number and the tally of each.
    pub fn work(&self, results: SyncSender<(u64, Tally)>) {
        let mut size = 1;
        while !self.stop.load(Relaxed) {
            let (first, start) = (self.next.fetch_add(size, Relaxed), Instant::now());
            let end = self.end.min(first + size);
            let tally = match self.subject.player {
                Some(player) => self.play_all(player, first..end),
                None => self.decide_all(first..end),
            };
            let Some(tally) = tally else {
                return;
            };
            if results.send((first, tally)).is_err() {
                return;
            }
            // Pieces shrink toward the end, so that the threads finish together.
            let largest = LARGEST_PIECE.min((self.end - end) / (2 * self.threads as u64));
            let is_quick = start.elapsed() < PIECE_TIME;
            size = (if is_quick { size * 2 } else { size / 2 })
                .min(largest)
                .max(1);
        }
    }

    /// The tally of `numbers`, or of those before an interruption, if that leaves any.
    fn play_all(&self, player: Player, numbers: Range<u64>) -> Option<Tally> {
        let mut tally = Tally::new(self.subject, self.lists);
        for number in numbers.clone().filter_map(DealNumber::new) {
            let Some(score) = self.play(player, number) else {
                break;
            };
            tally.count_score(number.get(), &score);
        }
        tally.close(numbers.start, numbers.start + tally.deals.checked_sub(1)?);
        Some(tally)
    }

    /// As `play_all`, for verdicts.
    fn decide_all(&self, mut numbers: Range<u64>) -> Option<Tally> {
        let Subject { rules, against, .. } = self.subject;
        let mut tally = Tally::new(self.subject, self.lists);
        let mut hopeful = sift(rules, numbers.clone());
        if let Some(against) = against {
            hopeful.extend(sift(against, numbers.clone()));
            hopeful.sort_by_key(|number| number.get());
            hopeful.dedup();
        }
        for number in hopeful {
            let fate = self.decide(rules, number);
            let other = against.map_or(fate, |against| self.decide(against, number));
            let Some((fate, other)) = fate.zip(other) else {
                numbers.end = number.get();
                break;
            };
            tally.count(number.get(), fate, other);
        }
        tally.close(numbers.start, numbers.next_back()?);
        Some(tally)
    }

    /// `None` if interrupted.
    fn decide(&self, rules: Rules, number: DealNumber) -> Option<Fate> {
        let (deal, start) = (Position::deal(rules, number), Instant::now());
        let mut solver = Solver::new(&deal, self.budget()).without_shortening();
        while !self.stop.load(Relaxed) {
            let verdict = solver.step(SLICE);
            if verdict.is_some() || start.elapsed() >= self.time {
                return Some(verdict.map_or(Fate::Unknown, Fate::from));
            }
        }
        None
    }

    pub fn budget(&self) -> Budget {
        Budget::states(u64::MAX).memory(self.memory)
    }
}
