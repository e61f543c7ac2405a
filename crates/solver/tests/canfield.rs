//! The Canfield search against known verdicts and against the plain search.

mod plain;

use fairdeal_engine::{Card, DealNumber, Game, Position, Rank, Rules, Setup, Suit, shuffle};
use fairdeal_solver::{Budget, Verdict, solve};

fn decided(verdict: &Verdict) -> Option<bool> {
    match verdict {
        Verdict::Winnable(_) => Some(true),
        Verdict::Unwinnable(_) => Some(false),
        Verdict::Unknown => None,
    }
}

#[test]
fn agrees_with_the_fixtures() {
    for file in ["verdicts-canfield.txt", "traps.txt"] {
        for case in fairdeal_cases::cases(file) {
            let verdict = solve(&case.text.parse().unwrap(), Budget::states(20_000_000));
            let expected = case.note("verdict") == "winnable";
            assert_eq!(decided(&verdict), Some(expected), "{}", case.text);
        }
    }
}

fn every_house_rule() -> Vec<Rules> {
    let standard = Game::Canfield.rules();
    standard.settings().fold(vec![standard], |all, (key, _)| {
        let vary = |rules: Rules| {
            let values = rules.values(key).into_iter();
            values.map(move |value| rules.with(&format!("{key}={value}")).unwrap())
        };
        all.into_iter().flat_map(vary).collect()
    })
}

/// A seeded position with few cards left, mostly in the reserve so that many are lost.
fn small_position(rules: Rules, seed: u64) -> Position {
    let deck = |salt: u64| shuffle(DealNumber::new(seed * 2 + salt).unwrap());
    let mut dice = deck(1).into_iter().map(|card| card.index());
    let mut roll = |sides: u8| dice.next().unwrap() % sides;

    let mut setup = Setup::new(rules);
    setup.base = Rank::ACE.up(roll(13));
    // One suit is sometimes far behind, so that base cards and wrapping come into play.
    let mut heights = Suit::ALL.map(|_| 6 + roll(8));
    if roll(2) == 0 {
        heights = heights.map(|height| (height + 2).min(13));
        heights[usize::from(roll(4))] = roll(2);
    }
    let (up, mut rest): (Vec<Card>, Vec<Card>) = (deck(2).into_iter())
        .partition(|card| card.rank().above(setup.base) < heights[card.suit() as usize]);
    let is_top = |card: &Card| card.rank().above(setup.base) + 1 == heights[card.suit() as usize];
    setup.foundations = up.into_iter().filter(is_top).collect();
    for column in &mut setup.columns {
        column.extend(rest.pop());
    }
    setup.stock = rest.split_off(rest.len() * usize::from(roll(4)) / 4);
    setup.reserve = rest;

    let mut position = setup.validate().unwrap();
    for _ in 0..roll(8) {
        let moves = position.legal_moves();
        if !moves.is_empty() {
            position
                .apply(moves[usize::from(roll(52)) % moves.len()])
                .unwrap();
        }
    }
    position
}

/// `FAIRDEAL_SWEEP=100` tries a hundred times as many positions.
#[test]
fn agrees_with_the_plain_search_under_every_house_rule() {
    let scale = std::env::var("FAIRDEAL_SWEEP").map_or(1, |scale| scale.parse().unwrap());
    let all = every_house_rule();
    let mut compared = [0; 2];
    for (&rules, seed) in all.iter().cycle().zip(0..all.len() as u64 * 8 * scale) {
        let position = small_position(rules, seed);
        if let Some(expected) = plain::winnable(&position, 5_000) {
            let verdict = solve(&position, Budget::states(5_000_000));
            assert_eq!(decided(&verdict), Some(expected), "\n{position}");
            compared[usize::from(expected)] += 1;
        }
    }
    println!("{} lost and {} won", compared[0], compared[1]);
    assert!(compared.iter().all(|&count| count > 200 * scale));
}
