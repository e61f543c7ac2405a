//! Confirms every promise that the bank makes about a deal.

use fairdeal_bank::{Deal, Shelf, stem};
use fairdeal_engine::Rules;
use fairdeal_solver::{Budget, Solver, Verdict};

use crate::band::Band;
use crate::likeness::{Likeness, NEAR_COPY};
use crate::players::{grading, needs_thought};
use crate::{Lists, Looks};

/// The solver must win every deal within this many states, or its hints would be slow.
const CHECK_STATES: u64 = 200_000;

/// A promise that one deal breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {} {}: {cause}", stem(*rules), shelf.id(), index + 1)]
pub struct Fault {
    rules: Rules,
    shelf: Shelf,
    index: usize,
    cause: String,
}

/// What a check of one game's lists found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Check {
    pub deals: usize,
    /// How many deals were graded and solved again.
    pub solved: usize,
    pub most_states: u64,
    pub longest_line: usize,
    /// The most links that any two deals share.
    pub closest_pair: u8,
    pub faults: Vec<Fault>,
}

impl Lists {
    /// Looks for repeats and near copies among all the deals. Grades and solves the first of every
    /// `stride` in each list again, and replays its line.
    pub fn check(&self, stride: usize) -> Check {
        let (rules, mut check, mut likeness) = (self.rules(), Check::default(), Likeness::new());
        for shelf in Shelf::ALL {
            for (index, deal) in self.deals(shelf).enumerate() {
                let mut findings = vec![check.compare(&deal, &mut likeness)];
                if index % stride.max(1) == 0 {
                    findings.extend([check.solve(&deal), regrade(&deal, &Band::at(shelf, index))]);
                }
                let causes = findings.into_iter().filter_map(Result::err);
                check.faults.extend(causes.map(|cause| Fault {
                    rules,
                    shelf,
                    index,
                    cause,
                }));
            }
        }
        check
    }
}

impl Check {
    fn compare(&mut self, deal: &Deal, likeness: &mut Likeness) -> Result<(), String> {
        let shared = likeness.closest(&deal.position);
        likeness.add(&deal.position);
        self.deals += 1;
        self.closest_pair = self.closest_pair.max(shared);
        if shared >= NEAR_COPY {
            return Err("it repeats an earlier deal, or nearly".into());
        }
        Ok(())
    }

    fn solve(&mut self, deal: &Deal) -> Result<(), String> {
        let mut solver = Solver::new(&deal.position, Budget::states(CHECK_STATES));
        let verdict = solver.step(u64::MAX);
        self.solved += 1;
        self.most_states = self.most_states.max(solver.states());
        let line = match verdict {
            Some(Verdict::Winnable(line)) => line,
            Some(Verdict::Unwinnable(_)) => return Err("it cannot be won".into()),
            _ => return Err(format!("it is not won within {CHECK_STATES} states")),
        };
        self.longest_line = self.longest_line.max(line.len());
        match (line.iter()).try_fold(deal.position.clone(), |position, &mv| position.play(mv)) {
            Ok(end) if end.is_won() => Ok(()),
            _ => Err("the solver's line does not win".into()),
        }
    }
}

fn regrade(deal: &Deal, band: &Band) -> Result<(), String> {
    let (position, composed) = (&deal.position, deal.number.is_none());
    let score = grading::score(position);
    if !band.admits(position, score) {
        Err(format!("with a score of {score}, it does not belong here"))
    } else if composed && !Looks::of(position.columns()).is_ordinary() {
        Err("it does not look shuffled".into())
    } else if composed && !needs_thought(position) {
        Err("it needs no thought".into())
    } else {
        Ok(())
    }
}
