//! A position under search, with steps that are made and taken back in place.

use super::census::Census;
use super::piles::{Dug, Piles};
use super::places::Places;
use super::sets::{ACES, DECK, Set, Style, bits, next_up};

/// Stands for a card's foundation, as a place.
pub const FOUNDATION: u8 = 62;
/// Stands for some place in the columns, on a board that only counts.
pub const COLUMNS: u8 = 61;

/// A card, with any on it, goes from one place to another.
#[derive(Clone, Copy, Default)]
pub struct Step {
    pub card: u8,
    pub from: u8,
    pub to: u8,
    /// Whether this takes the card off its pile.
    pub digs: bool,
}

#[derive(Clone)]
pub struct Board {
    pub style: Style,
    pub piles: Piles,
    pub dug: Dug,
    pub up: Set,
    /// Without these, the board goes by its [`Census`].
    pub places: Option<Places>,
}

impl Board {
    /// A board that only counts.
    pub fn new(style: Style, piles: Piles) -> Board {
        Board {
            style,
            dug: piles.without_runs(piles.start),
            up: piles.start.freed,
            places: None,
            piles,
        }
    }

    pub fn is_won(&self) -> bool {
        self.up == DECK
    }

    /// Never zero, and exact on a board that only counts.
    #[inline]
    pub fn key(&self) -> u64 {
        match &self.places {
            Some(places) => places.hash.max(1),
            // In each lane, the lowest bit marks the foundation's height.
            None => (self.dug.freed & !self.up) << 1 | (self.up + ACES),
        }
    }

    #[inline]
    pub fn play(&mut self, step: Step) {
        self.toggle(step);
        if let Some(places) = &mut self.places {
            places.shift(step.card, step.from, step.to);
        }
    }

    #[inline]
    pub fn undo(&mut self, step: Step) {
        let (from, to) = (step.to, step.from);
        self.play(Step { from, to, ..step });
    }

    /// The part of a step that is its own inverse.
    #[inline]
    fn toggle(&mut self, step: Step) {
        let card = 1 << step.card;
        if step.from == FOUNDATION || step.to == FOUNDATION {
            self.up ^= card;
        }
        if step.digs {
            let (freed, tops) = (0, card);
            let dug = (self.piles).without_runs(self.piles.dig(Dug { freed, tops }, card));
            self.dug.freed ^= dug.freed;
            self.dug.tops ^= dug.tops | card;
        }
    }

    #[inline]
    pub fn census(&self) -> Census {
        let children = self.dug.freed & !self.up;
        Census::new(
            self.style,
            children | self.dug.tops,
            children,
            self.dug.tops,
        )
    }

    /// Lists the steps worth trying. A shortest win can always start with one of them.
    #[inline]
    pub fn steps(&self, steps: &mut Vec<Step>) {
        steps.clear();
        let mut offer = |card: u8, to| {
            let from = match &self.places {
                Some(places) => places.under(card),
                None if self.up >> card & 1 != 0 => FOUNDATION,
                None => COLUMNS,
            };
            let digs = self.dug.tops >> card & 1 != 0;
            steps.push(Step {
                card,
                from,
                to,
                digs,
            });
        };
        let in_runs = self.dug.tops | self.dug.freed & !self.up;
        let bare = match &self.places {
            Some(places) => places.exposed,
            None => in_runs & self.census().bare(),
        };
        let rising = bare & next_up(self.up);
        let wanted = self.wanted();
        if let Some(card) = bits(rising & !wanted).next() {
            return offer(card, FOUNDATION);
        }
        if let Some(places) = &self.places {
            let lifted = places.liftable(self.style.groups, in_runs);
            let returning = self.returning(self.style.parents(lifted) & wanted);
            places.landings(self.style, lifted | returning, &mut offer);
        } else {
            let census = self.census();
            let returning =
                self.returning(self.style.parents(in_runs & !census.buildable()) & wanted);
            let digging = self.dug.tops & census.movable(self.piles.bottoms);
            for card in bits(returning & census.welcome() | digging) {
                offer(card, COLUMNS);
            }
        }
        for card in bits(rising) {
            offer(card, FOUNDATION);
        }
    }

    /// The foundation cards that may come back, so that one of `parents` can take a child.
    ///
    /// A return can wait until something depends on it, as its place in the columns stays free
    /// meanwhile. So returns are needed only just before a card from the columns is built on one,
    /// and then only of that parent, the cards over it on its foundation, their parents, and so on.
    #[inline]
    fn returning(&self, parents: Set) -> Set {
        if !self.style.returns {
            return 0;
        }
        let mut needed = 0;
        let mut more = parents & self.up;
        while more != 0 {
            needed |= more;
            more = (more << 1 | self.style.parents(more)) & self.up & !needed;
        }
        needed & !(self.up >> 1)
    }

    /// The cards that might yet be of use as parents. Any other goes up at once and never returns.
    ///
    /// Call a card ready if it is up or next to go up. A card is not wanted if its children are
    /// ready and so are theirs; then the same holds for those children. Take any win, and whenever
    /// it would move a ready card that is not wanted, put it up instead, after the cards on it, or
    /// leave it up. Only such cards are ever built on unwanted ones, so every other move stays
    /// legal. This holds under every house rule, since a column's top may always go up.
    #[inline]
    fn wanted(&self) -> Set {
        let parents = self.style.parents(DECK & !(self.up | next_up(self.up)));
        parents | self.style.parents(parents)
    }
}
