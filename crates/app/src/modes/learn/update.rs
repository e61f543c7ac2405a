//! Moves, their judgements, and the progress that they earn.

use fairdeal_engine::{Position, Rules};
use fairdeal_learn::{Judgement, Outcome, TaskKind};
use fairdeal_player::{Address, Attempt, History};
use fairdeal_questions::Question;
use fairdeal_words::say;

use super::finding::{Found, find};
use super::state::{Learn, Phase, PlayingOut};
use super::view;
use crate::effect::Sound;
use crate::intent::{Gesture, LearnIntent, TableIntent};
use crate::messages::{Delay, moves};
use crate::modes::mode::{Mode, ModeView, Shared};
use crate::place::{Exercise, Pick, Place, Seat, Wanted, Work};
use crate::services::Services;
use crate::table::{Hand, sequel};

/// A copy of `game`, taken back to `position` if it has ever been there.
fn rewound(game: &Attempt, position: &Position) -> Option<Box<Attempt>> {
    let history = game.history();
    let count = (0..=history.len()).rfind(|&count| history.at(count) == position)?;
    let mut copy = game.copy();
    copy.seek(count);
    Some(Box::new(copy))
}

impl Learn {
    /// `game` is the player's.
    pub fn open(
        exercise: Exercise,
        work: Work,
        game: &Attempt,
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
        let is_retry = matches!(exercise, Exercise::Retry(_));
        Ok(Learn {
            game: rewound(game, &task.position).filter(|_| is_retry),
            exercise,
            next,
            task,
            history,
            hand: Hand::default(),
            phase: Phase::Open,
            judgement: None,
            playing_out: None,
            has_taken_back: false,
            has_slipped: work.has_slipped,
            score: work.score,
            wants_hint: false,
        })
    }

    pub fn update(&mut self, intent: LearnIntent, services: &mut Services) -> Option<Wanted> {
        match intent {
            LearnIntent::Next => return Some(Wanted::place(self.next.clone())),
            LearnIntent::PlayOn => return Some(self.play_on()),
            LearnIntent::ShowMe => self.playing_out = self.play_out(services.now()),
            LearnIntent::TakeBack => self.take_back(),
        }
        None
    }

    /// The position on the table as the player's game, in an attempt beside the one that was lost.
    fn play_on(&self) -> Wanted {
        let mut attempt = match &self.game {
            Some(game) => Attempt::clone(game),
            None => Attempt::new(self.history.branch(0), None, None),
        };
        attempt
            .borrow_moves(&self.history.played())
            .expect("they have been played");
        Wanted::game(Seat::Given(Box::new(attempt)))
    }

    /// The wrong move and its sequel, about to be played.
    fn play_out(&self, now: u64) -> Option<PlayingOut> {
        let Judgement {
            kept,
            outcome: Outcome::Wrong { sequel, .. },
        } = self.judgement.as_ref()?
        else {
            return None;
        };
        let line = [&[self.history.move_from(*kept)?], sequel.moves.as_slice()].concat();
        Some(PlayingOut {
            history: sequel::in_steps(self.history.branch(*kept), &line)?,
            ending: sequel.ending,
            next_step: Some(now + sequel::PACE),
        })
    }

    fn point(&mut self, gesture: Gesture, services: &mut Services) {
        let is_attempt = !matches!(gesture, Gesture::LetGo | Gesture::Drop { .. });
        match self.phase {
            Phase::Wrong if is_attempt => self.take_back(),
            Phase::Solved if is_attempt => {
                let is_retry = matches!(self.exercise, Exercise::Retry(_));
                self.hand
                    .refuse(say!(refuse_task_is_done, is_retry), services);
            }
            Phase::Wrong | Phase::Solved => {}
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
        self.playing_out = None;
        self.has_taken_back = false;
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
            Outcome::Wrong { .. } => {
                self.reopen();
                self.history.seek(kept + 1);
                self.phase = Phase::Wrong;
                self.judgement = Some(judgement);
                self.has_slipped = true;
                services.sound(Sound::Refusal);
            }
        }
        self.hand.clear();
        self.save_progress(services);
    }

    /// Takes back a wrong move, so that Redo does not bring it again.
    fn take_back(&mut self) {
        if self.phase != Phase::Wrong {
            return;
        }
        let mut standing = self.history.played();
        standing.pop();
        self.history = self
            .history
            .branch(0)
            .followed_by(&standing)
            .expect("they have been played");
        self.reopen();
        self.has_taken_back = true;
    }
}

impl Mode for Learn {
    fn handle(&mut self, intent: TableIntent, services: &mut Services) -> Option<Wanted> {
        match intent {
            TableIntent::Gesture(gesture) => self.point(gesture, services),
            TableIntent::Undo if self.phase == Phase::Wrong => self.take_back(),
            TableIntent::Redo if self.phase == Phase::Wrong => {}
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
                self.playing_out = None;
            }
            TableIntent::ReadOut(pile) => {
                services
                    .outbox
                    .say(moves::pile_contents(self.shown(), pile));
            }
        }
        None
    }

    fn settle(&mut self, services: &mut Services) -> Option<Wanted> {
        if let Some(PlayingOut {
            history, next_step, ..
        }) = &mut self.playing_out
            && next_step.is_some_and(|due| due <= services.now())
        {
            history.seek(history.redo_point());
            let has_more = history.cursor() < history.len();
            *next_step = has_more.then_some(services.now() + sequel::PACE);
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
        self.playing_out.as_ref()?.next_step
    }

    fn rules(&self) -> Rules {
        self.task.position.rules()
    }

    fn place(&self) -> Place {
        Place::Learn {
            exercise: self.exercise.clone(),
            work: Work {
                cursor: self.history.cursor(),
                moves: self.history.moves().collect(),
                has_slipped: self.has_slipped,
                score: self.score,
            },
        }
    }

    fn address(&self) -> Option<Address> {
        let game = self.task.game();
        if let Some(&Pick::Daily(date)) = self.pick() {
            return Some(Address::DailyPuzzle { game, date });
        }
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
