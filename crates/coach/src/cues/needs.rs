//! Which moves of a line make which later ones possible.

use fairdeal_engine::{Card, Knowledge, Move, Pile, Position};

use crate::table::{can_see, draws_to, regroups, talon};

/// What a move needed of an earlier one.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// That it took the cards off the one that moves.
    Uncovered,
    /// That it took the cards off this one, which is built on.
    ParentUncovered(Card),
    /// That it brought into the columns this card, which is built on.
    ParentPlaced(Card),
    Space,
    /// That it put up the card before this one in its suit.
    Predecessor,
    /// That it brought the card within reach of draws.
    Reach,
    /// That it left the talon ahead of the card, before that came within reach.
    Shift,
}

/// A line played through. Moves are known by their places in it.
pub struct Trace {
    pub moves: Vec<Move>,
    /// Before each move, and after the last.
    pub positions: Vec<Position>,
    pub knowledge: Vec<Knowledge>,
    /// For each move, the later ones that needed it, in order.
    pub needed_by: Vec<Vec<(usize, Need)>>,
    /// Whether each move makes progress: it takes a card off the reserve while there is one, and
    /// otherwise sends a card up for good.
    pub gains: Vec<bool>,
    /// For each move, the first that makes progress and is that move or depends on it.
    pub leads_to: Vec<Option<usize>>,
    /// From this move on, cards only go up, none is unseen, and the game is won.
    pub finish: usize,
}

impl Trace {
    pub fn new(start: &Position, knowledge: Knowledge, line: &[Move]) -> Trace {
        let mut positions = vec![start.clone()];
        let mut known = vec![knowledge.after(start)];
        for (at, &mv) in line.iter().enumerate() {
            let Ok(next) = positions[at].play(mv) else {
                break;
            };
            known.push(known[at].after(&next));
            positions.push(next);
        }
        let count = positions.len() - 1;
        let mut trace = Trace {
            moves: line[..count].to_vec(),
            positions,
            knowledge: known,
            needed_by: vec![Vec::new(); count],
            gains: Vec::new(),
            leads_to: vec![None; count],
            finish: count,
        };
        trace.gains = (0..count).map(|at| trace.is_gain(at)).collect();
        for at in 0..count {
            trace.note_needs(at);
        }
        for at in (0..count).rev() {
            let firm = trace.needed_by[at]
                .iter()
                .filter(|(_, need)| *need != Need::Shift);
            let onward = firm.filter_map(|&(later, _)| trace.leads_to[later]).min();
            trace.leads_to[at] = if trace.gains[at] { Some(at) } else { onward };
        }
        let plain = |&at: &usize| {
            !matches!(line[at], Move::ToColumn(..)) && trace.knowledge[at].unseen().next().is_none()
        };
        if trace.positions[count].is_won() {
            trace.finish -= (0..count).rev().take_while(plain).count();
        }
        trace
    }

    /// Where the run of draws that `at` is part of ends: the place of the move after it.
    pub fn end_of_draws(&self, at: usize) -> usize {
        let draws = self.moves[at..].iter().take_while(|&&mv| mv == Move::Draw);
        at + draws.count()
    }

    /// The card that the move at `at` takes from the waste, if it does.
    pub fn fetched(&self, at: usize) -> Option<Card> {
        let card = self.moves.get(at)?.card();
        card.filter(|_| card == self.positions[at].top(Pile::Waste))
    }

    pub fn can_see(&self, at: usize, card: Card) -> bool {
        can_see(&self.positions[at], self.knowledge[at], card)
    }

    /// Whether the card that moves at `at` moves later too.
    pub fn moves_again(&self, at: usize) -> bool {
        let card = self.moves[at].card();
        self.moves[at + 1..].iter().any(|mv| mv.card() == card)
    }

    fn is_gain(&self, at: usize) -> bool {
        let (before, after) = (&self.positions[at], &self.positions[at + 1]);
        if before.reserve().is_empty() {
            matches!(self.moves[at], Move::ToFoundation(_)) && !self.moves_again(at)
        } else {
            after.reserve().len() < before.reserve().len()
        }
    }

    /// The move since which `holds` has been true of every position, up to that before move `at`.
    fn since(&self, at: usize, holds: impl Fn(&Position) -> bool) -> Option<usize> {
        self.positions[..=at]
            .iter()
            .rposition(|p| !holds(p))
            .filter(|&earlier| earlier < at)
    }

    fn source(&self, at: usize) -> Option<Pile> {
        Some(self.positions[at].locate(self.moves[at].card()?).0)
    }

    fn note_needs(&mut self, at: usize) {
        let needs = [self.to_leave(at), self.to_land(at).into_iter().collect()].concat();
        for (earlier, need) in needs {
            self.needed_by[earlier].push((at, need));
        }
    }

    /// What the card that moves at `at` needed in order to leave its pile.
    fn to_leave(&self, at: usize) -> Vec<(usize, Need)> {
        let (Some(card), Some(from)) = (self.moves[at].card(), self.source(at)) else {
            return Vec::new();
        };
        let lifted = self.positions[at].cards(from);
        let top = lifted.last().copied();
        let uncovering = self
            .since(at, |position| position.top(from) == top)
            .filter(|&earlier| self.source(earlier) == Some(from) && from != Pile::Reserve)
            .filter(|&earlier| self.positions[earlier].locate(card).0 == from)
            // A group that could already move was not freed by losing its top.
            .filter(|&earlier| {
                top == Some(card) || self.positions[earlier].can_lift(card).is_err()
            });
        if let Some(earlier) = uncovering {
            return vec![(earlier, Need::Uncovered)];
        }
        if from != Pile::Waste {
            return Vec::new();
        }
        let reached = self.since(at, |position| draws_to(position, card).is_some());
        let Some(reached) = reached.filter(|&earlier| self.source(earlier) == Some(from)) else {
            return Vec::new();
        };
        let out_of_reach = |&earlier: &usize| draws_to(&self.positions[earlier], card).is_none();
        let ahead = |&earlier: &usize| {
            let mut ahead = talon(&self.positions[earlier]).take_while(|&other| other != card);
            ahead.any(|other| Some(other) == self.moves[earlier].card())
                && regroups(&self.positions[earlier])
        };
        // Two cards out of a three are the most that a card can need.
        let shift = (0..reached).rev().take_while(out_of_reach).find(ahead);
        let shift = shift.map(|earlier| (earlier, Need::Shift));
        shift.into_iter().chain([(reached, Need::Reach)]).collect()
    }

    /// What the card that moves at `at` needed of the place where it lands.
    fn to_land(&self, at: usize) -> Option<(usize, Need)> {
        let to = self.moves[at].destination();
        let parent = self.positions[at].top(to);
        match (to, parent) {
            (Pile::Foundation(suit), _) => {
                let height = self.positions[at].height(suit);
                let earlier = self.since(at, |position| position.height(suit) >= height)?;
                Some((earlier, Need::Predecessor))
            }
            (Pile::Column(_), None) => Some((
                self.since(at, |position| position.top(to).is_none())?,
                Need::Space,
            )),
            (Pile::Column(_), Some(parent)) => {
                let exposed = |p: &Position| p.columns().any(|cards| cards.last() == Some(&parent));
                let earlier = self.since(at, exposed)?;
                Some(match self.positions[earlier].locate(parent).0 {
                    Pile::Column(_) => (earlier, Need::ParentUncovered(parent)),
                    _ => (earlier, Need::ParentPlaced(parent)),
                })
            }
            _ => None,
        }
    }
}
