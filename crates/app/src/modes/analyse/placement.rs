//! A position being entered card by card. No edit can make a table that could not be.

use fairdeal_engine::{
    Build, Card, Impossible, Knowledge, Layout, Pile, Position, Rank, Rules, Setup, Suit,
};
use fairdeal_questions::Sight;

/// One pile stands for all four foundations, and holds the top card of each.
pub const FOUNDATIONS: Pile = Pile::Foundation(Suit::Clubs);

/// The cards given for one pile, bottom first. `None` is an unseen card.
#[derive(Clone, Debug, PartialEq)]
pub struct Entered {
    pub pile: Pile,
    pub cards: Vec<Option<Card>>,
}

/// A place in a pile, counted from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub pile: Pile,
    pub index: usize,
}

/// What is wrong with a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Misplacement {
    /// A foundation with `top` on it holds `card` too, which lies in `pile`.
    AlsoUp {
        top: Card,
        card: Card,
        pile: Pile,
    },
    TooManyCards,
    NotARun {
        card: Card,
        parent: Card,
    },
    /// The cards that are left could not fill this column, as the reserve would have.
    Space(Pile),
    /// The cards that are left could not give this pile a top card that is face up.
    UnseenTop(Pile),
    /// Only the reserve, the stock and the waste hide cards.
    UnseenFaceUp,
    UnseenInOpenReserve,
    Impossible(Impossible),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    pub rules: Rules,
    pub base: Rank,
    pub redeals_used: u8,
    /// In the order of entry.
    pub piles: Vec<Entered>,
    /// Which of them takes the next card.
    pub target: usize,
}

impl Placement {
    pub fn new(rules: Rules) -> Placement {
        let mut piles: Vec<Pile> = (0..rules.column_count() as u8).map(Pile::Column).collect();
        piles.push(FOUNDATIONS);
        if rules.layout() == Layout::Canfield {
            piles.extend([Pile::Reserve, Pile::Stock, Pile::Waste]);
        }
        let empty = |pile| Entered {
            pile,
            cards: Vec::new(),
        };
        Placement {
            rules,
            base: Rank::ACE,
            redeals_used: 0,
            piles: piles.into_iter().map(empty).collect(),
            target: 0,
        }
    }

    /// `position`, with the cards that `knowledge` lacks unseen.
    pub fn of(position: &Position, knowledge: Option<Knowledge>) -> Placement {
        let mut placement = Placement::new(position.rules());
        placement.base = position.base();
        placement.redeals_used = position.redeals_used();
        let is_seen = |card: &Card| knowledge.is_none_or(|known| known.has_seen(*card));
        for Entered { pile, cards } in &mut placement.piles {
            if *pile == FOUNDATIONS {
                let tops = Suit::ALL.map(|suit| position.top(Pile::Foundation(suit)));
                cards.extend(tops.into_iter().filter(Option::is_some));
            } else {
                let laid = position.cards(*pile).into_iter();
                cards.extend(laid.map(|card| Some(card).filter(is_seen)));
            }
        }
        placement
    }

    pub fn hides_cards(&self, pile: Pile) -> bool {
        match pile {
            Pile::Reserve => !self.rules.open_reserve(),
            Pile::Stock | Pile::Waste => true,
            Pile::Column(_) | Pile::Foundation(_) => false,
        }
    }

    pub fn target(&self) -> Pile {
        self.piles[self.target].pile
    }

    fn index_of(&self, pile: Pile) -> Option<usize> {
        let wanted = match pile {
            Pile::Foundation(_) => FOUNDATIONS,
            _ => pile,
        };
        self.piles.iter().position(|entered| entered.pile == wanted)
    }

    fn entered(&self, pile: Pile) -> &[Option<Card>] {
        self.index_of(pile)
            .map_or(&[], |index| &self.piles[index].cards)
    }

    /// A pile's cards, bottom first. A foundation has all of its own.
    pub fn cards(&self, pile: Pile) -> Vec<Option<Card>> {
        let Pile::Foundation(suit) = pile else {
            return self.entered(pile).to_vec();
        };
        let mut tops = self.entered(pile).iter().flatten();
        let top = tops.find(|top| top.suit() == suit);
        let height = top.map_or(0, |top| top.rank().above(self.base) + 1);
        let card_at = |step| Some(Card::new(self.base.up(step), suit));
        (0..height).map(card_at).collect()
    }

    /// Where `card` lies, unless it is up or has yet to be placed.
    pub fn slot_of(&self, card: Card) -> Option<Slot> {
        let mut laid = self.piles.iter().filter(|laid| laid.pile != FOUNDATIONS);
        laid.find_map(|Entered { pile, cards }| {
            let index = cards.iter().position(|&other| other == Some(card))?;
            Some(Slot { pile: *pile, index })
        })
    }

    pub fn is_up(&self, card: Card) -> bool {
        let foundation = self.cards(Pile::Foundation(card.suit()));
        foundation.contains(&Some(card))
    }

    pub fn is_used(&self, card: Card) -> bool {
        self.is_up(card) || self.slot_of(card).is_some()
    }

    fn count(&self) -> usize {
        let laid = self.piles.iter().filter(|laid| laid.pile != FOUNDATIONS);
        let up = Suit::ALL.map(|suit| self.cards(Pile::Foundation(suit)).len());
        laid.map(|laid| laid.cards.len()).chain(up).sum()
    }

    /// How many more cards make 52.
    pub fn missing(&self) -> usize {
        52usize.saturating_sub(self.count())
    }

    pub fn is_bare(&self) -> bool {
        self.count() == 0
    }

    /// How many cards a fresh deal puts in `pile`.
    fn dealt_size(&self, pile: Pile) -> usize {
        match (self.rules.layout(), pile) {
            (Layout::Canister, Pile::Column(0..4)) => 7,
            (Layout::Canister, Pile::Column(_)) => 6,
            (Layout::Canfield, Pile::Column(_) | Pile::Foundation(_)) => 1,
            (_, Pile::Reserve) => 13,
            (_, Pile::Stock) => 34,
            (_, Pile::Foundation(_) | Pile::Waste) => 0,
        }
    }

    pub fn aim(&mut self, pile: Pile) {
        self.target = self.index_of(pile).unwrap_or(self.target);
    }

    pub fn aim_at_next_pile(&mut self) {
        self.target = (self.target + 1) % self.piles.len();
    }

    /// Aims at the first pile from the target on that a deal would add to.
    pub fn aim_at_short_pile(&mut self) {
        let is_short = |&index: &usize| {
            let Entered { pile, cards } = &self.piles[index];
            cards.len() < self.dealt_size(*pile)
        };
        let short = (self.target..self.piles.len()).find(is_short);
        self.target = short.unwrap_or(self.target);
    }

    /// Adds `card` to the target, and moves on once that holds what a fresh deal would.
    pub fn add(&mut self, card: Option<Card>) {
        if let Some(card) = card
            && self.target() == FOUNDATIONS
        {
            return self.put_up(card);
        }
        if self.target() == FOUNDATIONS {
            self.aim(Pile::Reserve);
        }
        let size = self.dealt_size(self.target());
        let cards = &mut self.piles[self.target].cards;
        cards.push(card);
        if cards.len() == size {
            self.aim_at_short_pile();
        }
    }

    /// In Canfield the first card sets the base. The aim stays, as other suits may have begun.
    fn put_up(&mut self, card: Card) {
        let tops = &mut self.piles[self.target].cards;
        if tops.is_empty() && self.rules.layout() == Layout::Canfield {
            self.base = card.rank();
        }
        tops.retain(|top| top.is_some_and(|top| top.suit() != card.suit()));
        tops.push(Some(card));
    }

    /// Adds as many unseen cards as a deal leaves face down in the target.
    pub fn fill_unseen(&mut self) {
        if self.target() == FOUNDATIONS {
            self.aim(Pile::Reserve);
        }
        let pile = self.target();
        let face_down = self.dealt_size(pile) - usize::from(pile == Pile::Reserve);
        let wanted = face_down.saturating_sub(self.entered(pile).len());
        for _ in 0..wanted.min(self.missing()) {
            self.add(None);
        }
    }

    fn put(&mut self, slot: Slot, card: Option<Card>) -> Option<Card> {
        let index = self.index_of(slot.pile)?;
        std::mem::replace(self.piles[index].cards.get_mut(slot.index)?, card)
    }

    /// Puts `card` in `slot`. If it lies somewhere else, the two change places.
    pub fn replace(&mut self, slot: Slot, card: Option<Card>) {
        let elsewhere = card.and_then(|card| self.slot_of(card));
        let replaced = self.put(slot, card);
        if let Some(elsewhere) = elsewhere {
            self.put(elsewhere, replaced);
        }
    }

    /// Takes out the card in `slot`, or else the target's last.
    pub fn remove(&mut self, slot: Option<Slot>) {
        let cards = &mut self.piles[self.target].cards;
        if let Some(slot) = slot
            && slot.index < cards.len()
        {
            cards.remove(slot.index);
        } else {
            cards.pop();
        }
    }

    pub fn has_cards_in_target(&self) -> bool {
        !self.piles[self.target].cards.is_empty()
    }

    /// The same cards under `rules`, or a bare table if that game has other piles.
    pub fn under(&self, rules: Rules) -> Placement {
        if rules.layout() != self.rules.layout() {
            return Placement::new(rules);
        }
        Placement {
            rules,
            redeals_used: self.redeals_used.min(rules.redeals().unwrap_or(0)),
            ..self.clone()
        }
    }

    /// Whether more cards could make this a whole position.
    pub fn check(&self) -> Result<(), Misplacement> {
        for &top in self.entered(FOUNDATIONS).iter().flatten() {
            let under = self.cards(Pile::Foundation(top.suit()));
            for card in under.into_iter().flatten() {
                if let Some(Slot { pile, .. }) = self.slot_of(card) {
                    return Err(Misplacement::AlsoUp { top, card, pile });
                }
            }
        }
        if self.count() > 52 {
            return Err(Misplacement::TooManyCards);
        }
        let mut owed = Vec::new();
        for Entered { pile, cards } in &self.piles {
            match pile {
                Pile::Column(_) => owed.extend(self.check_column(*pile, cards)?),
                Pile::Reserve if self.rules.open_reserve() && cards.contains(&None) => {
                    return Err(Misplacement::UnseenInOpenReserve);
                }
                Pile::Reserve | Pile::Waste if cards.last() == Some(&None) => {
                    owed.push(Misplacement::UnseenTop(*pile));
                }
                _ => {}
            }
        }
        if owed.len() > self.missing() {
            return Err(owed.remove(0));
        }
        Ok(())
    }

    /// Gives what would be wrong with the column if it got no more cards.
    fn check_column(
        &self,
        pile: Pile,
        cards: &[Option<Card>],
    ) -> Result<Option<Misplacement>, Misplacement> {
        let cards: Option<Vec<Card>> = cards.iter().copied().collect();
        let cards = cards.ok_or(Misplacement::UnseenFaceUp)?;
        if self.rules.layout() == Layout::Canister {
            return Ok(None);
        }
        for pair in cards.windows(2) {
            let (parent, card) = (pair[0], pair[1]);
            let suits = self.rules.build() == Build::AnySuit || card.is_red() != parent.is_red();
            if !suits || card.rank().up(1) != parent.rank() {
                return Err(Misplacement::NotARun { card, parent });
            }
        }
        let has_refill = self.rules.refills() && !self.entered(Pile::Reserve).is_empty();
        Ok((cards.is_empty() && has_refill).then_some(Misplacement::Space(pile)))
    }

    /// The whole position, in which the cards that were not named stand in for the unseen.
    pub fn sight(&self) -> Result<Sight, Misplacement> {
        self.check()?;
        let unseen: Vec<Card> = Card::all().filter(|&card| !self.is_used(card)).collect();
        let mut stand_ins = unseen.iter().copied();
        let mut setup = Setup::new(self.rules);
        setup.base = self.base;
        setup.redeals_used = self.redeals_used;
        for Entered { pile, cards } in &self.piles {
            let named = |card: &Option<Card>| card.or_else(|| stand_ins.next());
            let cards = cards.iter().filter_map(named).collect();
            match *pile {
                Pile::Column(index) => setup.columns[usize::from(index)] = cards,
                Pile::Foundation(_) => setup.foundations = cards,
                Pile::Reserve => setup.reserve = cards,
                Pile::Stock => setup.stock = cards,
                Pile::Waste => setup.waste = cards,
            }
        }
        let position = setup.validate().map_err(Misplacement::Impossible)?;
        Ok(Sight { position, unseen })
    }
}
