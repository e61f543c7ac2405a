//! A position being entered card by card.

use fairdeal_engine::{Card, Game, Layout, Pile, Position, Rules, Setup, Suit};

/// The cards placed so far, and the pile that takes the next one.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    setup: Setup,
    pub target: Pile,
}

impl Draft {
    pub fn new(rules: Rules) -> Draft {
        Draft {
            setup: Setup::new(rules),
            target: Pile::Column(0),
        }
    }

    pub fn of(position: &Position) -> Draft {
        Draft {
            setup: position.into(),
            target: Pile::Column(0),
        }
    }

    /// Keeps the cards if the layout is the same.
    pub fn change_game(&mut self, game: Game) {
        if game.layout() != self.rules().layout() {
            *self = Draft::new(game.rules());
        }
        self.setup.rules = game.rules();
    }

    pub fn rules(&self) -> Rules {
        self.setup.rules
    }

    /// The piles in the order of entry. One foundation stands for all four.
    pub fn piles(&self) -> Vec<Pile> {
        let columns = (0..self.rules().column_count() as u8).map(Pile::Column);
        let mut piles: Vec<Pile> = columns.chain([Pile::Foundation(Suit::Clubs)]).collect();
        if self.rules().layout() == Layout::Canfield {
            piles.extend([Pile::Reserve, Pile::Stock, Pile::Waste]);
        }
        piles
    }

    /// A pile's cards; for the foundations, their tops.
    pub fn cards(&self, pile: Pile) -> &[Card] {
        match pile {
            Pile::Column(index) => &self.setup.columns[usize::from(index)],
            Pile::Foundation(_) => &self.setup.foundations,
            Pile::Reserve => &self.setup.reserve,
            Pile::Stock => &self.setup.stock,
            Pile::Waste => &self.setup.waste,
        }
    }

    fn target_cards(&mut self) -> &mut Vec<Card> {
        match self.target {
            Pile::Column(index) => &mut self.setup.columns[usize::from(index)],
            Pile::Foundation(_) => &mut self.setup.foundations,
            Pile::Reserve => &mut self.setup.reserve,
            Pile::Stock => &mut self.setup.stock,
            Pile::Waste => &mut self.setup.waste,
        }
    }

    /// How many cards a fresh deal puts in `pile`.
    fn dealt_size(&self, pile: Pile) -> usize {
        match (self.rules().layout(), pile) {
            (Layout::Canister, Pile::Column(0..4)) => 7,
            (Layout::Canister, Pile::Column(_)) => 6,
            (Layout::Canfield, Pile::Column(_) | Pile::Foundation(_)) => 1,
            (_, Pile::Reserve) => 13,
            (_, Pile::Stock) => 34,
            _ => 0,
        }
    }

    pub fn is_used(&self, card: Card) -> bool {
        let step = |card: &Card| card.rank().above(self.setup.base);
        let covers = |top: &Card| top.suit() == card.suit() && step(top) >= step(&card);
        self.setup.foundations.iter().any(covers)
            || (self.piles().iter()).any(|&pile| self.cards(pile).contains(&card))
    }

    pub fn unused(&self) -> usize {
        Card::all().filter(|&card| !self.is_used(card)).count()
    }

    /// Adds `card` to the target, and moves on when the target holds what a fresh deal would.
    /// In Canfield the first card given to the foundations sets the base rank.
    pub fn place(&mut self, card: Card) {
        if self.is_used(card) {
            return;
        }
        if matches!(self.target, Pile::Foundation(_)) {
            if self.rules().layout() == Layout::Canfield && self.setup.foundations.is_empty() {
                self.setup.base = card.rank();
            }
            self.setup
                .foundations
                .retain(|top| top.suit() != card.suit());
        }
        self.target_cards().push(card);
        if self.cards(self.target).len() == self.dealt_size(self.target) {
            let mut later = (self.piles().into_iter()).skip_while(|&pile| pile != self.target);
            let short = later.find(|&pile| self.cards(pile).len() < self.dealt_size(pile));
            self.target = short.unwrap_or(self.target);
        }
    }

    /// Removes the target's last card, or the last card before it if the target is empty.
    pub fn take_back(&mut self) {
        let mut earlier = (self.piles().into_iter().rev()).skip_while(|&pile| pile != self.target);
        if let Some(pile) = earlier.find(|&pile| !self.cards(pile).is_empty()) {
            self.target = pile;
            self.target_cards().pop();
        }
    }

    pub fn position(&self) -> Result<Position, String> {
        self.setup.validate().map_err(|why| why.to_string())
    }
}
