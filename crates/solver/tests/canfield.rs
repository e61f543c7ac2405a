//! The Canfield search against known verdicts, and its budget.

mod common;

use common::decided;
use fairdeal_engine::{DealNumber, Game, Position};
use fairdeal_solver::{Budget, Solver, Verdict};

fn deal(number: u64) -> Position {
    Position::deal(Game::Canfield.rules(), DealNumber::new(number).unwrap())
}

fn verdict_only(position: &Position) -> Option<bool> {
    let solver = Solver::new(position, Budget::states(20_000_000));
    decided(&solver.without_shortening().step(u64::MAX)?)
}

#[test]
fn agrees_with_the_fixtures() {
    for file in [
        "verdicts-canfield.txt",
        "verdicts-superior-canfield.txt",
        "traps.txt",
        "redeals.txt",
    ] {
        for case in fairdeal_cases::cases(file) {
            let expected = case.note("verdict") == "winnable";
            let verdict = verdict_only(&case.text.parse().unwrap());
            assert_eq!(verdict, Some(expected), "{}", case.text);
        }
    }
}

#[test]
fn slicing_changes_nothing() {
    // The last lasts until the open games are asked about every position, and is then won.
    for (number, states) in (1..=20).map(|easy| (easy, 10_000)).chain([(841, 500_000)]) {
        let outcome = |slice: u64| {
            let mut solver = Solver::new(&deal(number), Budget::states(states));
            let verdict = std::iter::repeat_with(|| solver.step(slice)).find_map(|v| v);
            (verdict, solver.states())
        };
        assert_eq!(outcome(1), outcome(u64::MAX));
        assert_eq!(outcome(777), outcome(u64::MAX));
    }
}

#[test]
fn slicing_changes_nothing_under_a_limit_on_redeals() {
    let rules = Game::Canfield.rules().with("draw=1").unwrap();
    let three_passes = rules.with("redeals=2").unwrap();
    let any_suit = rules
        .with("redeals=0")
        .unwrap()
        .with("build=any-suit")
        .unwrap();
    // The open game is asked, then loans are ended too, and then scouts are sent.
    for (rules, number) in [(three_passes, 24), (three_passes, 60), (any_suit, 29)] {
        let position = Position::deal(rules, DealNumber::new(number).unwrap());
        let outcome = |slice: u64| {
            let mut solver = Solver::new(&position, Budget::states(200_000));
            let verdict = std::iter::repeat_with(|| solver.step(slice)).find_map(|v| v);
            (decided(&verdict.unwrap()), solver.states())
        };
        let whole = outcome(u64::MAX);
        assert_eq!((whole.0, outcome(7)), (Some(false), whole));
    }
}

#[test]
fn a_budget_of_states_is_never_passed_and_gives_unknown() {
    let mut solver = Solver::new(&deal(25), Budget::states(1_000));
    assert_eq!(solver.step(u64::MAX), Some(Verdict::Unknown));
    assert_eq!(solver.states(), 1_000);
}
