//! An unchecked layout, and the checks that make it a position.

use crate::position::add;
use crate::{Card, Impossible, Layout, Pile, Position, Rank, Rules, SetupCause, Suit};

/// Cards as somebody laid them out, each pile bottom first. It may be impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The game and its house rules.
    pub rules: Rules,
    /// The rank that starts each foundation.
    pub base: Rank,
    /// The top card of each started foundation.
    pub foundations: Vec<Card>,
    /// One list for each column of the layout.
    pub columns: Vec<Vec<Card>>,
    /// Empty in a Canister, like the stock and the waste.
    pub reserve: Vec<Card>,
    /// Its last card is the first one turned.
    pub stock: Vec<Card>,
    /// Its last card is the one that can be played.
    pub waste: Vec<Card>,
    /// How many redeals have been made. It counts only if the rules limit them.
    pub redeals_used: u8,
}

fn refuse<T>(pile: Option<Pile>, cause: SetupCause) -> Result<T, Impossible> {
    Err(Impossible { pile, cause })
}

impl Setup {
    /// An empty table.
    pub fn new(rules: Rules) -> Setup {
        Setup {
            rules,
            base: Rank::ACE,
            foundations: Vec::new(),
            columns: vec![Vec::new(); rules.column_count()],
            reserve: Vec::new(),
            stock: Vec::new(),
            waste: Vec::new(),
            redeals_used: 0,
        }
    }

    /// The position, if this is one deck laid out as the rules allow.
    pub fn validate(&self) -> Result<Position, Impossible> {
        self.check_layout()?;
        let mut position = Position::bare(self.rules, self.base);
        if let Some(limit) = self.rules.redeals() {
            let used = self.redeals_used;
            if used > limit {
                let cause = SetupCause::TooManyRedeals { used, limit };
                return refuse(None, cause);
            }
            position.redeals_used = used;
        }
        for top in &self.foundations {
            let height = &mut position.heights[top.suit() as usize];
            if *height > 0 {
                let cause = SetupCause::TwoFoundations(top.suit());
                return refuse(Some(Pile::Foundation(top.suit())), cause);
            }
            *height = top.rank().above(self.base) + 1;
        }
        self.check_deck()?;
        for (column, cards) in position.columns.iter_mut().zip(&self.columns) {
            add(column, cards);
        }
        add(&mut position.reserve, &self.reserve);
        add(&mut position.stock, &self.stock);
        add(&mut position.waste, &self.waste);
        if self.rules.layout() == Layout::Canfield {
            check_canfield_columns(&position)?;
        }
        Ok(position)
    }

    fn side_piles(&self) -> [(Pile, &Vec<Card>); 3] {
        [
            (Pile::Reserve, &self.reserve),
            (Pile::Stock, &self.stock),
            (Pile::Waste, &self.waste),
        ]
    }

    fn check_layout(&self) -> Result<(), Impossible> {
        let game = self.rules.game();
        let (wanted, given) = (self.rules.column_count(), self.columns.len());
        if given != wanted {
            return refuse(None, SetupCause::ColumnCount { game, given });
        }
        if self.rules.layout() == Layout::Canfield {
            return Ok(());
        }
        if self.base != Rank::ACE {
            return refuse(None, SetupCause::BaseNotAce(game));
        }
        match self.side_piles().iter().find(|pile| !pile.1.is_empty()) {
            Some(&(pile, _)) => refuse(Some(pile), SetupCause::NoSuchPile(game, pile)),
            None => Ok(()),
        }
    }

    fn check_deck(&self) -> Result<(), Impossible> {
        let founded = self.foundations.iter().flat_map(|top| {
            let cards = (0..=top.rank().above(self.base))
                .map(|step| Card::new(self.base.up(step), top.suit()));
            cards.map(|card| (Pile::Foundation(card.suit()), card))
        });
        let columns = (0..).map(Pile::Column).zip(&self.columns);
        let laid = (self.side_piles().into_iter().chain(columns))
            .flat_map(|(pile, cards)| cards.iter().map(move |&card| (pile, card)));

        let mut counts = [0usize; 52];
        let mut first_repeat = None;
        for (pile, card) in founded.chain(laid) {
            let count = &mut counts[usize::from(card.index())];
            *count += 1;
            if *count > 1 {
                first_repeat.get_or_insert(pile);
            }
        }
        if counts == [1; 52] {
            return Ok(());
        }
        let faults = Card::all().zip(counts).filter(|&(_, count)| count != 1);
        refuse(first_repeat, SetupCause::NotOneDeck(faults.collect()))
    }
}

fn check_canfield_columns(position: &Position) -> Result<(), Impossible> {
    for (pile, cards) in (0..).map(Pile::Column).zip(position.columns()) {
        if cards.is_empty() && !position.reserve.is_empty() {
            let cause = SetupCause::SpaceBesideReserve(pile);
            return refuse(Some(pile), cause);
        }
        if let Some(&[under, over]) = (cards.windows(2)).find(|w| !position.builds_on(w[1], w[0])) {
            let cause = SetupCause::NotARun { pile, under, over };
            return refuse(Some(pile), cause);
        }
    }
    Ok(())
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Setup {
        let tops = Suit::ALL.map(|suit| position.top(Pile::Foundation(suit)));
        Setup {
            rules: position.rules,
            base: position.base,
            foundations: tops.into_iter().flatten().collect(),
            columns: position.columns().map(<[Card]>::to_vec).collect(),
            reserve: position.reserve.to_vec(),
            stock: position.stock.to_vec(),
            waste: position.waste.to_vec(),
            redeals_used: position.redeals_used,
        }
    }
}
