//! Searches one position within the time, and within memory that all threads share.

use std::marker::PhantomData;
use std::sync::RwLock;
use std::time::{Duration, Instant};

use fairdeal_engine::{Position, Rules};
use fairdeal_solver::Budget;

/// How many states pass between looks at the clock.
const SLICE: u64 = 2048;

/// One of the solver's searches.
pub trait Search {
    type Finding;

    fn new(position: &Position, budget: Budget) -> Self;

    /// `None` means paused.
    fn step(&mut self, states: u64) -> Option<Self::Finding>;

    /// What is known when the time runs out.
    fn so_far(&self) -> Self::Finding;

    fn states(&self) -> u64;

    /// Whether more time or memory could add nothing.
    fn is_final(finding: &Self::Finding) -> bool;

    /// What two tries at one position have found between them.
    fn combine(first: Self::Finding, second: Self::Finding) -> Self::Finding;
}

pub struct Answer<F> {
    pub rules: Rules,
    pub finding: F,
    pub states: u64,
    pub time: Duration,
    pub timed_out: bool,
}

impl<F> Answer<F> {
    pub fn seconds(&self) -> f64 {
        self.time.as_micros() as f64 / 1e6
    }

    /// Why the finding is not final.
    pub fn limit_reached(&self) -> String {
        match self.timed_out {
            true => "The time ran out; try a longer --time.".into(),
            false => "The memory ran out; try a larger --memory.".into(),
        }
    }
}

pub struct Limits<S> {
    threads: usize,
    time: Duration,
    memory: u64,
    /// Held for reading by a search within its share, and for writing by one that takes it all.
    arena: RwLock<()>,
    search: PhantomData<fn() -> S>,
}

impl<S: Search> Limits<S> {
    /// `time` is for each position, and `memory` for all the threads together.
    pub fn new(time: Duration, memory: u64, threads: usize) -> Limits<S> {
        Limits {
            threads,
            time,
            memory,
            arena: RwLock::new(()),
            search: PhantomData,
        }
    }

    /// A search that outgrows its thread's share starts again, alone, with all the memory. So
    /// the total holds, and more threads never turn a verdict into "out of memory".
    pub fn solve(&self, position: &Position, is_only_one: bool) -> Answer<S::Finding> {
        if self.threads == 1 || is_only_one {
            return self.search_alone(position, self.time);
        }
        let first = {
            let _share = self.arena.read();
            Self::search(position, self.memory / self.threads as u64, self.time)
        };
        if first.timed_out || S::is_final(&first.finding) {
            return first;
        }
        let second = self.search_alone(position, self.time.saturating_sub(first.time));
        Answer {
            finding: S::combine(first.finding, second.finding),
            states: first.states + second.states,
            time: first.time + second.time,
            ..second
        }
    }

    fn search_alone(&self, position: &Position, time: Duration) -> Answer<S::Finding> {
        let _all = self.arena.write();
        Self::search(position, self.memory, time)
    }

    fn search(position: &Position, memory: u64, time: Duration) -> Answer<S::Finding> {
        let start = Instant::now();
        let mut search = S::new(position, Budget::states(u64::MAX).memory(memory));
        let (finding, timed_out) = loop {
            if let Some(finding) = search.step(SLICE) {
                break (finding, false);
            }
            if start.elapsed() >= time {
                break (search.so_far(), true);
            }
        };
        Answer {
            rules: position.rules(),
            finding,
            states: search.states(),
            time: start.elapsed(),
            timed_out,
        }
    }
}
