//! What a wrong move spoils: the first step of a winning line that no longer works after it.

use fairdeal_engine::{Card, Move, Pile, Position};

use super::explore::trail;
use super::goal::home;
use super::natural::draw_until;

/// One card move of a line, told without the numbers of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub card: Card,
    /// Its pile, with the stock as part of the waste.
    pub from: Pile,
    /// The card of a column that it lay on.
    pub off: Option<Card>,
    pub to: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Foundation,
    On(Card),
    Space,
}

impl Step {
    /// The step that a legal move makes, unless it is a draw.
    pub fn of(position: &Position, mv: Move) -> Option<Step> {
        let card = mv.card()?;
        let to = match mv.destination() {
            column @ Pile::Column(_) => position.top(column).map_or(Place::Space, Place::On),
            _ => Place::Foundation,
        };
        let (from, off) = (home(position, card), lies_on(position, card));
        Some(Step {
            card,
            from,
            off,
            to,
        })
    }

    pub fn all(start: &Position, line: &[Move]) -> Vec<Step> {
        let trail = trail(start, line);
        let played = trail.iter().zip(line).take(trail.len() - 1);
        played.filter_map(|(now, &mv)| Step::of(now, mv)).collect()
    }

    /// Whether it takes a card from one parent to another.
    pub fn changes_parent(self, position: &Position) -> bool {
        matches!(self.to, Place::On(_))
            && (self.off).is_some_and(|off| position.builds_on(self.card, off))
    }

    fn is_done(self, position: &Position) -> bool {
        match (self.to, position.locate(self.card)) {
            (Place::Foundation, (Pile::Foundation(_), _)) => true,
            (Place::Space, (Pile::Column(_), 0)) => true,
            (Place::On(parent), _) => lies_on(position, self.card) == Some(parent),
            _ => false,
        }
    }
}

fn lies_on(position: &Position, card: Card) -> Option<Card> {
    match position.locate(card) {
        (Pile::Column(column), depth @ 1..) => Some(position.column(column.into())[depth - 1]),
        _ => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clash {
    /// `card` needs `parent`, which the wrong move sent up.
    ParentGone { card: Card, parent: Card },
    /// `card` needs the parent, or the space, that the wrong move gave to `rival`.
    PlaceTaken {
        card: Card,
        place: Place,
        rival: Card,
    },
    /// `card` has to move, and the wrong move put `cover` on it.
    Covered { card: Card, cover: Card },
    /// The draws no longer bring `card` to the top of the waste.
    OutOfReach { card: Card },
}

/// Why `line`, which is good from `start`, fails after `wrong`, where one plain cause shows.
pub(super) fn clash(start: &Position, wrong: Move, line: &[Move]) -> Option<Clash> {
    let mut now = start.play(wrong).ok()?;
    let mistake = Step::of(start, wrong);
    for step in Step::all(start, line) {
        let card = step.card;
        if step.is_done(&now) {
            continue;
        }
        if home(&now, card) == Pile::Waste {
            match draw_until(&now, |now| now.top(Pile::Waste) == Some(card)) {
                Some((_, ready)) => now = ready,
                None => return Some(Clash::OutOfReach { card }),
            }
        }
        let is_step = |&mv: &Move| {
            Step::of(&now, mv).is_some_and(|other| (other.card, other.to) == (card, step.to))
        };
        match now.legal_moves().into_iter().find(is_step) {
            Some(mv) => now.apply(mv).ok()?,
            None => return blame(&now, step, mistake?),
        }
    }
    None
}

fn blame(now: &Position, step: Step, mistake: Step) -> Option<Clash> {
    let (card, culprit) = (step.card, mistake.card);
    if !mistake.is_done(now) {
        None
    } else if mistake.to == Place::On(card) {
        Some(Clash::Covered {
            card,
            cover: culprit,
        })
    } else if mistake.to == Place::Foundation {
        (step.to == Place::On(culprit)).then_some(Clash::ParentGone {
            card,
            parent: culprit,
        })
    } else {
        (step.to == mistake.to).then_some(Clash::PlaceTaken {
            card,
            place: step.to,
            rival: culprit,
        })
    }
}
