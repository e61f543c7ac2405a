//! What a finished game is set beside: the shortest win known and, in a daily deal with hidden
//! cards, the fair coach's own game of it.

use fairdeal_engine::Layout;
use fairdeal_player::Attempt;
use fairdeal_questions::{CoachGame, Goal, Played, Question};
use fairdeal_words::{Phrase, say};

use crate::daily;
use crate::services::Services;

fn coach_game(attempt: &Attempt) -> Option<CoachGame> {
    if daily::date_of(attempt).is_none() || attempt.rules().layout() != Layout::Canfield {
        return None;
    }
    Some(CoachGame {
        deal: attempt.start().clone(),
        goal: Goal::Win,
    })
}

fn coach_result<'a>(attempt: &Attempt, services: &'a Services) -> Option<&'a Played> {
    services.coach.games.reply_to(&coach_game(attempt)?)
}

/// Whatever is still to be found out.
pub fn question(attempt: &Attempt, services: &Services) -> Option<Question> {
    if let Some(question) = services.coach.verdicts.question(attempt.start()) {
        return Some(question);
    }
    if coach_result(attempt, services).is_some() {
        return None;
    }
    coach_game(attempt).map(Question::from)
}

/// The fewest moves of any win by the solver or the coach.
fn shortest(attempt: &Attempt, services: &Services) -> Option<usize> {
    let by_solver = services.coach.verdicts.shortest_win(attempt.history());
    let coach_win = coach_result(attempt, services).filter(|played| played.won);
    let by_coach = coach_win.map(|played| played.moves.len());
    by_solver.into_iter().chain(by_coach).min()
}

/// Lines for the win card.
pub fn for_win(attempt: &Attempt, services: &Services) -> Vec<Phrase> {
    let mut lines = vec![match shortest(attempt, services) {
        Some(count) if count < attempt.history().cursor() => say!(shortest_win, count),
        _ => say!(no_shorter_win),
    }];
    let is_awaited = coach_game(attempt).is_some() && !services.coach.worker.is_down();
    match coach_result(attempt, services) {
        Some(played) if played.won => lines.push(say!(coach_won_in, count = played.moves.len())),
        Some(played) => lines.push(say!(coach_lost_with, count = played.cards_up)),
        None if is_awaited => lines.push(say!(coach_is_playing)),
        None => {}
    }
    lines
}

/// Sentences for a lost daily. They come together, so that they are read out only once.
pub fn for_loss(attempt: &Attempt, services: &Services) -> Phrase {
    if daily::date_of(attempt).is_none() || question(attempt, services).is_some() {
        return Phrase::default();
    }
    let mut sentences = Vec::new();
    match coach_result(attempt, services) {
        Some(played) if played.won => sentences.push(say!(coach_won_this)),
        Some(_) => sentences.push(say!(coach_lost_too)),
        None => {}
    }
    if let Some(count) = shortest(attempt, services) {
        sentences.push(say!(shortest_known, count));
    }
    Phrase::sentences(sentences)
}
