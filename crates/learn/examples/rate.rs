//! Rates every puzzle afresh, rewrites the files of puzzles, and tests the fit on other runs.
//!
//! `cargo run --release -p fairdeal-learn --example rate [GAME]`

use std::error::Error;
use std::path::Path;

use fairdeal_engine::Game;
use fairdeal_learn::rating::{Fit, PROGRAMS, Scores, chance, trial};
use fairdeal_learn::{Puzzle, Puzzles, has_lessons};

/// Each program's runs at a puzzle: so many for the fit, and as many that are held out.
const RUNS: u32 = 16;

fn main() -> Result<(), Box<dyn Error>> {
    let mut games = Game::ALL.to_vec();
    games.retain(|&game| has_lessons(game));
    if let Some(name) = std::env::args().nth(1) {
        games.retain(|game| game.to_string() == name);
        if games.is_empty() {
            return Err(
                format!("{name} has no puzzles; choose british-canister or canfield").into(),
            );
        }
    }
    games.into_iter().try_for_each(rate)
}

fn rate(game: Game) -> Result<(), Box<dyn Error>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("data/{game}-puzzles.txt"));
    let file = Puzzles::read(&std::fs::read_to_string(&path)?);
    let read = file.and_then(|file| file.entries().iter().map(|entry| entry.puzzle()).collect());
    let mut puzzles: Vec<Puzzle> = read.ok_or(format!("{} is damaged", path.display()))?;
    let trials = puzzles.iter().map(|puzzle| trial::<2>(puzzle, RUNS).into());
    let (seen, held_out): (Vec<Scores>, Vec<Scores>) = trials.map(|pair: (_, _)| pair).unzip();
    println!("{game}, {} puzzles", puzzles.len());
    report(&puzzles, &seen, &held_out);

    // Once the method has been tested, the published ratings can rest on all the runs.
    let all: Vec<Scores> = seen
        .iter()
        .zip(&held_out)
        .map(|(a, b)| pooled([a, b]))
        .collect();
    let fit = Fit::of(&all);
    for (program, rating) in PROGRAMS.iter().zip(fit.programs) {
        println!(
            "  the program that imagines {} lines: {rating:.0}",
            program.lines
        );
    }
    let mut text = format!("{game}\n");
    for (puzzle, rating) in puzzles.iter_mut().zip(fit.puzzles) {
        puzzle.rating = 10 * (rating / 10.0).round() as u16;
        text += &format!("{puzzle}\n");
    }
    Ok(std::fs::write(path, text)?)
}

fn pooled<'a>(all: impl IntoIterator<Item = &'a Scores>) -> Scores {
    let mut sum = Scores {
        runs: 0,
        solved: [0; PROGRAMS.len()],
    };
    for scores in all {
        sum.runs += scores.runs;
        for (sum, solved) in sum.solved.iter_mut().zip(scores.solved) {
            *sum += solved;
        }
    }
    sum
}

/// Each held-out run: the chance that `forecast` gives it by puzzle and program, and its result.
fn forecasts(held_out: &[Scores], forecast: impl Fn(usize, usize) -> f64) -> Vec<(f64, f64)> {
    let mut runs = Vec::new();
    for (puzzle, scores) in held_out.iter().enumerate() {
        for (program, solved) in scores.solved.into_iter().enumerate() {
            let results = (0..scores.runs).map(|run| f64::from(run < solved));
            runs.extend(results.map(|result| (forecast(puzzle, program), result)));
        }
    }
    runs
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), x| (sum + x, count + 1.0));
    sum / count
}

fn report(puzzles: &[Puzzle], seen: &[Scores], held_out: &[Scores]) {
    let fit = Fit::of(seen);
    let of_level = [1, 2, 3].map(|level| {
        let alike = puzzles.iter().zip(seen).filter(|(p, _)| p.level == level);
        pooled(alike.map(|(_, scores)| scores))
    });
    let by_level = forecasts(held_out, |puzzle, program| {
        let alike = of_level[usize::from(puzzles[puzzle].level) - 1];
        f64::from(alike.solved[program]) / f64::from(alike.runs)
    });
    let by_rating = forecasts(held_out, |puzzle, program| {
        chance(fit.programs[program], fit.puzzles[puzzle])
    });
    for (name, runs) in [("level", &by_level), ("rating", &by_rating)] {
        let right = mean(runs.iter().map(|(p, won)| f64::from((p - won).abs() < 0.5)));
        let brier = mean(runs.iter().map(|(p, won)| (p - won).powi(2)));
        println!(
            "  by {name}: {:.1}% called right, Brier score {brier:.3}",
            100.0 * right
        );
    }
    for fifth in 0..5 {
        let band = || by_rating.iter().filter(|(p, _)| (p * 5.0) as u8 == fifth);
        let (said, won) = (mean(band().map(|run| run.0)), mean(band().map(|run| run.1)));
        println!("  given {:.1}%, solved {:.1}%", 100.0 * said, 100.0 * won);
    }
    let again = Fit::of(held_out).puzzles;
    let gaps = fit.puzzles.iter().zip(again).map(|(a, b)| (a - b).powi(2));
    // Each half has twice the variance of the whole, and their difference has four times.
    println!(
        "  standard error of a rating: {:.0}",
        mean(gaps).sqrt() / 2.0
    );
}
