//! What the review says of the table, and the buttons that go with it.

use fairdeal_coach::review::{Conclusion, Finding, GameReview, Point};
use fairdeal_coach::words;
use fairdeal_player::History;
use fairdeal_words::{Phrase, say};

use super::state::Reviewing;
use crate::intent::{Focus, ReviewIntent, WatchIntent};
use crate::messages::Failure;
use crate::messages::moves::instruction;
use crate::scene::widget::*;
use crate::services::Services;
use crate::table::{Message, sequel};

fn offer(label: Phrase, intent: ReviewIntent) -> Widget {
    button(label, WatchIntent::Review(intent))
}

/// `history` is what is on the table: the game, or a detour from it.
pub fn caption(reviewing: &Reviewing, history: &History, services: &Services) -> Message {
    if reviewing.question.is_none() {
        return Message::new(say!(review_asks_first))
            .offering(
                offer(
                    say!(review_without_peeking),
                    ReviewIntent::Ask { may_peek: false },
                )
                .style("primary"),
            )
            .offering(offer(
                say!(review_with_peeking),
                ReviewIntent::Ask { may_peek: true },
            ));
    }
    let Some(review) = reviewing.review(services) else {
        if services.coach.worker.is_down() {
            return Message::new(Failure::NoSolver.phrase());
        }
        return Message::new(say!(reviewing, percent = services.coach.worker.progress()));
    };
    if let Some(detour) = reviewing.detour {
        let back = offer(say!(back_to_review), ReviewIntent::Read(reviewing.focus));
        let mut message = sequel::caption(history, detour.ending).offering(back);
        // Once the loss has been seen, the way to avoid it is what is wanted.
        if history.cursor() == history.len()
            && let Some(index) = review
                .points
                .iter()
                .position(|point| point.at == detour.after && point.better().is_some())
        {
            message = message.offering(offer(
                say!(better_move),
                ReviewIntent::Read(Focus::Better(index)),
            ));
        }
        return message;
    }
    let mut message = text_in_focus(reviewing, review, history);
    message.offers = offers(reviewing, review, history.cursor());
    message
}

fn text_in_focus(reviewing: &Reviewing, review: &GameReview, history: &History) -> Message {
    let played = history.move_from(history.cursor());
    match (reviewing.focus, reviewing.point(review)) {
        (Focus::Verdict, point) => toned(Message::new(words::verdict(review)), point),
        (Focus::Accuracy, _) => {
            Message::new(review.accuracy.map(words::accuracy).unwrap_or_default())
        }
        (Focus::Point(_), Some(point)) => {
            let is_ahead = point.at == history.cursor();
            let message = Message::new(words::point(point, history.position()));
            toned(message, Some(point)).featuring(played.filter(|_| is_ahead))
        }
        (Focus::Better(_), Some(point)) => {
            let number = point.at + 1;
            let what = point.better().map(|mv| instruction(history.position(), mv));
            let text = say!(better_than, number, what = what.unwrap_or_default());
            Message::new(text).featuring(point.better())
        }
        _ => Message::new(sequel::next_in_line(history, None)).featuring(played),
    }
}

fn toned(message: Message, point: Option<&Point>) -> Message {
    match point {
        Some(point) if point.is_fault() => message.wrong(),
        Some(Point {
            finding: Finding::Escape { .. },
            ..
        }) => message.right(),
        _ => message,
    }
}

fn offers(reviewing: &Reviewing, review: &GameReview, cursor: usize) -> Vec<Widget> {
    let mut offers = Vec::new();
    if reviewing.line_to_show(review).is_some() {
        offers.push(offer(say!(show_me), ReviewIntent::ShowMe));
    }
    if reviewing.retry(review).is_some() {
        offers.push(offer(say!(try_it_again), ReviewIntent::TryAgain).style("primary"));
    }
    if let (Focus::Point(index), Some(point)) = (reviewing.focus, reviewing.point(review))
        && matches!(point.finding, Finding::Mistake { .. })
    {
        offers.push(offer(
            say!(better_move),
            ReviewIntent::Read(Focus::Better(index)),
        ));
    }
    if (reviewing.focus, &review.conclusion) == (Focus::Verdict, &Conclusion::NotPeeked) {
        offers.push(offer(
            say!(review_with_peeking),
            ReviewIntent::Ask { may_peek: true },
        ));
    }
    match reviewing.next_point(review, cursor) {
        Some(index) => offers.push(offer(
            say!(next_point),
            ReviewIntent::Read(Focus::Point(index)),
        )),
        None if reviewing.focus == Focus::Verdict => {}
        None => offers.push(offer(
            say!(back_to_verdict),
            ReviewIntent::Read(Focus::Verdict),
        )),
    }
    offers
}

/// The figure, which says what it means when it is pressed.
pub fn accuracy_button(review: &GameReview) -> Option<Widget> {
    let label = say!(accuracy, percent = review.accuracy?.percent());
    Some(offer(label, ReviewIntent::Read(Focus::Accuracy)).style("accuracy"))
}
