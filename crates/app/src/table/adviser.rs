//! What the coach has to say about one position of a game: its outlook, and a hint.

use fairdeal_coach::words::{self, hints};
use fairdeal_coach::{Forecast, Purpose};
use fairdeal_engine::{Knowledge, Move};
use fairdeal_player::History;
use fairdeal_questions::{FairHint, Goal, Hint, Question, Sight};
use fairdeal_words::{Phrase, say};

use super::message::Message;
use super::progress::suggestion;
use crate::messages::moves::instruction;
use crate::scene::Outlook;
use crate::services::{Coach, Guidance, Prompt};

/// How much of a hint to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Idea,
    Move,
}

enum Counsel {
    Thinking,
    Follow(Prompt),
    /// The first move of a known win, for which the worker cannot give a reason.
    Unexplained(Move),
    /// The solver cannot tell, or the fair coach sees no way on.
    Unsure,
    Lost,
}

#[derive(Clone, Copy)]
pub struct Adviser<'a> {
    coach: &'a Coach,
    history: &'a History,
    knowledge: Knowledge,
    /// Whether the coach must go by what the player has seen, and there is something else.
    pub is_blind: bool,
    goal: Goal,
}

impl<'a> Adviser<'a> {
    pub fn new(coach: &'a Coach, history: &'a History, may_peek: bool) -> Adviser<'a> {
        let has_unseen = history.knowledge().unseen().next().is_some();
        Adviser {
            coach,
            history,
            knowledge: history.knowledge(),
            is_blind: has_unseen && !may_peek,
            goal: Goal::Win,
        }
    }

    /// For a game that is played for cards up. It never peeks, and has no outlook.
    pub fn for_cards(coach: &'a Coach, history: &'a History) -> Adviser<'a> {
        Adviser {
            coach,
            history,
            knowledge: history.seen_so_far(),
            is_blind: true,
            goal: Goal::Cards,
        }
    }

    /// For a player who remembers the stock from moves that they have taken back.
    pub fn with_memory(self) -> Adviser<'a> {
        let knowledge = self.history.seen_so_far();
        Adviser {
            knowledge,
            is_blind: self.is_blind && knowledge.unseen().next().is_some(),
            ..self
        }
    }

    /// Whether what it says rests on cards that the player has not seen.
    pub fn peeks(self) -> bool {
        !self.is_blind && self.knowledge.unseen().next().is_some()
    }

    /// The guide that the position is part of, and its place there.
    fn guidance(self) -> Option<(&'a Guidance, usize)> {
        let guidance = self.coach.guidance()?;
        let place = guidance.place(self.history, self.knowledge)?;
        (guidance.is_blind == self.is_blind && guidance.goal == self.goal)
            .then_some((guidance, place))
    }

    pub fn prompt(self) -> Option<Prompt> {
        let (guidance, place) = self.guidance()?;
        guidance.prompt(place)
    }

    fn forecast(self) -> Option<Forecast> {
        let (guidance, _) = self.guidance()?;
        guidance.guide.forecast
    }

    /// The fair coach's chance of winning, in percent, under rules for which it can be trusted.
    pub fn chance(self) -> Option<u8> {
        self.forecast().and_then(Forecast::percent)
    }

    /// Whether the game is proven lost, as far as the player may be told.
    pub fn is_lost(self) -> bool {
        let purpose = self.forecast().map(|forecast| forecast.purpose);
        matches!(purpose, Some(Purpose::Lost | Purpose::Blocked))
            || self.outlook() == Outlook::Unwinnable
    }

    /// Whether the position can be won. A blind player is not told.
    pub fn outlook(self) -> Outlook {
        match self.coach.verdicts.outlook_now(self.history) {
            _ if self.is_blind => Outlook::Unknown,
            Outlook::Thinking if self.coach.worker.is_down() => Outlook::Unknown,
            outlook => outlook,
        }
    }

    /// Whether the deal itself is proven lost.
    pub fn was_never_winnable(self) -> bool {
        self.coach.verdicts.outlook(self.history.at(0)) == Outlook::Unwinnable
    }

    /// The question that gives the outlook, unless that is known.
    pub fn outlook_question(self) -> Option<Question> {
        if self.outlook() != Outlook::Thinking {
            return None;
        }
        self.coach.verdicts.question(self.history.position())
    }

    /// Whatever a hint still waits for.
    pub fn hint_question(self) -> Option<Question> {
        let (position, verdicts) = (self.history.position(), &self.coach.verdicts);
        if position.is_won() {
            return None;
        }
        let sight = || Sight::new(position, self.knowledge);
        let has_plan = self.guidance().is_some();
        if self.is_blind {
            return (!has_plan).then(|| {
                FairHint {
                    sight: sight(),
                    goal: self.goal,
                }
                .into()
            });
        }
        match self.outlook() {
            Outlook::Winnable | Outlook::Thinking if !has_plan => {
                let (sight, known_win) = (sight(), verdicts.line(position));
                Some(Hint { sight, known_win }.into())
            }
            // A hint says why this very position is lost, and whether the deal was.
            Outlook::Unwinnable => verdicts
                .question(position)
                .or_else(|| verdicts.question(self.history.at(0))),
            _ => None,
        }
    }

    pub fn is_thinking(self) -> bool {
        !self.coach.worker.is_down() && self.hint_question().is_some()
    }

    fn counsel(self) -> Counsel {
        if let Some(prompt) = self.prompt().filter(|_| !self.is_lost()) {
            return Counsel::Follow(prompt);
        }
        if self.is_thinking() {
            return Counsel::Thinking;
        }
        let known_win = self.coach.verdicts.line(self.history.position());
        match (self.outlook(), known_win.as_deref()) {
            (Outlook::Winnable, Some([first, ..])) => Counsel::Unexplained(*first),
            (Outlook::Unwinnable, _) => Counsel::Lost,
            _ => Counsel::Unsure,
        }
    }

    pub fn hint(self, depth: Depth) -> Message {
        let mut message = match self.counsel() {
            Counsel::Thinking => self.thinking(),
            Counsel::Follow(prompt) => follow(prompt, depth),
            Counsel::Unexplained(mv) => {
                let what = instruction(self.history.position(), mv);
                Message::new(Phrase::sentences([what, self.disclosure()])).featuring(Some(mv))
            }
            Counsel::Unsure if self.is_blind => self.blind_and_unsure(),
            Counsel::Unsure => self.guess(),
            Counsel::Lost => self.lost(),
        };
        message.is_hint = true;
        message
    }

    pub fn thinking(self) -> Message {
        let thousands = self.coach.worker.progress();
        if thousands == 0 || self.is_blind {
            return Message::new(say!(thinking));
        }
        Message::new(say!(still_thinking, thousands))
    }

    /// Goes with whatever the solver says from cards that the player has not seen.
    fn disclosure(self) -> Phrase {
        if self.peeks() {
            say!(solver_sees_hidden_cards)
        } else {
            Phrase::default()
        }
    }

    fn blind_and_unsure(self) -> Message {
        if self.coach.worker.is_down() {
            return Message::new(say!(solver_is_down));
        }
        if self.goal == Goal::Cards {
            return Message::new(say!(casino_coach_sees_no_more));
        }
        let Some(forecast) = self.forecast() else {
            return Message::new(say!(no_way_seen));
        };
        let play_on = self.prompt().map(|prompt| prompt.mv);
        let verdict = words::purpose(forecast.purpose);
        Message::new(Phrase::sentences([verdict, self.way_to_play_on(play_on)])).featuring(play_on)
    }

    fn way_to_play_on(self, mv: Option<Move>) -> Phrase {
        let Some(mv) = mv else {
            return Phrase::default();
        };
        let instruction = instruction(self.history.position(), mv);
        say!(to_play_on, instruction)
    }

    /// A move that only makes progress.
    pub fn guess(self) -> Message {
        let is_down = self.coach.worker.is_down();
        let Some(mv) = suggestion(self.history) else {
            return Message::new(say!(no_suggestion, is_down));
        };
        let what = instruction(self.history.position(), mv);
        Message::new(Phrase::sentences([what, say!(only_a_suggestion, is_down)]))
            .featuring(Some(mv))
    }

    /// `verdict`, and then why the position is lost.
    pub fn explain_loss(self, verdict: Phrase) -> Message {
        let Some(cause) = self.coach.verdicts.loss(self.history) else {
            return Message::new(verdict);
        };
        Message::new(Phrase::sentences([verdict, words::dead_end(cause)])).marking(&cause.cards())
    }

    fn lost(self) -> Message {
        let mut message = if self.was_never_winnable() {
            self.explain_loss(say!(deal_is_lost))
        } else {
            self.explain_loss(say!(game_is_lost))
        };
        let play_on = suggestion(self.history);
        let way_on = self.way_to_play_on(play_on);
        message.text = Phrase::sentences([message.text, way_on, self.disclosure()]);
        message.featuring(play_on)
    }
}

fn follow(prompt: Prompt, depth: Depth) -> Message {
    let disclosure = if prompt.peeks {
        say!(hint_peeked)
    } else {
        Phrase::default()
    };
    match depth {
        Depth::Idea => {
            let idea = hints::idea(&prompt.cue);
            Message::new(Phrase::sentences([idea, disclosure, say!(hint_again)]))
        }
        Depth::Move => Message::new(Phrase::sentences([hints::hint(&prompt.cue), disclosure]))
            .featuring(Some(prompt.mv)),
    }
}
