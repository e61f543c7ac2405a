//! The application as a player meets it, with no browser.

mod analysis;
mod browser;
mod casino;
mod coach;
mod controls;
mod daily;
mod figures;
mod hints;
mod history;
mod input;
mod languages;
mod learn;
mod lockout;
mod promises;
mod random;
mod reserve;
mod results;
mod review;
mod safe_cards;
mod standing;
mod training;
mod work;

use fairdeal_engine::{Move, Position};
use fairdeal_player::Address;
use fairdeal_solver::{Budget, Verdict, solve};

fn scene(name: &str) -> Position {
    fairdeal_cases::scene(name).parse().unwrap()
}

fn link(position: &Position, moves: &[Move]) -> String {
    Address::Position {
        text: position.to_string(),
        moves: moves.into(),
    }
    .to_string()
}

fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|mv| mv.parse().unwrap()).collect()
}

fn written(moves: &[Move]) -> String {
    moves
        .iter()
        .map(Move::to_string)
        .collect::<Vec<_>>()
        .join(",")
}

fn solution(position: &Position) -> Vec<Move> {
    match solve(position, Budget::states(3_000_000)) {
        Verdict::Winnable(line) => line,
        verdict => panic!("{verdict:?}\n{position}"),
    }
}

/// The start of a winning line, and then a move that is proven to lose.
fn blunder(start: &Position) -> Vec<Move> {
    let (line, mut position) = (solution(start), start.clone());
    for (count, &mv) in line.iter().enumerate() {
        let loses = |&mv: &Move| {
            let verdict = solve(&position.play(mv).unwrap(), Budget::states(50_000));
            count > 0 && matches!(verdict, Verdict::Unwinnable(_))
        };
        if let Some(blunder) = position.legal_moves().into_iter().find(loses) {
            return [&line[..count], &[blunder]].concat();
        }
        position.apply(mv).unwrap();
    }
    panic!("no move loses\n{start}");
}
