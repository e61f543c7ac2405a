//! What is legal, and what a move does. Everything else in Fairdeal asks here.

use crate::position::add;
use crate::{
    Build, Card, Groups, IllegalMove, Layout, Move, MoveCause, Pile, Position, Rank, Spaces, Suit,
};

/// A card together with its place: its pile, and how many cards lie under it.
#[derive(Clone, Copy)]
struct Held {
    card: Card,
    pile: Pile,
    index: usize,
}

impl Position {
    /// The position after `mv`, with any refill from the reserve.
    pub fn play(&self, mv: Move) -> Result<Position, IllegalMove> {
        let mut next = self.clone();
        next.apply(mv)?;
        Ok(next)
    }

    /// Plays `mv` in place. An illegal move changes nothing.
    pub fn apply(&mut self, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            Move::Draw => {
                self.check_draw().map_err(IllegalMove)?;
                self.draw();
            }
            Move::ToFoundation(card) => {
                let held = self.hold(card);
                self.check_foundation(held).map_err(IllegalMove)?;
                self.take(held);
                self.heights[card.suit() as usize] += 1;
            }
            Move::ToColumn(card, column) => {
                let held = self.hold(card);
                self.check_lift(held).map_err(IllegalMove)?;
                self.check_landing(held, column).map_err(IllegalMove)?;
                let to = usize::from(column);
                match held.pile {
                    Pile::Column(from) => {
                        let piles = self.columns.get_disjoint_mut([from.into(), to]);
                        let [from, to] = piles.expect("a card never lands on its own column");
                        add(to, &from[held.index..]);
                    }
                    _ => self.columns[to].push(card),
                }
                self.take(held);
            }
        }
        Ok(())
    }

    /// Every legal move, each empty column counting as its own destination.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(16);
        let count = self.rules.column_count() as u8;
        let mut offer = |held: Held| {
            if self.check_foundation(held).is_ok() {
                moves.push(Move::ToFoundation(held.card));
            }
            if self.check_lift(held).is_ok() {
                let open = (0..count).filter(|&to| self.check_landing(held, to).is_ok());
                moves.extend(open.map(|to| Move::ToColumn(held.card, to)));
            }
        };
        let laid = (0..count).map(Pile::Column);
        for pile in laid.chain([Pile::Reserve, Pile::Waste]) {
            let cards = self.laid(pile);
            let reach = match pile {
                Pile::Column(_) => self.run_length(cards),
                _ => 1,
            };
            for (index, &card) in cards.iter().enumerate().rev().take(reach) {
                offer(Held { card, pile, index });
            }
        }
        for suit in Suit::ALL {
            let pile = Pile::Foundation(suit);
            if let Some(card) = self.top(pile) {
                let index = usize::from(self.height(suit)) - 1;
                offer(Held { card, pile, index });
            }
        }
        if self.check_draw().is_ok() {
            moves.push(Move::Draw);
        }
        moves
    }

    /// Whether `card` may be picked up, with any cards on it, even if it has nowhere to go.
    pub fn can_lift(&self, card: Card) -> Result<(), IllegalMove> {
        let held = self.hold(card);
        // A column's top can always be offered to its foundation, whatever `groups` says.
        if matches!(held.pile, Pile::Column(_)) && self.top(held.pile) == Some(card) {
            return Ok(());
        }
        self.check_lift(held).map_err(IllegalMove)
    }

    /// Whether `card` may lie on `parent` in a column.
    #[inline]
    pub fn builds_on(&self, card: Card, parent: Card) -> bool {
        self.check_build(card, parent).is_ok()
    }

    /// How many cards at the top of `column` are each legally built on the one before.
    pub fn run_length(&self, column: &[Card]) -> usize {
        let pairs = column.windows(2).rev();
        let links = pairs.take_while(|pair| self.builds_on(pair[1], pair[0]));
        column.len().min(links.count() + 1)
    }

    fn hold(&self, card: Card) -> Held {
        let (pile, index) = self.locate(card);
        Held { card, pile, index }
    }

    fn check_draw(&self) -> Result<(), MoveCause> {
        if self.rules.layout() != Layout::Canfield {
            Err(MoveCause::NoStock)
        } else if self.stock.is_empty() && self.waste.is_empty() {
            Err(MoveCause::NothingToDraw)
        } else if self.stock.is_empty() && self.redeals_left() == Some(0) {
            Err(MoveCause::NoRedeals)
        } else {
            Ok(())
        }
    }

    fn check_exposed(&self, held: Held) -> Result<(), MoveCause> {
        if held.pile == Pile::Stock {
            Err(MoveCause::InStock(held.card))
        } else if self.top(held.pile) != Some(held.card) {
            Err(MoveCause::Covered(held.card))
        } else {
            Ok(())
        }
    }

    fn check_foundation(&self, held: Held) -> Result<(), MoveCause> {
        if matches!(held.pile, Pile::Foundation(_)) {
            return Err(MoveCause::AlreadyThere(held.card));
        }
        self.check_exposed(held)?;
        let suit = held.card.suit();
        let needed = Card::new(self.base.up(self.height(suit)), suit);
        if held.card == needed {
            Ok(())
        } else {
            Err(MoveCause::FoundationNeeds(needed))
        }
    }

    /// Whether the card may leave its pile for a column.
    fn check_lift(&self, held: Held) -> Result<(), MoveCause> {
        match held.pile {
            Pile::Foundation(_) if !self.rules.returns() => Err(MoveCause::NoReturns),
            Pile::Column(_) => {
                let group = &self.laid(held.pile)[held.index..];
                let (top, whole) = (group.len() == 1, held.index == 0);
                let allowed = match self.rules.groups() {
                    Groups::Single => top,
                    Groups::Run => true,
                    Groups::TopOrColumn => top || whole,
                    Groups::Column => whole,
                };
                if !allowed {
                    Err(MoveCause::Group(self.rules.groups()))
                } else if self.run_length(group) < group.len() {
                    Err(MoveCause::NotARun(held.card))
                } else {
                    Ok(())
                }
            }
            _ => self.check_exposed(held),
        }
    }

    fn check_landing(&self, held: Held, column: u8) -> Result<(), MoveCause> {
        let count = self.rules.column_count();
        if usize::from(column) >= count {
            return Err(MoveCause::NoSuchColumn { count });
        }
        if held.pile == Pile::Column(column) {
            return Err(MoveCause::AlreadyThere(held.card));
        }
        match (self.top(Pile::Column(column)), self.rules.spaces()) {
            (Some(parent), _) => self.check_build(held.card, parent),
            (None, Spaces::Kings) if held.card.rank() != Rank::KING => Err(MoveCause::OnlyKings),
            (None, Spaces::Waste) if held.pile != Pile::Waste => Err(MoveCause::OnlyWaste),
            (None, _) => Ok(()),
        }
    }

    #[inline]
    fn check_build(&self, card: Card, on: Card) -> Result<(), MoveCause> {
        let alternate = self.rules.build() == Build::Alternate;
        if self.rules.layout() == Layout::Canister && on.rank() == Rank::ACE {
            Err(MoveCause::OnAce)
        } else if !self.rules.build_on_base() && on.rank() == self.base {
            Err(MoveCause::OnBase(self.base))
        } else if card.rank().up(1) != on.rank() || (alternate && card.is_red() == on.is_red()) {
            Err(MoveCause::ColumnNeeds { on, alternate })
        } else {
            Ok(())
        }
    }

    fn draw(&mut self) {
        if self.stock.is_empty() {
            while let Some(card) = self.waste.pop() {
                self.stock.push(card);
            }
            self.redeals_used += u8::from(self.rules.redeals().is_some());
            return;
        }
        for _ in 0..self.rules.draw() {
            if let Some(card) = self.stock.pop() {
                self.waste.push(card);
            }
        }
    }

    /// Removes the card and those on it, and refills a column that this empties if the rules do.
    fn take(&mut self, held: Held) {
        match held.pile {
            Pile::Column(index) => {
                let column = &mut self.columns[usize::from(index)];
                column.truncate(held.index);
                if column.is_empty()
                    && self.rules.refills()
                    && let Some(refill) = self.reserve.pop()
                {
                    column.push(refill);
                }
            }
            Pile::Foundation(suit) => self.heights[suit as usize] -= 1,
            Pile::Reserve => self.reserve.truncate(held.index),
            Pile::Stock => self.stock.truncate(held.index),
            Pile::Waste => self.waste.truncate(held.index),
        }
    }
}
