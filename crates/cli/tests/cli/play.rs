//! `moves` and `replay`.

use fairdeal_cases::cases;
use serde_json::json;

use crate::run::{fairdeal, piped, sample};

#[test]
fn the_legal_moves_match_the_reference() {
    let (rows, cases) = (
        fairdeal("moves moves.txt --json").ok().json(),
        cases("moves.txt"),
    );
    assert_eq!(rows.len(), cases.len());
    for (row, case) in rows.iter().zip(cases) {
        let mut ours: Vec<String> = serde_json::from_value(row["moves"].clone()).unwrap();
        let mut theirs: Vec<&str> = case.note("moves").split_whitespace().collect();
        ours.sort();
        theirs.sort();
        assert_eq!(ours, theirs);
    }
}

#[test]
fn replay_prints_the_position_reached() {
    let reached = fairdeal("replay input/british-notepad.txt a♣→f, AD to foundation")
        .ok()
        .stdout;
    let british = sample("british.txt").replace(" AC", "").replace(" AD", "");
    assert_eq!(
        reached,
        british.replace("Foundations:", "Foundations: AC AD")
    );
    let rows = piped("replay - KS-F --json", "Foundations: KC KD KH QS\n3: KS")
        .ok()
        .json();
    assert_eq!(rows[0]["won"], true);
}

#[test]
fn replay_gives_every_pile_as_the_text_does() {
    let deal = fairdeal("deal canfield 2").ok().stdout;
    let row = piped("replay - draw 6C-F --json", deal)
        .ok()
        .json()
        .remove(0);
    let piles = row["piles"].as_object().unwrap();
    let names: Vec<&str> = piles.keys().map(String::as_str).collect();
    assert_eq!(names.join(" "), "1 2 3 4 FC FD FH FS reserve stock waste");
    for line in row["position"].as_str().unwrap().lines().skip(3) {
        let (label, cards) = line.split_once(':').unwrap();
        let cards: Vec<&str> = cards.split_whitespace().collect();
        assert_eq!(piles[&label.to_lowercase()], json!(cards), "{label}");
    }
    assert_eq!(row["cards_up"], 2);

    let row = piped(
        "replay - --json",
        "Foundations: KC KD KH 2S\n3: KS QS JS TS 9S 8S 7S\n5: 6S 5S 4S 3S",
    );
    let row = row.ok().json().remove(0);
    assert_eq!(row["piles"].as_object().unwrap().len(), 12);
    assert_eq!(row["piles"]["FS"], json!(["AS", "2S"]));
    assert_eq!(row["piles"]["8"], json!([]));
    assert_eq!(row["cards_up"], 41);
}

#[test]
fn an_illegal_move_is_status_1_and_a_misspelt_one_is_2() {
    let run = fairdeal("replay input/british.txt AC-F KD-F --json");
    assert_eq!(run.status, 1);
    assert_eq!(
        run.json()[0]["error"],
        "move 2 (KD-F) is illegal: The King of diamonds is covered"
    );
    fairdeal("replay input/british.txt AC-X").refused("AC-X is not a move");
}

#[test]
fn the_command_line_overrides_rules_but_not_the_game() {
    let text = sample("canfield.txt").replace("Base", "Rules: draw=1 returns=yes\nBase");
    let run = piped("replay - --rule draw=3 --game canister", text).ok();
    assert!(
        run.stdout
            .starts_with("Game: canfield\nRules: returns=yes\n")
    );
    assert!(run.stderr.contains("--game canister does not apply"));
    // The column is a run only under the rule, which must therefore apply before validation.
    let text = sample("canfield.txt")
        .replace(" 2D", "")
        .replace("1: 3D", "1: 3D 2D");
    piped("moves -", &text).refused("line 7: column 1 is not a run");
    piped("moves - --rule build=any-suit", &text).ok();
}

#[test]
fn a_bad_position_is_reported_in_its_place() {
    let text = ["british.txt", "bad-card.txt", "canfield.txt"]
        .map(sample)
        .concat();
    for command in ["moves", "replay", "solve --time 10ms"] {
        let run = piped(&format!("{command} - --json"), &text);
        let rows = run
            .refused("standard input, line 13: 1X is not a card")
            .json();
        let errors: Vec<bool> = rows.iter().map(|row| row.get("error").is_some()).collect();
        assert_eq!(errors, [false, true, false]);
        assert_eq!(rows[1], json!({"error": "1X is not a card", "line": 13}));
    }
}

#[test]
fn input_that_is_no_position_is_explained() {
    for command in ["moves", "solve"] {
        fairdeal(&format!("{command} absent.txt")).refused("cannot read absent.txt");
        fairdeal(&format!("{command} input")).refused("cannot read input");
        fairdeal(&format!("{command} -")).refused("there is no position");
        piped(&format!("{command} -"), b"PK\x03\x04\0\0").refused("not plain text");
    }
}
