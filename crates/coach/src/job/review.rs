//! A whole review: the move that lost with every card known, and what a fair player makes of it.

use fairdeal_engine::{Knowledge, Move, Position};
use fairdeal_solver::{Solver, Verdict};

use super::{BUDGET, percent};
use crate::{Action, Landing, Sight, Step, steps, words};
use crate::{
    Finding, GameReview, Kind, Line, Refutation, RefutationJob, Remark, Review, ReviewJob,
};

enum Proof {
    /// Finding again why the position after the losing move is lost.
    Solving(Box<Solver>),
    Refuting(Box<RefutationJob>),
    Done(Option<Refutation>),
}

pub struct Reviewer {
    /// The start, then the position after each move, with what had been seen.
    places: Vec<(Position, Knowledge)>,
    moves: Vec<Move>,
    /// How many moves came before the one that lost, and a win from there.
    turning: Option<(usize, Line)>,
    proof: Proof,
    fair: Option<ReviewJob>,
}

fn first_move(step: &Step) -> Move {
    match step.action {
        Action::Draw { .. } => Move::Draw,
        Action::Play { card, to, .. } => match to {
            Landing::Foundation => Move::ToFoundation(card),
            Landing::On { column, .. } | Landing::Space { column } => Move::ToColumn(card, column),
        },
    }
}

impl Reviewer {
    pub fn new(start: Sight, mut moves: Vec<Move>, turning: Option<(usize, Line)>) -> Reviewer {
        let mut places = vec![(start.position.clone(), start.knowledge())];
        for &mv in &moves {
            let (position, knowledge) = &places[places.len() - 1];
            let Ok(next) = position.play(mv) else { break };
            places.push((next.clone(), knowledge.after(&next)));
        }
        moves.truncate(places.len() - 1);
        let turning = turning.filter(|(at, _)| *at < moves.len());
        Reviewer {
            proof: turning.as_ref().map_or(Proof::Done(None), |(at, _)| {
                Proof::Solving(Box::new(Solver::new(&places[at + 1].0, BUDGET)))
            }),
            fair: ReviewJob::new(&start.position, &moves).filter(|_| !start.unseen.is_empty()),
            places,
            moves,
            turning,
        }
    }

    pub fn progress(&self) -> u32 {
        (self.fair.as_ref()).map_or(0, |job| (job.progress() * 100.0) as u32)
    }

    pub fn step(&mut self, work: u64) -> Option<GameReview> {
        self.proof = match (&mut self.proof, &self.turning) {
            (Proof::Solving(solver), Some((at, win))) => match solver.step(work)? {
                Verdict::Unwinnable(why) => {
                    let (before, knowledge) = &self.places[*at];
                    let job = RefutationJob::new(
                        before,
                        *knowledge,
                        self.moves[*at],
                        why.cause(),
                        &win.0,
                    );
                    job.map_or(Proof::Done(None), |job| Proof::Refuting(Box::new(job)))
                }
                Verdict::Winnable(_) | Verdict::Unknown => Proof::Done(None),
            },
            (Proof::Refuting(job), _) => Proof::Done(Some(job.step(work)?)),
            _ => {
                let fair = self.fair.as_mut().map(|job| job.step(work));
                return Some(self.report(fair.map_or(Some(None), |review| review.map(Some))?));
            }
        };
        None
    }

    fn played(&self, at: usize) -> Option<Step> {
        let (position, knowledge) = &self.places[at];
        steps(position, *knowledge, &self.moves[at..=at]).pop()
    }

    fn losing_move(&self) -> Option<Remark> {
        let (Proof::Done(Some(why)), Some((at, win))) = (&self.proof, &self.turning) else {
            return None;
        };
        let peeked = self.places[*at].1.unseen().nth(1).is_some();
        Some(Remark {
            at: *at,
            text: words::losing_move(*at, self.played(*at).as_ref(), why, peeked),
            marks: why.marks.clone(),
            better: win.0.first().copied(),
            ..Remark::default()
        })
    }

    fn finding(&self, finding: &Finding) -> Remark {
        let (marks, better) = match &finding.kind {
            Kind::Mistake { better, .. } => (better.marks.clone(), Some(first_move(better))),
            Kind::Luck { .. } => (Vec::new(), None),
        };
        Remark {
            at: finding.at,
            text: words::numbered(
                finding.at,
                self.played(finding.at).as_ref(),
                &words::finding(finding),
            ),
            marks,
            better,
            ..Remark::default()
        }
    }

    /// Mistakes come first, the costliest leading; then the losing move; then luck.
    fn report(&self, fair: Option<Review>) -> GameReview {
        let mut report = GameReview::default();
        let findings = fair.as_ref().map_or(&[][..], |review| &review.findings);
        let (mut mistakes, luck): (Vec<_>, Vec<_>) =
            (findings.iter()).partition(|finding| matches!(finding.kind, Kind::Mistake { .. }));
        tiny_sort::stable::sort_by(&mut mistakes, |a, b| {
            (a.after - a.before).total_cmp(&(b.after - b.before))
        });
        let remarks = (mistakes.into_iter().map(|mistake| self.finding(mistake)))
            .chain(self.losing_move())
            .chain(luck.into_iter().map(|luck| self.finding(luck)));
        for remark in remarks {
            if report.remarks.iter().all(|earlier| earlier.at != remark.at) {
                report.remarks.push(remark);
            }
        }
        if let Some(review) = fair {
            report.summary = words::summary(review.summary);
            report.chances = review.chances.into_iter().map(percent).collect();
        }
        report
    }
}
