//! A review's verdict, its points and its accuracy.

use fairdeal_engine::{Card, Move, Position};
use fairdeal_words::{Phrase, say};

use super::refutation::{dead_end, harm, refutation};
use crate::refutation::Harm;
use crate::review::{Accuracy, Conclusion, Finding, GameReview, Point, Swing};

/// What the game came to. If a move lost it, this is said on the table after that move.
pub fn verdict(review: &GameReview) -> Phrase {
    let mistakes = review.mistakes();
    let escapes = review
        .points
        .iter()
        .filter(|point| matches!(point.finding, Finding::Escape { .. }));
    let count = escapes.count();
    let risks = if mistakes > 0 {
        say!(review_risks, mistakes)
    } else {
        Phrase::default()
    };
    match &review.conclusion {
        Conclusion::Won if count + mistakes == 0 => say!(review_won_plainly),
        Conclusion::Won => Phrase::sentences([say!(review_won, count), risks]),
        Conclusion::StillWinnable => Phrase::sentences([say!(review_still_winnable), risks]),
        Conclusion::NeverWinnable { cause, .. } => {
            Phrase::sentences([say!(review_never_winnable), dead_end(cause)])
        }
        Conclusion::LostByMove => review
            .losing_point()
            .map(|lost| verdict_on_loss(lost, mistakes))
            .unwrap_or_default(),
        Conclusion::LostSomewhere => {
            let last = review.lost_from.unwrap_or(0);
            match review.winnable_until {
                Some(kept) => say!(review_lost_between, first = kept + 1, last),
                None => say!(review_lost_by, last),
            }
        }
        Conclusion::Undecided => say!(review_undecided),
        Conclusion::NotPeeked => say!(review_not_peeked, mistakes),
    }
}

fn verdict_on_loss(lost: &Point, mistakes: usize) -> Phrase {
    match &lost.finding {
        Finding::Lost {
            refutation: why,
            is_bad_luck: false,
            ..
        } => blame(lost.at + 1, refutation(why.harm, &why.dead_end)),
        _ => say!(review_bad_luck, number = lost.at + 1, mistakes),
    }
}

fn blame(number: usize, because: Phrase) -> Phrase {
    Phrase::sentences([say!(point_lost, number), because])
}

/// One point. `shown` is the position after [`Point::shown_after`] moves.
pub fn point(point: &Point, shown: &Position) -> Phrase {
    let number = point.at + 1;
    match point.finding {
        Finding::Lost {
            refutation: ref why,
            is_bad_luck,
            ..
        } => {
            if is_bad_luck {
                return Phrase::sentences([
                    say!(point_lost_unluckily, number),
                    refutation(why.harm, &why.dead_end),
                ]);
            }
            blame(number, refutation(why.harm, &why.dead_end))
        }
        Finding::Mistake {
            swing,
            harm: done,
            came_off,
            ..
        } => {
            let cost = match swing {
                Some(Swing { before, after }) => {
                    say!(point_mistake, number, before, after, came_off)
                }
                None => say!(point_mistake_unmeasured, number, came_off),
            };
            Phrase::sentences([cost, done.map(harm).unwrap_or_default()])
        }
        Finding::Luck { swing, card } => luck(number, swing, card),
        Finding::Escape {
            trap,
            harm,
            is_only_move,
            ..
        } => Phrase::sentences([
            say!(point_escape, number, is_only_move),
            avoided(shown, trap, harm),
        ]),
    }
}

fn luck(number: usize, Swing { before, after }: Swing, card: Option<Card>) -> Phrase {
    let is_good = after > before;
    match card {
        Some(card) => say!(point_reserve_luck, is_good, number, card, before, after),
        None => say!(point_stock_luck, is_good, number, before, after),
    }
}

/// What a trap in `position` would have done.
fn avoided(position: &Position, trap: Move, harm: Option<Harm>) -> Phrase {
    match harm {
        Some(Harm::TakesParent {
            card,
            parent,
            rival: Some(rival),
        }) => say!(trap_takes_parent, card, parent, rival),
        Some(Harm::TakesSpace {
            card,
            rival: Some(rival),
        }) => say!(trap_takes_space, card, rival),
        Some(Harm::Covers { card, covered }) => say!(trap_covers, card, covered),
        Some(Harm::SendsUpParent {
            card,
            child: Some(child),
        }) => say!(trap_sends_up_parent, card, child),
        Some(Harm::Joins { card, parent }) => say!(trap_joins, card, parent),
        Some(Harm::Regroups {
            card,
            wanted: Some(wanted),
        }) => say!(trap_regroups, card, wanted),
        Some(Harm::TakesParent {
            card,
            parent,
            rival: None,
        }) => say!(trap_takes_parent_from_hidden, card, parent),
        Some(Harm::SendsUpParent { card, child: None }) => {
            say!(trap_sends_up_parent_of_hidden, card)
        }
        _ => match (trap, position.top(trap.destination())) {
            (Move::ToColumn(card, _), Some(parent)) => say!(trap_on, card, parent),
            (Move::ToColumn(card, _), None) => say!(trap_in_space, card),
            (Move::ToFoundation(card), _) => say!(trap_up, card),
            (Move::Draw, _) => Phrase::default(),
        },
    }
}

/// What the figure means.
pub fn accuracy(accuracy: Accuracy) -> Phrase {
    let Accuracy { moves, mistakes } = accuracy;
    say!(
        accuracy_meaning,
        percent = accuracy.percent(),
        moves,
        mistakes
    )
}
