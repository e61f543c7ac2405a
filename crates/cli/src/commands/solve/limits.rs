//! Solves one position within the time, and within memory that all threads share.

use std::sync::RwLock;
use std::time::{Duration, Instant};

use fairdeal_engine::{Position, Rules};
use fairdeal_solver::{Budget, Solver, Verdict};

/// How many states pass between looks at the clock.
const SLICE: u64 = 2048;

pub struct Answer {
    pub rules: Rules,
    pub verdict: Verdict,
    pub states: u64,
    pub time: Duration,
    pub timed_out: bool,
}

pub struct Limits {
    threads: usize,
    time: Duration,
    memory: u64,
    /// Held for reading by a search within its share, and for writing by one that takes it all.
    arena: RwLock<()>,
}

impl Limits {
    /// `time` is for each position, and `memory` for all the threads together.
    pub fn new(time: Duration, memory: u64, threads: usize) -> Limits {
        let arena = RwLock::new(());
        Limits {
            threads,
            time,
            memory,
            arena,
        }
    }

    /// A search that outgrows its thread's share starts again, alone, with all the memory. So
    /// the total holds, and more threads never turn a verdict into "out of memory".
    pub fn solve(&self, position: &Position, is_only_one: bool) -> Answer {
        let mut answer = Answer {
            rules: position.rules(),
            verdict: Verdict::Unknown,
            states: 0,
            time: Duration::ZERO,
            timed_out: false,
        };
        if self.threads > 1 && !is_only_one {
            let _share = self.arena.read();
            self.search(position, self.memory / self.threads as u64, &mut answer);
        }
        if answer.verdict == Verdict::Unknown && !answer.timed_out {
            let _all = self.arena.write();
            self.search(position, self.memory, &mut answer);
        }
        answer
    }

    fn search(&self, position: &Position, memory: u64, answer: &mut Answer) {
        let start = Instant::now();
        let mut solver = Solver::new(position, Budget::states(u64::MAX).memory(memory));
        while !answer.timed_out {
            if let Some(verdict) = solver.step(SLICE) {
                answer.verdict = verdict;
                break;
            }
            answer.timed_out = answer.time + start.elapsed() >= self.time;
        }
        answer.states += solver.states();
        answer.time += start.elapsed();
    }
}
