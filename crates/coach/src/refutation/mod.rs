//! Why a move loses: what it takes from the line that won, and the dead end that it leads to.

mod explore;
mod harm;

use fairdeal_engine::{Card, Knowledge, Move, Pile, Position, Suit};
use fairdeal_solver::Cause;
use serde::{Deserialize, Serialize};

use self::explore::Exploration;
pub use self::harm::Harm;
use crate::table::face_up;

/// Why a move loses. It names only cards that the player had seen once it was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation {
    pub harm: Option<Harm>,
    pub dead_end: DeadEnd,
    /// The cards at fault that lie face up after the move.
    pub marks: Vec<Card>,
}

/// What holds however the game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeadEnd {
    /// These cards can never go up. There are one or two, and all or none lie under a card.
    ShutIn(Vec<Trapped>),
    /// These cards can never leave their places.
    Immovable(Vec<Card>),
    /// This base card can never be uncovered.
    BuriedBase(Card),
    /// This card can never leave the reserve.
    StuckReserve(Card),
    /// A card that is still face down can never leave the reserve.
    ReserveStalls,
    /// No line wins, and no simpler cause is known.
    Everywhere,
}

/// A card that can never go up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trapped {
    pub card: Card,
    /// A card over it that can never move, if there is one.
    pub under: Option<Card>,
}

impl DeadEnd {
    pub fn of(cause: &Cause) -> DeadEnd {
        match cause {
            Cause::Immovable(cards) => DeadEnd::Immovable(cards.clone()),
            Cause::BuriedBase(card) => DeadEnd::BuriedBase(*card),
            Cause::StuckReserve(card) => DeadEnd::StuckReserve(*card),
            Cause::ReserveNeverEmpties => DeadEnd::ReserveStalls,
            _ => DeadEnd::Everywhere,
        }
    }

    /// The cards that it names.
    pub fn cards(&self) -> Vec<Card> {
        match self {
            DeadEnd::Immovable(cards) => cards.clone(),
            DeadEnd::ShutIn(cards) => (cards.iter())
                .flat_map(|trapped| [trapped.card].into_iter().chain(trapped.under))
                .collect(),
            DeadEnd::BuriedBase(card) | DeadEnd::StuckReserve(card) => vec![*card],
            DeadEnd::ReserveStalls | DeadEnd::Everywhere => Vec::new(),
        }
    }
}

/// Works out a [`Refutation`] in slices.
pub struct RefutationJob {
    after: Position,
    knowledge: Knowledge,
    harm: Option<Harm>,
    cause: Cause,
    /// Where the move put its card.
    landed: Pile,
    exploration: Exploration,
}

impl RefutationJob {
    /// For a player with `knowledge` at `before`, from which `win` wins, and `mv` is proven to
    /// lose for `cause`. `None` if `mv` is illegal.
    pub fn new(
        before: &Position,
        knowledge: Knowledge,
        mv: Move,
        cause: &Cause,
        win: &[Move],
    ) -> Option<RefutationJob> {
        let after = before.play(mv).ok()?;
        Some(RefutationJob {
            knowledge: knowledge.after(before).after(&after),
            harm: Harm::of(before, knowledge, &[mv], win),
            cause: cause.clone(),
            landed: mv.destination(),
            exploration: Exploration::new(&after),
            after,
        })
    }

    /// Does about `work` more, and gives the refutation once it is done.
    pub fn step(&mut self, work: u64) -> Option<Refutation> {
        let dead_end = match &self.cause {
            Cause::Immovable(cards) => {
                self.shut_in(|card| self.pinned(card, cards).is_some(), cards)
            }
            Cause::BuriedBase(card) => DeadEnd::BuriedBase(*card),
            Cause::StuckReserve(card) => DeadEnd::StuckReserve(*card),
            cause => match self.exploration.step(work)? {
                true => self.explored(),
                false if *cause == Cause::ReserveNeverEmpties => DeadEnd::ReserveStalls,
                false => DeadEnd::Everywhere,
            },
        };
        let mut marks = dead_end.cards();
        marks.extend(self.harm.iter().flat_map(Harm::named));
        marks.retain(|&card| face_up(&self.after, card));
        tiny_sort::stable::sort(&mut marks);
        marks.dedup();
        Some(Refutation {
            harm: self.harm,
            dead_end,
            marks,
        })
    }

    /// The dead end, once every position that can follow has been visited.
    fn explored(&self) -> DeadEnd {
        let (reach, reserve) = (&self.exploration.reach, self.after.reserve());
        if let Some(&top) = reserve.last().filter(|_| reach.reserve == reserve.len()) {
            return DeadEnd::StuckReserve(top);
        }
        if reach.reserve > 0 {
            return DeadEnd::ReserveStalls;
        }
        let uppermost = |cards: &[Card]| cards.iter().copied().rfind(|&c| !reach.has_moved(c));
        let immovable: Vec<Card> = self.after.columns().filter_map(uppermost).collect();
        let base = self.after.base();
        let stays_down =
            |card: Card| card.rank().above(base) >= reach.heights[card.suit() as usize];
        self.shut_in(stays_down, &immovable)
    }

    /// The one of `immovable` that is `card` or lies over it.
    fn pinned(&self, card: Card, immovable: &[Card]) -> Option<Card> {
        let (Pile::Column(column), index) = self.after.locate(card) else {
            return None;
        };
        let over = &self.after.column(column.into())[index..];
        over.iter().copied().rfind(|card| immovable.contains(card))
    }

    fn shut_in(&self, stays_down: impl Fn(Card) -> bool, immovable: &[Card]) -> DeadEnd {
        let base = self.after.base();
        let first = |suit: Suit| {
            let mut cards =
                (self.after.height(suit)..13).map(|step| Card::new(base.up(step), suit));
            cards.find(|&card| stays_down(card))
        };
        let mut cards: Vec<Card> = Suit::ALL.into_iter().filter_map(first).collect();
        cards.retain(|&card| self.knowledge.has_seen(card));
        // Those under the card that moved are the most plainly its doing.
        tiny_sort::stable::sort_by_key(&mut cards, |&card| {
            (
                self.after.locate(card).0 != self.landed,
                card.rank().above(base),
            )
        });
        let trapped = |&card: &Card| Trapped {
            card,
            under: self.pinned(card, immovable).filter(|&over| over != card),
        };
        let mut cards: Vec<Trapped> = cards.iter().map(trapped).collect();
        if cards.iter().any(|trapped| trapped.under.is_some()) {
            cards.retain(|trapped| trapped.under.is_some());
        }
        cards.truncate(2);
        match cards.is_empty() {
            true => DeadEnd::Everywhere,
            false => DeadEnd::ShutIn(cards),
        }
    }
}
