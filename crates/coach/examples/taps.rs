//! How many moves it takes to win Canfield's dailies by hints, beside the solver's own lines.
//!
//! `cargo run --release -p fairdeal-coach --example taps`

use fairdeal_bank::{List, Shelf, data};
use fairdeal_coach::{Effort, GameJob, Goal, GuideJob, Player};
use fairdeal_engine::{Game, Knowledge, Move, Position};
use fairdeal_solver::{Budget, Verdict, solve};

const DAILIES: usize = 50;

/// The games that one way of playing has won.
#[derive(Default)]
struct Wins {
    games: usize,
    moves: usize,
    draws: usize,
    solvers_moves: usize,
}

impl Wins {
    fn add(&mut self, line: &[Move], solvers_line: &[Move]) {
        self.games += 1;
        self.moves += line.len();
        self.draws += line.iter().filter(|&&mv| mv == Move::Draw).count();
        self.solvers_moves += solvers_line.len();
    }

    fn print(&self, name: &str) {
        let ratio = self.moves as f64 / self.solvers_moves as f64;
        println!(
            "{name}: won {} of {DAILIES} in {} moves ({} draws), {ratio:.2} times the solver's {}",
            self.games, self.moves, self.draws, self.solvers_moves
        );
    }
}

fn main() {
    let (game, shelf) = (Game::Canfield, Shelf::Daily);
    let dailies = List::new(game, shelf, data(game, shelf));
    let (mut by_hints, mut without_peeking) = (Wins::default(), Wins::default());
    let mut games_with_a_peek = 0;
    for index in 0..DAILIES {
        let deal = dailies.get(index).expect("the list is long").position;
        let Verdict::Winnable(win) = solve(&deal, Budget::states(6_000_000)) else {
            panic!("a daily is winnable");
        };
        let (line, peeked) = follow_hints(&deal, &win);
        by_hints.add(&line, &win);
        games_with_a_peek += usize::from(peeked);
        if let Some(line) = follow_fair_coach(&deal) {
            without_peeking.add(&line, &win);
        }
    }
    by_hints.print("Hints");
    println!("A hint peeked in {games_with_a_peek} of them");
    without_peeking.print("No peeking");
}

/// The moves that win, and whether any hint peeked.
fn follow_hints(deal: &Position, win: &[Move]) -> (Vec<Move>, bool) {
    let (mut position, mut knowledge) = (deal.clone(), Knowledge::at(deal));
    let mut win = win.to_vec();
    let (mut line, mut peeked) = (Vec::new(), false);
    while !position.is_won() {
        let guide = GuideJob::to_win(&position, knowledge, &win, Effort::DEFAULT).finish();
        let (own, rest) = guide.line.split_at(guide.cues.len());
        for &mv in own {
            position.apply(mv).expect("a hint is legal");
            knowledge = knowledge.after(&position);
        }
        line.extend(own);
        peeked |= guide.peeks;
        win = rest.to_vec();
    }
    (line, peeked)
}

/// The moves made, if they win.
fn follow_fair_coach(deal: &Position) -> Option<Vec<Move>> {
    let played = GameJob::new(deal, Player::Coach(Goal::Win, Effort::DEFAULT)).finish();
    played.won.then_some(played.moves)
}
