//! Plays two lines out on the same orders of the unseen cards, to see whether one wins more often.

use fairdeal_engine::{Move, PlayerView};

use super::board::{Board, Frame};
use super::network::Network;
use super::openings::played;
use super::playout::{Outset, Playouts, order};
use super::quick::Quick;
use super::{random, sets};

/// How many orders are tried: by the quick player, or by the policy, which is quicker still.
const QUICK_ORDERS: u32 = 300;
const POLICY_ORDERS: u32 = 2_000;
/// By how many standard errors the first line must lead.
const MARGIN: f32 = 2.5;

/// Who plays on from the two lines.
#[expect(clippy::large_enum_variant, reason = "there is one, in a box")]
enum Players {
    Quick {
        view: PlayerView,
        lines: [Vec<Move>; 2],
        quick: Quick<'static>,
    },
    Policy {
        frame: Frame,
        outsets: [Outset; 2],
        playouts: Playouts,
    },
}

impl Players {
    fn work(&self) -> u64 {
        match self {
            Players::Quick { quick, .. } => quick.search.work,
            Players::Policy { playouts, .. } => playouts.work,
        }
    }

    fn orders(&self) -> u32 {
        match self {
            Players::Quick { .. } => QUICK_ORDERS,
            Players::Policy { .. } => POLICY_ORDERS,
        }
    }

    /// Whether each line wins on the order that `seed` selects.
    fn wins(&mut self, seed: u64) -> [bool; 2] {
        match self {
            Players::Quick { view, lines, quick } => {
                let start = random::arrangement(view, seed);
                lines.each_ref().map(|line| {
                    let position = played(start.clone(), line);
                    let (frame, board) = Board::new(&position);
                    let covered = position.reserve().iter().rev().skip(1);
                    let order = covered.map(|&card| sets::number(card, position.base()));
                    quick.play_out(&frame, board, order, |_, _| ())
                })
            }
            Players::Policy {
                frame,
                outsets,
                playouts,
            } => {
                let order = order(outsets[0].unseen(), seed);
                (outsets.each_ref()).map(|outset| outset.play_out(frame, &order, playouts) == 52)
            }
        }
    }
}

pub struct Trial {
    players: Players,
    orders: u32,
    /// On how many orders only the first line won, and only the second.
    sole_wins: [u32; 2],
}

impl Trial {
    /// Neither line may go on after it shows an unseen card.
    pub fn new(view: &PlayerView, first: &[Move], second: &[Move]) -> Trial {
        let rules = view.position().rules();
        let players = if Network::knows(rules) {
            Players::Quick {
                view: view.clone(),
                lines: [first.to_vec(), second.to_vec()],
                quick: Quick::new(Network::trained(rules)),
            }
        } else {
            let frame = Board::new(view.position()).0;
            Players::Policy {
                outsets: [first, second].map(|line| Outset::after(&frame, view, line)),
                frame,
                playouts: Playouts::default(),
            }
        };
        Trial {
            players,
            orders: 0,
            sole_wins: [0; 2],
        }
    }

    /// Does about `work` more. Once it is done, says whether the first line is clearly better.
    pub fn step(&mut self, work: u64) -> Option<bool> {
        let until = self.players.work().saturating_add(work);
        while self.orders < self.players.orders() {
            if self.players.work() > until {
                return None;
            }
            let [first, second] = self.players.wins(self.orders.into());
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
