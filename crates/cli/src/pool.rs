//! Answers positions on several threads, and reports in the order of the input.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, anyhow};
use fairdeal_engine::ReadError;

use crate::exit::{Outcome, Status};
use crate::interrupt;
use crate::positions::{Given, Positions};
use crate::report::Report;

/// How many answers may wait behind a slow one. This is what keeps memory flat.
const WINDOW: usize = 4096;

/// How often answers are flushed and Ctrl-C is looked for.
const TICK: Duration = Duration::from_millis(20);

/// What a command does with each position.
pub trait Answerer: Send + Sync + 'static {
    type Given: Given;
    type Answer: Send;

    /// `is_only_one` says that the input holds no other position.
    fn answer(&self, given: Self::Given, is_only_one: bool) -> Self::Answer;

    fn print(report: &mut Report, line: usize, answer: &Self::Answer) -> std::io::Result<()>;
}

struct Pool<T: Answerer> {
    /// The input, and how many entries have been taken from it.
    input: Mutex<(Positions<T::Given>, u64)>,
    answerer: T,
    queue: Mutex<Queue<T>>,
    has_room: Condvar,
}

struct Queue<T: Answerer> {
    /// Taken at the end, so that no thread leaves half a line behind.
    report: Option<Report>,
    printed: u64,
    waiting: BTreeMap<u64, Result<(usize, T::Answer), ReadError>>,
}

/// A thread's panic ends the command with its own message, so a poisoned lock needs no other.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A signal stops it early, with the answers so far printed whole.
pub fn run<T: Answerer>(
    positions: Positions<T::Given>,
    report: Report,
    answerer: T,
    threads: usize,
) -> Outcome {
    let is_interrupted = interrupt::watch();
    let pool = Arc::new(Pool {
        input: Mutex::new((positions, 0)),
        answerer,
        queue: Mutex::new(Queue {
            report: Some(report),
            printed: 0,
            waiting: BTreeMap::new(),
        }),
        has_room: Condvar::new(),
    });
    // The threads are not joined: after Ctrl-C, one may be deep in a search or waiting for input.
    let (failure, failures) = mpsc::channel();
    for _ in 0..threads {
        let (pool, failure) = (pool.clone(), failure.clone());
        let work = move || {
            let result = catch_unwind(AssertUnwindSafe(|| pool.work()));
            if let Err(error) = result.unwrap_or_else(|_| Err(anyhow!("the solver failed"))) {
                let _ = failure.send(error);
            }
        };
        std::thread::Builder::new()
            .spawn(work)
            .context("cannot start so many threads")?;
    }
    drop(failure);

    let ending = loop {
        match failures.recv_timeout(TICK) {
            Ok(error) => break Err(error),
            Err(_) if is_interrupted.load(Ordering::Relaxed) => break Ok(interrupt::status()),
            Err(RecvTimeoutError::Disconnected) => break Ok(Status::Done),
            Err(RecvTimeoutError::Timeout) => {
                if let Some(report) = &mut lock(&pool.queue).report {
                    report.out.flush()?;
                }
            }
        }
    };
    let report = lock(&pool.queue).report.take();
    let status = report.map_or(Ok(Status::Done), |mut report| report.finish());
    Ok(ending?.max(status?))
}

impl<T: Answerer> Pool<T> {
    fn work(&self) -> anyhow::Result<()> {
        loop {
            let (entry, index, is_only_one) = {
                let (positions, taken) = &mut *lock(&self.input);
                let Some(entry) = positions.next()? else {
                    return Ok(());
                };
                *taken += 1;
                (entry, *taken - 1, *taken == 1 && positions.is_over())
            };
            let result =
                entry.map(|(line, position)| (line, self.answerer.answer(position, is_only_one)));

            let mut queue = lock(&self.queue);
            let was_full = queue.waiting.len() >= WINDOW;
            queue.waiting.insert(index, result);
            queue.print_those_due()?;
            if was_full {
                self.has_room.notify_all();
            }
            drop(
                self.has_room
                    .wait_while(queue, |queue| queue.waiting.len() >= WINDOW),
            );
        }
    }
}

impl<T: Answerer> Queue<T> {
    fn print_those_due(&mut self) -> std::io::Result<()> {
        while let Some(report) = &mut self.report
            && let Some(result) = self.waiting.remove(&self.printed)
        {
            match result {
                Ok((line, answer)) => T::print(report, line, &answer)?,
                Err(error) => report.unreadable(&error)?,
            }
            self.printed += 1;
        }
        Ok(())
    }
}
