//! The missed puzzles and the losing moves that are to come back, and those that have been put right.

use fairdeal_learn::{Theme, words};
use fairdeal_player::{Challenge, Source};
use fairdeal_words::{Phrase, names, say};

use super::pupil::Pupil;
use crate::dialogs::listing::{Listing, action, row};
use crate::scene::widget::*;

pub fn view(pupil: &Pupil, listing: &Listing) -> Vec<Widget> {
    let today = pupil.clock.today();
    let (ready, later): (Vec<&Challenge>, _) =
        (pupil.training.queue().into_iter()).partition(|it| it.is_due(today));
    let mut widgets = vec![aside(say!(about_queue))];
    if !ready.is_empty() {
        let label = say!(step_again, count = ready.len());
        widgets.push(primary(label, pupil.open_queued(None)).key("all"));
    } else if later.is_empty() {
        widgets.push(text(say!(queue_is_empty)).style("nothing"));
        widgets.push(primary(say!(solve_a_puzzle), pupil.open_puzzles(None)));
    }
    for (title, challenges) in [
        (say!(ready_now), ready),
        (say!(for_later), later),
        (say!(put_right), pupil.training.put_right()),
    ] {
        if !challenges.is_empty() {
            let mut rows = challenges.into_iter().map(|it| challenge_row(pupil, it));
            widgets.push(heading(title));
            widgets.push(listing.page(Phrase::default(), &mut rows));
        }
    }
    widgets
}

fn challenge_row(pupil: &Pupil, challenge: &Challenge) -> Widget {
    let theme = challenge.theme.as_deref().and_then(Theme::from_id);
    let lesson = theme.and_then(|theme| theme.lesson(pupil.game));
    let theme = lesson.map(|number| words::lesson_title(pupil.game, number));
    let (kind, played) = match challenge.source {
        Source::Puzzle { rating, .. } => (say!(task_title_puzzle, rating), None),
        Source::Mistake { .. } => (say!(a_losing_move), challenge.first_met()),
    };
    let days = challenge.due.map(|due| due.days_since(pupil.clock.today()));
    let when = match days {
        Some(days @ 1..) => Some(say!(back_in, days)),
        _ => played.map(|at| names::date(pupil.clock.date_at(at))),
    };
    let (title, detail) = match theme {
        Some(theme) => (theme, Phrase::facts([kind, when.unwrap_or_default()])),
        None => (kind, when.unwrap_or_default()),
    };
    let name = Phrase::list([title.clone(), detail.clone()]);
    let open = pupil.open_queued(Some(challenge.id.clone()));
    row(&title, detail).with(action(say!(try_it), &name, open))
}
