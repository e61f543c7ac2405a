//! Teaches the policy from its own games. At each choice another step is played out on the same
//! deal, and the scores of the two move towards the one that got more cards up.

use fairdeal_engine::{Knowledge, Position, Rules};

use super::facts::Facts;
use super::policy::{self, ALL_ROWS, Playouts, Policy, UNIT, WIDTH};
use super::steps;
use super::world::{Step, World};
use crate::fair::board::{Board, Frame};
use crate::fair::network::logistic;
use crate::fair::random::{self, Dice};

/// The greatest weight that a byte holds.
const LIMIT: f32 = 127.0;

pub struct PolicyTrainer {
    /// The weights, rounded.
    policy: Policy,
    weights: Vec<[f32; WIDTH]>,
    /// The sum of the squares of each row's corrections, by which the next is scaled.
    spreads: Vec<f32>,
    playouts: Playouts,
}

impl PolicyTrainer {
    /// Starts from small random weights.
    pub fn untaught() -> PolicyTrainer {
        let mut dice = Dice::new(0);
        let row = |_| std::array::from_fn(|_| f32::from(dice.below(7)) - 2.8);
        let weights: Vec<[f32; WIDTH]> = (0..ALL_ROWS).map(row).collect();
        PolicyTrainer {
            policy: Policy {
                rows: weights.iter().map(rounded).collect(),
            },
            spreads: vec![0.0; weights.len()],
            weights,
            playouts: Playouts::default(),
        }
    }

    /// A row that was never corrected is stored as zeros.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rows = self.policy.rows.iter().zip(&self.spreads);
        let bytes =
            |(row, &spread): (&policy::Row, _)| row.map(|w| w as u8 * u8::from(spread > 0.0));
        rows.flat_map(bytes).collect()
    }

    /// Plays the shuffle that `seed` selects, learns from it at `rate`, and gives its cards up.
    pub fn play(&mut self, rules: Rules, seed: u64, rate: f32) -> u8 {
        let deal = Position::deal(rules, random::deal_number(seed));
        let (frame, mut world) = (Board::new(&deal).0, World::new(&deal, Knowledge::at(&deal)));
        let (mut dice, mut steps, mut choices) = (Dice::new(seed), Vec::new(), Vec::new());
        loop {
            steps::list(&frame, &world, &mut steps);
            let Some(step) = self.policy.choose(&frame, &world, &steps) else {
                break;
            };
            steps.retain(|&other| other != step);
            if !steps.is_empty() {
                let other = steps[usize::from(dice.below(steps.len() as u8))];
                let mut fork = world.clone();
                fork.make(&frame, other);
                let cards = self.playouts.finish(&self.policy, &frame, &mut fork);
                choices.push((world.clone(), [step, other], cards));
            }
            world.make(&frame, step);
        }
        let cards = world.cards_up();
        for (world, pair, rival) in choices.iter().filter(|choice| choice.2 != cards) {
            let lead = f32::from(cards) - f32::from(*rival);
            self.correct(&frame, world, *pair, lead, rate);
        }
        cards
    }

    /// One step of descent on the logistic loss, weighted by the cards by which the first led.
    fn correct(&mut self, frame: &Frame, world: &World, pair: [Step; 2], lead: f32, rate: f32) {
        let (phase, facts) = (policy::phase(frame, world), Facts::new(frame, world));
        let with_units = |rows| (rows, self.policy.units(phase, &rows));
        let pair = pair.map(|step| facts.rows(step).map(with_units));
        let [first, second] = pair.map(|step| step.map_or(0, |(_, units)| policy::total(&units)));
        let belief = logistic((first - second) as f32 / UNIT as f32);
        let error = lead.abs() * (f32::from(lead > 0.0) - belief);
        for (step, error) in pair.into_iter().zip([error, -error]) {
            let Some((rows, units)) = step else { continue };
            let sign = |unit| if unit < WIDTH / 2 { error } else { -error };
            let blame: [f32; WIDTH] = std::array::from_fn(|u| sign(u) * f32::from(units[u] > 0));
            for &row in rows.parts().into_iter().flatten() {
                let row = phase + usize::from(row);
                self.spreads[row] += error * error;
                let pace = rate / (self.spreads[row] + 1000.0).sqrt();
                let weights = &mut self.weights[row];
                *weights =
                    std::array::from_fn(|u| (weights[u] + pace * blame[u]).clamp(-LIMIT, LIMIT));
                self.policy.rows[row] = rounded(weights);
            }
        }
    }
}

/// Adding 1.5 * 2^23 leaves the nearest whole number in the low bits, far sooner than `round`.
fn rounded(weights: &[f32; WIDTH]) -> policy::Row {
    weights.map(|weight| (weight + 12_582_912.0).to_bits() as i16)
}
