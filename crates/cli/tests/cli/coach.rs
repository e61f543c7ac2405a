//! `advise`, and `survey --player coach`.

use serde_json::{Value, json};

use crate::run::{fairdeal, piped};

/// Deal 3 after a pass through the stock.
fn looked_through() -> String {
    let deal = fairdeal("deal canfield 3").ok().stdout;
    piped(&format!("replay -{}", " draw".repeat(12)), deal)
        .ok()
        .stdout
}

/// `position` with `change` made to the reserve's cards below its top.
fn with_reserve(position: &str, change: impl Fn(&mut [&str])) -> String {
    let line = position
        .lines()
        .find(|line| line.starts_with("Reserve:"))
        .unwrap();
    let mut words: Vec<&str> = line.split(' ').collect();
    change(&mut words[1..13]);
    position.replace(line, &words.join(" "))
}

fn moves(row: &Value) -> Vec<&str> {
    let moves = row["moves"].as_array().unwrap();
    moves.iter().map(|mv| mv.as_str().unwrap()).collect()
}

#[test]
fn advice_is_the_same_whatever_the_reserve_hides_and_ends_on_its_next_card() {
    let named = looked_through();
    let reversed = with_reserve(&named, |cards| cards.reverse());
    let unseen = with_reserve(&named, |cards| cards.fill("??"));
    let input = [named.as_str(), &reversed, &unseen].join("\n");
    let mut rows = piped("advise - --effort 1 --threads 2 --json", input)
        .ok()
        .json();
    for row in &mut rows {
        assert!(row["seconds"].take().is_f64());
    }
    assert_eq!(rows, vec![rows[0].clone(); 3]);
    assert!((0.0..=1.0).contains(&rows[0]["chance"].as_f64().unwrap()));
    assert!(rows[0]["why"].as_str().unwrap().contains("of the 12 cards"));
    let plan = moves(&rows[0]);
    let reserve_after = |moves: &[&str]| {
        let text = piped(&format!("replay - {}", moves.join(" ")), &named)
            .ok()
            .stdout;
        let line = text.lines().find(|line| line.starts_with("Reserve:"));
        line.unwrap().split(' ').count() - 1
    };
    assert_eq!(
        [&plan[..plan.len() - 1], &plan].map(reserve_after),
        [13, 12]
    );
}

#[test]
fn advice_reads_as_sentences() {
    let text = piped("advise - --effort 1", looked_through()).ok().stdout;
    assert!(
        text.starts_with("Chance: ") && text.contains("\n   1. "),
        "{text}"
    );
}

#[test]
fn with_nothing_unseen_advice_is_a_whole_win_or_nothing() {
    let deal = fairdeal("deal canister --daily 2026-01-05").ok().stdout;
    let row = piped("advise - --json", &deal).ok().json().remove(0);
    assert_eq!(row["chance"], 1.0);
    let replay = format!("replay - --json {}", moves(&row).join(" "));
    assert_eq!(piped(&replay, &deal).ok().json()[0]["won"], true);

    let lost = fairdeal("deal british-canister 1").ok().stdout;
    let row = piped("advise - --json", lost).ok().json().remove(0);
    assert_eq!((&row["moves"], &row["chance"]), (&json!([]), &json!(0.0)));
}

#[test]
fn a_bad_position_is_refused_in_its_place() {
    let good = looked_through();
    let input = [good.replace("Base:", "Base: ??"), good].join("\n");
    let rows = piped("advise - --effort 1 --json", input)
        .refused("line ")
        .json();
    assert!(rows[0]["error"].is_string() && rows[1]["why"].is_string());
}

#[test]
fn a_survey_of_the_coach_does_not_depend_on_the_threads() {
    let survey = |threads: u8| {
        let args = "survey canfield --player coach --from 3 --count 4 --effort 1 --list --json";
        fairdeal(&format!("{args} --threads {threads}"))
            .ok()
            .json()
            .remove(0)
    };
    let (one, three) = (survey(1), survey(3));
    for key in ["deals", "won", "low", "high", "winners", "calibration"] {
        assert!(!one[key].is_null() && one[key] == three[key], "{key}");
    }
    assert_eq!(one["deals"], 4);
    assert_eq!(one["won"], one["winners"].as_array().unwrap().len());
    let share = one["won"].as_f64().unwrap() / 4.0;
    assert!((one["low"].as_f64()..=one["high"].as_f64()).contains(&Some(share)));
}

#[test]
fn options_that_mean_nothing_for_the_player_are_refused() {
    for (args, words) in [
        ("survey canister --player coach --count 1", "only Canfield"),
        ("survey canfield --effort 2 --count 1", "--player"),
        (
            "survey canfield --player coach --count 1 --time 1s",
            "--time",
        ),
        (
            "survey canfield --player coach --count 1 --against draw=1",
            "--against",
        ),
        ("survey canister --player thumb --count 1", "only Canfield"),
        ("survey canfield --goal cards --count 1", "--player"),
        (
            "survey canfield --player thumb --goal win --count 1",
            "for the coach",
        ),
        (
            "survey canfield --most-up --player coach --count 1",
            "--most-up",
        ),
        (
            "survey canfield --most-up --goal cards --count 1",
            "--most-up",
        ),
        (
            "survey canfield --most-up --against draw=1 --count 1",
            "--against",
        ),
        ("advise - --effort 0", "from 1 to 1000"),
    ] {
        fairdeal(args).refused(words);
    }
}

#[test]
fn with_no_win_in_reach_advice_still_gets_cards_up() {
    let lost = "Game: canfield\nRules: draw=1 redeals=0\nBase: A\nFoundations: KC KD JH 2S\n\
                Reserve:\nStock: KH\nWaste: 3S 4S 5S 6S 7S 8S 9S TS JS QS KS\n1: QH\n2:\n3:\n4:\n";
    let for_a_win = piped("advise - --json", lost).ok().json().remove(0);
    assert_eq!(for_a_win["moves"], json!([]));
    let for_cards = piped("advise - --goal cards --json", lost).ok().json();
    assert_eq!(for_cards[0]["moves"], for_a_win["salvage"]);
    assert_eq!(moves(&for_cards[0]).last(), Some(&"KH-F"));
    piped("advise - --goal money", lost).refused("win, cards");
}

#[test]
fn a_chance_that_was_never_measured_is_only_in_the_json() {
    let deal = fairdeal("deal canfield 1 --rule build=any-suit")
        .ok()
        .stdout;
    let text = piped("advise - --effort 1", &deal).ok().stdout;
    assert!(text.contains("Chance: not measured"), "{text}");
    let row = piped("advise - --effort 1 --json", deal)
        .ok()
        .json()
        .remove(0);
    assert!(row["chance"].is_f64() && row["measured"] == false);
}
