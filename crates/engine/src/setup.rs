//! An unchecked layout, and the checks that make it a position.

use std::mem::replace;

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
        let given = self.columns.len();
        if given != self.rules.column_count() {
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

    /// Every card with its pile, if the foundations start at `base`.
    fn cards(&self, base: Rank) -> impl Iterator<Item = (Pile, Card)> {
        let founded = self.foundations.iter().flat_map(move |top| {
            let cards =
                (0..=top.rank().above(base)).map(move |step| Card::new(base.up(step), top.suit()));
            cards.map(|card| (Pile::Foundation(card.suit()), card))
        });
        let columns = (0..=u8::MAX).map(Pile::Column).zip(&self.columns);
        let piles = self.side_piles().into_iter().chain(columns);
        founded.chain(piles.flat_map(|(pile, cards)| cards.iter().map(move |&card| (pile, card))))
    }

    /// How often each card appears, by its index, if the foundations start at `base`.
    pub(crate) fn counts(&self, base: Rank) -> [usize; 52] {
        let mut counts = [0; 52];
        // Unlike `for`, this runs the chained piles as separate loops.
        self.cards(base)
            .for_each(|(_, card)| counts[usize::from(card.index())] += 1);
        counts
    }

    pub(crate) fn possible_bases(&self) -> impl Iterator<Item = Rank> {
        let count = match self.rules.layout() {
            Layout::Canister => 1,
            Layout::Canfield => 13,
        };
        (0..count).map(|steps| Rank::ACE.up(steps))
    }

    fn check_deck(&self) -> Result<(), Impossible> {
        let counts = self.counts(self.base);
        if counts == [1; 52] {
            return Ok(());
        }
        if let Some(likely) = self.likelier_base(Misfit::of(&counts)) {
            let given = self.base;
            return refuse(None, SetupCause::WrongBase { given, likely });
        }
        let mut met = [false; 52];
        let is_repeat =
            |(_, card): &(Pile, Card)| replace(&mut met[usize::from(card.index())], true);
        let first_repeat = self.cards(self.base).find(is_repeat).map(|(pile, _)| pile);
        let faults = Card::all().zip(counts).filter(|&(_, count)| count != 1);
        refuse(first_repeat, SetupCause::NotOneDeck(faults.collect()))
    }

    /// Another base, if it explains more than a slip in one card would.
    fn likelier_base(&self, given: Misfit) -> Option<Rank> {
        let misfit = |base| Misfit::of(&self.counts(base));
        let base = self
            .possible_bases()
            .min_by_key(|&base| misfit(base).total())?;
        let best = misfit(base);
        let is_one_left_out = given.total() == 1 && given.missing == 1;
        let is_exact = best.total() == 0 && !is_one_left_out;
        (is_exact || best.repeated + 3 <= given.repeated).then_some(base)
    }
}

/// How far some cards are from being one deck.
#[derive(Clone, Copy)]
struct Misfit {
    missing: usize,
    repeated: usize,
}

impl Misfit {
    fn of(counts: &[usize; 52]) -> Misfit {
        Misfit {
            missing: counts.iter().filter(|&&count| count == 0).count(),
            repeated: counts.iter().filter(|&&count| count > 1).count(),
        }
    }

    fn total(self) -> usize {
        self.missing + self.repeated
    }
}

fn check_canfield_columns(position: &Position) -> Result<(), Impossible> {
    for (pile, cards) in (0..).map(Pile::Column).zip(position.columns()) {
        if cards.is_empty() && position.rules.refills() && !position.reserve.is_empty() {
            let cause = SetupCause::SpaceBesideReserve(pile);
            return refuse(Some(pile), cause);
        }
        if let Some(&[under, over]) = cards.windows(2).find(|w| !position.builds_on(w[1], w[0])) {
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
