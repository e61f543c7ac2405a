//! What would give away a Canister deal that was not shuffled.

use fairdeal_engine::{Card, Rank};

/// One thing to count in a deal, with its mean and standard deviation in hundredths over true
/// shuffles.
struct Measure {
    name: &'static str,
    mean: i32,
    spread: i32,
}

const fn measure(name: &'static str, mean: i32, spread: i32) -> Measure {
    Measure { name, mean, spread }
}

pub(crate) const MEASURE_COUNT: usize = 8;

const MEASURES: [Measure; MEASURE_COUNT] = [
    measure("cards on their next higher, other colour", 159, 125),
    measure("cards on their next higher, same suit", 80, 89),
    measure("cards on their own rank", 259, 156),
    measure("cards on their own colour", 2157, 332),
    measure("cards covering the Aces", 1108, 366),
    measure("cards under the Kings", 1108, 366),
    measure("Kings at the bottom of a column", 62, 70),
    measure("pairs with the higher card above the lower", 6776, 850),
];

/// A Canister deal's count on each measure.
#[derive(Clone, Copy, Debug)]
pub struct Looks(pub(crate) [i32; MEASURE_COUNT]);

impl Looks {
    pub fn names() -> [&'static str; MEASURE_COUNT] {
        MEASURES.map(|measure| measure.name)
    }

    pub(crate) fn of<'a>(columns: impl Iterator<Item = &'a [Card]>) -> Looks {
        let mut counts = [0; MEASURE_COUNT];
        for column in columns {
            for (below, &card) in column.iter().enumerate() {
                let (rank, under) = (card.rank(), column[..below].last());
                let on = |test: &dyn Fn(Card) -> bool| usize::from(under.is_some_and(|&c| test(c)));
                let next = |under: Card| under.rank().index() == rank.index() + 1;
                let own = [
                    on(&|under| next(under) && under.is_red() != card.is_red()),
                    on(&|under| next(under) && under.suit() == card.suit()),
                    on(&|under| under.rank() == rank),
                    on(&|under| under.is_red() == card.is_red()),
                    usize::from(rank == Rank::ACE) * (column.len() - 1 - below),
                    usize::from(rank == Rank::KING) * below,
                    usize::from(rank == Rank::KING && below == 0),
                    column[..below].iter().filter(|c| c.rank() < rank).count(),
                ];
                for (count, own) in counts.iter_mut().zip(own) {
                    *count += own as i32;
                }
            }
        }
        Looks(counts)
    }

    /// Whether every count is within two standard deviations of the mean of true shuffles.
    pub(crate) fn is_ordinary(self) -> bool {
        (self.0.iter().zip(&MEASURES))
            .all(|(count, m)| (100 * count - m.mean).abs() <= 2 * m.spread)
    }

    /// The squared distance from `other`, in hundredths of a variance.
    pub(crate) fn distance(self, other: Looks) -> i32 {
        let gaps = self.0.iter().zip(other.0).zip(&MEASURES);
        gaps.map(|((ours, theirs), m)| (1000 * (ours - theirs) / m.spread).pow(2))
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use fairdeal_engine::{DealNumber, Game, Position};

    use super::*;

    #[test]
    fn the_reference_figures_are_those_of_true_shuffles() {
        let deal = |number| Position::deal(Game::Canister.rules(), number);
        let deals = (1..=20_000).filter_map(DealNumber::new).map(deal);
        let sample: Vec<Looks> = deals.map(|deal| Looks::of(deal.columns())).collect();
        for (index, measure) in MEASURES.iter().enumerate() {
            let gaps = sample
                .iter()
                .map(|looks| 100 * looks.0[index] - measure.mean);
            let scaled = gaps.map(|gap| f64::from(gap) / f64::from(measure.spread));
            let moment = |power| scaled.clone().map(|z| z.powi(power)).sum::<f64>() / 20_000.0;
            assert!(moment(1).abs() < 0.03, "{}", measure.name);
            assert!((moment(2) - 1.0).abs() < 0.06, "{}", measure.name);
        }
    }

    #[test]
    fn a_sorted_deck_is_not_ordinary() {
        let deck: Vec<Card> = Card::all().collect();
        assert!(!Looks::of(deck.chunks(7)).is_ordinary());
    }
}
