use std::collections::HashSet;

use fairdeal_bank::{List, Shelf, data};
use fairdeal_engine::{DealNumber, Game, Position};
use serde_json::Value;

use crate::run::{command, fairdeal, feed, piped};

fn positions(rows: &[Value]) -> Vec<&str> {
    rows.iter()
        .map(|row| row["position"].as_str().unwrap())
        .collect()
}

fn numbered(game: Game, number: u64) -> String {
    Position::deal(game.rules(), DealNumber::new(number).unwrap()).to_string()
}

#[test]
fn a_number_names_a_deal() {
    assert_eq!(
        fairdeal("deal Demon 7").ok().stdout,
        numbered(Game::Canfield, 7)
    );
    let rows = fairdeal("deal canfield 9007199254740990 --count 2 --json")
        .ok()
        .json();
    assert_eq!(rows[1]["number"], DealNumber::MAX.get());
    assert_eq!(
        rows[1]["position"],
        numbered(Game::Canfield, DealNumber::MAX.get())
    );
    let house = fairdeal("deal canfield 7 --rule draw=1 --rule spaces=any").ok();
    assert!(house.stdout.contains("\nRules: spaces=any draw=1\n"));
}

#[test]
fn random_deals_differ_and_say_which_they_are() {
    let rows = [(); 2]
        .map(|()| fairdeal("deal canfield --count 2 --json").ok().json())
        .concat();
    assert_eq!(HashSet::<_>::from_iter(positions(&rows)).len(), 4);
    let text = fairdeal("deal canfield").ok().stdout;
    let comment = text.lines().nth(1).unwrap();
    let number = comment.strip_prefix("# deal ").unwrap().parse().unwrap();
    assert_eq!(
        text.replace(&format!("{comment}\n"), ""),
        numbered(Game::Canfield, number)
    );
}

#[test]
fn winnable_deals_are_distinct_and_of_the_grade_asked_for() {
    let (game, shelf) = (Game::Canfield, Shelf::Graded("hard".parse().unwrap()));
    let list = List::new(game, shelf, data(game, shelf));
    let ask = |count| {
        fairdeal(&format!(
            "deal canfield --winnable --difficulty hard --json --count {count}"
        ))
    };
    let rows = ask(list.len()).ok().json();
    assert!(rows.iter().all(|row| row["difficulty"] == "hard"));
    let banked: HashSet<_> = (0..list.len())
        .map(|i| list.get(i).unwrap().position.to_string())
        .collect();
    assert_eq!(
        positions(&rows)
            .into_iter()
            .map(String::from)
            .collect::<HashSet<_>>(),
        banked
    );
    ask(list.len() + 1).refused(&format!("only {}", list.len()));

    let deals = fairdeal("deal british-canister --winnable --count 3")
        .ok()
        .stdout;
    let verdicts = piped("solve - --json", deals).ok().json();
    assert!(verdicts.len() == 3 && verdicts.iter().all(|row| row["verdict"] == "winnable"));
}

#[test]
fn winnable_deals_are_won_under_the_house_rules_asked_for() {
    for (args, rules, grade) in [
        (
            "canfield --rule draw=1 --difficulty hard",
            "draw=1",
            Some("hard"),
        ),
        (
            "canfield --rule draw=1 --rule redeals=2",
            "draw=1 redeals=2",
            None,
        ),
        (
            "american-canister --rule groups=single",
            "groups=single",
            None,
        ),
    ] {
        let run = fairdeal(&format!(
            "deal {args} --winnable --count 3 --time 10m --json"
        ));
        let rows = run.ok().json();
        assert_eq!(HashSet::<_>::from_iter(positions(&rows)).len(), 3);
        for row in &rows {
            let position: Position = row["position"].as_str().unwrap().parse().unwrap();
            let number = DealNumber::new(row["number"].as_u64().unwrap()).unwrap();
            assert_eq!(position, Position::deal(position.rules(), number));
            assert_eq!(position.rules().overrides().join(" "), rules);
            assert_eq!(row.get("difficulty"), Some(&grade.into()));
        }
        let verdicts = piped("solve - --json", positions(&rows).concat())
            .ok()
            .json();
        assert!(verdicts.len() == 3 && verdicts.iter().all(|row| row["verdict"] == "winnable"));
    }
}

#[test]
fn where_winners_are_too_rare_a_plain_shuffle_is_offered() {
    let rules = "british-canister --rule groups=column --rule returns=no";
    let run = fairdeal(&format!("deal {rules} --winnable --time 50ms")).refused("too rare");
    assert!(
        run.stderr.ends_with(&format!("fairdeal deal {rules}\n")),
        "{run:?}"
    );
    assert_eq!(run.stdout, "");
}

#[test]
fn the_daily_deal_follows_the_date() {
    let week = fairdeal("deal british-canister --daily 2026-12-21 --count 7 --json")
        .ok()
        .json();
    assert_eq!(
        (&week[0]["difficulty"], &week[6]["difficulty"]),
        (&"easy".into(), &"hard".into())
    );
    assert_eq!(
        fairdeal("deal british-canister --daily 2026-12-25 --json")
            .ok()
            .json(),
        week[4..5]
    );
}

#[test]
fn draw_one_has_a_daily_deal_of_its_own() {
    let [three, one] = ["", " --draw-one"].map(|flag| {
        let run = fairdeal(&format!("deal canfield --daily 2026-12-25 --json{flag}"));
        run.ok().json().remove(0)
    });
    assert_ne!(one["number"], three["number"]);
    assert!(one["position"].as_str().unwrap().contains("Rules: draw=1"));
}

#[test]
#[cfg(unix)]
fn today_is_the_local_date() {
    // These zones are 25 hours apart, so they never share a date.
    let [west, east] = ["WWW+12", "EEE-13"].map(|zone| {
        let run = feed(command("deal canfield --daily --json").env("TZ", zone), "");
        run.ok().json()[0]["date"].to_string()
    });
    assert!(west < east, "{west} {east}");
}

#[test]
fn other_programs_forms_read_back_as_the_same_deals() {
    for (game, format) in [
        ("canister", "fc-solve"),
        ("canister", "solvitaire"),
        ("canfield", "solvitaire"),
    ] {
        let foreign = fairdeal(&format!("deal {game} 1 --count 50 --format {format}"))
            .ok()
            .stdout;
        let read = piped(&format!("replay - --json --game {game}"), foreign)
            .ok()
            .json();
        let dealt = fairdeal(&format!("deal {game} 1 --count 50 --json"))
            .ok()
            .json();
        assert_eq!(positions(&read), positions(&dealt));
    }
}

#[test]
fn choosing_canister_shows_its_rules() {
    let run = fairdeal("deal canister 1 --count 3").ok();
    assert_eq!(run.stderr.matches("in any suit").count(), 1);
    let solved = piped("solve - --time 1ms", run.stdout).ok();
    assert_eq!(solved.stderr.matches("in any suit").count(), 1);
    assert_eq!(fairdeal("deal british-canister 1").ok().stderr, "");
}

#[test]
fn bad_usage_is_explained() {
    for (args, words) in [
        ("canfeild", "did you mean canfield?"),
        ("canfield 0", "from 1 to 9007199254740991"),
        ("canfield 9007199254740991 --count 2", "past the last deal"),
        ("canfield --count 0", "--count"),
        ("canfield --rule retruns=no", "did you mean returns?"),
        ("canister --rule draw=1", "means nothing"),
        ("canfield --difficulty easy --rule redeals=1", "no grades"),
        ("canfield --daily --rule draw=1", "standard rules"),
        ("canister --daily --draw-one", "only with canfield"),
        ("canfield --draw-one", "--daily"),
        ("canfield --daily 2026-02-30", "2026-02-30"),
        ("canfield 5 --winnable", "cannot be used with"),
        ("canfield --format fc-solve", "no stock"),
    ] {
        assert_eq!(fairdeal(&format!("deal {args}")).refused(words).stdout, "");
    }
}
