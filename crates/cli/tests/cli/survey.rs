//! `survey` and `merge`

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::run::{Run, command, fairdeal, feed};

/// The one result of a run, without the time that it took.
fn result(run: Run) -> Value {
    let [mut result] = run.ok().json().try_into().unwrap();
    let seconds = result.as_object_mut().unwrap().remove("seconds");
    assert!(seconds.unwrap().as_f64() > Some(0.0));
    result
}

fn survey(args: &str) -> Value {
    result(fairdeal(&format!("survey {args} --json")))
}

/// What `survey --json` prints for some American Canister deals.
fn shard(from: u64, count: u64, more: &str) -> String {
    let args = format!("survey american-canister --from {from} --count {count} --json {more}");
    fairdeal(&args).ok().stdout
}

fn merge(results: &[&str]) -> Run {
    feed(&mut command("merge - --json"), results.concat())
}

#[test]
fn a_survey_agrees_with_solve_in_every_game() {
    for (game, from, count) in [
        ("british-canister", BRITISH_WINNER - 99, 200),
        ("american-canister --rule returns=no", 7, 100),
        ("canister", 1, 20),
        ("canfield --rule groups=column", 1, 4),
    ] {
        let deals = fairdeal(&format!("deal {game} {from} --count {count}")).ok();
        let answers = feed(&mut command("solve - --json"), deals.stdout)
            .ok()
            .json();
        let winners = (from..)
            .zip(answers)
            .filter(|(_, answer)| answer["verdict"] == "winnable");
        let winners: Vec<u64> = winners.map(|(number, _)| number).collect();
        assert!(!winners.is_empty(), "{game}");

        let result = survey(&format!("{game} --from {from} --count {count} --list"));
        assert_eq!(result["winners"], json!(winners), "{game}");
        assert_eq!(result["ranges"], json!([[from, from + count - 1]]));
        let counts = ["deals", "winnable", "unwinnable", "unknown"].map(|key| &result[key]);
        let won = winners.len() as u64;
        assert_eq!(counts, [count, won, count - won, 0], "{game}");
    }
}

/// The first British Canister deal that can be won.
const BRITISH_WINNER: u64 = 494_789;

#[test]
fn threads_change_nothing() {
    let with = |threads| survey(&format!("canister --count 500 --list --threads {threads}"));
    assert_eq!(with(1), with(7));
}

#[test]
fn unknown_deals_widen_the_interval_both_ways() {
    let result = survey("canister --count 20 --memory 100B --list");
    let unknown = result["unknown"].as_u64().unwrap();
    assert_eq!(
        result["undecided"].as_array().unwrap().len() as u64,
        unknown
    );
    assert!(unknown > 10 && result["low"] == 0.0 && result["high"].as_f64() > Some(0.7));
}

#[test]
fn the_readable_result_has_the_counts_and_the_interval() {
    let text = fairdeal("survey british-canister --count 20000")
        .ok()
        .stdout;
    assert!(
        text.starts_with("british-canister, deals 1-20000 ("),
        "{text}"
    );
    assert!(
        text.contains("unwinnable  20,000\n") && text.contains("0.000% to 0.019%"),
        "{text}"
    );
}

#[test]
fn a_range_must_be_of_deal_numbers() {
    assert_eq!(
        survey("british-canister --from 9007199254740991 --count 1")["deals"],
        1
    );
    fairdeal("survey canister --from 9007199254740991 --count 2").refused("last deal number");
    fairdeal("survey canister --from 0 --count 2").refused("deal number");
    fairdeal("survey canister --count 0").refused("--count");
    fairdeal("survey canister --count 1 --rule draw=1").refused("means nothing");
}

#[test]
#[cfg(unix)]
fn progress_is_shown_and_ctrl_c_prints_the_finished_range() {
    use std::io::{BufRead, BufReader};

    let args = "survey american-canister --from 5 --count 1000000000 --threads 3 --json";
    let mut running = crate::run::Running::start(&mut command(args));
    let mut notes = BufReader::new(running.child.stderr.take().unwrap()).lines();
    let progress = notes.next().unwrap().unwrap();
    assert!(
        progress.contains("deals/s") && progress.ends_with(" left"),
        "{progress}"
    );
    assert_eq!(running.interrupt(), Some(130));

    let partial = result(merge(&[&running.line()]));
    let done = partial["deals"].as_u64().unwrap();
    assert_eq!(
        partial,
        survey(&format!("american-canister --from 5 --count {done}"))
    );
    let rest = format!("--from {} --count {}", 5 + done, 1_000_000_000 - done);
    assert!(notes.last().unwrap().unwrap().ends_with(&rest));
}

#[test]
fn merged_shards_equal_one_run_and_can_be_merged_again() {
    let [a, b, c] = [1, 101, 201].map(|from| shard(from, 100, "--list"));
    let with_gap = merge(&[&c, &a]).ok();
    assert_eq!(with_gap.json()[0]["ranges"], json!([[1, 100], [201, 300]]));
    assert!(with_gap.stderr.contains("gap is deals 101-200"));
    let whole = survey("american-canister --count 300 --list");
    assert_eq!(result(merge(&[&with_gap.stdout, &b])), whole);
    merge(&[&with_gap.stdout, &shard(300, 5, "")]).refused("on deals 300-300");
}

#[test]
fn a_partial_list_of_winners_is_left_out() {
    let run = merge(&[&shard(1, 100, "--list"), &shard(101, 100, "")]);
    assert!(run.stderr.contains("winners are left out"));
    assert_eq!(result(run), survey("american-canister --count 200"));
}

#[test]
fn merge_refuses_what_would_give_a_wrong_sum() {
    let good = shard(10, 10, "");
    let other_game = fairdeal("survey canister --count 1 --json").stdout;
    for (bad, cause) in [
        (good.clone(), "overlaps"),
        (shard(1, 10, ""), "on deals 10-10"),
        (shard(1, 100, ""), "on deals 10-19"),
        (shard(20, 10, "--rule returns=no"), "mixed rules"),
        (other_game, "mixed rules"),
        (good.replace("[10,19]", "[20,30]"), "do not add up"),
        (good.replace("[10,19]", "[29,20]"), "not a range"),
        (good[..50].to_owned(), "at line 2"),
        (
            "{\"verdict\": \"winnable\"}".into(),
            "not the output of survey",
        ),
    ] {
        assert_eq!(merge(&[&good, &bad]).refused(cause).stdout, "");
    }
    merge(&[]).refused("holds no survey result");
    fairdeal("merge absent.json").refused("cannot read absent.json");
}

#[test]
fn gnu_parallel_splits_a_survey() {
    let version = Command::new("parallel").arg("--version").output();
    if !version.is_ok_and(|output| output.stdout.starts_with(b"GNU parallel")) {
        return eprintln!("skipped: GNU parallel is not installed");
    }
    let home = tempfile::tempdir().unwrap();
    let mut parallel = Command::new("parallel");
    parallel.env("PARALLEL_HOME", home.path());
    parallel.args(["--quote", "--jobs", "3", env!("CARGO_BIN_EXE_fairdeal")]);
    parallel.args(
        "survey american-canister --from {} --count 250 --threads 1 --list --json".split(' '),
    );
    parallel
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let shards = feed(&mut parallel, "1\n251\n501\n751\n").ok();
    assert_eq!(shards.json().len(), 4);
    let whole = survey("american-canister --count 1000 --list");
    assert_eq!(result(merge(&[&shards.stdout])), whole);
}
