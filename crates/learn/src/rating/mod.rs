//! Rates puzzles by how programs of graded strength do at them. The method is in `docs/puzzles.md`.

mod fit;
mod maze;
mod program;
mod urge;

pub use fit::{Fit, Scores, chance};
pub use program::{PROGRAMS, Program};

use crate::puzzle::Puzzle;
use crate::table::digest;
use maze::Maze;

/// How many of its `runs` at `puzzle` each program solves, in each of `ROUNDS` rounds. A puzzle's
/// results depend on no other's.
pub fn trial<const ROUNDS: usize>(puzzle: &Puzzle, runs: u32) -> [Scores; ROUNDS] {
    let mut maze = Maze::new(puzzle);
    let mut luck = fastrand::Rng::with_seed(digest(&puzzle.id));
    std::array::from_fn(|_| Scores {
        runs,
        solved: PROGRAMS.map(|program| {
            let solved = (0..runs).filter(|_| program.solves(&mut maze, &mut luck));
            solved.count() as u32
        }),
    })
}
