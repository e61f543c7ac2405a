//! The survey's fast path for British Canister. It proves all but one deal in a thousand lost,
//! without setting up a solver: [`reach`] throws out seven in eight, and the relaxed game the rest.
//!
//! Both tests let foundation cards serve as parents, so they hold with and without returns.

mod deck;
#[cfg(target_arch = "x86_64")]
mod lanes;
mod reach;
#[cfg(target_arch = "x86_64")]
mod waves;

use std::ops::Range;

use fairdeal_engine::{Build, Card, DealNumber, Groups, Layout, Rules, Spaces, shuffle};

use self::deck::{BATCH, BRITISH, COLUMNS, Deck};
use self::reach::LANES;
use super::piles::Piles;
use super::relaxed::Relaxed;
use super::sets::bit_of;
use crate::memory::Meter;

pub fn applies(rules: Rules) -> bool {
    rules.layout() == Layout::Canister
        && rules.build() == Build::Alternate
        && rules.groups() == Groups::Single
        && rules.spaces() == Spaces::Kings
}

/// The deals among `numbers` that are not proven lost, in order.
pub fn sift(numbers: Range<u64>) -> Vec<DealNumber> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        // SAFETY: the processor has every feature that the function is compiled for.
        return unsafe { sift_with_avx2(numbers) };
    }
    sift_portably(numbers)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn sift_with_avx2(numbers: Range<u64>) -> Vec<DealNumber> {
    let mut waves = waves::Waves::new();
    sift_by(numbers, |deals| waves.retain_hopeful(deals))
}

fn sift_portably(numbers: Range<u64>) -> Vec<DealNumber> {
    /// A deal that needs more states than this is left to the solver.
    const PATIENCE: u64 = 2_000;
    sift_by(numbers, |deals| {
        deals.retain(|&(number, _)| {
            let deck = shuffle(number);
            let piles = Piles::new(BRITISH, COLUMNS.into_iter().map(|cards| &deck[cards]));
            let (work, meter) = ((&mut 0, PATIENCE), &mut Meter::new(u64::MAX));
            let wins = Relaxed::default().wins((BRITISH, &piles), piles.start, work, meter);
            !matches!(wins, Ok(Some(false)))
        });
    })
}

#[inline(always)]
fn sift_by(
    numbers: Range<u64>,
    mut second_test: impl FnMut(&mut Vec<(DealNumber, Deck)>),
) -> Vec<DealNumber> {
    let (mut kept, mut open) = (Vec::new(), Vec::new());
    let mut decks = vec![[0; 52]; BATCH];
    let mut numbers = numbers.filter_map(DealNumber::new);
    loop {
        let batch: Vec<DealNumber> = numbers.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            return kept;
        }
        for (deck, &number) in decks.iter_mut().zip(&batch) {
            *deck = shuffle(number).map(Card::index);
        }
        for card in decks.as_flattened_mut() {
            *card = bit_of(*card);
        }
        for (numbers, decks) in batch.chunks(LANES).zip(decks.as_chunks().0) {
            for (lane, reached) in reach::all_cards(decks).into_iter().enumerate() {
                if reached && let Some(&number) = numbers.get(lane) {
                    open.push((number, decks[lane]));
                }
            }
        }
        second_test(&mut open);
        kept.extend(open.drain(..).map(|(number, _)| number));
    }
}

#[cfg(test)]
mod tests {
    use fairdeal_engine::{Game, Position};

    use super::*;
    use crate::{Budget, Verdict, solve};

    /// `FAIRDEAL_SWEEP=100` tries a hundred times as many deals.
    #[test]
    fn both_paths_drop_most_deals_and_only_lost_ones() {
        let scale = std::env::var("FAIRDEAL_SWEEP").map_or(1, |scale| scale.parse().unwrap());
        let numbers = 3..30_000 * scale;
        let paths = [sift(numbers.clone()), sift_portably(numbers.clone())];
        let mut hopeful = 0;
        for number in numbers.clone().filter_map(DealNumber::new) {
            let deal = Position::deal(Game::BritishCanister.rules(), number);
            if paths
                .iter()
                .any(|kept| kept.binary_search(&number).is_err())
            {
                let verdict = solve(&deal, Budget::states(1_000_000));
                assert!(matches!(verdict, Verdict::Unwinnable(_)), "{number}");
            } else {
                hopeful += 1;
            }
        }
        assert!(hopeful > 5 * scale);
        assert!(
            paths
                .iter()
                .all(|kept| (kept.len() as u64) < numbers.end / 1000)
        );
    }
}
