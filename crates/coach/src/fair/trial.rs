//! Plays two lines out on the same orders of the unseen cards, to see whether one wins more often.

use fairdeal_engine::{Move, PlayerView};

use super::board::Board;
use super::network::Network;
use super::openings::played;
use super::quick::Quick;
use super::{random, sets};

const ORDERS: u32 = 300;
/// By how many standard errors the first line must lead.
const MARGIN: f32 = 2.5;

pub struct Trial {
    view: PlayerView,
    lines: [Vec<Move>; 2],
    quick: Quick<'static>,
    orders: u32,
    /// On how many orders only the first line won, and only the second.
    sole_wins: [u32; 2],
}

impl Trial {
    /// Neither line may go on after it shows an unseen card.
    pub fn new(view: &PlayerView, first: &[Move], second: &[Move]) -> Trial {
        Trial {
            view: view.clone(),
            lines: [first.to_vec(), second.to_vec()],
            quick: Quick::new(Network::trained(view.position().rules())),
            orders: 0,
            sole_wins: [0; 2],
        }
    }

    /// Does about `work` more. Once it is done, says whether the first line is clearly better.
    pub fn step(&mut self, work: u64) -> Option<bool> {
        let until = self.quick.search.work.saturating_add(work);
        while self.orders < ORDERS {
            if self.quick.search.work > until {
                return None;
            }
            let start = random::arrangement(&self.view, self.orders.into());
            let [first, second] = self.lines.each_ref().map(|line| {
                let position = played(start.clone(), line);
                let (frame, board) = Board::new(&position);
                let covered = position.reserve().iter().rev().skip(1);
                let order = covered.map(|&card| sets::number(card, position.base()));
                self.quick.play_out(&frame, board, order, |_, _| ())
            });
            self.sole_wins[usize::from(second)] += u32::from(first != second);
            self.orders += 1;
        }
        Some(leads(self.sole_wins))
    }
}

/// McNemar's test, with its correction for small counts.
fn leads([first, second]: [u32; 2]) -> bool {
    first as f32 - second as f32 - 1.0 > MARGIN * ((first + second) as f32).sqrt()
}

#[cfg(test)]
mod tests {
    use super::leads;

    #[test]
    fn a_lead_within_the_noise_is_no_lead() {
        assert!(!leads([0, 0]) && !leads([5, 0]) && !leads([60, 40]) && !leads([10, 60]));
        assert!(leads([12, 0]) && leads([70, 30]));
    }
}
