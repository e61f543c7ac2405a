//! Why a position is lost.

use fairdeal_engine::{Card, Layout, Pile, Position};
use fairdeal_solver::Cause;
use serde::{Deserialize, Serialize};

use super::exploration::Exploration;
use super::harm::Harm;
use super::jam::Jam;
use super::limits::Limits;
use super::sequel::Sequel;
use super::showing::Showing;

/// How many positions are visited to explain a loss, at most. A hint is waiting for it.
const MOST_POSITIONS: usize = 10_000;

/// What holds however the game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeadEnd {
    Jammed(Jam),
    /// A card never comes to the top of the waste. It is `None` if it is not on show.
    NeverDrawn {
        card: Option<Card>,
        has_redeal: bool,
    },
    /// This card never goes up.
    StaysDown(Card),
    /// At least so many cards stay in the reserve.
    ReserveStalls {
        left: usize,
    },
    /// No line wins, and there are too many to try them all. The best that is known leaves so many
    /// cards in the reserve.
    ReserveResists {
        best: usize,
    },
    /// The reserve is empty, or can be emptied. With every column a run, only a covered base card
    /// or a card that never comes round can then stop a win, and every line meets one.
    BeyondReserve,
    /// No line wins, and no simpler cause is known.
    Everywhere,
}

impl DeadEnd {
    /// As much as can be said with no search, of a `position` that is lost for `cause`.
    pub fn of(position: &Position, cause: &Cause) -> DeadEnd {
        let lost = Lost {
            position,
            limits: &Limits::of(position, cause),
            showing: Showing::Table,
            wanted: None,
        };
        lost.dead_end()
    }

    /// The cards at fault.
    pub fn cards(&self) -> Vec<Card> {
        match self {
            DeadEnd::Jammed(jam) => jam.cards(),
            DeadEnd::NeverDrawn { card, .. } => card.iter().copied().collect(),
            DeadEnd::StaysDown(card) => vec![*card],
            DeadEnd::ReserveStalls { .. }
            | DeadEnd::ReserveResists { .. }
            | DeadEnd::BeyondReserve
            | DeadEnd::Everywhere => Vec::new(),
        }
    }
}

/// Works out a [`DeadEnd`] in slices.
pub struct DeadEndJob {
    exploration: Exploration,
    showing: Showing,
}

impl DeadEndJob {
    /// For a `position` that is proven lost for `cause`.
    pub fn new(position: &Position, cause: &Cause, showing: Showing) -> DeadEndJob {
        // The solver's own account of a Canister is enough, and exploring one seldom ends.
        let is_explained = matches!(cause, Cause::Immovable(_));
        let most = if is_explained { 0 } else { MOST_POSITIONS };
        DeadEndJob {
            exploration: Exploration::new(position, cause, most),
            showing,
        }
    }

    /// Does about `work` more, and gives the dead end once it is done.
    pub fn step(&mut self, work: u64) -> Option<DeadEnd> {
        let lost = Lost {
            limits: &self.exploration.step(work)?,
            position: self.exploration.start(),
            showing: self.showing,
            wanted: None,
        };
        Some(lost.dead_end())
    }

    /// Once it is done, a line that shows how far the game can get.
    pub fn sequel(&self) -> Sequel {
        let start = self.exploration.start();
        let line = self.exploration.furthest_line();
        if self.exploration.is_complete() {
            return Sequel::to_stuck_reserve(start, line);
        }
        Sequel::to_standstill(start, line)
    }
}

/// A lost position, and all that decides what is best said of it.
pub(super) struct Lost<'a> {
    pub position: &'a Position,
    pub limits: &'a Limits,
    pub showing: Showing,
    pub wanted: Option<Card>,
}

impl Lost<'_> {
    /// The plainest cause: what holds up the wanted card, else the reserve, else a foundation.
    pub fn dead_end(&self) -> DeadEnd {
        let mut waiting: Vec<Card> = Card::all().collect();
        waiting.sort_by_key(|card| card.rank().above(self.position.base()));
        let first_blocked = |cards: &[Card]| cards.iter().find_map(|&card| self.blocking(card));
        self.wanted
            .and_then(|wanted| self.on_the_way_to(wanted, &waiting))
            .or_else(|| self.reserve())
            .or_else(|| first_blocked(&waiting))
            .or_else(|| self.staying_down(&waiting))
            .unwrap_or_else(|| self.with_no_one_card_at_fault())
    }

    fn with_no_one_card_at_fault(&self) -> DeadEnd {
        let position = self.position;
        let is_run = |column: &[Card]| position.run_length(column) == column.len();
        match self.limits.best_reserve {
            0 if position.rules().layout() == Layout::Canfield
                && position.columns().all(is_run) =>
            {
                DeadEnd::BeyondReserve
            }
            0 => DeadEnd::Everywhere,
            best => DeadEnd::ReserveResists { best },
        }
    }

    /// The dead end that `harm` leads to, if the card that it hinders is proven never to recover.
    pub fn through(&self, harm: Harm) -> Option<DeadEnd> {
        let card = harm.hindered()?;
        match harm {
            Harm::Regroups { .. } | Harm::DrawsPast { .. } => self.never_drawn(card),
            _ => self.jam(card, self.wanted),
        }
    }

    /// What blocks the first card of its suit that is blocked, up to `wanted` itself.
    fn on_the_way_to(&self, wanted: Card, waiting: &[Card]) -> Option<DeadEnd> {
        let earlier = waiting.iter().copied().take_while(|&card| card != wanted);
        let mut needed = earlier.filter(|card| card.suit() == wanted.suit());
        self.blocking(wanted)
            .or_else(|| needed.find_map(|card| self.blocking(card)))
    }

    fn jam(&self, card: Card, wanted: Option<Card>) -> Option<DeadEnd> {
        Jam::of(card, self.position, self.limits, self.showing, wanted).map(DeadEnd::Jammed)
    }

    fn never_drawn(&self, card: Card) -> Option<DeadEnd> {
        let is_in_talon = matches!(self.position.locate(card).0, Pile::Stock | Pile::Waste);
        let is_lost = is_in_talon && self.limits.never_drawn.contains(card);
        is_lost.then(|| DeadEnd::NeverDrawn {
            card: self.showing.shows(self.position, card).then_some(card),
            has_redeal: self.position.redeals_left() != Some(0),
        })
    }

    /// What keeps `card` out of reach for good, if anything is proven to.
    fn blocking(&self, card: Card) -> Option<DeadEnd> {
        match self.position.locate(card) {
            (Pile::Reserve, index) if index < self.limits.reserve_floor => self.reserve(),
            (Pile::Column(_), _) => self.jam(self.limits.lid(self.position, card)?, Some(card)),
            _ => self.never_drawn(card),
        }
    }

    fn reserve(&self) -> Option<DeadEnd> {
        let left = self.limits.reserve_floor;
        let stuck = self.position.reserve()[left.checked_sub(1)?];
        Some(
            self.jam(stuck, None)
                .unwrap_or(DeadEnd::ReserveStalls { left }),
        )
    }

    fn staying_down(&self, waiting: &[Card]) -> Option<DeadEnd> {
        let stays = |&card: &Card| {
            self.limits.never_up.contains(card) && self.showing.shows(self.position, card)
        };
        waiting.iter().copied().find(stays).map(DeadEnd::StaysDown)
    }
}
