//! A small neural network that guesses the chance of a board on which a card is about to turn.
//!
//! It only adds, multiplies and divides, in a fixed order, so every machine gets the same bits.

use std::sync::LazyLock;

use fairdeal_engine::{Game, Rules};

use super::board::{Board, Frame};
use super::features::{self, ROWS};

pub const WIDTH: usize = 32;
pub const UNITS: usize = 16;
pub type Row = [f32; WIDTH];

/// After the features' rows come one for each unit, and one with the units' biases and weights.
pub const OUTPUT: usize = ROWS + UNITS;
/// A row is stored as a scale, and a byte for each weight.
const ROW_BYTES: usize = 4 + WIDTH;

#[derive(Clone)]
pub struct Network {
    pub(super) rows: Vec<Row>,
}

/// What each layer made of a board.
pub struct Layers {
    pub sums: Row,
    pub units: [f32; UNITS],
    pub chance: f32,
}

impl Network {
    /// Whether a network can judge a game under `rules`.
    pub fn knows(rules: Rules) -> bool {
        rules.redeals().is_none() && rules.refills() && !rules.open_reserve()
    }

    /// The network that was trained for `rules`.
    pub fn trained(rules: Rules) -> &'static Network {
        static STANDARD: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("../../weights/standard.bin")));
        static HOUSE: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("../../weights/house.bin")));
        match rules == Game::Canfield.rules() {
            true => &STANDARD,
            false => &HOUSE,
        }
    }

    pub fn from_bytes(bytes: &[u8]) -> Network {
        let row = |bytes: &[u8; ROW_BYTES]| {
            let scale = f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
            std::array::from_fn(|index| f32::from(bytes[4 + index] as i8) * scale)
        };
        let rows = bytes.as_chunks().0.iter().map(row).collect();
        Network { rows }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let row = |row: &Row| {
            let scale = row.iter().fold(1e-6f32, |most, w| most.max(w.abs())) / 127.0;
            let weights = row.map(|weight| (weight / scale).round() as i8 as u8);
            scale.to_le_bytes().into_iter().chain(weights)
        };
        self.rows.iter().flat_map(row).collect()
    }

    pub(super) fn chance(&self, frame: &Frame, board: &Board) -> f32 {
        self.layers(frame, board).chance
    }

    pub(super) fn layers(&self, frame: &Frame, board: &Board) -> Layers {
        let (mut selected, mut count) = ([0u16; 256], 0u8);
        features::describe(frame, board, |row| {
            selected[usize::from(count)] = row as u16;
            count += 1;
        });
        let mut sums = [0.0f32; WIDTH];
        for &row in &selected[..usize::from(count)] {
            let row = &self.rows[usize::from(row)];
            sums = std::array::from_fn(|index| sums[index] + row[index]);
        }
        let sums = sums.map(rectified);
        let (biases, weights) = self.rows[OUTPUT].split_at(UNITS);
        let units: [f32; UNITS] = std::array::from_fn(|unit| {
            rectified(biases[unit] + dot(&sums, &self.rows[ROWS + unit]))
        });
        let odds: f32 = units.iter().zip(weights).map(|(unit, w)| unit * w).sum();
        Layers {
            sums,
            units,
            chance: logistic(odds),
        }
    }
}

#[inline]
fn rectified(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

/// In four lanes, which a processor can add at once without changing the result.
#[inline]
fn dot(left: &Row, right: &Row) -> f32 {
    let mut lanes = [0.0f32; 4];
    for (left, right) in left.as_chunks::<4>().0.iter().zip(right.as_chunks::<4>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + left[lane] * right[lane]);
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

/// Close to `1 / (1 + e^-x)`, without the library's `exp`, which differs between machines.
pub fn logistic(x: f32) -> f32 {
    let growth = (0..8).fold(1.0 - x.clamp(-12.0, 12.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + growth)
}
