//! A closer look at a move that seems to have cost chance.
//!
//! It is a mistake only if two independent judges agree: a longer search, and a trial in which
//! the coach's line wins more often than the player's by more than the trial's own noise. Even
//! then it is none if a fair hint would have given it.

use std::ops::Range;

use fairdeal_engine::Move;

use super::record::Record;
use super::report::Swing;
use crate::fair::{Effort, Plan, PlanJob, Purpose, Trial};
use crate::refutation::{Harm, Showing};
use crate::table::is_news;

const EFFORT: Effort = Effort::new(6).unwrap();
/// The least loss of chance that is called a mistake.
pub const MISTAKE: f32 = 0.1;
/// How many of the hints that the player may have had are made again, at most.
const MOST_HINTS: usize = 8;

pub enum Ruling {
    /// It was about as good as any, or the coach's own.
    Sound,
    /// It looks worse, and the judges do not agree.
    Doubtful,
    Mistake(Mistake),
}

pub struct Mistake {
    /// How many moves came before the first that left the coach's line.
    pub at: usize,
    pub before: f32,
    pub after: f32,
    pub harm: Option<Harm>,
    pub better: Move,
}

impl Mistake {
    pub fn swing(&self) -> Swing {
        Swing::new(self.before, self.after)
    }
}

enum Stage {
    Coach(PlanJob),
    Player {
        coach: Plan,
        job: PlanJob,
    },
    Trial {
        mistake: Option<Mistake>,
        trial: Box<Trial>,
    },
    Alibi {
        ruling: Option<Ruling>,
        alibi: Alibi,
    },
}

pub struct Inquiry {
    /// The moves in question, by their places in the game: one, or a run of draws.
    turn: Range<usize>,
    /// Whether it matters if a doubtful move was the coach's own.
    must_settle: bool,
    stage: Stage,
}

impl Inquiry {
    pub fn new(game: &Record, turn: Range<usize>, must_settle: bool) -> Inquiry {
        Inquiry {
            stage: Stage::Coach(PlanJob::new(&game.view(turn.start), EFFORT)),
            turn,
            must_settle,
        }
    }

    /// Does up to about `work` more, and gives the ruling once it is done.
    pub fn step(&mut self, game: &Record, work: u64) -> Option<Ruling> {
        let moves = &game.moves[self.turn.clone()];
        let view = game.view(self.turn.start);
        let ruling = match &mut self.stage {
            Stage::Coach(job) => {
                let coach = job.step(work)?;
                if coach.moves.starts_with(moves) {
                    return Some(Ruling::Sound);
                }
                let job = PlanJob::after(&view, moves, EFFORT);
                self.stage = Stage::Player { coach, job };
                return None;
            }
            Stage::Player { coach, job } => {
                let player = job.step(work)?;
                let is_small = coach.chance - player.chance < MISTAKE;
                let mistake = mistake(game, self.turn.clone(), coach, &player);
                if is_small && 2.0 * player.chance >= coach.chance {
                    return Some(Ruling::Sound);
                } else if is_small || player.purpose == Purpose::Undecided {
                    Ruling::Doubtful
                } else if (coach.purpose, player.purpose) == (Purpose::Win, Purpose::Lost) {
                    mistake.map_or(Ruling::Doubtful, Ruling::Mistake)
                } else {
                    let trial = Box::new(Trial::new(&view, &coach.moves, &player.moves));
                    self.stage = Stage::Trial { mistake, trial };
                    return None;
                }
            }
            Stage::Trial { mistake, trial } => {
                let is_shown = trial.step(work)?;
                let shown = mistake.take().filter(|_| is_shown);
                shown.map_or(Ruling::Doubtful, Ruling::Mistake)
            }
            Stage::Alibi { ruling, alibi } => {
                let was_hinted = alibi.step(game, work)?;
                return if was_hinted {
                    Some(Ruling::Sound)
                } else {
                    ruling.take()
                };
            }
        };
        let at = match &ruling {
            Ruling::Mistake(mistake) => mistake.at,
            _ if self.must_settle => self.turn.start,
            _ => return Some(ruling),
        };
        self.stage = Stage::Alibi {
            ruling: Some(ruling),
            alibi: Alibi::new(game, at),
        };
        None
    }
}

fn mistake(game: &Record, turn: Range<usize>, coach: &Plan, player: &Plan) -> Option<Mistake> {
    let moves = game.moves[turn.clone()].iter();
    let shared = moves.zip(&coach.moves).take_while(|(a, b)| a == b).count();
    let at = turn.start + shared;
    let line = &coach.moves[shared..];
    let showing = Showing::Seen(game.knowledge[at + 1]);
    let harm = Harm::of(game.view(at).position(), game.moves[at], line);
    Some(Mistake {
        at,
        before: coach.chance,
        after: player.chance,
        harm: harm.and_then(|harm| harm.as_shown(&game.positions[at + 1], showing)),
        better: *line.first()?,
    })
}

/// Asks whether a move was the fair coach's own.
///
/// The page keeps a plan until an unseen card shows or the player leaves it. So this makes the
/// plan from the last card shown, then one from wherever the player left that, and so on.
struct Alibi {
    at: usize,
    /// After how many moves the plan in hand starts.
    from: usize,
    job: PlanJob,
    hints_left: usize,
}

impl Alibi {
    fn new(game: &Record, at: usize) -> Alibi {
        let showed_a_card =
            |&count: &usize| is_news(game.knowledge[count - 1], game.knowledge[count]);
        let from = (1..=at).rfind(showed_a_card).unwrap_or(0);
        Alibi {
            at,
            from,
            job: PlanJob::new(&game.view(from), Effort::DEFAULT),
            hints_left: MOST_HINTS,
        }
    }

    fn step(&mut self, game: &Record, work: u64) -> Option<bool> {
        let plan = self.job.step(work)?;
        let made = &game.moves[self.from..=self.at];
        let followed = made
            .iter()
            .zip(&plan.moves)
            .take_while(|(a, b)| a == b)
            .count();
        if followed == made.len() || self.from == self.at {
            return Some(followed == made.len());
        }
        self.hints_left -= 1;
        // The last hint to be made is always the one for the move itself.
        self.from = match self.hints_left {
            1 => self.at,
            _ => (self.from + followed + 1).min(self.at),
        };
        self.job = PlanJob::new(&game.view(self.from), Effort::DEFAULT);
        None
    }
}
