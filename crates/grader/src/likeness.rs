//! Finds deals that resemble one another.

use fairdeal_engine::Position;

const DEPTHS: usize = 6;

/// A deal has 44 or 45 links. Each swap of two cards breaks at most four.
pub(crate) const NEAR_COPY: u8 = 22;

/// Deals indexed by their links: one rank lying on another at a given height in a pile. Suits and
/// the order of the columns play no part, so changing those hides nothing.
pub(crate) struct Likeness {
    holders: Vec<Vec<u32>>,
    deals: u32,
}

fn links(deal: &Position) -> Vec<usize> {
    let piles = deal.columns().chain([deal.reserve(), deal.stock()]);
    let pairs = piles.flat_map(|pile| pile.windows(2).enumerate());
    let mut links: Vec<usize> = pairs
        .map(|(height, pair)| {
            let ranks = pair.iter().map(|card| card.rank().above(deal.base()));
            ranks.fold(height % DEPTHS, |link, rank| link * 13 + usize::from(rank))
        })
        .collect();
    links.sort_unstable();
    links.dedup();
    links
}

impl Likeness {
    pub fn new() -> Likeness {
        Likeness {
            holders: vec![Vec::new(); DEPTHS * 13 * 13],
            deals: 0,
        }
    }

    /// The most links that `deal` shares with any one deal added so far.
    pub fn closest(&self, deal: &Position) -> u8 {
        let mut shared = vec![0; self.deals as usize];
        for link in links(deal) {
            for &holder in &self.holders[link] {
                shared[holder as usize] += 1;
            }
        }
        shared.into_iter().max().unwrap_or(0)
    }

    pub fn add(&mut self, deal: &Position) {
        for link in links(deal) {
            self.holders[link].push(self.deals);
        }
        self.deals += 1;
    }
}
