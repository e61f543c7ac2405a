//! The Canisters, and the release binary against Freecell Solver, in under a minute:
//! `cargo bench -p fairdeal --no-default-features --bench solver`
//!
//! Rivals take turns, and each is given its best round. The comparison with Freecell Solver is in
//! processor time; the rest is by the wall clock, and needs a machine that is otherwise idle.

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
const OUR_DEALS: u32 = 10_000_000;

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
    memory();
}

fn british_survey() {
    let rounds = [(); ROUNDS].map(|()| {
        let peer = processor_time(run_peer).map_or(0.0, |((), time)| f64::from(PEER_DEALS) / time);
        let (one, time) = processor_time(|| Some(british(1))).unwrap();
        [peer, f64::from(OUR_DEALS) / time, one, british(2)]
    });
    let [peer, ours, one, two] = [0, 1, 2, 3].map(|i| best(rounds.map(|round| round[i])));
    println!("british-canister, one thread: {ours:.0} deals/s, none unknown");
    if peer > 0.0 {
        println!(
            "Freecell Solver: {peer:.0} deals/s; ours is {:.0}x",
            ours / peer
        );
    } else {
        println!("Freecell Solver: skipped, as {PEER} is not installed");
    }
    println!("british-canister, two threads: {:.2}x one", two / one);
}

/// Deals a second by the wall clock.
fn british(threads: u32) -> f64 {
    let result = survey(&format!(
        "british-canister --count {OUR_DEALS} --threads {threads}"
    ));
    assert_eq!(result["unknown"], 0);
    rate(&result)
}

/// It has no returns, so it plays the smaller game without them, on its own numbered deals.
fn run_peer() -> Option<()> {
    let deals = PEER_DEALS.to_string();
    let mut peer = Command::new(PEER);
    peer.args(["1", &deals, &deals]).args(PEER_RULES.split(' '));
    assert!(peer.stdout(Stdio::null()).status().ok()?.success());
    Some(())
}

/// The seconds that the child processes of `run` take; by the wall clock, where Linux cannot say.
fn processor_time<T>(run: impl FnOnce() -> Option<T>) -> Option<(T, f64)> {
    let start = Instant::now();
    let clock = || children_seconds().unwrap_or_else(|| start.elapsed().as_secs_f64());
    let before = clock();
    Some((run()?, clock() - before))
}

fn children_seconds() -> Option<f64> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(13).take(2);
    let ticks = user_and_system.map(|ticks| ticks.parse::<f64>().ok());
    Some(ticks.sum::<Option<f64>>()? / 100.0)
}

/// Under their own rules the Canisters never need a large search, so this takes a house rule.
fn memory() {
    let rules = Game::Canister.rules().with("groups=single").unwrap();
    let deal = Position::deal(rules, DealNumber::new(24).unwrap());
    let mut solver = Solver::new(&deal, Budget::states(5_000_000));
    solver.step(u64::MAX);
    let (states, bytes) = (
        solver.states(),
        solver.bytes() as f64 / solver.states() as f64,
    );
    println!("canister --rule groups=single, {states} states: {bytes:.1} bytes each");
}

fn survey(args: &str) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fairdeal"));
    let output = command
        .args(["survey", "--json"])
        .args(args.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn rate(survey: &Value) -> f64 {
    survey["deals"].as_f64().unwrap() / survey["seconds"].as_f64().unwrap()
}

fn best(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, f64::max)
}
