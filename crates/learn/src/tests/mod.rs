//! Proves the published lessons and puzzles, and plays tasks as the page does.

mod choice;
mod demonstrations;
mod judge;
mod lessons;
mod puzzles;
mod rating;
mod retry;

use fairdeal_engine::{Card, Game, Move, Position};
use fairdeal_solver::{Budget, Solver, Verdict};
use fairdeal_words::{Catalogue, Phrase};
use serde::Deserialize;

use crate::goal::Goal;
use crate::{Asset, Course, Outcome, Puzzles, Task, words};

const GAMES: [Game; 2] = [Game::BritishCanister, Game::Canfield];

/// Something that a lesson's words claim.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    /// Nothing that can follow these moves meets the goal.
    Never { after: Vec<Move>, goal: Goal },
    /// Draws alone then bring round just these cards.
    Drawn { after: Vec<Move>, cards: Vec<Card> },
    /// The position is lost under this house rule.
    LostUnder(String),
}

fn course(game: Game) -> Course {
    Course::read(Asset::Lessons(game).text()).expect("the lessons can be read")
}

fn puzzles(game: Game) -> Puzzles {
    Puzzles::read(Asset::Puzzles(game).text()).expect("the puzzles can be read")
}

/// Each game's first published puzzles, which are all short and name their card.
fn first_published(game: Game) -> usize {
    match game {
        Game::Canfield => 340,
        _ => 327,
    }
}

fn english(phrase: &Phrase) -> String {
    thread_local!(static ENGLISH: Catalogue = Catalogue::english());
    ENGLISH.with(|catalogue| catalogue.plain(phrase))
}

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
        let judgement = crate::judge(task, &moves);
        let context = format!("{moves:?} {judgement:?}\n{task:?}");
        assert_eq!(judgement.kept, moves.len(), "{context}");
        let Outcome::Open { way_on, .. } = &judgement.outcome else {
            assert!(matches!(judgement.outcome, Outcome::Solved(_)), "{context}");
            assert!(!words::judgement(task, &judgement).is_empty(), "{context}");
            return moves;
        };
        assert!(moves.len() < 200, "the hints go in circles: {context}");
        moves.push(*way_on.first().expect(&context));
    }
}
