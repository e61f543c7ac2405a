//! What the player asks of the coach during a game, and what the coach works out unasked.

use fairdeal_engine::PlayerView;
use fairdeal_questions::{Question, Sight};

use super::state::{Note, Play, Request};
use super::yardstick;
use crate::daily;
use crate::place::{Arrival, Place, Subject, Wanted};
use crate::scene::{Outlook, Status};
use crate::services::{Services, WayBack};
use crate::table::Depth;

/// How long the player must pause before the coach plans ahead, so that quick play stays quick.
const PAUSE: u64 = 700;

impl Play {
    pub(super) fn hint(&mut self, services: &mut Services) {
        if self.attempt.is_over() {
            return;
        }
        let is_second_press = matches!(self.request, Some(Request::Hint(_)));
        let depth = if services.settings().two_step_hints && !is_second_press {
            Depth::Idea
        } else {
            Depth::Move
        };
        self.ask(Request::Hint(depth), services);
    }

    pub(super) fn ask(&mut self, request: Request, services: &mut Services) {
        self.hand.clear();
        self.note = None;
        self.request = Some(request);
        services.coach.worker.revive();
        services.saves.note_help(&self.attempt, &services.clock);
    }

    pub(super) fn review(&self) -> Wanted {
        Wanted::place(Place::review())
    }

    pub(super) fn analyse(&self, services: &mut Services) -> Wanted {
        services.saves.note_help(&self.attempt, &services.clock);
        let (position, knowledge) = (self.history().position(), self.history().knowledge());
        let start = if services.settings().no_peeking {
            Sight::new(PlayerView::new(position, knowledge).position(), knowledge)
        } else {
            Sight {
                position: position.clone(),
                unseen: Vec::new(),
            }
        };
        Wanted::place(Place::Analyse(Arrival::Position {
            start: Box::new(start),
            moves: Vec::new(),
        }))
    }

    /// Where to take the cursor and what to say, once a request for the way back can be met.
    pub(super) fn way_back(&self, services: &Services) -> Option<(usize, Note)> {
        if self.request != Some(Request::WayBack) {
            return None;
        }
        let cursor = self.history().cursor();
        let note = match services.coach.verdicts.way_back(self.history(), cursor) {
            WayBack::Ask(_) if services.coach.worker.is_down() => Note::NoSolver,
            WayBack::Ask(_) => return None,
            WayBack::Found { count, .. } if count == cursor => Note::StillWinnable,
            WayBack::Found { count, exact } => {
                let note = Note::WentBack {
                    before: count + 1,
                    is_exact: exact,
                };
                return Some((count, note));
            }
            WayBack::NeverWinnable => Note::NeverWinnable,
            WayBack::Unknown => Note::CannotTellWhere,
        };
        Some((cursor, note))
    }

    /// The solution that was asked for, once it is known. If there is none, the player is told why.
    pub(super) fn solution(&mut self, services: &Services) -> Option<Wanted> {
        let Some(Request::Solution { after }) = self.request else {
            return None;
        };
        let (start, verdicts) = (self.attempt.history().at(after), &services.coach.verdicts);
        if let Some(line) = verdicts.line(start) {
            self.request = None;
            return Some(Wanted::place(Place::watch(Subject::Solution {
                after,
                line,
            })));
        }
        self.note = Some(match verdicts.outlook(start) {
            Outlook::Thinking if services.coach.worker.is_down() => Note::NoSolver,
            Outlook::Thinking => return None,
            Outlook::Unwinnable => Note::NoSolution,
            Outlook::Winnable | Outlook::Unknown => Note::CannotTellSolution,
        });
        self.request = None;
        None
    }

    pub(super) fn requested_question(&self, services: &Services) -> Option<Question> {
        let (history, verdicts) = (self.history(), &services.coach.verdicts);
        match self.request? {
            Request::Hint(_) => self.adviser(services).hint_question(),
            Request::Solution { after } => verdicts.question(history.at(after)),
            Request::WayBack => match verdicts.way_back(history, history.cursor()) {
                WayBack::Ask(count) => verdicts.question(history.at(count)),
                _ => None,
            },
        }
    }

    /// The outlook comes first. After that the next hint is planned, once the player pauses.
    pub(super) fn unasked_question(&self, services: &Services) -> Option<Question> {
        if self.attempt.is_won() {
            return yardstick::question(&self.attempt, services);
        }
        let adviser = self.adviser(services);
        if let Some(question) = adviser.outlook_question() {
            return Some(question);
        }
        if self.is_lost_daily(services)
            && let Some(question) = yardstick::question(&self.attempt, services)
        {
            return Some(question);
        }
        if self.pause_ends(services).is_some() && !services.settings().outlook {
            return None;
        }
        adviser.hint_question()
    }

    /// Whether this is a daily deal, and the table shows that it is lost.
    fn is_lost_daily(&self, services: &Services) -> bool {
        let is_stuck = self.status(services) == Status::Stuck;
        let is_told_lost = services.settings().outlook && self.adviser(services).is_lost();
        daily::date_of(&self.attempt).is_some() && (is_stuck || is_told_lost)
    }

    /// When the coach may start to plan unasked, if that is still to come.
    pub(super) fn pause_ends(&self, services: &Services) -> Option<u64> {
        let end = self.moved_at + PAUSE;
        (end > services.now()).then_some(end)
    }
}
