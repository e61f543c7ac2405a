//! Finds the ratings, of puzzles and of programs, that make the results most likely.

use super::program::PROGRAMS;

/// Rating points for each unit of the log of the odds: 400 / ln 10, as in Glicko.
const SCALE: f64 = 400.0 / std::f64::consts::LN_10;
const CENTRE: f64 = 1500.0;
/// The place in [`PROGRAMS`] of the one that is rated [`CENTRE`], which fixes the scale.
const ANCHOR: usize = 1;
/// The spread of a normal prior, which keeps a puzzle that none solves finite.
const SPREAD: f64 = 500.0;
const SWEEPS: usize = 200;

/// How many of their `runs` at one puzzle the programs solved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scores {
    pub runs: u32,
    pub solved: [u32; PROGRAMS.len()],
}

/// The chance that a player solves a puzzle, from their ratings.
pub fn chance(player: f64, puzzle: f64) -> f64 {
    1.0 / (1.0 + ((puzzle - player) / SCALE).exp())
}

pub struct Fit {
    pub programs: [f64; PROGRAMS.len()],
    pub puzzles: Vec<f64>,
}

/// Some games against one opponent.
struct Match {
    opponent: f64,
    games: u32,
    won: u32,
}

/// One step of Newton's method towards the most likely rating.
fn improved(rating: f64, matches: impl Iterator<Item = Match>) -> f64 {
    let prior = (SCALE / SPREAD).powi(2);
    let (mut slope, mut curvature) = (prior * (CENTRE - rating) / SCALE, prior);
    for Match {
        opponent,
        games,
        won,
    } in matches
    {
        let expected = chance(rating, opponent);
        slope += f64::from(won) - f64::from(games) * expected;
        curvature += f64::from(games) * expected * (1.0 - expected);
    }
    rating + SCALE * (slope / curvature).clamp(-1.0, 1.0)
}

impl Fit {
    /// `scores` has an item for each puzzle.
    pub fn of(scores: &[Scores]) -> Fit {
        let mut programs = [CENTRE; PROGRAMS.len()];
        let mut puzzles = vec![CENTRE; scores.len()];
        for _ in 0..SWEEPS {
            for (rating, scores) in puzzles.iter_mut().zip(scores) {
                let matches = programs.iter().zip(scores.solved);
                let matches = matches.map(|(&opponent, solved)| Match {
                    opponent,
                    games: scores.runs,
                    won: scores.runs - solved,
                });
                *rating = improved(*rating, matches);
            }
            for (index, rating) in programs.iter_mut().enumerate() {
                let matches = puzzles.iter().zip(scores).map(|(&opponent, scores)| Match {
                    opponent,
                    games: scores.runs,
                    won: scores.solved[index],
                });
                *rating = improved(*rating, matches);
            }
        }
        let shift = CENTRE - programs[ANCHOR];
        for rating in programs.iter_mut().chain(&mut puzzles) {
            *rating += shift;
        }
        Fit { programs, puzzles }
    }
}
