//! The Canister search against known verdicts and against the plain search.

mod common;
#[path = "../src/testing/mod.rs"]
mod testing;

use std::collections::HashSet;

use common::decided;
use fairdeal_engine::{Card, DealNumber, Game, Position, Rules, Setup, Suit, shuffle};
use fairdeal_solver::{Budget, Cause, Solver, Verdict, sift, solve};
use testing::plain;
use testing::sweep::{every_house_rule, sweep};

const AMPLE: Budget = Budget::states(5_000_000);

fn deal(rules: Rules, number: u64) -> Position {
    Position::deal(rules, DealNumber::new(number).unwrap())
}

fn fixtures(game: &str) -> impl Iterator<Item = (Position, bool)> {
    let cases = fairdeal_cases::cases(&format!("verdicts-{game}.txt")).into_iter();
    cases.map(|case| {
        (
            case.text.parse().unwrap(),
            case.note("verdict") == "winnable",
        )
    })
}

#[test]
fn decides_every_fixture() {
    for game in ["british-canister", "american-canister", "canister"] {
        for (position, winnable) in fixtures(game) {
            let verdict = solve(&position, AMPLE);
            assert_eq!(decided(&verdict), Some(winnable), "\n{position}");
        }
    }
}

/// A seeded midgame position. Its foundations are uneven, so that returns matter, and its cards
/// lie in few columns or many, so that spaces are now plenty and now scarce.
fn midgame(rules: Rules, seed: u64) -> Position {
    let deck = |salt: u64| shuffle(DealNumber::new(seed * 2 + salt).unwrap());
    let mut dice = deck(1).into_iter().map(|card| card.index());
    let mut roll = |sides: u8| dice.next().unwrap() % sides;

    let (least, spread) = (roll(7), 2 + roll(6));
    let heights = Suit::ALL.map(|_| least + roll(spread));
    let height = |card: &Card| heights[card.suit() as usize];
    let mut setup = Setup::new(rules);
    setup.foundations =
        (Card::all().filter(|card| card.rank().index() + 1 == height(card))).collect();
    let rest = (deck(2).into_iter()).filter(|card| card.rank().index() >= height(card));
    let used = [8, 8, 8, 7, 6, 4][usize::from(roll(6))];
    for (card, column) in rest.zip((0..used).cycle()) {
        setup.columns[column].push(card);
    }

    let mut position = setup.validate().unwrap();
    for _ in 0..roll(16) {
        let moves = position.legal_moves();
        if let Some(&mv) = moves.get(usize::from(roll(52)) % moves.len().max(1)) {
            position.apply(mv).unwrap();
        }
    }
    position
}

#[test]
fn agrees_with_the_plain_search_under_every_house_rule() {
    let all = every_house_rule(Game::BritishCanister);
    let mut compared = [0; 2];
    for (&rules, seed) in all.iter().cycle().zip(0..1_600 * sweep()) {
        let position = midgame(rules, seed);
        let Some(verdict) = decided(&solve(&position, Budget::states(200_000))) else {
            continue;
        };
        // The engine has replayed a win, so the plain search spends its effort on the losses.
        let effort = if verdict { 1_000 } else { 5_000 };
        if let Some(expected) = plain::winnable(&position, effort) {
            assert_eq!(verdict, expected, "\n{position}");
            compared[usize::from(expected)] += 1;
        }
    }
    println!("{} lost and {} won", compared[0], compared[1]);
    assert!(compared.iter().all(|&count| count > 200 * sweep()));
}

/// If pruning ever lost a win, some position would be called lost although a move from it leads
/// to a win. Such faults lie at the edge of winning, so this walks along that edge.
#[test]
fn no_move_rescues_a_lost_position() {
    let verdict = |position: &Position| {
        let solver = Solver::new(position, Budget::states(3_000));
        decided(&solver.without_shortening().step(u64::MAX).unwrap())
    };
    let all = every_house_rule(Game::BritishCanister);
    let mut edges = 0;
    let midgames = (all.iter().cycle().zip(0..320 * sweep())).map(|(&r, seed)| midgame(r, seed));
    let deals = ["british-canister", "american-canister"]
        .into_iter()
        .flat_map(fixtures);
    for (mut position, seed) in deals.map(|(deal, _)| deal).chain(midgames).zip(0..) {
        if verdict(&position) != Some(true) {
            continue;
        }
        for roll in shuffle(DealNumber::new(seed + 1).unwrap())
            .into_iter()
            .take(20)
        {
            let moves = position.legal_moves();
            let Some(&mv) = moves.get(usize::from(roll.index()) % moves.len().max(1)) else {
                break;
            };
            let next = position.play(mv).unwrap();
            match verdict(&next) {
                Some(true) => position = next,
                Some(false) => {
                    edges += 1;
                    for mv in next.legal_moves() {
                        assert_ne!(verdict(&next.play(mv).unwrap()), Some(true), "{mv}\n{next}");
                    }
                }
                None => break,
            }
        }
    }
    println!("{edges} losing moves");
    assert!(edges > 200);
}

/// Checks that `cards` stay where they are in the first `limit` positions that follow `start`.
fn assert_immovable(cards: &[Card], start: &Position, limit: usize) {
    let (mut seen, mut open) = (HashSet::new(), vec![start.clone()]);
    while let Some(position) = open.pop().filter(|_| seen.len() < limit) {
        for &card in cards {
            assert_eq!(position.locate(card), start.locate(card), "\n{start}");
        }
        let moves = position.legal_moves().into_iter();
        let next = moves.flat_map(|mv| position.play(mv));
        open.extend(next.filter(|next| seen.insert(next.clone())));
    }
}

#[test]
fn a_loss_that_the_relaxed_game_misses_still_has_a_cause() {
    for number in [2772, 3934, 4970, 7821, 9014, 96764] {
        let start = deal(Game::BritishCanister.rules(), number);
        let Verdict::Unwinnable(reason) = solve(&start, AMPLE) else {
            panic!("deal {number} is lost");
        };
        let cards = reason.blocked();
        assert_eq!(*reason.cause(), Cause::Immovable(cards.to_vec()));
        assert_immovable(cards, &start, 5_000 * sweep() as usize);
    }
}

#[test]
fn blocked_cards_never_move() {
    let all = every_house_rule(Game::BritishCanister);
    let mut explained = 0;
    for (&rules, number) in all.iter().cycle().zip(1..200 * sweep()) {
        let start = deal(rules, number);
        let Verdict::Unwinnable(reason) = solve(&start, Budget::states(20_000)) else {
            continue;
        };
        assert_immovable(reason.blocked(), &start, 200);
        let words = reason.to_string();
        assert!(
            reason
                .blocked()
                .iter()
                .all(|card| words.contains(&card.name()))
        );
        explained += u64::from(!reason.blocked().is_empty());
    }
    assert!(explained > 100 * sweep());
}

#[test]
fn slicing_changes_nothing() {
    for (position, _) in fixtures("british-canister")
        .step_by(10)
        .chain(fixtures("canister").take(5))
    {
        let budget = Budget::states(3_000);
        let (mut whole, mut sliced) = (
            Solver::new(&position, budget),
            Solver::new(&position, budget),
        );
        let verdict = std::iter::repeat_with(|| sliced.step(1)).find(Option::is_some);
        assert_eq!(verdict, Some(whole.step(u64::MAX)));
        assert_eq!(sliced.states(), whole.states());
    }
}

#[test]
fn little_memory_gives_the_right_verdict_or_none() {
    let mut verdicts = [0; 2];
    let limits = [0, 3_000, 50_000, 100_000].into_iter().cycle();
    for ((position, winnable), bytes) in fixtures("british-canister").zip(limits) {
        let mut solver = Solver::new(&position, AMPLE.memory(bytes)).without_shortening();
        let verdict = decided(&solver.step(u64::MAX).unwrap());
        assert_ne!(verdict, Some(!winnable), "\n{position}");
        assert!(solver.bytes() <= bytes);
        verdicts[usize::from(verdict.is_some())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}

#[test]
fn sifting_keeps_to_its_range_and_rules() {
    let british = Game::BritishCanister.rules();
    let kept = sift(british, 0..20_000);
    let (first, last) = (kept[0].get(), kept[kept.len() - 1].get());
    assert_eq!(sift(british, first..first + 1), kept[..1]);
    assert!(
        sift(british, first + 1..last)
            .iter()
            .all(|n| (first + 1..last).contains(&n.get()))
    );
    let any_space = british.with("spaces=any").unwrap();
    assert_eq!(
        sift(any_space, DealNumber::MAX.get() - 1..u64::MAX).len(),
        2
    );
}
