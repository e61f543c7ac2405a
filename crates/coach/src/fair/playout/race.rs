//! Chooses among lines by playing each out on the same orders of the unseen cards, in rounds.
//! A line drops out once it is clearly behind, or is in the worse half.

use fairdeal_engine::{Move, PlayerView};

use super::lines::Line;
use super::policy::{Playouts, UNIT};
use super::sample::{Outset, order};
use crate::fair::board::Frame;
use crate::fair::plan::Goal;

/// To a player who is out to win, a win is worth so many cards more.
const WIN_BONUS: i32 = 100;
/// No line drops out for being behind by fewer standard errors.
const MARGIN: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Terms {
    pub goal: Goal,
    /// For the whole race, in steps played.
    pub work: u64,
    /// The winner is played out on at least so many orders.
    pub orders: usize,
    /// What a unit of regret takes off a line's total, in standard deviations of one play-out.
    pub trust: f32,
    /// No line drops out for being behind before so many orders.
    pub first_look: usize,
}

struct Runner {
    line: Line,
    outset: Outset,
    /// The cards up on each order so far.
    cards: Vec<u8>,
}

/// The line that won a race, and how it fared.
pub struct Winner {
    pub moves: Vec<Move>,
    pub orders: usize,
    pub wins: usize,
    /// Over all the orders.
    pub cards: usize,
}

pub struct Race {
    frame: Frame,
    terms: Terms,
    runners: Vec<Runner>,
    playouts: Playouts,
    /// The work for each round, and the total at which this one ends.
    allowance: u64,
    round_end: u64,
    /// How many orders are tried before the next look for lines that are clearly behind.
    next_look: usize,
}

impl Race {
    /// There is at least one line.
    pub fn new(frame: Frame, view: &PlayerView, lines: Vec<Line>, terms: Terms) -> Race {
        let rounds = lines.len().next_power_of_two().ilog2().max(1);
        let runner = |line: Line| Runner {
            outset: Outset::after(&frame, view, &line.moves),
            line,
            cards: Vec::new(),
        };
        let allowance = terms.work / u64::from(rounds);
        Race {
            runners: lines.into_iter().map(runner).collect(),
            frame,
            terms,
            playouts: Playouts::default(),
            allowance,
            round_end: allowance,
            next_look: terms.first_look,
        }
    }

    /// Does about `work` more, and gives the winner once there is one.
    pub fn step(&mut self, work: u64) -> Option<Winner> {
        let until = self.playouts.work.saturating_add(work);
        while self.runners.len() > 1 || self.orders() < self.terms.orders {
            if self.playouts.work > until {
                return None;
            }
            let order = order(self.runners[0].outset.unseen(), self.orders() as u64);
            for Runner { outset, cards, .. } in &mut self.runners {
                cards.push(outset.play_out(&self.frame, &order, &mut self.playouts));
            }
            if self.playouts.work >= self.round_end {
                let half = self.runners.len().div_ceil(2);
                self.thin();
                self.runners.truncate(half);
                self.round_end += self.allowance;
            } else if self.orders() >= self.next_look {
                self.thin();
                self.next_look += self.next_look / 2;
            }
        }
        let Runner { line, cards, .. } = &self.runners[0];
        Some(Winner {
            moves: line.moves.clone(),
            orders: cards.len(),
            wins: cards.iter().filter(|&&cards| cards == 52).count(),
            cards: cards.iter().map(|&cards| usize::from(cards)).sum(),
        })
    }

    fn orders(&self) -> usize {
        self.runners[0].cards.len()
    }

    /// Puts the runners in order of merit, and drops those that more orders would hardly save.
    fn thin(&mut self) {
        let bonus = if self.terms.goal == Goal::Win {
            WIN_BONUS
        } else {
            0
        };
        let worth = |&cards: &u8| i64::from(i32::from(cards) + bonus * i32::from(cards == 52));
        let sum = |runner: &Runner| runner.cards.iter().map(worth).sum::<i64>() as f32;
        let (first, orders) = (&self.runners[0], self.orders() as f32);
        let squares = first
            .cards
            .iter()
            .map(|cards| worth(cards).pow(2))
            .sum::<i64>() as f32;
        let variance = squares / orders - (sum(first) / orders) * (sum(first) / orders);
        // The policy's opinion counts as some orders more, so that noise alone does not overrule it.
        let price = self.terms.trust * variance.max(0.01).sqrt() / UNIT as f32;
        let merit = |runner: &Runner| sum(runner) - price * runner.line.regret as f32;
        self.runners.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        let mut rivals = self.runners.split_off(1);
        let leader = &self.runners[0];
        rivals.retain(|rival| {
            let pairs = leader.cards.iter().zip(&rival.cards);
            let noise: i64 = pairs
                .map(|(ours, theirs)| (worth(ours) - worth(theirs)).pow(2))
                .sum();
            merit(leader) - merit(rival) < MARGIN * (noise as f32).sqrt()
        });
        self.runners.append(&mut rivals);
    }
}
