//! Teaches the network from the quick player's own games, by temporal differences.

use fairdeal_engine::{Position, Rules, shuffle};

use super::board::{Board, Frame};
use super::features::{self, ROWS};
pub use super::network::Network;
use super::network::{OUTPUT, Row, UNITS, WIDTH};
pub use super::playout::PolicyTrainer;
use super::quick::Quick;
use super::random;
use super::search::Search;
use super::sets;

/// How much of a board's lesson comes from the rest of the game, and not from the next guess.
const TRACE: f32 = 0.3;
/// How fast a row forgets the size of its earlier corrections.
const FORGETTING: f32 = 0.001;

pub struct Trainer {
    pub network: Network,
    /// The mean square of each row's recent corrections, by which the next is scaled.
    spreads: Vec<f32>,
    search: Search,
    /// The sum of the squared errors of all guesses so far, and their number.
    pub errors: (f64, u64),
}

impl Trainer {
    /// Starts from small random weights.
    pub fn untaught() -> Trainer {
        let row = |index: usize| {
            let size = if index < ROWS { 0.002 } else { 0.012 };
            let deck = shuffle(random::deal_number(index as u64));
            std::array::from_fn(|place| (f32::from(deck[place].index()) - 25.5) * size)
        };
        Trainer::continuing(Network {
            rows: (0..=OUTPUT).map(row).collect(),
        })
    }

    pub fn continuing(network: Network) -> Trainer {
        Trainer {
            spreads: vec![0.01; network.rows.len()],
            network,
            search: Search::new(),
            errors: (0.0, 0),
        }
    }

    /// Plays the shuffle that `seed` selects, learns from it at `rate`, and says whether it won.
    pub fn play(&mut self, rules: Rules, seed: u64, rate: f32) -> bool {
        let deal = Position::deal(rules, random::deal_number(seed));
        let (frame, start) = Board::new(&deal);
        let covered = deal.reserve().iter().rev().skip(1);
        let order = covered.map(|&card| sets::number(card, deal.base()));
        let mut quick = Quick::new(&self.network);
        std::mem::swap(&mut quick.search, &mut self.search);
        let mut chosen = Vec::new();
        let won = quick.play_out(&frame, start, order, |&board, chance| {
            chosen.push((board, chance));
        });
        self.search = quick.search;
        let mut target = f32::from(won);
        for (board, chance) in chosen.iter().rev() {
            self.errors.0 += f64::from(chance - f32::from(won)).powi(2);
            self.errors.1 += 1;
            self.correct(&frame, board, target, rate);
            target = TRACE * target + (1.0 - TRACE) * chance;
        }
        won
    }

    /// One step of gradient descent on the cross-entropy.
    fn correct(&mut self, frame: &Frame, board: &Board, target: f32, rate: f32) {
        let layers = self.network.layers(frame, board);
        let error = target - layers.chance;
        let mut output = [0.0; WIDTH];
        let mut blame = [0.0; WIDTH];
        for unit in (0..UNITS).filter(|&unit| layers.units[unit] > 0.0) {
            let share = error * self.network.rows[OUTPUT][UNITS + unit];
            (output[unit], output[UNITS + unit]) = (share, error * layers.units[unit]);
            let weights = &self.network.rows[ROWS + unit];
            blame = std::array::from_fn(|index| blame[index] + share * weights[index]);
            let change = layers.sums.map(|sum| share * sum);
            self.shift(ROWS + unit, &change, mean_square(&change), rate);
        }
        self.shift(OUTPUT, &output, mean_square(&output), rate);
        let blame = std::array::from_fn(|i| blame[i] * f32::from(layers.sums[i] > 0.0));
        let size = mean_square(&blame);
        features::describe(frame, board, |row| self.shift(row, &blame, size, rate));
    }

    #[inline]
    fn shift(&mut self, row: usize, change: &Row, size: f32, rate: f32) {
        let spread = &mut self.spreads[row];
        *spread += FORGETTING * (size - *spread);
        let step = rate / (spread.sqrt() + 1e-5);
        for (weight, change) in self.network.rows[row].iter_mut().zip(change) {
            *weight += step * change;
        }
    }
}

fn mean_square(row: &Row) -> f32 {
    row.iter().map(|value| value * value).sum::<f32>() / WIDTH as f32
}
