use fastrand::Rng;

use super::{GAMES, first_published, puzzles};
use crate::rating::{Fit, Scores, chance, trial};

#[test]
fn the_fit_recovers_the_ratings_behind_made_up_results() {
    let programs = [1300.0, 1500.0, 1700.0, 1900.0, 2100.0, 2300.0, 2500.0];
    let truth: Vec<f64> = (0..100).map(|n| 1400.0 + 10.0 * f64::from(n)).collect();
    let (runs, mut luck) = (200, Rng::with_seed(1));
    let play = |&puzzle: &f64| Scores {
        runs,
        solved: programs.map(|program| {
            let solved = (0..runs).filter(|_| luck.f64() < chance(program, puzzle));
            solved.count() as u32
        }),
    };
    let fit = Fit::of(&truth.iter().map(play).collect::<Vec<_>>());
    let fitted = fit.programs.iter().chain(&fit.puzzles);
    for (fitted, truth) in fitted.zip(programs.iter().chain(&truth)) {
        assert!((fitted - truth).abs() < 50.0, "{fitted} for {truth}");
    }
    assert!((chance(1900.0, 1500.0) - 10.0 / 11.0).abs() < 1e-9);
}

#[test]
fn the_ratings_reach_well_above_those_of_the_first_level_3() {
    for game in GAMES {
        let puzzles = puzzles(game);
        let first = &puzzles.entries()[..first_published(game)];
        let mut level_3: Vec<u16> = first
            .iter()
            .filter(|p| p.level == 3)
            .map(|p| p.rating)
            .collect();
        level_3.sort_unstable();
        let well_above = level_3[level_3.len() / 2] + 500;
        let harder = puzzles.entries().iter().filter(|p| p.rating >= well_above);
        assert!(harder.count() >= 100, "{game}");
    }
}

#[test]
fn the_programs_do_better_at_a_puzzle_of_lower_rating() {
    for game in GAMES {
        let mut all = puzzles(game).all();
        all.sort_by_key(|puzzle| puzzle.rating);
        assert!(all[0].rating > 0, "{} is not rated", all[0]);
        let solved = |place: usize| {
            let [scores] = trial(&all[place], 2);
            scores.solved.iter().sum::<u32>()
        };
        let [easy, middling, hard] = [0, all.len() / 2, all.len() - 1].map(solved);
        assert!(
            easy > middling && middling > hard,
            "{easy} {middling} {hard}"
        );
    }
}
