//! What a casino game asks of the worker.

use fairdeal_engine::Position;
use fairdeal_player::Attempt;
use fairdeal_questions::{BestLine, CoachGame, Goal, MostUp, Question};

use crate::modes::play::state::{Note, Play, Request};
use crate::place::{Place, Subject, Wanted};
use crate::services::Services;

fn coach_game(attempt: &Attempt) -> CoachGame {
    CoachGame {
        deal: attempt.start().clone(),
        goal: Goal::Cards,
    }
}

/// The coach's cards on this deal, as they were first shown.
pub fn coach_cards(attempt: &Attempt, services: &Services) -> Option<u8> {
    let stored = services
        .saves
        .library
        .casino()
        .result(attempt.casino_deal()?);
    let reply = services.coach.games.reply_to(&coach_game(attempt));
    stored.coach.or(reply.map(|played| played.cards_up))
}

pub fn most_up<'a>(position: &Position, services: &'a Services) -> Option<&'a BestLine> {
    let position = position.clone();
    services.coach.best_lines.reply_to(&MostUp { position })
}

fn most_up_question(position: &Position, services: &Services) -> Option<Question> {
    if most_up(position, services).is_some() {
        return None;
    }
    let position = position.clone();
    Some(MostUp { position }.into())
}

impl Play {
    /// What the end will show is worked out during play, and no move cancels it.
    pub(in crate::modes::play) fn casino_question(&self, services: &Services) -> Option<Question> {
        let asked = match self.request {
            Some(Request::Hint(_)) => self.adviser(services).hint_question(),
            Some(Request::Solution { after }) => {
                most_up_question(self.history().at(after), services)
            }
            Some(Request::WayBack) | None => None,
        };
        if asked.is_some() || self.history().is_empty() {
            return asked;
        }
        if coach_cards(&self.attempt, services).is_none() {
            return Some(coach_game(&self.attempt).into());
        }
        most_up_question(self.attempt.start(), services)
    }

    /// Keeps the coach's result once it is on show, and opens a best line that has been asked for.
    pub(in crate::modes::play) fn settle_casino(
        &mut self,
        services: &mut Services,
    ) -> Option<Wanted> {
        let number = self.attempt.casino_deal()?;
        let is_kept = services
            .saves
            .library
            .casino()
            .result(number)
            .coach
            .is_some();
        if self.attempt.is_over()
            && !is_kept
            && let Some(cards_up) = coach_cards(&self.attempt, services)
        {
            services.saves.library.note_casino_coach(number, cards_up);
        }

        let Some(Request::Solution { after }) = self.request else {
            return None;
        };
        let best = most_up(self.history().at(after), services);
        if best.is_none() && !services.coach.worker.is_down() {
            return None;
        }
        self.request = None;
        self.note = Some(match best {
            None => Note::NoSolver,
            Some(best) if best.line.is_empty() => Note::NoMoreCards {
                is_proven: best.is_proven,
            },
            Some(best) => {
                let line = best.line.clone();
                let subject = Subject::Solution { after, line };
                return Some(Wanted::place(Place::watch(subject)));
            }
        });
        None
    }
}
