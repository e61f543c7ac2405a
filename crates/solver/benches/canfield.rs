//! Canfield's deals decided in a second, memory for each state, and quick wins in every game.
//!
//! `cargo bench -p fairdeal-solver --bench canfield` runs it all, and `-- deals`, `-- wins` or
//! `-- rules` one part; `-- "draw=1 redeals=1"` measures just those rules.
//! Times are this thread's processor time, so other work disturbs them little.

use std::ops::RangeInclusive;
use std::time::Duration;

use cpu_time::ThreadTime;
use fairdeal_engine::{DealNumber, Game, Position, Rules};
use fairdeal_solver::{Budget, Solver, Verdict};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// Deals that the search was never tuned on. Keep it so: tune on low numbers.
const UNTUNED: RangeInclusive<u64> = 1_000_001..=1_002_000;
const SECOND: Duration = Duration::from_secs(1);

struct Run {
    verdict: Verdict,
    time: Duration,
    states: u64,
    peak_bytes: usize,
}

/// Solves `position`, with its line shortened and replayed, for up to a second.
fn run(position: &Position) -> Run {
    HEAP.reset_peak_usage();
    let (held, clock) = (HEAP.current_usage(), ThreadTime::now());
    let mut solver = Solver::new(position, Budget::states(u64::MAX));
    let mut verdict = None;
    while verdict.is_none() && clock.elapsed() < SECOND {
        verdict = solver.step(2_000);
    }
    let time = clock.elapsed();
    Run {
        verdict: verdict
            .filter(|_| time <= SECOND)
            .unwrap_or(Verdict::Unknown),
        time,
        states: solver.states(),
        peak_bytes: HEAP.peak_usage() - held,
    }
}

fn deal(rules: Rules, number: u64) -> Run {
    let number = DealNumber::new(number).expect("deals start at 1");
    run(&Position::deal(rules, number))
}

fn line_length(run: &Run) -> Option<usize> {
    match &run.verdict {
        Verdict::Winnable(line) => Some(line.len()),
        _ => None,
    }
}

/// The median and the largest.
fn spread<T: Ord + Copy>(values: impl Iterator<Item = T>) -> (T, T) {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    (values[values.len() / 2], values[values.len() - 1])
}

fn report_wins(name: &str, runs: &[Run]) {
    let wins = || runs.iter().filter(|run| line_length(run).is_some());
    let quick = wins().filter(|run| run.time <= SECOND / 10).count();
    let (median, slowest) = spread(wins().map(|run| run.time));
    let (usual, longest) = spread(runs.iter().filter_map(line_length));
    let long = wins().filter(|run| line_length(run) > Some(200)).count();
    println!(
        "{name}: {} of {} won, {quick} within 100 ms, median {median:.2?}, slowest {slowest:.2?}; \
         median line {usual} moves, longest {longest}, {long} over 200",
        wins().count(),
        runs.len(),
    );
}

fn deals() {
    let runs: Vec<Run> = UNTUNED
        .map(|number| deal(Game::Canfield.rules(), number))
        .collect();
    let unknown = runs.iter().filter(|run| run.verdict == Verdict::Unknown);
    let states: u64 = runs.iter().map(|run| run.states).sum();
    let time: Duration = runs.iter().map(|run| run.time).sum();
    println!(
        "Canfield deals {UNTUNED:?}, 1 s each: {} decided, in {time:.1?} at {:.1} million states/s",
        runs.len() - unknown.count(),
        states as f64 / time.as_secs_f64() / 1e6,
    );
    report_wins("The same deals", &runs);
    report_memory(&runs);
}

/// A small search is mostly fixed costs, so only large ones tell what a state takes.
fn report_memory(runs: &[Run]) {
    let large = || runs.iter().filter(|run| run.states >= 200_000);
    let (median, worst) = spread(large().map(|run| run.peak_bytes as u64 * 10 / run.states));
    println!(
        "Peak heap for each state, in the {} of them that take 200,000: \
         median {:.1} bytes, worst {:.1}",
        large().count(),
        median as f64 / 10.0,
        worst as f64 / 10.0,
    );
}

fn wins() {
    let files = Game::ALL.iter().map(|game| format!("verdicts-{game}.txt"));
    let mut all = Vec::new();
    for file in files.chain(["traps.txt".into()]) {
        let runs: Vec<Run> = (fairdeal_cases::cases(&file).iter())
            .filter(|case| case.note("verdict") == "winnable")
            .map(|case| run(&case.text.parse().expect("a fixture is a position")))
            .collect();
        report_wins(&file, &runs);
        all.extend(runs);
    }
    report_wins("All winnable cases", &all);
}

/// How many deals are decided under the house rules that are hardest, or most played.
fn rules() {
    let draws = ["1", "3"].into_iter().flat_map(|draw| {
        ["0", "1", "2", "unlimited"].map(|redeals| format!("draw={draw} redeals={redeals}"))
    });
    let others = ["refill=no spaces=any", "draw=1 redeals=0 build=any-suit"];
    for settings in draws.chain(others.map(String::from)) {
        report_rules(&settings);
    }
}

fn report_rules(settings: &str) {
    let with = |rules: Rules, setting| rules.with(setting).expect("it is a house rule");
    let rules = settings.split(' ').fold(Game::Canfield.rules(), with);
    let runs: Vec<Run> = UNTUNED
        .take(500)
        .map(|number| deal(rules, number))
        .collect();
    let won = runs.iter().filter_map(line_length).count();
    let unknown = runs
        .iter()
        .filter(|run| run.verdict == Verdict::Unknown)
        .count();
    let (median, _) = spread(runs.iter().map(|run| run.time));
    println!(
        "{settings}: {won} won, {} lost, {unknown} unknown; median {median:.2?}",
        runs.len() - won - unknown,
    );
}

fn main() {
    let chosen: Vec<String> = std::env::args()
        .skip(1)
        .filter(|a| !a.starts_with('-'))
        .collect();
    for (name, part) in [("wins", wins as fn()), ("deals", deals), ("rules", rules)] {
        if chosen.is_empty() || chosen.iter().any(|choice| choice == name) {
            part();
        }
    }
    for settings in chosen.iter().filter(|choice| choice.contains('=')) {
        report_rules(settings);
    }
}
