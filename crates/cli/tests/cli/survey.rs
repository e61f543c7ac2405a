//! `survey`

use serde_json::{Value, json};

use crate::run::{Run, command, fairdeal, feed};

/// The one result of a run, without the times that it and the coach's decisions took.
pub fn result(run: Run) -> Value {
    let [mut result] = run.ok().json().try_into().unwrap();
    let seconds = result.as_object_mut().unwrap().remove("seconds");
    assert!(seconds.unwrap().as_f64() > Some(0.0));
    for time in ["/median_ms", "/p95_ms", "/scores/times"] {
        result.pointer_mut(time).map(Value::take);
    }
    result
}

pub fn survey(args: &str) -> Value {
    result(fairdeal(&format!("survey {args} --json")))
}

/// What `survey --json` prints for some American Canister deals.
pub fn shard(from: u64, count: u64, more: &str) -> String {
    let args = format!("survey american-canister --from {from} --count {count} --json {more}");
    fairdeal(&args).ok().stdout
}

pub fn merge(results: &[&str]) -> Run {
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

/// Starts a long survey of `subject`, waits for its first line of progress, and sends it `signals`.
#[cfg(unix)]
pub fn ends_with_its_finished_range(subject: &str, launcher: &str, signals: &[&str], status: i32) {
    use std::io::{BufRead, BufReader};

    let args = format!("survey {subject} --from 5 --count 1000000000000 --threads 3 --json");
    let mut launch = crate::run::with_fairdeal_on_path(launcher);
    let mut running = crate::run::Running::start(launch.arg("fairdeal").args(args.split(' ')));
    let mut notes = BufReader::new(running.child.stderr.take().unwrap()).lines();
    let progress = notes.find(|line| line.as_ref().unwrap().contains("deals/s"));
    assert!(progress.unwrap().unwrap().ends_with(" left"));
    assert_eq!(running.end_with(signals), Some(status));

    let partial = result(merge(&[&running.line()]));
    let done = partial["deals"].as_u64().unwrap();
    assert_eq!(
        partial,
        survey(&format!("{subject} --from 5 --count {done}"))
    );
    let rest = format!("--from {} --count {}", 5 + done, 1_000_000_000_000 - done);
    assert!(notes.last().unwrap().unwrap().ends_with(&rest));
}

#[test]
#[cfg(unix)]
fn each_signal_prints_the_finished_range() {
    // Whatever runs the tests may itself ignore hang-ups, and would pass that on.
    let probe = std::process::Command::new("sh")
        .args(["-c", "kill -HUP $$"])
        .status();
    let hang_up = if probe.unwrap().success() { 143 } else { 129 };
    std::thread::scope(|scope| {
        for (launcher, signals, status) in [
            ("env", &["INT"][..], 130),
            ("env", &["TERM", "TERM", "TERM"], 143),
            ("env", &["HUP", "TERM"], hang_up),
            ("nohup", &["HUP", "TERM"], 143),
        ] {
            scope.spawn(move || {
                ends_with_its_finished_range("british-canister", launcher, signals, status)
            });
        }
    });
}

fn winners(result: &Value) -> Vec<u64> {
    serde_json::from_value(result["winners"].clone()).unwrap()
}

#[test]
fn a_comparison_agrees_with_two_surveys() {
    let near_a_winner = format!(
        "british-canister --from {} --count 100",
        BRITISH_WINNER - 50
    );
    for (deals, change) in [
        (
            "american-canister --count 300 --rule returns=no",
            "groups=single",
        ),
        (
            "american-canister --count 300 --rule groups=single",
            "groups=run",
        ),
        (&near_a_winner, "groups=run"),
        (&near_a_winner, "groups=column"),
    ] {
        let mut both = survey(&format!("{deals} --list --against {change}"));
        let against = both.as_object_mut().unwrap().remove("against").unwrap();
        let first = survey(&format!("{deals} --list"));
        let second = survey(&format!("{deals} --list --rule {change}"));
        assert_eq!(both, first);
        for key in ["rules", "winnable", "unwinnable", "unknown", "low", "high"] {
            assert_eq!(against[key], second[key], "{key}");
        }
        let only = |one: &Value, other: &Value| -> Vec<u64> {
            (winners(one)
                .into_iter()
                .filter(|n| !winners(other).contains(n)))
            .collect()
        };
        let (gains, losses) = (only(&second, &first), only(&first, &second));
        assert_ne!(gains, losses, "{deals}");
        assert_eq!(
            [&against["gains"], &against["losses"]],
            [&json!(gains), &json!(losses)]
        );
        assert_eq!(
            [&against["gained"], &against["lost"]],
            [gains.len(), losses.len()]
        );
        let change = (gains.len() as f64 - losses.len() as f64) / first["deals"].as_f64().unwrap();
        let [low, high] = ["change_low", "change_high"].map(|key| against[key].as_f64().unwrap());
        assert!(low < change && change < high, "{against}");
    }
}

#[test]
fn a_comparison_is_readable_and_needs_a_difference() {
    let run =
        fairdeal("survey american-canister --count 100 --rule groups=single --against groups=run")
            .ok();
    for words in [
        "Against american-canister\n",
        "Won only under the first rules: 0\n",
        "Change in the share: ",
    ] {
        assert!(run.stdout.contains(words), "{run:?}");
    }
    fairdeal("survey canfield --count 1 --against draw=3").refused("changes nothing");
    fairdeal("survey canister --count 1 --against draw=1").refused("means nothing");
}
