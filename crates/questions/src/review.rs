//! A whole review: the move that lost with every card known, and what a fair player makes of it.

use fairdeal_coach::{
    Action, Finding, Kind, Landing, Refutation, RefutationJob, ReviewJob, Step, steps, words,
};
use fairdeal_engine::{Knowledge, Move, Position};
use fairdeal_solver::{Reason, Solver, Verdict};
use serde::{Deserialize, Serialize};

use crate::decide::BUDGET;
use crate::hint::{Remark, percent};
use crate::search::Search;
use crate::sight::Sight;
use crate::tasks::Retry;

/// Asks for a review of a game. Its progress is in percent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub start: Sight,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameReview {
    /// What the whole game came to, where there is more to say than which move lost it.
    pub summary: String,
    /// The fair chance in percent, at the start and after each move. Empty if no card was hidden.
    pub chances: Vec<u8>,
    /// The moves worth a second look, the weightiest first.
    pub remarks: Vec<Remark>,
    /// If a move is proven to have lost the game: how many came before it, and its second try.
    pub retry: Option<(usize, Retry)>,
}

impl Review {
    pub(crate) fn search(self) -> impl Search<Reply = GameReview> {
        Reviewer::new(self.start, self.moves)
    }
}

enum Proof {
    /// Deciding the position after so many moves.
    Solving(usize, Box<Solver>),
    Refuting(Box<RefutationJob>),
    Done(Option<Refutation>),
}

struct Reviewer {
    /// The start, then the position after each move, with what had been seen.
    places: Vec<(Position, Knowledge)>,
    moves: Vec<Move>,
    /// The last position known to be winnable, and a win from there.
    turning: Option<(usize, Vec<Move>)>,
    /// The first position known to be lost.
    lost: Option<(usize, Reason)>,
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
    fn new(start: Sight, mut moves: Vec<Move>) -> Reviewer {
        let mut places = vec![(start.position.clone(), start.knowledge())];
        for &mv in &moves {
            let (position, knowledge) = &places[places.len() - 1];
            let Ok(next) = position.play(mv) else { break };
            places.push((next.clone(), knowledge.after(&next)));
        }
        moves.truncate(places.len() - 1);
        let end = moves.len();
        Reviewer {
            proof: Proof::Solving(end, Box::new(Solver::new(&places[end].0, BUDGET))),
            fair: ReviewJob::new(&start.position, &moves).filter(|_| !start.unseen.is_empty()),
            places,
            moves,
            turning: None,
            lost: None,
        }
    }

    /// The next stage of the search for the losing move, which is by bisection.
    fn next_proof(&self) -> Proof {
        let Some((lost, why)) = &self.lost else {
            return Proof::Done(None);
        };
        let open = self.turning.as_ref().map_or(0, |(at, _)| at + 1);
        if open < *lost {
            let middle = open.midpoint(*lost);
            return Proof::Solving(
                middle,
                Box::new(Solver::new(&self.places[middle].0, BUDGET)),
            );
        }
        let job = self.turning.as_ref().and_then(|(at, win)| {
            let (before, knowledge) = &self.places[*at];
            RefutationJob::new(before, *knowledge, self.moves[*at], why.cause(), win)
        });
        job.map_or(Proof::Done(None), |job| Proof::Refuting(Box::new(job)))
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
        let (before, knowledge) = &self.places[*at];
        let better = steps(before, *knowledge, win);
        Some(Remark {
            at: *at,
            text: words::losing_move(*at, self.played(*at).as_ref(), why, better.first(), peeked),
            marks: why.marks.clone(),
            better: win.first().copied(),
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
    fn report(&self, fair: Option<fairdeal_coach::Review>) -> GameReview {
        let mut report = GameReview::default();
        let findings = fair.as_ref().map_or(&[][..], |review| &review.findings);
        let (mut mistakes, luck): (Vec<_>, Vec<_>) =
            (findings.iter()).partition(|finding| matches!(finding.kind, Kind::Mistake { .. }));
        mistakes.sort_by(|a, b| (a.after - a.before).total_cmp(&(b.after - b.before)));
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
        if let (Proof::Done(Some(_)), Some((at, win))) = (&self.proof, &self.turning) {
            let retry = Retry {
                position: self.places[*at].0.clone(),
                mistake: self.moves[*at],
                win: win.clone(),
            };
            report.retry = Some((*at, retry));
        }
        report
    }
}

impl Search for Reviewer {
    type Reply = GameReview;

    fn step(&mut self, work: u64) -> Option<GameReview> {
        match &mut self.proof {
            Proof::Solving(at, solver) => {
                match solver.step(work)? {
                    Verdict::Winnable(win) => self.turning = Some((*at, win)),
                    Verdict::Unwinnable(why) => self.lost = Some((*at, why)),
                    Verdict::Unknown => self.lost = None,
                }
                self.proof = self.next_proof();
            }
            Proof::Refuting(job) => self.proof = Proof::Done(Some(job.step(work)?)),
            Proof::Done(_) => {
                let fair = match &mut self.fair {
                    Some(job) => Some(job.step(work)?),
                    None => None,
                };
                return Some(self.report(fair));
            }
        }
        None
    }

    fn progress(&self) -> u32 {
        self.fair
            .as_ref()
            .map_or(0, |job| (job.progress() * 100.0) as u32)
    }
}
