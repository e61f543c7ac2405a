//! The Canfield search against known verdicts and against the plain search.

mod common;
mod plain;

use common::{decided, every_house_rule, sweep};
use fairdeal_engine::{Card, DealNumber, Game, Position, Rank, Rules, Setup, Suit, shuffle};
use fairdeal_solver::{Budget, Solver, Verdict, solve};

fn deal(number: u64) -> Position {
    Position::deal(Game::Canfield.rules(), DealNumber::new(number).unwrap())
}

fn verdict_only(position: &Position) -> Option<bool> {
    let solver = Solver::new(position, Budget::states(20_000_000));
    decided(&solver.without_shortening().step(u64::MAX)?)
}

#[test]
fn agrees_with_the_fixtures() {
    for file in ["verdicts-canfield.txt", "traps.txt", "redeals.txt"] {
        for case in fairdeal_cases::cases(file) {
            let expected = case.note("verdict") == "winnable";
            let verdict = verdict_only(&case.text.parse().unwrap());
            assert_eq!(verdict, Some(expected), "{}", case.text);
        }
    }
}

/// A seeded position with few cards left. Often a suit has not started and its base card lies
/// under a run, which is where the pruning is boldest.
fn small_position(rules: Rules, seed: u64) -> Position {
    let deck = |salt: u64| shuffle(DealNumber::new(seed * 2 + salt).unwrap());
    let mut dice = deck(1).into_iter().map(Card::index);
    let mut roll = |sides: u8| dice.next().unwrap() % sides;

    let mut setup = Setup::new(rules);
    let base = Rank::ACE.up(roll(13));
    let mut heights = Suit::ALL.map(|_| 5 + roll(8));
    for _ in 0..roll(4).min(2) {
        heights[usize::from(roll(4))] = 0;
    }
    let height = |card: &Card| heights[card.suit() as usize];
    let (up, mut rest): (Vec<Card>, Vec<Card>) =
        (deck(2).into_iter()).partition(|card| card.rank().above(base) < height(card));
    setup.base = base;
    setup.foundations = up;
    (setup.foundations).retain(|card| card.rank().above(base) + 1 == height(card));

    let mut take = |wanted: &dyn Fn(Card) -> bool| {
        let index = rest.iter().position(|&card| wanted(card))?;
        Some(rest.remove(index))
    };
    let first = take(&|card| card.rank() == base);
    for (column, first) in setup.columns.iter_mut().zip([first, None, None, None]) {
        column.extend(first.or_else(|| take(&|_| true)));
        for _ in 0..roll(if first.is_some() { 8 } else { 3 }) {
            let top = column
                .last()
                .filter(|top| rules.build_on_base() || top.rank() != base);
            let fits = |card: Card| {
                top.is_some_and(|top| {
                    card.rank().up(1) == top.rank() && card.is_red() != top.is_red()
                })
            };
            column.extend(take(&fits));
        }
    }
    setup.stock = rest.split_off(rest.len() * usize::from(roll(4)) / 5);
    setup.reserve = rest;

    let mut position = setup.validate().unwrap();
    for _ in 0..roll(6) {
        let moves = position.legal_moves();
        if let Some(&mv) = moves.get(usize::from(roll(52)) % moves.len().max(1)) {
            position.apply(mv).unwrap();
        }
    }
    position
}

/// The engine replays every win, so it is the losses that the plain search has to confirm.
fn check_against_the_plain_search(all: &[Rules], count: u64) {
    let (mut wins, mut losses) = (0, 0);
    for (&rules, seed) in all.iter().cycle().zip(0..count) {
        let position = small_position(rules, seed);
        match decided(&solve(&position, Budget::states(5_000))) {
            Some(true) => wins += 1,
            Some(false) => {
                let plainly = plain::winnable(&position, 2_000);
                assert_ne!(plainly, Some(true), "\n{position}");
                losses += u64::from(plainly.is_some());
            }
            None => {}
        }
    }
    println!("of {count}, {wins} wins were replayed and {losses} losses confirmed");
    assert!(wins > count / 10 && losses > count / 10);
}

#[test]
fn agrees_with_the_plain_search() {
    check_against_the_plain_search(&[Game::Canfield.rules()], 1_000 * sweep());
}

#[test]
fn agrees_with_the_plain_search_under_every_house_rule() {
    let all = every_house_rule(Game::Canfield);
    check_against_the_plain_search(&all, all.len() as u64 * 2 * sweep());
}

#[test]
fn slicing_changes_nothing() {
    let budget = Budget::states(10_000);
    for position in (1..=20).map(deal) {
        let outcome = |slice: u64| {
            let mut solver = Solver::new(&position, budget);
            let verdict = std::iter::repeat_with(|| solver.step(slice)).find_map(|v| v);
            (verdict, solver.states())
        };
        assert_eq!(outcome(1), outcome(u64::MAX));
        assert_eq!(outcome(777), outcome(u64::MAX));
    }
}

#[test]
fn a_budget_of_states_is_never_passed_and_gives_unknown() {
    let mut solver = Solver::new(&deal(145), Budget::states(1_000));
    assert_eq!(solver.step(u64::MAX), Some(Verdict::Unknown));
    assert_eq!(solver.states(), 1_000);
}

#[test]
fn a_loss_names_only_cards_that_lie_face_up() {
    let mut named = 0;
    for position in (0..300).map(|seed| small_position(Game::Canfield.rules(), seed)) {
        if let Verdict::Unwinnable(reason) = solve(&position, Budget::states(10)) {
            let shown = position
                .columns()
                .flatten()
                .chain(position.reserve().last());
            let shown: Vec<Card> = shown.copied().collect();
            for card in Card::all() {
                let is_named = reason.to_string().contains(&format!(" {}", card.name()));
                assert_eq!(is_named, reason.blocked().contains(&card), "{reason}");
                assert!(!is_named || shown.contains(&card), "{reason}\n{position}");
                named += u32::from(is_named);
            }
        }
    }
    assert!(named > 20);
}
