//! A position being entered card by card.

use std::fmt;

use fairdeal_engine::{Card, Game, Knowledge, Layout, Pile, Position, Rank, Rules, Suit};

use crate::variant::with_overrides;

const UNSEEN: &str = "??";
/// One pile stands for all four foundations, and holds the top card of each.
const FOUNDATIONS: Pile = Pile::Foundation(Suit::Clubs);

/// The cards placed so far, and the pile that takes the next one. `None` is an unseen card.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    rules: Rules,
    base: Rank,
    redeals_used: u8,
    /// In the order of entry.
    piles: Vec<(Pile, Vec<Option<Card>>)>,
    target: usize,
}

fn label(pile: Pile) -> String {
    match pile {
        Pile::Column(_) => pile.to_string(),
        Pile::Foundation(_) => "Foundations".into(),
        Pile::Reserve => "Reserve".into(),
        Pile::Stock => "Stock".into(),
        Pile::Waste => "Waste".into(),
    }
}

impl Placement {
    pub fn new(rules: Rules) -> Placement {
        let columns = (0..rules.column_count() as u8).map(Pile::Column);
        let others: &[Pile] = match rules.layout() {
            Layout::Canister => &[FOUNDATIONS],
            Layout::Canfield => &[FOUNDATIONS, Pile::Reserve, Pile::Stock, Pile::Waste],
        };
        let piles = columns.chain(others.iter().copied());
        Placement {
            rules,
            base: Rank::ACE,
            redeals_used: 0,
            piles: piles.map(|pile| (pile, Vec::new())).collect(),
            target: 0,
        }
    }

    /// `position`, with the cards that `knowledge` lacks unseen.
    pub fn of(position: &Position, knowledge: Option<Knowledge>) -> Placement {
        let mut placement = Placement::new(position.rules());
        (placement.base, placement.redeals_used) = (position.base(), position.redeals_used());
        let is_seen = |card: &Card| knowledge.is_none_or(|known| known.has_seen(*card));
        for (pile, cards) in &mut placement.piles {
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

    /// The inverse of `to_string`, with the target at the first pile that a deal would add to.
    pub fn read(text: &str) -> Option<Placement> {
        let value = |label: &str| {
            let mut lines = text.lines();
            lines.find_map(|line| Some(line.strip_prefix(label)?.strip_prefix(':')?.trim()))
        };
        let game = Game::from_id(value("Game")?)?;
        let overrides = value("Rules").unwrap_or_default().replace(' ', ",");
        let mut placement = Placement::new(with_overrides(game, &overrides)?);
        if let Some(base) = value("Base") {
            placement.base = Card::from_canonical(&[base, "C"].concat())?.rank();
        }
        placement.redeals_used = value("Redeals used").map_or(Some(0), |n| n.parse().ok())?;
        for (pile, cards) in &mut placement.piles {
            let words = value(&label(*pile))?.split_ascii_whitespace();
            cards.extend(words.map(Card::from_canonical));
        }
        placement.advance();
        Some(placement)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the cards can stay where they are under `rules`. If so, those are now the rules.
    pub fn change_rules(&mut self, rules: Rules) -> bool {
        let fits = rules.layout() == self.rules.layout();
        if fits {
            (self.rules, self.redeals_used) = (rules, 0);
        }
        fits
    }

    pub fn base(&self) -> Rank {
        self.base
    }

    pub fn target(&self) -> Pile {
        self.piles[self.target].0
    }

    fn index_of(&self, pile: Pile) -> Option<usize> {
        let is_foundation = matches!(pile, Pile::Foundation(_));
        let wanted = if is_foundation { FOUNDATIONS } else { pile };
        self.piles.iter().position(|(pile, _)| *pile == wanted)
    }

    pub fn aim(&mut self, pile: Pile) {
        self.target = self.index_of(pile).unwrap_or(self.target);
    }

    /// A pile's cards, bottom first. A foundation has all of its own.
    pub fn cards(&self, pile: Pile) -> Vec<Option<Card>> {
        let placed = (self.index_of(pile)).map_or(&[][..], |index| &self.piles[index].1);
        let Pile::Foundation(suit) = pile else {
            return placed.to_vec();
        };
        let top = placed.iter().flatten().find(|top| top.suit() == suit);
        let height = top.map_or(0, |top| top.rank().above(self.base) + 1);
        let card_at = |step| Some(Card::new(self.base.up(step), suit));
        (0..height).map(card_at).collect()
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

    fn all_cards(&self) -> Vec<Option<Card>> {
        let laid = self.piles.iter().map(|(pile, _)| *pile);
        let piles =
            (laid.filter(|&pile| pile != FOUNDATIONS)).chain(Suit::ALL.map(Pile::Foundation));
        piles.flat_map(|pile| self.cards(pile)).collect()
    }

    pub fn is_used(&self, card: Card) -> bool {
        self.all_cards().contains(&Some(card))
    }

    /// How many more cards make 52.
    pub fn missing(&self) -> usize {
        52usize.saturating_sub(self.all_cards().len())
    }

    /// Whether the target can hold cards that the player has not seen.
    pub fn takes_unseen(&self) -> bool {
        let hides = matches!(self.target(), Pile::Reserve | Pile::Stock | Pile::Waste);
        hides && self.missing() > 0
    }

    /// Adds `card` to the target, and moves on when the target holds what a fresh deal would.
    /// In Canfield the first card given to the foundations sets the base rank.
    pub fn place(&mut self, card: Option<Card>) {
        let allowed = card.map_or(self.takes_unseen(), |card| !self.is_used(card));
        let (pile, layout) = (self.target(), self.rules.layout());
        if !allowed {
            return;
        }
        let cards = &mut self.piles[self.target].1;
        if let Some(card) = card.filter(|_| pile == FOUNDATIONS) {
            if layout == Layout::Canfield && cards.is_empty() {
                self.base = card.rank();
            }
            cards.retain(|top| top.is_some_and(|top| top.suit() != card.suit()));
        }
        cards.push(card);
        if cards.len() == self.dealt_size(pile) {
            self.advance();
        }
    }

    /// Adds as many unseen cards as a deal leaves face down in the target.
    pub fn fill_unseen(&mut self) {
        let (pile, target) = (self.target(), self.target);
        let face_down = self.dealt_size(pile) - usize::from(pile == Pile::Reserve);
        while self.takes_unseen() && self.target == target && self.cards(pile).len() < face_down {
            self.place(None);
        }
    }

    fn advance(&mut self) {
        let is_short = |&index: &usize| {
            let (pile, cards) = &self.piles[index];
            cards.len() < self.dealt_size(*pile)
        };
        let short = (self.target..self.piles.len()).find(is_short);
        self.target = short.unwrap_or(self.target);
    }

    /// Removes the target's last card, or the last card before it if the target is empty.
    pub fn take_back(&mut self) {
        let earlier = &self.piles[..=self.target];
        if let Some(index) = earlier.iter().rposition(|(_, cards)| !cards.is_empty()) {
            self.target = index;
            self.piles[index].1.pop();
        }
    }
}

/// The text form of a position, complete or not, with `??` for each unseen card.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Game: {}", self.rules.game())?;
        if self.rules != self.rules.game().rules() {
            writeln!(f, "Rules: {}", self.rules.overrides().join(" "))?;
        }
        if self.rules.layout() == Layout::Canfield {
            writeln!(f, "Base: {}", self.base)?;
        }
        let (columns, others) = self.piles.split_at(self.rules.column_count());
        for (pile, cards) in others.iter().chain(columns) {
            write!(f, "{}:", label(*pile))?;
            for card in cards {
                match card {
                    Some(card) => write!(f, " {card}")?,
                    None => write!(f, " {UNSEEN}")?,
                }
            }
            writeln!(f)?;
            if *pile == Pile::Waste && self.redeals_used > 0 {
                writeln!(f, "Redeals used: {}", self.redeals_used)?;
            }
        }
        Ok(())
    }
}
