//! Our boards in the real Freecell Solver, and its wins in our engine.

use std::process::{Command, Stdio};

use fairdeal_engine::{Game, Move, Position};

use crate::run::{fairdeal, feed, is_installed, piped};

/// Plays the moves that `fc-solve -m` printed, which number the columns from 0.
fn play_its_line(mut position: Position, output: &str) -> Position {
    for line in output.lines().filter(|line| line.starts_with("Move ")) {
        let words: Vec<&str> = line.split(' ').collect();
        let cards = position.column(words[5].parse().unwrap());
        let card = cards[cards.len() - words[1].parse().unwrap_or(1)];
        let mv = match words[7..] {
            ["stack", column] => Move::ToColumn(card, column.parse().unwrap()),
            _ => Move::ToFoundation(card),
        };
        position.apply(mv).expect(line);
    }
    position
}

#[test]
fn we_confirm_every_win_of_freecell_solver() {
    if !is_installed("fc-solve") {
        return;
    }
    for (game, deals, rules) in [
        (
            Game::BritishCanister,
            "--daily 2026-01-01 --count 7",
            "--empty-stacks-filled-by kings",
        ),
        (
            Game::AmericanCanister,
            "1 --count 100",
            "--sequence-move unlimited",
        ),
        (
            Game::Canister,
            "1 --count 20",
            "--sequence-move unlimited --sequences-are-built-by rank",
        ),
    ] {
        let boards = fairdeal(&format!("deal {game} {deals} --format fc-solve"))
            .ok()
            .stdout;
        let mut won = Vec::new();
        for board in boards.split("\n\n") {
            let mut peer = Command::new("fc-solve");
            peer.args(
                "--freecells-num 0 --max-iters 5000 -m"
                    .split(' ')
                    .chain(rules.split(' ')),
            );
            peer.stdin(Stdio::piped()).stdout(Stdio::piped());
            peer.stderr(Stdio::null());
            let output = feed(&mut peer, format!("{board}\n")).stdout;
            assert!(
                output.contains("Total number of states"),
                "{board}\n{output}"
            );
            if output.contains("This game is solveable") {
                let position = Position::read(board, Some(game)).unwrap();
                assert!(play_its_line(position, &output).is_won(), "{board}");
                won.push(board);
            }
        }
        assert!(!won.is_empty(), "it won no deal of {game}");
        let args = format!("solve - --json --game {game} --rule returns=no");
        let rows = piped(&args, won.join("\n")).ok().json();
        assert!(rows.len() == won.len() && rows.iter().all(|row| row["verdict"] == "winnable"));
    }
}
