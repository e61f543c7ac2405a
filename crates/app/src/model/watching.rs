//! Solutions, reviews and demonstrations, which leave the game as it is.

use fairdeal_player::{Attempt, History};
use fairdeal_questions::GameReview;

use super::Model;
use crate::message::Note;
use crate::state::{Mode, Outlook, Show, Showing, Stage};

impl Model {
    /// Starts the solution from after `count` moves, or says why there is none, once that is known.
    pub(super) fn show_solution(&mut self, count: usize) -> Option<Note> {
        let (start, verdicts) = (self.history().branch(count), &self.coach.verdicts);
        let Some(line) = verdicts.line(start.position()) else {
            return match verdicts.outlook(start.position()) {
                Outlook::Thinking => None,
                Outlook::Unwinnable => Some(Note::NoSolution),
                Outlook::Winnable | Outlook::Unknown => Some(Note::CannotTellSolution),
            };
        };
        let showing = match std::mem::replace(&mut self.mode, Mode::Playing) {
            Mode::Analysing(analysis) => Showing::AnalysedSolution(analysis),
            _ => Showing::Solution(count),
        };
        self.watch(Show::solution(showing, start, &line));
        None
    }

    pub(super) fn watch(&mut self, show: Show) {
        self.enter(Mode::Watching(Box::new(show)));
    }

    pub(super) fn review(&mut self) {
        self.note_help();
        self.coach.link.revive();
        self.watch(Show::new(
            Showing::Review(None),
            self.attempt.history().clone(),
        ));
    }

    pub(super) fn hear_review(&mut self, review: GameReview) {
        let Mode::Watching(show) = &mut self.mode else {
            return;
        };
        // Someone who has begun to look for themselves is left where they are.
        let is_waiting = show.history.cursor() == self.attempt.history().cursor();
        if let Some(first) = review.remarks.first().filter(|_| is_waiting) {
            show.history.seek(first.at);
        }
        show.showing = Showing::Review(Some(review));
    }

    pub(super) fn toggle_playback(&mut self) {
        self.note = None;
        if let Mode::Watching(show) = &mut self.mode
            && show.due.take().is_none()
        {
            if show.history.cursor() == show.history.len() {
                show.history.seek(0);
            }
            show.play(self.now.millis);
        }
    }

    pub(super) fn leave(&mut self) {
        let mut mode = std::mem::replace(&mut self.mode, Mode::Playing);
        mode = match mode {
            Mode::Watching(show) => match show.showing {
                Showing::AnalysedSolution(analysis) => Mode::Analysing(analysis),
                _ => Mode::Playing,
            },
            _ => Mode::Playing,
        };
        self.opener.opening = None;
        self.enter(mode);
    }

    /// Takes up the position on show. Unless that only adds to the game, it is a new one beside it.
    pub(super) fn play_from_here(&mut self) {
        let (game, shown) = (&self.attempt, self.history());
        let moves = shown.played();
        let as_new_game = || {
            let history = History::of(shown.at(0).clone(), &moves).ok()?;
            Some(Attempt::new(history, None, None))
        };
        let attempt = match &self.mode {
            Mode::Watching(show) => match show.showing {
                Showing::Review(_) if shown.cursor() == game.history().cursor() => None,
                Showing::Review(_) => {
                    let mut copy = game.copy();
                    copy.seek(shown.cursor());
                    Some(copy)
                }
                Showing::Solution(count) => {
                    let only_adds = count == game.history().len() && !game.is_won();
                    let mut taken = if only_adds { game.clone() } else { game.copy() };
                    taken.seek(count);
                    _ = taken.borrow_moves(&moves);
                    Some(taken).filter(|taken| taken.history().played() != game.history().played())
                }
                Showing::AnalysedSolution(_) | Showing::Demo => as_new_game(),
            },
            Mode::Analysing(analysis) if analysis.stage == Stage::Exploring && !analysis.blind => {
                as_new_game()
            }
            _ => return,
        };
        match attempt {
            Some(attempt) => self.seat(attempt),
            None => self.enter(Mode::Playing),
        }
    }
}
