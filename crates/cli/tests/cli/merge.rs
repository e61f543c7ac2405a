//! `merge`

use serde_json::{Value, json};

use crate::run::{fairdeal, piped};
use crate::survey::{merge, result, shard, survey};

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
        (shard(20, 1, "--most-up"), "mixed players"),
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
fn comparisons_merge_only_with_their_like() {
    let against = "--list --against groups=single";
    let [a, b] = [1, 101].map(|from| shard(from, 100, against));
    let whole = survey(&format!("american-canister --count 200 {against}"));
    assert_eq!(result(merge(&[&merge(&[&b]).stdout, &a])), whole);
    merge(&[&a, &shard(101, 9, "")]).refused("american-canister --against groups=single");
    merge(&[&a, &shard(101, 9, "--against returns=no")]).refused("mixed rules");
}

#[test]
fn a_result_that_contradicts_itself_is_refused() {
    let good = json!({
        "game": "canfield", "rules": [], "ranges": [[1, 5], [11, 15]], "deals": 10, "seconds": 1,
        "winnable": 3, "unwinnable": 6, "unknown": 1, "winners": [1, 5, 11], "undecided": [15],
        "against": {
            "rules": ["draw=1"], "pairs": [[2, 1, 0], [1, 5, 0], [0, 0, 1]],
            "gains": [2], "losses": [5],
        },
    });
    merge(&[&good.to_string()]).ok();
    for (key, value, cause) in [
        ("/winners", json!([1, 1, 5]), "twice"),
        ("/winners", json!([5, 1, 5]), "twice"),
        ("/winners", json!([0, 1, 5]), "deal 0, which is outside"),
        ("/winners", json!([1, 5, 6]), "deal 6, which is outside"),
        ("/winners", json!([1, 5]), "do not match"),
        ("/undecided", json!([16]), "deal 16, which is outside"),
        ("/undecided", json!([11]), "undecided and a winner"),
        ("/ranges", json!([[1, 5], [3, 7]]), "deal 11"),
        ("/seconds", json!(-1), "cannot have taken"),
        ("/seconds", json!(1e308), "cannot have taken"),
        ("/against/pairs/0/0", json!(u64::MAX), "pairs do not add up"),
        ("/against/gains", json!([1]), "already a winner"),
        ("/against/losses", json!([2]), "not as a winner"),
        ("/against/rules/0", json!("draw=2"), "draw"),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(key).unwrap() = value;
        assert_eq!(merge(&[&bad.to_string()]).refused(cause).stdout, "");
    }
}

#[test]
fn with_a_count_nothing_may_be_missing() {
    let shards = [shard(11, 10, ""), shard(21, 10, "")].concat();
    let merged = |args: &str| piped(&format!("merge - {args}"), &shards);
    merged("--from 11 --count 20").ok();
    for (args, cause) in [
        ("--count 30", "Missing: --from 1 --count 10\n"),
        ("--from 11 --count 25", "Missing: --from 31 --count 5\n"),
        ("--from 11 --count 19", "go beyond 11-29"),
    ] {
        assert_eq!(merged(args).refused(cause).stdout, "");
    }
}

#[test]
fn results_are_read_however_they_were_saved() {
    let shards = [shard(1, 50, "--list"), shard(51, 50, "--list")];
    let sums = result(merge(&[&shards.concat()]));
    let pretty = |shard: &str| format!("{:#}\r\n\r\n", shard.parse::<Value>().unwrap());
    let marked: String = shards.iter().map(|s| format!("\u{feff}{s}")).collect();
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    for bytes in [
        shards.iter().flat_map(|s| pretty(s).into_bytes()).collect(),
        format!("[{}]", shards.join(",")).into_bytes(),
        marked.clone().into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(result(piped("merge - --json", bytes)), sums);
    }
}

#[test]
fn only_a_list_of_deals_may_be_long() {
    let winners: Vec<u64> = (1..=50_000).collect();
    let long = json!({
        "game": "canfield", "rules": [], "ranges": [[1, 50_000]], "deals": 50_000, "seconds": 1,
        "winnable": 50_000, "unwinnable": 0, "unknown": 0, "winners": winners,
    });
    assert_eq!(
        result(merge(&[&long.to_string()]))["winners"],
        long["winners"]
    );
    for (start, filler) in [
        (r#"{"game":""#, "x"),
        (r#"{""#, "1"),
        (r#"{"other":"#, "["),
        (r#"{"rules":["#, r#""","#),
        (r#"{"winners":[1"#, " "),
        ("", "\0\0"),
    ] {
        merge(&[start, &filler.repeat(100_000)]).refused("under 64 KiB");
    }
}
