//! Programs that try puzzles as a player might: by imagining lines until one works.

use fastrand::Rng;

use super::maze::{Maze, Spot};

/// The most moves in an imagined line.
const HORIZON: usize = 30;
/// The same with no goal to look for.
const BLIND_HORIZON: usize = 15;
/// A program gives up after this many plans and moves on impulse.
const PATIENCE: usize = 20;

#[derive(Clone, Copy, Debug)]
pub struct Program {
    /// How many lines it imagines before a move.
    pub lines: u32,
}

/// From the weakest to the strongest.
pub const PROGRAMS: [Program; 7] = [
    Program { lines: 1 },
    Program { lines: 3 },
    Program { lines: 10 },
    Program { lines: 30 },
    Program { lines: 100 },
    Program { lines: 300 },
    Program { lines: 1_000 },
];

impl Program {
    /// Whether one run reaches the goal with no move that the judge calls wrong.
    pub(super) fn solves(self, maze: &mut Maze, luck: &mut Rng) -> bool {
        let mut played = vec![Maze::START];
        for _ in 0..PATIENCE {
            let now = played[played.len() - 1];
            let mut plan = if maze.names_goal() {
                self.shortest_to_goal(maze, now, luck)
            } else {
                self.furthest(maze, now, luck)
            };
            if plan.is_empty() {
                plan.extend(maze.step(&played, luck));
            }
            let at_goal = plan.iter().find(|&&spot| maze.meets_goal(spot));
            let Some(&end) = at_goal.or(plan.last()) else {
                return false;
            };
            // Whatever follows a lost position is lost, so a plan is judged by its end.
            if maze.is_lost(end) {
                return false;
            }
            if maze.meets_goal(end) {
                return true;
            }
            played.extend(plan);
        }
        false
    }

    /// The shortest way to the goal that it imagines, if it imagines any.
    fn shortest_to_goal(self, maze: &mut Maze, from: Spot, luck: &mut Rng) -> Vec<Spot> {
        let (mut best, mut horizon) = (Vec::new(), HORIZON);
        let mut line = vec![from];
        for _ in 0..self.lines {
            line.truncate(1);
            while line.len() <= horizon
                && let Some(next) = maze.step(&line, luck)
            {
                line.push(next);
                if maze.meets_goal(next) {
                    best = line[1..].to_vec();
                    horizon = best.len() - 1;
                }
            }
        }
        best
    }

    /// Told no goal, it takes the line that leaves the least to do.
    fn furthest(self, maze: &mut Maze, from: Spot, luck: &mut Rng) -> Vec<Spot> {
        let (mut best, mut least) = (Vec::new(), maze.work_left(from));
        let mut line = vec![from];
        for _ in 0..self.lines {
            line.truncate(1);
            while line.len() <= BLIND_HORIZON
                && let Some(next) = maze.step(&line, luck)
            {
                line.push(next);
                if maze.work_left(next) < least {
                    best = line[1..].to_vec();
                    least = maze.work_left(next);
                }
            }
        }
        best
    }
}
