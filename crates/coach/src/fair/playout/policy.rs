//! A learnt rule of thumb: a tiny network that scores each step against drawing.

use std::sync::LazyLock;

use super::facts::{Facts, ROWS, Rows};
use super::world::{Step, World};
use super::{outlook, steps};
use crate::fair::board::Frame;

pub const WIDTH: usize = 16;
pub type Row = [i16; WIDTH];
/// A score of this much is odds of e to 1 that a step is better than drawing.
pub const UNIT: i32 = 64;
/// There are weights for each draw, on the last pass and before it, and more for the casino's game.
const PHASES: usize = 5;
/// The casino's phase is the last, and its outlook's rows follow it.
pub const ALL_ROWS: usize = PHASES * ROWS + outlook::ROWS;

/// All its arithmetic is in whole numbers.
pub struct Policy {
    pub(super) rows: Vec<Row>,
}

/// The first of the rows for `world`.
#[inline]
pub fn phase(frame: &Frame, world: &World) -> usize {
    let phase = match frame.is_one_pass_by_ones() {
        true => PHASES - 1,
        false => usize::from(frame.rules.draw() > 1) * 2 + usize::from(world.redeals > 0),
    };
    phase * ROWS
}

impl Policy {
    pub fn trained() -> &'static Policy {
        static POLICY: LazyLock<Policy> =
            LazyLock::new(|| Policy::from_bytes(include_bytes!("../../../weights/policy.bin")));
        &POLICY
    }

    pub fn from_bytes(bytes: &[u8]) -> Policy {
        let row = |bytes: &[u8; WIDTH]| bytes.map(|byte| i16::from(byte as i8));
        let rows = bytes.as_chunks().0.iter().map(row).collect();
        Policy { rows }
    }

    /// The sums of the units. The first half count for a step, and the rest against it.
    #[inline]
    pub(super) fn units(&self, phase: usize, rows: &Rows) -> Row {
        let mut sums = [0; WIDTH];
        for part in rows.parts() {
            for &row in part {
                let row = &self.rows[phase + usize::from(row)];
                for unit in 0..WIDTH {
                    sums[unit] = i16::wrapping_add(sums[unit], row[unit]);
                }
            }
        }
        sums.map(|sum| sum.max(0))
    }

    #[inline]
    pub(super) fn score(&self, phase: usize, facts: &Facts, step: Step) -> i32 {
        facts
            .rows(step)
            .map_or(0, |rows| total(&self.units(phase, &rows)))
    }

    /// The best of `steps`, which are those open in `world`.
    #[inline]
    pub(super) fn choose(&self, frame: &Frame, world: &World, steps: &[Step]) -> Option<Step> {
        if steps.len() < 2 {
            return steps.first().copied();
        }
        let (phase, facts) = (phase(frame, world), Facts::new(frame, world));
        (steps.iter().copied()).max_by_key(|&step| self.score(phase, &facts, step))
    }
}

#[inline]
pub fn total(units: &Row) -> i32 {
    let (pros, cons) = units.split_at(WIDTH / 2);
    let pairs = pros.iter().zip(cons);
    pairs
        .map(|(&pro, &con)| i32::from(pro) - i32::from(con))
        .sum()
}

/// The room for playing games out.
#[derive(Default)]
pub struct Playouts {
    steps: Vec<Step>,
    /// How many steps have been made.
    pub work: u64,
}

impl Playouts {
    /// Plays by `policy` to the end, and says how many cards are then up.
    pub fn finish(&mut self, policy: &Policy, frame: &Frame, world: &mut World) -> u8 {
        loop {
            self.work += 1;
            steps::list(frame, world, &mut self.steps);
            match policy.choose(frame, world, &self.steps) {
                Some(step) => world.make(frame, step),
                None => return world.cards_up(),
            }
        }
    }
}
