//! Proves the published lessons and puzzles, and plays tasks as the page does.

mod judge;
mod lessons;
mod puzzles;
mod retry;

use fairdeal_engine::{Game, Move, Position};
use fairdeal_solver::{Budget, Solver, Verdict};

use super::{Outcome, Task};

struct Files {
    game: Game,
    lessons: &'static str,
    puzzles: &'static str,
}

const FILES: [Files; 2] = [
    Files {
        game: Game::BritishCanister,
        lessons: include_str!("../../../../site/assets/learn/british-canister-lessons.txt"),
        puzzles: include_str!("../../../../site/assets/learn/british-canister-puzzles.txt"),
    },
    Files {
        game: Game::Canfield,
        lessons: include_str!("../../../../site/assets/learn/canfield-lessons.txt"),
        puzzles: include_str!("../../../../site/assets/learn/canfield-puzzles.txt"),
    },
];

/// Whether the position can be won. The solver has to decide it.
#[track_caller]
fn wins(position: &Position) -> bool {
    let mut solver = Solver::new(position, Budget::states(1_000_000)).without_shortening();
    match solver.step(u64::MAX) {
        Some(Verdict::Winnable(_)) => true,
        Some(Verdict::Unwinnable(_)) => false,
        _ => panic!("undecided:\n{position}"),
    }
}

/// Makes the `opening` moves, then presses Hint and obeys it until the task is solved.
#[track_caller]
fn follow_hints(task: &Task, opening: &[Move]) -> Vec<Move> {
    let mut moves = opening.to_vec();
    loop {
        let judgement = super::judge(&task.script, &moves);
        let context = format!("{moves:?} {judgement:?}\n{}", task.script);
        assert_eq!(judgement.kept, moves.len(), "{context}");
        if judgement.outcome == Outcome::Solved {
            assert!(!judgement.text.is_empty(), "{context}");
            return moves;
        }
        assert!(moves.len() < 200, "the hints go in circles: {context}");
        moves.push(*judgement.line.first().expect(&context));
    }
}
