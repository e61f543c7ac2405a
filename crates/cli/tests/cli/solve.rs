use fairdeal_cases::cases;
use fairdeal_engine::{Move, Position};
use serde_json::Value;

use crate::run::{fairdeal, piped};

fn with_verdict(verdict: &str) -> Vec<String> {
    let cases = cases("verdicts-british-canister.txt").into_iter();
    cases
        .filter(|case| case.note("verdict") == verdict)
        .map(|case| case.text)
        .collect()
}

#[test]
fn answers_come_in_input_order_with_lines_that_win() {
    let cases = cases("verdicts-british-canister.txt");
    let rows = fairdeal("solve verdicts-british-canister.txt --json --threads 4")
        .ok()
        .json();
    assert_eq!(rows.len(), cases.len());
    for (row, case) in rows.iter().zip(cases) {
        assert_eq!(row["verdict"], case.note("verdict"));
        assert!(row["states"].is_u64() && row["seconds"].is_number());
        let position = replayed(&case.text, &row["moves"]);
        assert_eq!(position.is_won(), row["verdict"] == "winnable");
    }
}

#[test]
fn the_readable_line_can_be_replayed_and_a_loss_has_its_reason() {
    let deal = &fairdeal("deal canfield --daily 2026-01-05").ok().stdout;
    let text = piped("solve -", deal).ok().stdout;
    let (heading, line) = text.split_once('\n').unwrap();
    let length = Move::read_all(line).unwrap().len();
    assert!(
        heading.starts_with(&format!("winnable in {length} moves")),
        "{heading}"
    );
    assert!(
        piped(&format!("replay - {line}"), deal)
            .ok()
            .stdout
            .ends_with("# won\n")
    );

    let deal = &with_verdict("unwinnable")[0];
    let reason = &piped("solve - --json", deal).ok().json()[0]["reason"];
    let text = piped("solve -", deal).ok().stdout;
    assert!(text.starts_with("unwinnable") && text.contains(reason.as_str().unwrap()));
}

#[test]
fn a_limit_gives_unknown_and_says_which() {
    let cases = &cases("verdicts-canfield.txt")[..40];
    let text: String = cases.iter().map(|case| &*case.text).collect();
    for (limit, option) in [("--time 1us", "--time"), ("--memory 1K", "--memory")] {
        let rows = piped(&format!("solve - --json {limit}"), &text).ok().json();
        assert!(
            rows.iter().any(|row| row["verdict"] == "unknown"),
            "{limit}"
        );
        for (row, case) in rows.iter().zip(cases) {
            match row["verdict"].as_str().unwrap() {
                "unknown" => assert!(row["reason"].as_str().unwrap().contains(option)),
                verdict => assert_eq!(verdict, case.note("verdict")),
            }
        }
    }
    fairdeal("solve - --time soon").refused("like 250ms");
    fairdeal("solve - --memory 512").refused("like 512M");
    fairdeal("solve - --threads 0").refused("--threads");
}

#[test]
fn a_search_that_outgrows_its_share_gets_all_the_memory() {
    let deals = with_verdict("winnable")[..4].concat();
    let rows = piped("solve - --json --memory 16M --threads 256", deals)
        .ok()
        .json();
    assert!(rows.len() == 4 && rows.iter().all(|row| row["verdict"] == "winnable"));
}

#[test]
fn order_holds_while_thousands_of_answers_wait_behind_a_slow_one() {
    let slow = fairdeal("deal canfield 12").ok().stdout;
    let quick = "Game: canfield\n".repeat(10_000);
    let run = piped("solve - --json --threads 3 --time 200ms", slow + &quick);
    let rows = run.refused("has no cards").json();
    assert!(rows[0]["verdict"].is_string());
    let lines = rows[1..].iter().map(|row| row["line"].as_u64().unwrap());
    assert!(lines.eq(11..10_011));
}

fn replayed(text: &str, moves: &Value) -> Position {
    let mut position: Position = text.parse().unwrap();
    for mv in moves.as_array().unwrap() {
        let mv = mv.as_str().unwrap().parse().unwrap();
        position.apply(mv).unwrap();
    }
    position
}

#[test]
fn the_most_cards_up_are_proven_and_come_with_their_line() {
    let cases = cases("most-up.txt");
    // With so many threads, a search outgrows its share of the memory and starts again.
    for limits in ["", "--memory 16M --threads 256"] {
        let run = fairdeal(&format!("solve most-up.txt --most-up --json {limits}"));
        let rows = run.ok().json();
        assert_eq!(rows.len(), cases.len());
        for (row, case) in rows.iter().zip(&cases) {
            let most: u8 = case.note("most").parse().unwrap();
            assert_eq!([&row["cards_up"], &row["at_most"]], [most; 2]);
            assert_eq!(row["proven"], true);
            assert_eq!(replayed(&case.text, &row["moves"]).cards_up(), most);
        }
    }
}

#[test]
fn a_limit_leaves_the_most_cards_up_unproven_and_says_which() {
    let deal = fairdeal("deal canfield 7461").ok().stdout;
    for (limit, option) in [("--time 1us", "--time"), ("--memory 20K", "--memory")] {
        let args = format!("solve - --most-up {limit}");
        let row = piped(&format!("{args} --json"), &deal)
            .ok()
            .json()
            .remove(0);
        assert_eq!(row["proven"], false);
        assert!(row["reason"].as_str().unwrap().contains(option));
        assert_eq!(row["cards_up"], replayed(&deal, &row["moves"]).cards_up());

        let text = piped(&args, &deal).ok().stdout;
        let (heading, line) = text.split_once('\n').unwrap();
        assert!(heading.contains("up to 52 may be possible"), "{heading}");
        let end = piped(&format!("replay - --json {line}"), &deal);
        assert_eq!(end.ok().json()[0]["cards_up"], row["cards_up"]);
    }
}
