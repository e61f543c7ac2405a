//! Winning lines are short enough to follow, in every game.

use std::collections::HashSet;

use fairdeal_engine::{Game, Move, Position};
use fairdeal_solver::{Budget, Solver, Verdict, solve};

fn lines(game: Game) -> impl Iterator<Item = (Position, Vec<Move>)> {
    let cases = fairdeal_cases::cases(&format!("verdicts-{game}.txt")).into_iter();
    let winnable = cases.filter(|case| case.note("verdict") == "winnable");
    winnable.take(40).map(|case| {
        let start: Position = case.text.parse().unwrap();
        match solve(&start, Budget::states(20_000_000)) {
            Verdict::Winnable(line) => (start, line),
            other => panic!("{other:?} for\n{start}"),
        }
    })
}

#[test]
fn lines_win_without_detours_and_are_rarely_long() {
    for &game in Game::ALL {
        let mut lengths = Vec::new();
        for (mut position, line) in lines(game) {
            let mut met = HashSet::new();
            for (index, &mv) in line.iter().enumerate() {
                assert!(met.insert(position.clone()), "{line:?} goes in a circle");
                if let [Move::ToColumn(card, _), next, ..] = line[index..]
                    && next.card() == Some(card)
                {
                    assert!(
                        position.play(next) != position.play(mv).unwrap().play(next),
                        "{mv} is idle in {line:?}"
                    );
                }
                position.apply(mv).unwrap();
            }
            assert!(position.is_won());
            lengths.push(line.len());
        }
        let long = lengths.iter().filter(|&&moves| moves > 200).count();
        assert!(long * 10 <= lengths.len(), "{game}: {lengths:?}");
    }
}

#[test]
fn lines_are_shortened_under_a_limit_on_redeals() {
    let (mut found, mut shortened) = (0, 0);
    for case in fairdeal_cases::cases("redeals.txt") {
        let start: Position = case.text.parse().unwrap();
        let solver = || Solver::new(&start, Budget::states(1_000_000));
        let verdicts = [solver().without_shortening(), solver()].map(|mut s| s.step(u64::MAX));
        if case.note("verdict") == "winnable" {
            let [
                Some(Verdict::Winnable(long)),
                Some(Verdict::Winnable(short)),
            ] = verdicts
            else {
                panic!("{verdicts:?} for\n{start}");
            };
            assert!(short.len() <= long.len(), "\n{start}");
            found += long.len();
            shortened += short.len();
        }
    }
    // The race's lines are direct to begin with, so it is the total that says most.
    assert!(shortened * 20 < found * 19, "{shortened} moves of {found}");
    assert!(shortened <= 3_300, "{shortened} moves");
}
