//! `fairdeal survey canfield --player coach`

mod record;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

use anyhow::Context;
use cpu_time::ThreadTime;
use fairdeal_coach::{Effort, PlanJob, play_game};
use fairdeal_engine::{DealNumber, Position, Rules};
use indicatif::HumanCount;

pub use self::record::CoachRecord;
use self::record::{PlanTaken, Played};
use crate::progress::{self, Progress};

/// How much work is done between looks at the flag that stops it.
const SLICE: u64 = 20_000;

/// The deals to play, and how.
pub struct Series {
    pub rules: Rules,
    pub numbers: Range<u64>,
    pub effort: Effort,
    pub lists: bool,
    pub threads: usize,
    pub stop: &'static AtomicBool,
}

impl Series {
    /// Plays until the end or the flag, and gives the record of the unbroken range from the first.
    pub fn run(&self) -> anyhow::Result<CoachRecord> {
        let (start, next) = (Instant::now(), AtomicU64::new(self.numbers.start));
        let mut record = thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, self.threads) {
                let work = || self.work(&next, sender);
                (thread::Builder::new().spawn_scoped(scope, work))
                    .context("cannot start that many threads")?;
            }
            anyhow::Ok(self.collect(&receiver))
        })?;
        record.seconds = start.elapsed().as_micros() as f64 / 1e6;
        Ok(record)
    }

    fn work(&self, next: &AtomicU64, results: Sender<(u64, Played)>) -> Option<()> {
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            let deal = DealNumber::new(number).filter(|_| number < self.numbers.end)?;
            results.send((number, self.play(deal)?)).ok()?;
        }
    }

    /// `None` if it was stopped.
    fn play(&self, number: DealNumber) -> Option<Played> {
        let mut decisions = Vec::new();
        let won = play_game(&Position::deal(self.rules, number), |view| {
            let (start, mut job) = (ThreadTime::now(), PlanJob::new(view, self.effort));
            while !self.stop.load(Ordering::Relaxed) {
                if let Some(plan) = job.step(SLICE) {
                    decisions.push(PlanTaken::of(&plan, start.elapsed()));
                    return Some(plan);
                }
            }
            None
        })?
        .won;
        Some(Played { won, decisions })
    }

    fn collect(&self, results: &Receiver<(u64, Played)>) -> CoachRecord {
        let mut progress = Progress::new(self.numbers.end - self.numbers.start);
        let mut record = CoachRecord::new(self.rules, self.effort, self.numbers.start, self.lists);
        let mut early = BTreeMap::new();
        loop {
            match results.recv_timeout(progress::TICK) {
                Ok((number, played)) => drop(early.insert(number, played)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return record,
            }
            while let Some(played) = early.remove(&(self.numbers.start + record.deals)) {
                record.add(&played);
            }
            progress.show(record.deals, format_args!("{} won", HumanCount(record.won)));
        }
    }
}
