//! An unchecked layout, and the checks that make it a position.

use crate::stack::Stack;
use crate::{Card, Layout, Pile, Position, Rank, Rules};

/// Cards as somebody laid them out, each pile bottom first. It may be impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    pub rules: Rules,
    pub base: Rank,
    /// The top card of each started foundation.
    pub foundations: Vec<Card>,
    pub columns: Vec<Vec<Card>>,
    pub reserve: Vec<Card>,
    pub stock: Vec<Card>,
    pub waste: Vec<Card>,
    /// How many redeals have been made. It counts only if the rules limit them.
    pub redeals_used: u8,
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Impossible {
    pile: Option<Pile>,
    cause: String,
}

impl Impossible {
    /// The pile at fault, if one is.
    pub fn pile(&self) -> Option<Pile> {
        self.pile
    }
}

fn refuse<T>(pile: Option<Pile>, cause: String) -> Result<T, Impossible> {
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

    pub fn validate(&self) -> Result<Position, Impossible> {
        self.check_layout()?;
        let mut position = Position::bare(self.rules, self.base);
        if let Some(limit) = self.rules.redeals() {
            let used = self.redeals_used;
            if used > limit {
                let cause = format!("the redeals used, {used}, are over the limit of {limit}");
                return refuse(None, cause);
            }
            position.redeals_used = used;
        }
        for top in &self.foundations {
            let height = &mut position.heights[top.suit() as usize];
            if *height > 0 {
                let cause = format!("{} have two foundations", top.suit().name());
                return refuse(Some(Pile::Foundation(top.suit())), cause);
            }
            *height = top.rank().above(self.base) + 1;
        }
        self.check_deck()?;
        for (stack, cards) in position.columns.iter_mut().zip(&self.columns) {
            *stack = Stack::of(cards);
        }
        position.reserve = Stack::of(&self.reserve);
        position.stock = Stack::of(&self.stock);
        position.waste = Stack::of(&self.waste);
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
        let game = self.rules.game().name();
        let (wanted, given) = (self.rules.column_count(), self.columns.len());
        if given != wanted {
            return refuse(None, format!("{game} has {wanted} columns, not {given}"));
        }
        if self.rules.layout() == Layout::Canfield {
            return Ok(());
        }
        if self.base != Rank::ACE {
            return refuse(None, format!("the foundations of {game} start at the Ace"));
        }
        match self.side_piles().iter().find(|pile| !pile.1.is_empty()) {
            Some(&(pile, _)) => refuse(Some(pile), format!("{game} has no {pile}")),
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
        refuse(first_repeat, describe_deck_faults(&counts))
    }
}

fn describe_deck_faults(counts: &[usize; 52]) -> String {
    let mut faults = Vec::new();
    let mut missing = Vec::new();
    for (card, &count) in Card::all().zip(counts) {
        match count {
            0 => missing.push(card.to_string()),
            1 => {}
            2 => faults.push(format!("{card} appears twice")),
            _ => faults.push(format!("{card} appears {count} times")),
        }
    }
    match missing.len() {
        0 => {}
        1 => faults.push(format!("{} is missing", missing[0])),
        _ => faults.push(format!("{} are missing", missing.join(", "))),
    }
    faults.join(" and ")
}

fn check_canfield_columns(position: &Position) -> Result<(), Impossible> {
    for (pile, cards) in (0..).map(Pile::Column).zip(position.columns()) {
        if cards.is_empty() && !position.reserve.is_empty() {
            let cause = format!("column {pile} cannot be empty while the reserve has cards");
            return refuse(Some(pile), cause);
        }
        if let Some([under, over]) = (cards.windows(2)).find(|w| !position.builds_on(w[1], w[0])) {
            let cause = format!("column {pile} is not a run: {over} cannot lie on {under}");
            return refuse(Some(pile), cause);
        }
    }
    Ok(())
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Setup {
        let tops = crate::Suit::ALL.map(|suit| position.top(Pile::Foundation(suit)));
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
