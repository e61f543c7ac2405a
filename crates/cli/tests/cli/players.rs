//! Surveys that count cards up: of the coach, the rule of thumb and the most possible.

use serde_json::{Value, json};

use crate::run::{fairdeal, piped};
use crate::survey::{merge, result, survey};

const CASINO: &str = "canfield --rule draw=1 --rule redeals=0";
const COACH: &str = "--player coach --goal cards --effort 1";
const THUMB: &str = "--player thumb";
/// With time enough that a busy machine changes no result.
const MOST_UP: &str = "--most-up --time 10m";
/// Deals whose most is quickly proven.
const QUICK_DEALS: &str = "--from 48 --count 40";

fn shard(player: &str, from: u64, count: u64) -> String {
    let args = format!("survey {CASINO} {player} --from {from} --count {count} --list --json");
    fairdeal(&args).ok().stdout
}

fn number(result: &Value, key: &str) -> f64 {
    result[key].as_f64().expect(key)
}

#[test]
fn merged_shards_equal_one_run_for_every_player() {
    for (player, size) in [(COACH, 2), (THUMB, 300), (MOST_UP, 12)] {
        let [a, b, c] = [0, 1, 2].map(|part| shard(player, 48 + part * size, size));
        let with_gap = merge(&[&c, &a]).ok().stdout;
        let whole = survey(&format!(
            "{CASINO} {player} --from 48 --count {} --list --threads 1",
            3 * size
        ));
        assert_eq!(result(merge(&[&with_gap, &b])), whole, "{player}");
        merge(&[&with_gap, &c]).refused("overlaps");
    }
}

#[test]
fn merging_adds_up_the_times_of_decisions() {
    let mut slow: Value = shard(COACH, 1, 1).parse().unwrap();
    let mut quick: Value = shard(COACH, 2, 1).parse().unwrap();
    slow["scores"]["times"] = json!({"7": 2, "90": 8});
    quick["scores"]["times"] = json!({"3": 45, "7": 45});
    let sum = merge(&[&slow.to_string(), &quick.to_string()]).ok().json();
    assert_eq!([&sum[0]["median_ms"], &sum[0]["p95_ms"]], [7, 90]);
}

#[test]
fn different_players_are_not_merged() {
    let coach = shard(COACH, 1, 1);
    for other in [
        THUMB,
        "--most-up",
        "--player coach --goal win --effort 1",
        "--player coach --goal cards --effort 2",
        "",
    ] {
        let run = merge(&[&coach, &shard(other, 2, 1)]).refused("mixed players");
        assert!(
            run.stderr.contains(other) && run.stderr.contains(COACH),
            "{run:?}"
        );
    }
    let other_rules = fairdeal("survey canfield --player thumb --from 2 --count 1 --json");
    merge(&[&shard(THUMB, 1, 1), &other_rules.stdout]).refused("mixed rules");
    fairdeal("merge released/16f9bb1/coach.json").refused("from an earlier release");
}

#[test]
fn scores_that_contradict_themselves_are_refused() {
    let good: Value = shard(COACH, 1, 2).parse().unwrap();
    let mut none_up = vec![0; 53];
    none_up[0] = 2;
    for (key, value, cause) in [
        ("/player", json!("peter"), "its player"),
        ("/player", json!(null), "no player"),
        ("/goal", json!("fun"), "its goal"),
        ("/effort", json!(0), "effort"),
        ("/scores/cards", json!([2]), "from 0 to 52"),
        ("/scores/cards/0", json!(u64::MAX), "do not match"),
        ("/scores/at_most", json!(none_up), "above their ceilings"),
        ("/scores/unproven", json!(1), "unproven"),
        ("/scores/fifths/0/wins", json!(u64::MAX), "chances"),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(key).unwrap() = value;
        assert_eq!(merge(&[&bad.to_string()]).refused(cause).stdout, "");
    }
}

#[test]
fn the_mean_of_the_most_up_is_that_of_solve_and_beats_the_rule_of_thumb() {
    let deals = fairdeal(&format!("deal {CASINO} 48 --count 40"))
        .ok()
        .stdout;
    let answers = piped("solve - --most-up --json", deals).ok().json();
    let cards: f64 = answers.iter().map(|row| number(row, "cards_up")).sum();

    let [most, thumb] =
        [MOST_UP, THUMB].map(|player| survey(&format!("{CASINO} {player} {QUICK_DEALS}")));
    assert_eq!(most["cards_up"], cards / 40.0);
    assert!(number(&thumb, "cards_up") < number(&most, "cards_up"));
    assert!(number(&most, "cards_low") < number(&most, "cards_up"));

    let text = fairdeal(&format!("survey {CASINO} {MOST_UP} {QUICK_DEALS}"))
        .ok()
        .stdout;
    let edge = 100.0 * (52.0 - 5.0 * cards / 40.0) / 52.0;
    assert!(text.contains(&format!("a card: {edge:.1}%")), "{text}");
}

#[test]
fn a_limit_widens_the_interval_of_the_most_up_both_ways() {
    let [whole, cut] = ["1G", "2K"].map(|memory| {
        survey(&format!(
            "{CASINO} {MOST_UP} {QUICK_DEALS} --memory {memory}"
        ))
    });
    assert!(whole["scores"]["unproven"] == 0 && cut["scores"]["unproven"] != 0);
    assert!(number(&cut, "cards_low") < number(&whole, "cards_low"));
    assert!(number(&cut, "cards_high") > number(&whole, "cards_high"));
}

#[test]
#[cfg(unix)]
fn a_signal_prints_the_finished_range_for_every_player() {
    for player in [COACH, THUMB, MOST_UP] {
        let subject = format!("canfield --rule redeals=0 {player}");
        crate::survey::ends_with_its_finished_range(&subject, "env", &["TERM"], 143);
    }
}
