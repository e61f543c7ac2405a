//! Which part of a review is being read.

use fairdeal_coach::refutation::Ending;
use fairdeal_coach::review::{Conclusion, Finding, GameReview, Point};
use fairdeal_engine::Move;
use fairdeal_player::{Attempt, History};
use fairdeal_questions::{Retry, Review, Sight};

use crate::intent::Focus;
use crate::place::Bookmark;
use crate::scene::Outlook;
use crate::services::Services;
use crate::table::sequel;

pub struct Reviewing {
    pub game: Attempt,
    /// `None` until the player has said whether it may peek.
    pub question: Option<Review>,
    pub focus: Focus,
    pub detour: Option<Detour>,
    /// How far along a detour the player was before a reload, until the review has come again.
    pub interrupted_detour: Option<usize>,
    /// Whether training has had all that it takes from the review.
    pub(super) is_noted: bool,
}

/// Show me is playing out a line that was not the game's.
#[derive(Clone, Copy)]
pub struct Detour {
    /// How many of the game's moves come before it.
    pub after: usize,
    pub ending: Ending,
}

impl Reviewing {
    pub fn new(game: &Attempt, bookmark: Bookmark, services: &Services) -> Reviewing {
        let history = game.history();
        let has_unseen = history
            .knowledge_at(history.len())
            .unseen()
            .next()
            .is_some();
        let must_ask = services.settings().no_peeking && has_unseen;
        let mut reviewing = Reviewing {
            game: game.clone(),
            question: None,
            focus: bookmark.focus,
            detour: None,
            interrupted_detour: bookmark.shown,
            is_noted: false,
        };
        if let Some(may_peek) = bookmark.may_peek.or((!must_ask).then_some(true)) {
            reviewing.ask(may_peek);
        }
        reviewing
    }

    pub fn ask(&mut self, may_peek: bool) {
        self.is_noted = false;
        let history = self.game.history();
        self.question = Some(Review {
            start: Sight::new(history.at(0), history.knowledge_at(0)),
            moves: history.moves().collect(),
            may_peek,
        });
    }

    /// `cursor` is how many of the moves on show have been played.
    pub fn bookmark(&self, cursor: usize) -> Bookmark {
        Bookmark {
            may_peek: self.question.as_ref().map(|question| question.may_peek),
            focus: self.focus,
            shown: self.detour.map(|_| cursor).or(self.interrupted_detour),
        }
    }

    /// The review, once it has come.
    pub fn review<'a>(&self, services: &'a Services) -> Option<&'a GameReview> {
        services.coach.reviews.reply_to(self.question.as_ref()?)
    }

    /// The point that is being read, or that the verdict is about.
    pub fn point<'a>(&self, review: &'a GameReview) -> Option<&'a Point> {
        match self.focus {
            Focus::Verdict => review.losing_point(),
            Focus::Point(index) | Focus::Better(index) => review.points.get(index),
            Focus::Accuracy | Focus::Move => None,
        }
    }

    /// After how many moves the table shows what is being read, if that is about one position.
    pub fn place_of_focus(&self, review: &GameReview) -> Option<usize> {
        match self.focus {
            Focus::Verdict => Some(review.verdict_shown_after()),
            Focus::Point(_) => self.point(review).map(Point::shown_after),
            Focus::Better(_) => self.point(review).map(|point| point.at),
            Focus::Accuracy | Focus::Move => None,
        }
    }

    /// Turns to whatever the review has to say of the position after `count` moves.
    pub fn look_at(&mut self, count: usize, services: &Services) {
        self.interrupted_detour = None;
        let points = self
            .review(services)
            .map_or(&[][..], |review| &review.points);
        let shown = points.iter().position(|point| point.shown_after() == count);
        let is_bettered = |point: &Point| point.at == count && point.better().is_some();
        self.focus = match (shown, points.iter().position(is_bettered)) {
            (Some(index), _) => Focus::Point(index),
            (None, Some(index)) => Focus::Better(index),
            (None, None) => Focus::Move,
        };
    }

    /// The next point to read, with the table after `cursor` moves.
    pub fn next_point(&self, review: &GameReview, cursor: usize) -> Option<usize> {
        let mut points = review.points.iter().enumerate();
        let (index, _) = points.find(|&(index, point)| {
            let is_ahead = match self.focus {
                Focus::Verdict | Focus::Accuracy => true,
                Focus::Point(read) | Focus::Better(read) => index > read,
                Focus::Move => return point.shown_after() > cursor,
            };
            // The verdict has said all of it already.
            let is_verdict = matches!(
                point.finding,
                Finding::Lost {
                    is_bad_luck: false,
                    ..
                }
            );
            is_ahead && !is_verdict
        })?;
        Some(index)
    }

    /// What Show me would play out: where it leaves the game, and its moves.
    pub fn line_to_show(&self, review: &GameReview) -> Option<(Detour, Vec<Move>)> {
        if let (Focus::Verdict, Conclusion::NeverWinnable { sequel, .. }) =
            (self.focus, &review.conclusion)
        {
            let sequel = sequel.as_ref()?;
            let detour = Detour {
                after: 0,
                ending: sequel.ending,
            };
            return Some((detour, sequel.moves.clone()));
        }
        let point = self.point(review)?;
        let (first, sequel) = match &point.finding {
            Finding::Lost { refutation, .. } => {
                (self.game.history().move_from(point.at)?, &refutation.sequel)
            }
            Finding::Escape { trap, sequel, .. } => (*trap, sequel),
            Finding::Mistake { .. } | Finding::Luck { .. } => return None,
        };
        let detour = Detour {
            after: point.at,
            ending: sequel.ending,
        };
        Some((detour, [&[first], sequel.moves.as_slice()].concat()))
    }

    /// Sets out on the line that Show me plays, and gives its history.
    pub fn take_detour(&mut self, review: &GameReview) -> Option<History> {
        let (detour, line) = self.line_to_show(review)?;
        let history = sequel::in_steps(self.game.history().branch(detour.after), &line)?;
        self.detour = Some(detour);
        Some(history)
    }

    /// Goes back to where a detour was left, once the review has come, and gives its history.
    pub fn resume_detour(&mut self, services: &Services) -> Option<History> {
        let review = self.review(services)?;
        let shown = self.interrupted_detour.take()?;
        let mut history = self.take_detour(review)?;
        history.seek(shown);
        Some(history)
    }

    /// The second try at the losing move, while that is being read.
    pub fn retry(&self, review: &GameReview) -> Option<Retry> {
        self.retry_at(self.point(review)?)
    }

    pub(super) fn retry_at(&self, point: &Point) -> Option<Retry> {
        let Finding::Lost { win, .. } = &point.finding else {
            return None;
        };
        Some(Retry {
            position: self.game.history().at(point.at).clone(),
            mistake: self.game.history().move_from(point.at)?,
            win: win.clone(),
        })
    }

    /// What the review has proven of the position after `count` of the moves on show.
    pub fn outlook(&self, count: usize, services: &Services) -> Outlook {
        let Some(review) = self.review(services) else {
            return Outlook::Unknown;
        };
        let count = match self.detour {
            Some(_) if count > 0 => return Outlook::Unwinnable,
            Some(detour) => detour.after,
            None => count,
        };
        if review.winnable_until.is_some_and(|until| count <= until) {
            Outlook::Winnable
        } else if review.lost_from.is_some_and(|from| count >= from) {
            Outlook::Unwinnable
        } else {
            Outlook::Unknown
        }
    }
}
