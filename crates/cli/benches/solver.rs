//! The release binary against Freecell Solver and against the solver's targets, in under a minute:
//! `cargo bench -p fairdeal --no-default-features --bench solver`
//!
//! Times are by the wall clock, so the machine should be otherwise idle. Rivals take turns, and
//! each is given its best round.

use std::process::{Command, Stdio};
use std::time::Instant;

use fairdeal_engine::{DealNumber, Game, Position};
use fairdeal_solver::{Budget, Solver};
use serde_json::Value;

const ROUNDS: usize = 3;
const PEER: &str = "freecell-solver-range-parallel-solve";
const PEER_RULES: &str =
    "--freecells-num 0 --empty-stacks-filled-by kings --method dfs -to 01ABCDE";
const PEER_DEALS: u32 = 40_000;

fn main() {
    british_survey();
    for args in [
        "american-canister --rule returns=no",
        "american-canister",
        "canister",
    ] {
        let rounds = [(); ROUNDS].map(|()| survey(&format!("{args} --count 1000 --threads 1")));
        let (millis, unknown) = (1e3 / best(rounds.iter().map(rate)), &rounds[0]["unknown"]);
        println!("{args}, 1,000 deals: {millis:.4} ms a deal, {unknown} unknown");
    }
    for game in [
        Game::BritishCanister,
        Game::AmericanCanister,
        Game::Canister,
    ] {
        winnable_fixtures(game);
    }
    memory();
}

fn british_survey() {
    let ours = |threads: u32| {
        let count = 10_000_000 * threads;
        let result = survey(&format!(
            "british-canister --count {count} --threads {threads}"
        ));
        assert_eq!(result["unknown"], 0);
        Some(rate(&result))
    };
    let rounds = [(); ROUNDS].map(|()| [peer_rate(), ours(1), ours(2)]);
    let [peer, one, two] = [0, 1, 2].map(|i| best(rounds.iter().filter_map(|round| round[i])));
    println!("british-canister, one thread: {one:.0} deals/s, none unknown");
    println!(
        "british-canister, two threads: {two:.0} deals/s, {:.2}x one",
        two / one
    );
    if peer > 0.0 {
        println!(
            "Freecell Solver: {peer:.0} deals/s; one thread of ours is {:.0}x",
            one / peer
        );
    } else {
        println!("Freecell Solver: skipped, as {PEER} is not installed");
    }
}

/// It plays British Canister without returns, which it does not have, on its own numbered deals.
fn peer_rate() -> Option<f64> {
    let (start, deals) = (Instant::now(), PEER_DEALS.to_string());
    let mut peer = Command::new(PEER);
    peer.args(["1", &deals, &deals]).args(PEER_RULES.split(' '));
    assert!(peer.stdout(Stdio::null()).status().ok()?.success());
    Some(f64::from(PEER_DEALS) / start.elapsed().as_secs_f64())
}

/// The time includes shortening the line and replaying it.
fn winnable_fixtures(game: Game) {
    let args = format!("solve verdicts-{game}.txt --threads 1");
    let rounds = [(); ROUNDS].map(|()| fairdeal(&args));
    let won = (0..rounds[0].len()).filter(|&case| rounds[0][case]["verdict"] == "winnable");
    let quickest = |case: usize| 1e3 / best(rounds.iter().map(|round| 1.0 / seconds(&round[case])));
    let mut millis: Vec<f64> = won.map(quickest).collect();
    millis.sort_by(f64::total_cmp);
    let (count, median, slowest) = (millis.len(), millis[millis.len() / 2], best(millis));
    println!("{game}, {count} winnable fixtures: median {median:.2} ms, slowest {slowest:.1} ms");
}

/// Under their own rules the Canisters never need a large search, so this takes a house rule.
fn memory() {
    let rules = Game::Canister.rules().with("groups=single").unwrap();
    let deal = Position::deal(rules, DealNumber::new(24).unwrap());
    let (mut solver, start) = (
        Solver::new(&deal, Budget::states(5_000_000)),
        Instant::now(),
    );
    solver.step(u64::MAX);
    let states = solver.states() as f64;
    let (bytes, rate) = (
        solver.bytes() as f64 / states,
        states / start.elapsed().as_secs_f64(),
    );
    println!("canister --rule groups=single, {states} states: {bytes:.1} bytes each, {rate:.0}/s");
}

fn fairdeal(args: &str) -> Vec<Value> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fairdeal"));
    command.args(args.split(' ')).arg("--json");
    let output = command
        .current_dir(fairdeal_cases::path(""))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let values = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    values.map(Result::unwrap).collect()
}

fn survey(args: &str) -> Value {
    fairdeal(&format!("survey {args}")).remove(0)
}

fn seconds(result: &Value) -> f64 {
    result["seconds"].as_f64().unwrap()
}

fn rate(survey: &Value) -> f64 {
    survey["deals"].as_f64().unwrap() / seconds(survey)
}

fn best(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, f64::max)
}
