//! Holds each shortcut against the plain search, and the whole against known answers.

use fairdeal_cases::cases;
use fairdeal_engine::{Card, DealNumber, Game, Layout, Position, Rank, Rules, Setup, shuffle};

use super::{MostUp, Pruning, Score};
use crate::Budget;
use crate::testing::plain;
use crate::testing::sweep::{every_house_rule, sweep};

const NONE: Pruning = Pruning {
    safe_cards: false,
    earlier_waste: false,
    loose_game: false,
    talon_order: false,
    run_count: false,
    solver_from_turn: u64::MAX,
};

/// No shortcut, all but the search for a win, and then each without the others.
#[rustfmt::skip]
const PRUNINGS: [Pruning; 7] = [
    NONE,
    Pruning { solver_from_turn: u64::MAX, ..Pruning::ALL },
    Pruning { safe_cards: true, ..NONE },
    Pruning { earlier_waste: true, ..NONE },
    Pruning { loose_game: true, ..NONE },
    Pruning { loose_game: true, talon_order: true, ..NONE },
    Pruning { loose_game: true, run_count: true, ..NONE },
];

fn deal(rules: Rules, number: u64) -> Position {
    Position::deal(rules, DealNumber::new(number).unwrap())
}

fn canfield(settings: &[&str]) -> Rules {
    (settings.iter()).fold(Game::Canfield.rules(), |rules, s| rules.with(s).unwrap())
}

/// The score, once its line has been replayed.
fn score(position: &Position, budget: Budget, pruning: Pruning) -> Score {
    let score = MostUp::with(position, budget, pruning).step(u64::MAX);
    let (score, mut end) = (score.unwrap(), position.clone());
    score.moves.iter().for_each(|&mv| end.apply(mv).unwrap());
    assert_eq!(end.cards_up(), score.cards_up, "{position}");
    score
}

/// Checks every switch against `most`, and that each step of the best line leaves it in reach.
fn agree(position: &Position, most: u8) {
    let budget = Budget::states(2_000_000);
    let best = score(position, budget, Pruning::ALL);
    assert_eq!(best.at_most, most, "{position}");
    // A large sweep meets the odd win that the budget is too small to find.
    let may_be_missed = most == 52 && sweep() > 1;
    assert!(best.cards_up == most || may_be_missed, "{position}");
    for pruning in PRUNINGS {
        if most == 52 {
            // Without the search for a win, it may wander for long. It must not rule the win out.
            let found = score(position, Budget::states(20_000), pruning);
            assert_eq!(found.at_most, 52, "{pruning:?}\n{position}");
        } else {
            let found = score(position, budget, pruning);
            let ends = (found.cards_up, found.at_most);
            assert_eq!(ends, (most, most), "{pruning:?}\n{position}");
        }
    }
    let mut later = position.clone();
    for mv in best.moves {
        later.apply(mv).unwrap();
        let ceiling = MostUp::new(&later, budget).dive.ceiling;
        assert!(ceiling >= best.cards_up, "{later}");
    }
}

/// A seeded position with some suits well on, after a few random moves.
fn position_in_play(rules: Rules, seed: u64) -> Position {
    let deck = |salt: u64| shuffle(DealNumber::new(seed * 2 + salt).unwrap());
    let mut dice = deck(1).into_iter().map(Card::index).cycle();
    let mut roll = |sides: usize| usize::from(dice.next().unwrap()) % sides;

    let mut setup = Setup::new(rules);
    let is_canfield = rules.layout() == Layout::Canfield;
    setup.base = Rank::ACE.up(if is_canfield { roll(13) as u8 } else { 0 });
    let heights = [(); 4].map(|()| roll(13).saturating_sub(3) as u8);
    let mut rest = Vec::new();
    for card in deck(2) {
        let (height, rank) = (heights[card.suit() as usize], card.rank().above(setup.base));
        if rank >= height {
            rest.push(card);
        } else if rank + 1 == height {
            setup.foundations.push(card);
        }
    }
    let depth = if is_canfield {
        1
    } else {
        rest.len().div_ceil(8)
    };
    for column in &mut setup.columns {
        *column = rest.split_off(rest.len().saturating_sub(depth));
    }
    setup.reserve = rest.split_off(rest.len() - roll(rest.len().min(13) + 1));
    setup.stock = rest;

    let mut position = setup.validate().unwrap();
    for _ in 0..roll(26) {
        let moves = position.legal_moves();
        if !moves.is_empty() {
            position.apply(moves[roll(moves.len())]).unwrap();
        }
    }
    position
}

#[test]
fn the_known_answers_are_found_with_each_shortcut() {
    for case in cases("most-up.txt") {
        let position: Position = case.text.parse().unwrap();
        agree(&position, case.note("most").parse().unwrap());
    }
}

#[test]
fn it_agrees_with_the_plain_search_under_every_house_rule() {
    for (game, positions) in [(Game::Canfield, 1), (Game::BritishCanister, 12)] {
        let (mut seed, mut improved) = (0, 0);
        for rules in every_house_rule(game) {
            for _ in 0..positions * sweep() {
                seed += 1;
                let position = position_in_play(rules, seed);
                if let Some(most) = plain::most_up(&position, 400 * sweep().min(10) as usize) {
                    agree(&position, most);
                    improved += u64::from(position.cards_up() < most && most < 52);
                }
            }
        }
        println!("{game}: {improved} of {seed} positions gain cards without a win");
        assert!(improved * 20 > seed);
    }
}

#[test]
fn whole_deals_score_the_same_with_no_shortcut() {
    let mut compared = 0;
    for settings in [["draw=1", "redeals=0"], ["draw=3", "redeals=2"]] {
        for number in 1..=30 * sweep() {
            let position = deal(canfield(&settings), number);
            let slow = score(&position, Budget::states(50_000 * sweep().min(10)), NONE);
            let quick = score(&position, Budget::states(200_000), Pruning::ALL);
            assert!(slow.cards_up <= quick.at_most, "{position}");
            assert!(quick.cards_up <= slow.at_most, "{position}");
            compared += u64::from(slow.is_proven() && quick.is_proven());
        }
    }
    assert!(compared > 20 * sweep());
}

#[test]
fn a_limit_leaves_a_legal_line_and_no_proof() {
    let position = deal(Game::Canfield.rules(), 2);
    let whole = score(&position, Budget::states(u64::MAX), Pruning::ALL);
    assert_eq!((whole.cards_up, whole.is_proven()), (52, true));
    let memory = Budget::states(u64::MAX).memory(500);
    for budget in [Budget::states(0), Budget::states(30), memory] {
        let cut = score(&position, budget, Pruning::ALL);
        assert_eq!((cut.at_most, cut.is_proven()), (52, false));
    }
}

#[test]
fn slices_change_nothing() {
    for number in 1..=8 {
        let position = deal(canfield(&["draw=1", "redeals=1"]), number);
        let budget = Budget::states(30_000);
        let mut search = MostUp::new(&position, budget);
        let sliced = std::iter::repeat_with(|| search.step(7)).flatten().next();
        assert_eq!(sliced, Some(score(&position, budget, Pruning::ALL)));
    }
}
