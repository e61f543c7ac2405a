//! Moves, their judgements, and the progress that they earn.

use fairdeal_engine::{Move, Rules};
use fairdeal_learn::{Judgement, Outcome, TaskKind};
use fairdeal_player::{Address, History};
use fairdeal_questions::Question;
use fairdeal_words::say;

use super::finding::{Found, find};
use super::state::{Learn, Phase};
use super::view;
use crate::effect::Sound;
use crate::intent::{Gesture, LearnIntent, TableIntent};
use crate::messages::{Delay, moves};
use crate::modes::mode::{Mode, ModeView, Shared};
use crate::place::{Exercise, Place, Wanted, Work};
use crate::services::Services;
use crate::table::Hand;

/// How long each move of a refutation stays, and how long its end does.
const REFUTATION_PACE: u64 = 1100;
const REFUTATION_PAUSE: u64 = 2600;

impl Learn {
    pub fn open(
        exercise: Exercise,
        work: Work,
        seed: u32,
        services: &mut Services,
    ) -> Result<Learn, Delay> {
        let Found {
            task,
            exercise,
            next,
        } = find(exercise, seed, services)?;
        let start = History::new(task.position.clone());
        // A later release may have changed the task, and then it starts afresh.
        let mut history = start.clone().followed_by(&work.moves).unwrap_or(start);
        history.seek(work.cursor);
        Ok(Learn {
            exercise,
            next,
            task,
            history,
            hand: Hand::default(),
            phase: Phase::Open,
            judgement: None,
            objection: None,
            has_slipped: work.has_slipped,
            wants_hint: false,
        })
    }

    pub fn update(&mut self, intent: LearnIntent) -> Option<Wanted> {
        match intent {
            LearnIntent::Next => Some(Wanted::place(self.next.clone())),
        }
    }

    fn point(&mut self, gesture: Gesture, services: &mut Services) {
        let is_attempt = !matches!(gesture, Gesture::LetGo | Gesture::Drop { .. });
        match self.phase {
            Phase::Refuting { .. } if is_attempt => self.take_back(),
            Phase::Solved if is_attempt => self.hand.refuse(say!(refuse_task_is_done), services),
            Phase::Refuting { .. } | Phase::Solved => {}
            Phase::Open => {
                let from = self.history.cursor();
                if let Some(mv) = self.hand.follow(gesture, &self.history, services)
                    && self.history.play(mv).is_ok()
                {
                    self.reopen();
                    Hand::announce(&self.history, from, services);
                }
            }
        }
    }

    fn seek(&mut self, count: usize, services: &mut Services) {
        let from = self.history.cursor();
        if count != from {
            self.history.seek(count);
            self.hand.clear();
            self.reopen();
            services.outbox.say(moves::travelled(&self.history, from));
        }
    }

    /// The position has changed, so nothing that was said of it holds.
    fn reopen(&mut self) {
        self.phase = Phase::Open;
        self.judgement = None;
        self.objection = None;
        self.wants_hint = false;
    }

    fn hint(&mut self, services: &mut Services) {
        if self.phase != Phase::Open {
            return;
        }
        self.hand.clear();
        self.wants_hint = true;
        self.has_slipped = true;
        services.coach.worker.revive();
        self.save_progress(services);
    }

    fn hear(&mut self, judgement: Judgement, services: &mut Services) {
        let kept = judgement.kept;
        match &judgement.outcome {
            Outcome::Open { .. } => {
                self.judgement = Some(judgement);
                return;
            }
            Outcome::Solved(_) => {
                self.reopen();
                self.history.seek(kept);
                self.phase = Phase::Solved;
                self.judgement = Some(judgement);
                services.sound(Sound::Win);
            }
            Outcome::Wrong { sequel, .. } => {
                self.reopen();
                self.history.seek(kept + 1);
                if let Ok(played_out) = self.history.clone().followed_by(sequel) {
                    self.history = played_out;
                }
                self.history.seek(kept + 1);
                self.has_slipped = true;
                self.objection = Some(judgement);
                self.refute_on(kept, services.now());
                services.sound(Sound::Refusal);
            }
        }
        self.hand.clear();
        self.save_progress(services);
    }

    fn refute_on(&mut self, kept: usize, now: u64) {
        let next_step = if self.history.cursor() == self.history.len() {
            now + REFUTATION_PAUSE
        } else {
            now + REFUTATION_PACE
        };
        self.phase = Phase::Refuting { kept, next_step };
    }

    /// The moves that stand: all of them, unless a wrong one is being played out.
    fn standing_moves(&self) -> Vec<Move> {
        match self.phase {
            Phase::Refuting { kept, .. } => self.history.moves().take(kept).collect(),
            Phase::Open | Phase::Solved => self.history.moves().collect(),
        }
    }

    /// Ends a refutation, with the wrong move taken back.
    fn take_back(&mut self) {
        if matches!(self.phase, Phase::Refuting { .. })
            && let Ok(history) = self.history.branch(0).followed_by(&self.standing_moves())
        {
            self.history = history;
            self.phase = Phase::Open;
        }
    }

    /// A puzzle is scored at its first slip or at its solving, whichever comes first.
    fn save_progress(&self, services: &mut Services) {
        let (library, game) = (&mut services.saves.library, self.task.game());
        match &self.task.kind {
            &TaskKind::Lesson {
                number,
                stage,
                stages,
            } if self.phase == Phase::Solved => {
                library.change_learning(game, |done| done.solve_task(number, stage, stages));
            }
            TaskKind::Puzzle { id, .. } => {
                library.change_learning(game, |done| done.score_puzzle(id, !self.has_slipped));
            }
            TaskKind::Lesson { .. } | TaskKind::Retry { .. } => {}
        }
    }
}

impl Mode for Learn {
    fn handle(&mut self, intent: TableIntent, services: &mut Services) -> Option<Wanted> {
        let is_refuting = matches!(self.phase, Phase::Refuting { .. });
        match intent {
            TableIntent::Gesture(gesture) => self.point(gesture, services),
            TableIntent::Undo | TableIntent::Redo if is_refuting => self.take_back(),
            TableIntent::Undo => self.seek(self.history.undo_point(), services),
            TableIntent::Redo => self.seek(self.history.redo_point(), services),
            TableIntent::Reset => {
                self.take_back();
                self.seek(0, services);
            }
            TableIntent::Hint => self.hint(services),
            TableIntent::Cancel => {
                self.hand.let_go(services);
                self.hand.clear();
                self.wants_hint = false;
            }
            TableIntent::ReadOut(pile) => {
                services
                    .outbox
                    .say(moves::pile_contents(&self.history, pile));
            }
        }
        None
    }

    fn settle(&mut self, services: &mut Services) -> Option<Wanted> {
        if let Phase::Refuting { kept, next_step } = self.phase
            && next_step <= services.now()
        {
            if self.history.cursor() < self.history.len() {
                self.history.seek(self.history.cursor() + 1);
                self.refute_on(kept, services.now());
            } else {
                self.take_back();
            }
        }
        if let Some(question) = self.judge()
            && let Some(judgement) = services.coach.judgements.reply_to(&question)
        {
            self.hear(judgement.clone(), services);
        }
        None
    }

    fn question(&self, _: &Services) -> Option<Question> {
        self.judge().map(Question::from)
    }

    fn due(&self, _: &Services) -> Option<u64> {
        match self.phase {
            Phase::Refuting { next_step, .. } => Some(next_step),
            Phase::Open | Phase::Solved => None,
        }
    }

    fn rules(&self) -> Rules {
        self.task.position.rules()
    }

    fn place(&self) -> Place {
        let moves = self.standing_moves();
        Place::Learn {
            exercise: self.exercise.clone(),
            work: Work {
                cursor: self.history.cursor().min(moves.len()),
                moves,
                has_slipped: self.has_slipped,
            },
        }
    }

    fn address(&self) -> Option<Address> {
        let game = self.task.game();
        match self.task.kind.clone() {
            TaskKind::Lesson { number, .. } => Some(Address::Lesson { game, number }),
            TaskKind::Puzzle { id, .. } => Some(Address::Puzzle { game, id }),
            TaskKind::Retry { .. } => None,
        }
    }

    fn shared(&self) -> Shared<'_> {
        match self.address() {
            Some(address) => Shared::Exercise(address),
            None => Shared::position(self.history.position()),
        }
    }

    fn view(&self, services: &Services) -> ModeView {
        view::view(self, services)
    }
}
