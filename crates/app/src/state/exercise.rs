//! A lesson's task, a puzzle or a second try at a mistake, played on the table.

use fairdeal_engine::{Card, Game, Move};
use fairdeal_learn::{Judgement, Outcome, Task, TaskKind, words};
use fairdeal_player::History;

use super::worded;

/// How long each move of a refutation stays, and how long its end does.
const REFUTATION_PACE: u64 = 1100;
const REFUTATION_PAUSE: u64 = 2600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// This stage of the task's lesson, from 0.
    Lesson(u8),
    /// One of a series, on one lesson's theme or on any.
    Puzzle(Option<u8>),
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Open,
    /// A wrong move is being played out. It came after `kept` moves.
    Refuting {
        kept: usize,
        due: u64,
    },
    Solved,
}

pub struct Exercise {
    /// The game whose lessons and puzzles it belongs with.
    pub game: Game,
    pub purpose: Purpose,
    pub task: Task,
    pub history: History,
    pub phase: Phase,
    /// What was last said, and the cards that it speaks of.
    pub text: String,
    pub marks: Vec<Card>,
    /// Whether `text` is about a wrong move.
    pub erred: bool,
    /// Whether there has been a wrong move or a hint.
    pub slipped: bool,
    /// The moves last judged, and the move that leads on from them.
    judged: Option<(Vec<Move>, Option<Move>)>,
}

impl Exercise {
    pub fn new(game: Game, purpose: Purpose, task: Task) -> Exercise {
        let (text, marks) = worded(&words::prompt(&task));
        Exercise {
            game,
            purpose,
            history: History::new(task.position.clone()),
            phase: Phase::Open,
            text,
            marks,
            erred: false,
            slipped: false,
            judged: None,
            task,
        }
    }

    pub fn prompt(&self) -> (String, Vec<Card>) {
        worded(&words::prompt(&self.task))
    }

    pub fn lesson(&self) -> u8 {
        self.task.lesson().unwrap_or(0)
    }

    pub fn stages(&self) -> u8 {
        match self.task.kind {
            TaskKind::Lesson { stages, .. } => stages,
            _ => 1,
        }
    }

    pub fn id(&self) -> &str {
        match &self.task.kind {
            TaskKind::Puzzle { id, .. } => id,
            _ => "",
        }
    }

    fn judgement(&self) -> Option<Option<Move>> {
        let (moves, next) = self.judged.as_ref()?;
        (*moves == self.history.played()).then_some(*next)
    }

    pub fn awaits_judgement(&self) -> bool {
        self.phase == Phase::Open && self.judgement().is_none()
    }

    pub fn next_move(&self) -> Option<Move> {
        self.judgement().flatten()
    }

    /// Takes the judgement of the moves played.
    pub fn hear(&mut self, judgement: Judgement, now: u64) {
        let (is_open, next) = match &judgement.outcome {
            Outcome::Open { way_on, .. } => (true, way_on.first().copied()),
            _ => (false, None),
        };
        let said = words::judgement(&self.task, &judgement);
        self.judged = Some((self.history.played(), next));
        // Why a move failed stays on screen after it is taken back, until the next is made.
        if is_open && self.erred {
            return;
        }
        (self.text, self.marks) = match said.is_empty() {
            true => self.prompt(),
            false => worded(&said),
        };
        let kept = judgement.kept;
        match judgement.outcome {
            Outcome::Open { .. } => {}
            Outcome::Solved(_) => {
                self.history.seek(kept);
                self.phase = Phase::Solved;
            }
            Outcome::Wrong { sequel, .. } => {
                self.history.seek(kept + 1);
                for mv in sequel {
                    _ = self.history.play(mv);
                }
                self.history.seek(kept + 1);
                (self.erred, self.slipped) = (true, true);
                self.refute_on(kept, now);
            }
        }
    }

    fn refute_on(&mut self, kept: usize, now: u64) {
        let is_over = self.history.cursor() == self.history.len();
        let wait = if is_over {
            REFUTATION_PAUSE
        } else {
            REFUTATION_PACE
        };
        let due = now + wait;
        self.phase = Phase::Refuting { kept, due };
    }

    /// Ends a refutation, with the wrong move taken back.
    pub fn take_back(&mut self) {
        if let Phase::Refuting { kept, .. } = self.phase {
            let moves: Vec<Move> = self.history.moves().take(kept).collect();
            if let Ok(history) = self.history.branch(0).followed_by(&moves) {
                self.history = history;
            }
            (self.phase, self.judged) = (Phase::Open, None);
        }
    }

    /// Notes that the player has moved, or gone back or forth.
    pub fn reopen(&mut self) {
        if self.erred || self.phase == Phase::Solved {
            (self.text, self.marks) = self.prompt();
        }
        (self.phase, self.erred, self.judged) = (Phase::Open, false, None);
    }

    pub fn due(&self) -> Option<u64> {
        match self.phase {
            Phase::Refuting { due, .. } => Some(due),
            _ => None,
        }
    }

    pub fn tick(&mut self, now: u64) {
        match self.phase {
            Phase::Refuting { due, .. } if now < due => {}
            Phase::Refuting { kept, .. } if self.history.cursor() < self.history.len() => {
                self.history.seek(self.history.cursor() + 1);
                self.refute_on(kept, now);
            }
            _ => self.take_back(),
        }
    }
}
