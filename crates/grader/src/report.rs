//! Evidence that the grades mean something, and that composed deals look shuffled.

use fairdeal_bank::Shelf;
use fairdeal_engine::{DealNumber, Game, Position, Rules};

use crate::looks::MEASURE_COUNT;
use crate::players::grading::{self, GAMES};
use crate::players::simple_player_wins;
use crate::{Lists, Looks};

/// How many games of each deal the checking player gets.
const CHECKING_GAMES: u64 = 8;

/// Averages over a set of fresh deals.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Evidence {
    pub deals: usize,
    /// The share of its games that the grading player wins.
    pub grading: f64,
    /// The share of its games that the checking player wins.
    pub checking: f64,
    /// In the order of [`Looks::names`]. It means something for the Canisters only.
    pub looks: [f64; MEASURE_COUNT],
}

impl Evidence {
    /// For shuffles 1 to `count`, winnable or not.
    pub fn of_shuffles(game: Game, count: u64) -> Evidence {
        Evidence::of_shuffles_under(game.rules(), count)
    }

    /// As [`Evidence::of_shuffles`], under house rules.
    pub fn of_shuffles_under(rules: Rules, count: u64) -> Evidence {
        let numbers = (1..=count).filter_map(DealNumber::new);
        Evidence::of(numbers.map(|number| Position::deal(rules, number)))
    }

    fn of(deals: impl Iterator<Item = Position>) -> Evidence {
        let mut sum = Evidence::default();
        for deal in deals {
            let seeds = (0..CHECKING_GAMES).map(|game| sum.deals as u64 * CHECKING_GAMES + game);
            let wins = seeds
                .filter(|&seed| simple_player_wins(&deal, seed))
                .count();
            sum.deals += 1;
            sum.grading += f64::from(grading::score(&deal)) / f64::from(GAMES);
            sum.checking += wins as f64 / CHECKING_GAMES as f64;
            for (total, count) in sum.looks.iter_mut().zip(Looks::of(deal.columns()).0) {
                *total += f64::from(count);
            }
        }
        let means = [&mut sum.grading, &mut sum.checking].into_iter();
        for total in means.chain(&mut sum.looks) {
            *total /= sum.deals.max(1) as f64;
        }
        sum
    }
}

impl Lists {
    /// For the deals of `shelf` whose index `wanted` accepts.
    pub fn evidence(&self, shelf: Shelf, wanted: impl Fn(usize) -> bool) -> Evidence {
        let deals = self.deals(shelf).enumerate().filter(|deal| wanted(deal.0));
        Evidence::of(deals.map(|(_, deal)| deal.position))
    }
}
