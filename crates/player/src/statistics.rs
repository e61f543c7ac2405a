//! Statistics, always derived from the results and never stored.

use fairdeal_bank::Difficulty;
use rustc_hash::FxHashMap;

use crate::result::{DealResult, Win};

/// The figures for a variant, or for one of its grades.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    pub played: u32,
    pub unaided: u32,
    pub aided: u32,
    /// Wins in a row. It ends when the player leaves a deal unwon and moves in another of its variant.
    pub streak: u32,
    pub best_streak: u32,
    pub best_seconds: Option<u32>,
    pub fewest_moves: Option<u32>,
}

/// What a win was the first or the best at, among the wins of its grade before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub first_win: bool,
    pub best_time: bool,
    pub fewest_moves: bool,
}

impl Statistics {
    pub fn won(&self) -> u32 {
        self.unaided + self.aided
    }

    /// To the nearest whole number, but 0 and 100 only when they are exact. `None` before any game.
    pub fn percent_won(&self) -> Option<u32> {
        let (won, played) = (u64::from(self.won()), u64::from(self.played));
        let nearest = (200 * won + played).checked_div(2 * played)? as u32;
        if won == 0 || won == played {
            return Some(nearest);
        }
        Some(nearest.clamp(1, 99))
    }

    fn count_win(&mut self, win: Win, aided: bool) -> Records {
        let mut records = Records::default();
        if win.ranked {
            records.first_win = self.won() == 0;
            records.best_time = improve(&mut self.best_seconds, win.seconds);
            records.fewest_moves = improve(&mut self.fewest_moves, win.moves);
        }
        if aided {
            self.aided += 1;
        } else {
            self.unaided += 1;
        }
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        records
    }
}

/// Keeps the least in `best`, and says whether `new` beat one that was there.
fn improve(best: &mut Option<u32>, new: u32) -> bool {
    let best = best.get_or_insert(new);
    let is_better = new < *best;
    *best = new.min(*best);
    is_better
}

/// The player won a deal or, with no `win`, took it up.
struct Event<'a> {
    at: u64,
    result: &'a DealResult,
    is_win: bool,
}

/// All the statistics of one variant.
#[derive(Default)]
pub(crate) struct Summary {
    pub all: Statistics,
    /// Each grade, and last the deals that have none.
    by_grade: [Statistics; 4],
    /// By deal, for the few wins that set any.
    pub records: FxHashMap<u64, Records>,
}

fn column(grade: Option<Difficulty>) -> usize {
    grade.map_or(Difficulty::ALL.len(), |grade| grade as usize)
}

impl Summary {
    pub fn of<'a>(results: impl Iterator<Item = &'a DealResult>) -> Summary {
        let mut summary = Summary::default();
        // Results come nearly in order, so keeping the stragglers apart leaves little to sort.
        let (mut events, mut stragglers) = (Vec::new(), Vec::new());
        for result in results {
            summary.all.played += 1;
            summary.by_grade[column(result.grade)].played += 1;
            let event = |at, is_win| Event { at, result, is_win };
            events.push(event(result.began, false));
            for &at in &result.resumed {
                stragglers.push(event(at, false));
            }
            match result.win {
                Some(win) if result.resumed.is_empty() => events.push(event(win.at, true)),
                Some(win) => stragglers.push(event(win.at, true)),
                None => {}
            }
        }
        events.append(&mut stragglers);
        events.sort_by_key(|event| (event.at, event.result.deal));
        summary.replay(&events);
        summary
    }

    fn replay(&mut self, events: &[Event]) {
        let mut unfinished: Option<&DealResult> = None;
        for &Event { result, is_win, .. } in events {
            if let Some(left) = unfinished
                && left.deal != result.deal
            {
                self.all.streak = 0;
                self.by_grade[column(left.grade)].streak = 0;
            }
            unfinished = Some(result);
            if is_win && let Some(win) = result.win {
                unfinished = None;
                self.all.count_win(win, result.aided);
                let records = self.by_grade[column(result.grade)].count_win(win, result.aided);
                if records != Records::default() {
                    self.records.insert(result.deal, records);
                }
            }
        }
    }

    pub fn at(&self, grade: Option<Difficulty>) -> Statistics {
        self.by_grade[column(grade)]
    }
}
