//! Decides what the worker should think about, and acts on the player's requests once it knows.

use fairdeal_engine::{Move, Position};
use fairdeal_player::{History, suggestion};
use fairdeal_questions::{
    Answered, Decide, Decision, Explain, FairHint, Guide, Hint, Judge, Question, Remark, Report,
    Review, Sight,
};

use super::Model;
use crate::message::{Failure, Note};
use crate::state::{Guidance, Link, Mode, Outlook, Showing, Stage, Verdicts, WayBack};

/// How long the player must pause before the coach plans ahead, so that quick play stays quick.
const PAUSE: u64 = 700;

/// Something that the player has asked of the coach. Any move withdraws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// A hint, with its move or with the idea alone.
    Hint(bool),
    WayBack,
    /// A solution from the position after this many moves.
    Solution(usize),
}

#[derive(Default)]
pub struct Coach {
    pub link: Link,
    pub verdicts: Verdicts,
    pub request: Option<Request>,
    guidance: Option<Guidance>,
    /// The fingerprint of the position on the table, and since when it has been there.
    resting: (u64, u64),
}

/// A hint.
pub enum Advice<'a> {
    Thinking,
    /// The next move of a plan, with its step if the coach has worded it.
    Follow(Move, Option<&'a Remark>),
    /// The solver cannot tell, or the fair coach sees no way on. The move only makes progress.
    Guess(Option<Move>),
    Lost {
        why: Option<&'a Remark>,
        /// Whether the deal itself is proven lost.
        from_the_deal: bool,
        play_on: Option<Move>,
    },
}

fn sight(history: &History) -> Sight {
    Sight::new(history.position(), history.knowledge())
}

impl Model {
    /// The plan that the position on the table is part of.
    pub(crate) fn guidance(&self) -> Option<&Guidance> {
        let fits = |plan: &&Guidance| plan.blind == self.is_blind() && plan.covers(self.history());
        self.coach.guidance.as_ref().filter(fits)
    }

    /// Whether the position on the table can be won. A blind player is not told.
    pub(crate) fn outlook(&self) -> Outlook {
        match self.coach.verdicts.outlook_now(self.history()) {
            _ if self.is_blind() => Outlook::Unknown,
            Outlook::Thinking if self.coach.link.is_down() => Outlook::Unknown,
            outlook => outlook,
        }
    }

    pub(crate) fn advice(&self) -> Advice<'_> {
        let (history, verdicts) = (self.history(), &self.coach.verdicts);
        let is_down = self.coach.link.is_down();
        let guess = || Advice::Guess(suggestion(history).filter(|_| !self.is_blind()));
        if let Mode::Learning(exercise) = &self.mode {
            return match exercise.next_move() {
                Some(mv) => Advice::Follow(mv, None),
                None if exercise.awaits_judgement() && !is_down => Advice::Thinking,
                None => guess(),
            };
        }
        let plan = self.guidance();
        if let Some((plan, mv)) = plan.and_then(|plan| Some((plan, plan.next_move(history)?))) {
            return Advice::Follow(mv, plan.step(history));
        }
        let awaits_plan = plan.is_none() && !is_down;
        let at_start = verdicts.timeline(history)[0];
        match self.outlook() {
            _ if self.is_blind() && awaits_plan => Advice::Thinking,
            Outlook::Thinking => Advice::Thinking,
            Outlook::Winnable if awaits_plan => Advice::Thinking,
            Outlook::Winnable => (verdicts.line(history.position()).as_deref())
                .and_then(|line| Some(Advice::Follow(*line.first()?, None)))
                .unwrap_or_else(guess),
            Outlook::Unknown => guess(),
            Outlook::Unwinnable if at_start == Outlook::Thinking && !is_down => Advice::Thinking,
            Outlook::Unwinnable => Advice::Lost {
                why: verdicts.loss(history),
                from_the_deal: at_start == Outlook::Unwinnable,
                play_on: suggestion(history),
            },
        }
    }

    /// Whether the player has asked for something that the worker is still at.
    pub(crate) fn is_awaiting_coach(&self) -> bool {
        match self.coach.request {
            Some(Request::Hint(_)) => matches!(self.advice(), Advice::Thinking),
            request => request.is_some(),
        }
    }

    pub(crate) fn can_hint(&self) -> bool {
        self.is_live() && !self.history().position().is_won()
    }

    pub(super) fn hint(&mut self) {
        if !self.can_hint() {
            return;
        }
        let is_second = matches!(self.coach.request, Some(Request::Hint(_)));
        let has_idea = self.settings.two_step_hints && self.is_playing();
        self.request(Request::Hint(is_second || !has_idea));
        self.slip();
    }

    pub(super) fn request(&mut self, request: Request) {
        let suits_mode = match request {
            Request::Hint(_) => true,
            Request::WayBack => self.is_playing(),
            Request::Solution(count) => {
                let is_open = self.is_playing() || (self.is_live() && !self.is_blind());
                is_open && count <= self.history().len()
            }
        };
        if suits_mode {
            self.clear_table();
            self.dialogs.close();
            self.coach.link.revive();
            self.coach.request = Some(request);
            if self.is_playing() {
                self.note_help();
            }
        }
    }

    pub(super) fn cancel(&mut self) {
        let is_idle =
            self.opener.opening.take().is_none() && self.hand.source == Default::default();
        self.let_go();
        self.clear_table();
        match &mut self.mode {
            Mode::Watching(_) if is_idle => self.leave(),
            Mode::Analysing(analysis) if matches!(analysis.stage, Stage::Naming(..)) => {
                analysis.stage = Stage::Exploring;
            }
            _ => {}
        }
    }

    /// Carries out a request for the way back or a solution, if enough is known.
    pub(super) fn meet_request(&mut self) {
        let note = match self.coach.request {
            Some(Request::WayBack) => self.go_back(),
            Some(Request::Solution(count)) => self.show_solution(count),
            _ => return,
        };
        let is_stalled = self.coach.request.is_some() && self.coach.link.is_down();
        if let Some(note) = note.or(is_stalled.then_some(Note::Failed(Failure::NoSolver))) {
            (self.coach.request, self.note) = (None, Some(note));
        }
    }

    fn go_back(&mut self) -> Option<Note> {
        let cursor = self.history().cursor();
        Some(match self.coach.verdicts.way_back(self.history(), cursor) {
            WayBack::Ask(_) => return None,
            WayBack::Found { count, .. } if count == cursor => Note::StillWinnable,
            WayBack::Found { count, exact } => {
                self.seek(count);
                Note::WentBack(count + 1, exact)
            }
            WayBack::NeverWinnable => Note::NeverWinnable,
            WayBack::Unknown => Note::CannotTellWhere,
        })
    }

    fn decide(&self, position: &Position) -> Option<Question> {
        let is_open = self.coach.verdicts.outlook(position) == Outlook::Thinking;
        is_open.then(|| {
            Decide {
                position: position.clone(),
            }
            .into()
        })
    }

    fn bisect(&self, count: usize) -> Option<Question> {
        match self.coach.verdicts.way_back(self.history(), count) {
            WayBack::Ask(count) => self.decide(self.history().at(count)),
            _ => None,
        }
    }

    /// The verdict on the position on the table, unless it follows from an earlier one.
    fn decide_here(&self) -> Option<Question> {
        let is_open = self.outlook() == Outlook::Thinking;
        is_open.then(|| {
            Decide {
                position: self.history().position().clone(),
            }
            .into()
        })
    }

    /// Whatever a hint still waits for.
    fn plan(&self) -> Option<Question> {
        let history = self.history();
        if self.guidance().is_some() || history.position().is_won() {
            return None;
        }
        match self.outlook() {
            _ if self.is_blind() => Some(
                FairHint {
                    sight: sight(history),
                }
                .into(),
            ),
            Outlook::Winnable => {
                let line = self.coach.verdicts.line(history.position())?;
                Some(
                    Hint {
                        sight: sight(history),
                        known_win: Some(line),
                    }
                    .into(),
                )
            }
            Outlook::Unwinnable => self.decide(history.at(0)),
            Outlook::Thinking | Outlook::Unknown => self.decide_here(),
        }
    }

    /// When the coach may start to plan unasked, if that is still to come.
    pub(super) fn pause_ends(&self) -> Option<u64> {
        Some(self.coach.resting.1 + PAUSE).filter(|&end| end > self.now.millis)
    }

    fn question_in_play(&self) -> Option<Question> {
        let has_time = self.pause_ends().is_none() || self.settings.outlook;
        let after_win = || {
            self.attempt
                .is_won()
                .then(|| self.decide(self.attempt.start()))?
        };
        (self.decide_here().or_else(after_win)).or_else(|| has_time.then(|| self.plan())?)
    }

    /// The first move from the analysed position whose worth is not yet known.
    fn question_of_worth(&self) -> Option<Question> {
        let position = self.history().position();
        let mut moves = position.legal_moves().into_iter();
        let is_worth_asking = !self.is_blind() && self.outlook() != Outlook::Unwinnable;
        is_worth_asking.then(|| moves.find_map(|mv| self.decide(&position.play(mv).ok()?)))?
    }

    /// What is wanted most from the worker, if anything is.
    pub(super) fn question(&mut self) -> Option<Question> {
        let here = self.history().fingerprint_at(self.history().cursor());
        if self.coach.resting.0 != here {
            self.coach.resting = (here, self.now.millis);
        }
        if let Some(question) = self.opening().and_then(|opening| opening.question.as_ref()) {
            return Some(question.clone());
        }
        if !self.keeper.has_painted {
            return None;
        }
        let (history, verdicts) = (self.history(), &self.coach.verdicts);
        let whole = || {
            (
                Sight::new(history.at(0), history.knowledge_at(0)),
                history.moves().collect(),
            )
        };
        let requested = match (self.coach.request, &self.mode) {
            (_, Mode::Learning(_)) | (None, _) => None,
            (Some(Request::Hint(_)), _) => self.plan(),
            (Some(Request::WayBack), _) => self.bisect(history.cursor()),
            (Some(Request::Solution(count)), _) => self.decide(history.at(count)),
        };
        requested.or_else(|| match &self.mode {
            Mode::Playing => self.question_in_play(),
            Mode::Watching(show) => match show.showing {
                Showing::Review(None) => self.bisect(history.len()).or_else(|| {
                    let turning = verdicts.turning_point(history);
                    if let Some(question) = turning.and_then(|at| self.decide(history.at(at))) {
                        return Some(question);
                    }
                    let (start, moves) = whole();
                    Some(Review { start, moves }.into())
                }),
                Showing::Solution(_) | Showing::AnalysedSolution(_) if show.steps.is_none() => {
                    let (start, line) = whole();
                    Some(Explain { sight: start, line }.into())
                }
                _ => self.decide_here(),
            },
            Mode::Analysing(analysis) if analysis.stage == Stage::Placing => None,
            Mode::Analysing(_) if self.is_blind() => self.plan(),
            Mode::Analysing(_) => self.decide_here().or_else(|| self.question_of_worth()),
            Mode::Learning(exercise) => exercise.awaits_judgement().then(|| {
                Judge {
                    task: exercise.task.clone(),
                    moves: history.played(),
                }
                .into()
            }),
        })
    }

    /// Files a reply under its own question. The link hears only the one that is wanted now.
    pub(super) fn hear(&mut self, number: u32, report: Report) {
        let Some(answered) = self.coach.link.hear(number, report, self.now.millis) else {
            return;
        };
        match answered {
            Answered::Decide(asked, decision) => {
                self.coach.verdicts.learn(&asked.position, decision)
            }
            Answered::Hint(asked, advice) => {
                let guide = match advice {
                    fairdeal_questions::Advice::Follow(guide) => guide,
                    _ => Guide::default(),
                };
                let win = Decision::Winnable {
                    line: guide.line.clone(),
                };
                self.coach.verdicts.learn(&asked.sight.position, win);
                self.coach.guidance = Some(Guidance::new(&asked.sight, guide, false));
            }
            Answered::FairHint(asked, guide) => {
                self.coach.guidance = Some(Guidance::new(&asked.sight, guide, true));
            }
            Answered::Explain(_, guide) => {
                if let Mode::Watching(show) = &mut self.mode {
                    show.steps = Some(guide.steps);
                }
            }
            Answered::Review(_, review) => self.hear_review(review),
            Answered::Judge(_, judgement) => self.hear_judgement(judgement),
            Answered::FindDeal(..) | Answered::Retry(..) => {
                if let Some(opening) = &mut self.opener.opening {
                    opening.question = None;
                    opening.reply = Some(answered);
                }
            }
        }
    }
}
