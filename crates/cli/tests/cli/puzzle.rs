//! `puzzle` and `mine`.

use std::collections::HashSet;

use serde_json::Value;

use crate::run::{fairdeal, piped};

fn verdict_after(position: &str, moves: &str) -> Value {
    let reached = piped(&format!("replay - {moves}"), position).ok().stdout;
    piped("solve - --json", reached).ok().json()[0]["verdict"].clone()
}

#[test]
fn the_solution_keeps_the_win_and_the_trap_loses_it() {
    for game in ["british-canister", "canfield"] {
        for row in fairdeal(&format!("puzzle {game} --count 3 --json"))
            .ok()
            .json()
        {
            let position = row["position"].as_str().unwrap();
            let solution: Vec<String> = serde_json::from_value(row["solution"].clone()).unwrap();
            let trap = row["trap"].as_str().unwrap();
            assert_eq!(
                verdict_after(position, &solution.join(" ")),
                "winnable",
                "{row}"
            );
            assert_eq!(verdict_after(position, trap), "unwinnable", "{row}");
        }
    }
}

#[test]
fn puzzles_are_distinct() {
    for game in ["british-canister", "canfield"] {
        let rows = fairdeal(&format!("puzzle {game} --count 300 --json"))
            .ok()
            .json();
        for key in ["id", "position"] {
            let values: HashSet<_> = rows.iter().map(|row| row[key].as_str().unwrap()).collect();
            assert_eq!(values.len(), 300);
        }
    }
}

#[test]
fn puzzles_are_picked_by_theme_level_or_id() {
    let rows = fairdeal("puzzle canfield --theme Hold-Back --level 2 --count 5 --json");
    let rows = rows.ok().json();
    assert!(
        rows.iter()
            .all(|row| row["theme"] == "hold-back" && row["level"] == 2)
    );
    let id = rows[4]["id"].as_str().unwrap();
    let again = fairdeal(&format!("puzzle canfield --id {id} --json"));
    assert_eq!(again.ok().json(), rows[4..]);
}

#[test]
fn the_help_lists_the_themes_that_exist() {
    let help = fairdeal("puzzle --help").ok().stdout;
    for game in ["british-canister", "canfield"] {
        let refusal = fairdeal(&format!("puzzle {game} --theme none")).refused("no theme");
        let (_, themes) = refusal.stderr.split_once("choose from ").unwrap();
        assert!(help.contains(themes.trim()), "{themes}");
    }
}

#[test]
fn the_text_form_is_a_file_of_positions() {
    let text = fairdeal("puzzle british-canister --count 2").ok().stdout;
    assert!(text.contains("# Puzzle ") && text.contains("# solution: "));
    let rows = piped("solve - --json", text).ok().json();
    assert!(rows.len() == 2 && rows.iter().all(|row| row["verdict"] == "winnable"));
}

#[test]
fn what_does_not_exist_is_refused() {
    fairdeal("puzzle canister").refused("has no puzzles");
    fairdeal("puzzle canfield --count 100000").refused("at most");
    fairdeal("puzzle canfield --count 0").refused("--count");
    fairdeal("puzzle canfield --level 4").refused("--level");
    fairdeal("puzzle canfield --id nothing").refused("no puzzle");
}

#[test]
fn a_deal_gives_one_new_puzzle_however_often_it_is_mined() {
    let deal = fairdeal("deal british-canister 1174335").ok().stdout;
    assert_eq!(
        piped("mine -", deal.repeat(2)).ok().stdout.lines().count(),
        1
    );
    assert_eq!(piped("mine - --each 0", &deal).ok().stdout, "");
    piped("mine - --rule returns=no", &deal).refused("no house rules");
}

#[test]
fn long_puzzles_and_those_with_no_target_are_mined_when_asked_for() {
    let mined = |number: u64, flag: &str| {
        let deal = fairdeal(&format!("deal canfield {number}")).ok().stdout;
        piped(&format!("mine - {flag}"), deal).ok().stdout
    };
    assert!(mined(920_288_168, "--long").split(' ').count() >= 16);
    assert!(mined(930_005_804, "--no-target").contains(" ?up-"));
    piped("mine - --long --no-target", "").refused("cannot be used with");
}

#[test]
fn a_date_has_one_puzzle_with_a_rating() {
    let on = |date: &str| {
        let rows = fairdeal(&format!("puzzle canfield --json --daily {date}"));
        let [row] = <[Value; 1]>::try_from(rows.ok().json()).unwrap();
        assert!(row["rating"].as_u64().unwrap() > 0, "{row}");
        row
    };
    assert_eq!(on("2026-12-21"), on("2026-12-21"));
    assert_eq!(on("2026-12-21")["level"], 1);
    assert_eq!(on("2026-12-25")["level"], 3);
    on("");
    fairdeal("puzzle canfield --daily 2026-02-30").refused("not a date");
    fairdeal("puzzle canfield --daily --theme leave").refused("cannot be used with");
    fairdeal("puzzle canister --daily").refused("has no puzzles");
}
