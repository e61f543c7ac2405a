//! Reviews a game: how it ended and why, and which moves are worth a second look.
//!
//! With hindsight, the solver finds the move that lost and the turning points of a win. Where
//! cards were hidden, the fair coach tells mistakes from luck.

mod fair;
mod fate;
mod graph;
mod inquiry;
mod record;
mod report;
mod traps;

use fairdeal_engine::{Knowledge, Move, Position};
use fairdeal_solver::Budget;

use self::fair::{FairJob, FairReview};
use self::fate::{Fate, FateJob};
use self::record::Record;
pub use self::report::{Accuracy, Conclusion, Finding, GameReview, Point, Swing};
use self::traps::TrapsJob;
use crate::fair::{is_chance_measured, is_deducible};
use crate::refutation::{DeadEnd, DeadEndJob, LosingMove, RefutationJob, Showing};

/// A longer line from a lost deal is too much to watch.
const LONGEST_SEQUEL: usize = 60;
/// With less chance than this, in percent, no move can cost enough to be a mistake.
const SLIM: u8 = 10;

/// Which parts of a review to make.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    /// What the solver may spend on one position. With `None`, no unseen card is looked at.
    pub hindsight: Option<Budget>,
    /// Whether to judge the moves by the cards that had been seen, if any were hidden.
    pub fair: bool,
}

enum Stage {
    Fate(Box<FateJob>),
    LostDeal(Box<DeadEndJob>),
    LosingMove(Box<RefutationJob>),
    Traps(TrapsJob),
    Fair(Box<FairJob>),
    Done,
}

/// Works out a [`GameReview`] in slices.
pub struct ReviewJob {
    game: Record,
    is_fair: bool,
    stage: Stage,
    fate: Fate,
    review: GameReview,
}

impl ReviewJob {
    /// For as much of `moves` as is legal, played from `start` by someone with `knowledge`.
    pub fn new(start: &Position, knowledge: Knowledge, moves: &[Move], scope: Scope) -> ReviewJob {
        let game = Record::new(start, knowledge, moves);
        let mut job = ReviewJob {
            is_fair: scope.fair && !is_deducible(&game.view(0)),
            game,
            stage: Stage::Done,
            fate: Fate::default(),
            review: GameReview::default(),
        };
        match scope.hindsight {
            Some(budget) => job.stage = Stage::Fate(Box::new(FateJob::new(&job.game, budget))),
            None => {
                job.review.conclusion = Conclusion::NotPeeked;
                job.stage = job.fair_stage();
            }
        }
        job
    }

    /// How much is done, in percent. It never falls.
    pub fn progress(&self) -> u8 {
        let hindsight = if self.is_fair { 30.0 } else { 100.0 };
        let done = match &self.stage {
            Stage::Fate(_) => 0.0,
            Stage::LostDeal(_) | Stage::LosingMove(_) => 0.2 * hindsight,
            Stage::Traps(job) => (0.3 + 0.7 * job.progress(&self.game)) * hindsight,
            Stage::Fair(job) => hindsight + job.progress() * (100.0 - hindsight),
            Stage::Done => 100.0,
        };
        done.round() as u8
    }

    /// Does about `work` more, and gives the review once it is done.
    pub fn step(&mut self, work: u64) -> Option<GameReview> {
        self.stage = match &mut self.stage {
            Stage::Fate(job) => {
                self.fate = job.step(&self.game, work)?;
                self.explain_fate()
            }
            Stage::LostDeal(job) => {
                let cause = job.step(work)?;
                self.review.conclusion = never_winnable(cause, job, &self.game);
                self.fair_stage()
            }
            Stage::LosingMove(job) => {
                let refutation = job.step(work)?;
                let (at, win) = self
                    .fate
                    .winnable
                    .clone()
                    .expect("a move lost a winnable game");
                let is_bad_luck = false;
                let finding = Finding::Lost {
                    refutation,
                    win,
                    is_bad_luck,
                };
                self.review.points.push(Point { at, finding });
                self.fair_stage()
            }
            Stage::Traps(job) => {
                if !job.step(&self.game) {
                    return None;
                }
                self.review.points.extend(job.turning_points(&self.game));
                self.fair_stage()
            }
            Stage::Fair(job) => {
                let fair = job.step(&self.game, work)?;
                self.add(fair);
                Stage::Done
            }
            Stage::Done => return Some(self.finished()),
        };
        None
    }

    /// Notes what the solver has found, and sets about the reason for a loss.
    fn explain_fate(&mut self) -> Stage {
        let game = &self.game;
        self.review.conclusion = match (&self.fate.winnable, &self.fate.lost) {
            (_, Some((0, cause))) => {
                let showing = Showing::Seen(game.knowledge[0]);
                return Stage::LostDeal(Box::new(DeadEndJob::new(
                    &game.positions[0],
                    cause,
                    showing,
                )));
            }
            (Some((at, win)), Some((lost, cause))) if at + 1 == *lost => {
                let job = RefutationJob::new(&LosingMove {
                    before: &game.positions[*at],
                    mv: game.moves[*at],
                    cause,
                    better: win,
                    showing: Showing::Seen(game.knowledge[*at]),
                    wanted: None,
                });
                self.review.conclusion = Conclusion::LostByMove;
                return Stage::LosingMove(Box::new(job.expect("the move and the win are legal")));
            }
            (_, Some(_)) => Conclusion::LostSomewhere,
            _ if game.is_won() => Conclusion::Won,
            (Some((count, _)), None) if *count == game.moves.len() => Conclusion::StillWinnable,
            _ => Conclusion::Undecided,
        };
        match self.review.conclusion {
            Conclusion::Won | Conclusion::StillWinnable => Stage::Traps(TrapsJob::default()),
            _ => self.fair_stage(),
        }
    }

    fn fair_stage(&self) -> Stage {
        if !self.is_fair {
            return Stage::Done;
        }
        Stage::Fair(Box::new(FairJob::new(&self.game, self.fate.losing_move())))
    }

    fn add(&mut self, fair: FairReview) {
        let is_measured = is_chance_measured(self.game.positions[0].rules());
        let points = &mut self.review.points;
        for point in points.iter_mut() {
            if let Finding::Lost { is_bad_luck, .. } = &mut point.finding {
                *is_bad_luck = fair.was_unlucky;
            }
        }
        for mistake in fair.mistakes {
            let at = mistake.at;
            if Some(at) == self.fate.losing_move() {
                continue;
            }
            // A risk that happened to avoid a trap earns no praise.
            points.retain(|point| point.at != at);
            let finding = Finding::Mistake {
                swing: is_measured.then(|| mistake.swing()),
                harm: mistake.harm,
                better: mistake.better,
                came_off: self.fate.winnable_until().is_some_and(|until| at < until),
            };
            points.push(Point { at, finding });
        }
        // Good luck in a game that is already lost is no luck at all.
        let is_hollow = |stroke: &Point| {
            let is_good =
                matches!(stroke.finding, Finding::Luck { swing, .. } if swing.after > swing.before);
            is_good
                && self
                    .fate
                    .lost_from()
                    .is_some_and(|lost| lost <= stroke.at + 1)
        };
        // Luck is told in figures.
        let is_told = |stroke: &Point| is_measured && !is_hollow(stroke);
        points.extend(fair.luck.into_iter().filter(is_told));
        self.review.chances = fair.chances;
    }

    fn finished(&self) -> GameReview {
        let mut review = self.review.clone();
        review
            .points
            .sort_by_key(|point| (point.at, point.shown_after()));
        review.winnable_until = self.fate.winnable_until();
        review.lost_from = self.fate.lost_from();
        review.accuracy = accuracy(&review, &self.game);
        if !is_chance_measured(self.game.positions[0].rules()) {
            review.chances.clear();
        }
        review
    }
}

fn never_winnable(cause: DeadEnd, job: &DeadEndJob, game: &Record) -> Conclusion {
    // The player may have got further than the search did.
    let left = game.positions[game.moves.len()].reserve().len();
    match cause {
        DeadEnd::ReserveResists { best } if left <= best => Conclusion::NeverWinnable {
            cause: if left == 0 {
                DeadEnd::BeyondReserve
            } else {
                DeadEnd::ReserveResists { best: left }
            },
            sequel: None,
        },
        cause => Conclusion::NeverWinnable {
            cause,
            sequel: Some(job.sequel())
                .filter(|sequel| (1..=LONGEST_SEQUEL).contains(&sequel.moves.len())),
        },
    }
}

fn accuracy(review: &GameReview, game: &Record) -> Option<Accuracy> {
    let counts = |&at: &usize| {
        let is_in_reach = match review.chances.get(at) {
            Some(&chance) => chance >= SLIM,
            None => review.winnable_until.is_some_and(|until| at <= until),
        };
        let is_fault = review
            .points
            .iter()
            .any(|point| point.at == at && point.is_fault());
        is_fault || is_in_reach && game.moves[at] != Move::Draw
    };
    let moves = (0..game.moves.len()).filter(counts).count() as u32;
    let mistakes = review.mistakes() as u32;
    (moves > 0).then_some(Accuracy { moves, mistakes })
}
