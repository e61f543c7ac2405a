//! Holds each shortcut against the plain search, and against wins that the engine has replayed.

mod limited;

use std::collections::HashSet;

use fairdeal_engine::{Card, DealNumber, Game, Move, Position, Rank, Rules, Setup, Suit, shuffle};

use super::board::{Board, Deal};
use super::cards::DECK;
use super::oracle::Oracle;
use super::pruning::Pruning;
use super::{Canfield, explain, hope, open, steps};
use crate::memory::Meter;
use crate::search::{Outcome, Search, Work};
use crate::testing::plain;
use crate::testing::sweep::{every_house_rule, sweep};
use crate::{Budget, Cause, Verdict, solve};

const NONE: Pruning = Pruning {
    safe_cards: false,
    one_order: false,
    loose_game: false,
    talon_order: false,
    run_count: false,
    revisits_after: u64::MAX,
    open_game_from_turn: u64::MAX,
    ask_always_from_turn: u64::MAX,
    cards_back: false,
    last_pass: false,
    loans: false,
    more_up: false,
    deep_waste: false,
};

/// Quick enough to win whole deals, without the open and loose games.
const TRUSTED: Pruning = Pruning {
    safe_cards: true,
    one_order: true,
    ..NONE
};

/// Every shortcut together, then none, then each without the others.
#[rustfmt::skip]
const PRUNINGS: [Pruning; 17] = [
    Pruning::ALL,
    Pruning { revisits_after: 0, open_game_from_turn: 0, ask_always_from_turn: 0, ..Pruning::ALL },
    NONE,
    Pruning { safe_cards: true, ..NONE },
    Pruning { one_order: true, ..NONE },
    Pruning { loose_game: true, ..NONE },
    Pruning { loose_game: true, talon_order: true, ..NONE },
    Pruning { loose_game: true, run_count: true, ..NONE },
    Pruning { revisits_after: 0, ..NONE },
    Pruning { open_game_from_turn: 0, ..NONE },
    Pruning { ask_always_from_turn: 0, ..NONE },
    Pruning { ask_always_from_turn: 0, cards_back: true, ..NONE },
    Pruning { loose_game: true, last_pass: true, ..NONE },
    Pruning { loose_game: true, last_pass: true, run_count: true, ..NONE },
    Pruning { loans: true, ..NONE },
    Pruning { loans: true, more_up: true, ..NONE },
    Pruning { ask_always_from_turn: 0, deep_waste: true, ..NONE },
];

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
    setup
        .foundations
        .retain(|card| card.rank().above(base) + 1 == height(card));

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

/// The line that the search wins by, which the engine has replayed; or `Err(true)` for a loss.
fn search(position: &Position, pruning: Pruning, states: u64) -> Result<Vec<Move>, bool> {
    let mut search = Canfield::with(position, u64::MAX, pruning);
    search.want_verdict_only();
    match search.run(states) {
        Some(Outcome::Won(line)) => {
            let end = (line.iter()).try_fold(position.clone(), |before, &mv| before.play(mv));
            assert!(end.is_ok_and(|end| end.is_won()), "{pruning:?}\n{position}");
            Ok(line)
        }
        outcome => Err(outcome.is_some()),
    }
}

/// Whether the open game with so many `ordered` cards applies, and is proven lost.
fn loses_open_game(position: &Position, pruning: Pruning, ordered: u8) -> bool {
    let mut oracle = Oracle::chain(position, pruning, &[ordered]).unwrap();
    !open::ladder(position).is_empty()
        && ask(&mut oracle, &Board::new(position), 300) == Some(false)
}

fn ask(oracle: &mut Oracle, board: &Board, until: u64) -> Option<bool> {
    let mut work = Work { done: 0, until };
    oracle
        .wins(board, &mut work, &mut Meter::new(u64::MAX))
        .ok()?
}

/// The engine replays every win, so it is the losses that the plain search has to confirm.
fn check_against_the_plain_search(all: &[Rules], count: u64) {
    let (mut wins, mut losses) = (0, 0);
    for (&rules, seed) in all.iter().cycle().zip(0..count) {
        let position = small_position(rules, seed);
        let results = PRUNINGS.map(|pruning| search(&position, pruning, 1_000));
        let won = results.iter().any(Result::is_ok);
        let lost = results.contains(&Err(true))
            || (0..7).any(|ordered| loses_open_game(&position, PRUNINGS[1], ordered));
        assert!(!(won && lost), "{results:?}\n{position}");
        wins += u64::from(won);
        if lost {
            let plainly = plain::winnable(&position, 2_000);
            assert_ne!(plainly, Some(true), "{results:?}\n{position}");
            losses += u64::from(plainly.is_some());
        }
    }
    println!("of {count}, {wins} wins were replayed and {losses} losses confirmed");
    assert!(wins > count / 10 && losses > count / 10);
}

#[test]
fn agrees_with_the_plain_search() {
    check_against_the_plain_search(&[Game::Canfield.rules()], 600 * sweep());
}

#[test]
fn agrees_with_the_plain_search_under_every_house_rule() {
    let all = every_house_rule(Game::Canfield);
    check_against_the_plain_search(&all, all.len() as u64 * sweep());
}

fn house_rules(settings: &str) -> Rules {
    let with = |rules: Rules, setting| rules.with(setting).unwrap();
    settings.split(' ').fold(Game::Canfield.rules(), with)
}

#[test]
fn agrees_with_the_plain_search_when_nothing_refills() {
    let all = ["any", "kings", "waste"].map(|by| house_rules(&format!("refill=no spaces={by}")));
    check_against_the_plain_search(&all, 300 * sweep());
}

/// A cause speaks of every line, and not only of those that might have won.
#[test]
fn no_line_gets_past_the_cause_of_a_loss() {
    let all = every_house_rule(Game::Canfield);
    let (mut checked, mut unrefilled) = (0, 0);
    for (&rules, seed) in all.iter().cycle().zip(0..all.len() as u64 * sweep()) {
        let start = small_position(rules, seed);
        let cause = explain::cause(&Deal::new(&start, Pruning::ALL, None), &Board::new(&start));
        let holds = |position: &Position| match cause {
            Cause::BuriedBase(base) => {
                (position.columns()).any(|cards| cards.iter().rev().skip(1).any(|&c| c == base))
            }
            Cause::StuckReserve(card) => position.reserve().last() == Some(&card),
            _ => !position.reserve().is_empty(),
        };
        if cause == Cause::Exhausted {
            continue;
        }
        let (mut met, mut open) = (HashSet::new(), vec![start.clone()]);
        while let Some(position) = open.pop().filter(|_| met.len() < 500) {
            assert!(holds(&position), "{cause:?}\n{start}\n{position}");
            let moves = position.legal_moves().into_iter();
            let next = moves.map(|mv| position.play(mv).unwrap());
            open.extend(next.filter(|next| met.insert(next.clone())));
        }
        checked += 1;
        unrefilled += u64::from(!rules.refills());
    }
    println!("{checked} causes, {unrefilled} of them with no refill");
    assert!(unrefilled > 50 * sweep() && checked - unrefilled > 50 * sweep());
}

/// Small positions seldom fill the columns, so this plays whole deals. It strays at random for as
/// long as a search without the shortcuts in question still wins, which leads to the edge of
/// winning, where a shortcut that is too bold would call the position lost.
#[test]
fn no_shortcut_loses_a_whole_deal_that_can_be_won() {
    let standard = Game::Canfield.rules();
    let all = every_house_rule(Game::Canfield);
    let superior = house_rules("refill=no spaces=any");
    let unlimited = |rules: &&Rules| rules.redeals().is_none() && !rules.returns();
    let mixed = (all.iter().filter(unlimited).cycle().step_by(7))
        .zip(all.iter().cycle().step_by(101))
        .flat_map(|(&usual, &any)| [standard, usual, any, superior]);
    let mut checked = 0;
    for (rules, seed) in mixed.zip(1..=80 * sweep()) {
        let number = DealNumber::new(seed).unwrap();
        let mut position = Position::deal(rules, number);
        for roll in shuffle(number).into_iter().chain(shuffle(number)) {
            let moves = position.legal_moves();
            let Some(&mv) = moves.get(usize::from(roll.index()) % moves.len().max(1)) else {
                break;
            };
            let next = position.play(mv).unwrap();
            if mv == Move::Draw {
                position = next;
            } else if let Ok(line) = search(&next, TRUSTED, 1_500) {
                position = next;
                assert_ne!(
                    search(&position, PRUNINGS[1], 1_500),
                    Err(true),
                    "\n{position}"
                );
                for ordered in [0, 2, 5, 9, 14] {
                    let lost = loses_open_game(&position, PRUNINGS[1], ordered);
                    assert!(!lost, "{ordered} ordered\n{position}");
                }
                assert_hopeful_along(position.clone(), &line);
                checked += 1;
            } else if checked % 4 == 0 && search(&position, TRUSTED, 1_500).is_err() {
                break;
            }
        }
    }
    println!("{checked} winnable positions");
    assert!(checked > 100 * sweep());
}

/// One oracle answers for a whole game, so what it has noted of lost boards is put to use on their
/// neighbours, with cards from the hand lying wherever the real game left them.
#[test]
fn the_oracle_gives_up_no_board_that_can_be_won() {
    let standard = Game::Canfield.rules();
    let all = every_house_rule(Game::Canfield);
    let deal = |rules, seed| Position::deal(rules, DealNumber::new(seed).unwrap());
    let has_oracles =
        |rules: &&Rules| rules.redeals().is_none() && open::ladder(&deal(**rules, 1)).len() > 1;
    let mixed = (all.iter().filter(has_oracles).cycle()).flat_map(|&other| [standard, other]);
    let (mut kept, mut given_up) = (0, 0);
    for (rules, seed) in mixed.zip(1..=32 * sweep()) {
        let start = deal(rules, seed);
        let mut oracle = Oracle::chain(&start, Pruning::ALL, open::ladder(&start)).unwrap();
        let (deal, mut board) = (Deal::new(&start, NONE, None), Board::new(&start));
        let mut route = Vec::new();
        'game: for roll in shuffle(DealNumber::new(seed).unwrap()) {
            let (mut steps, mut winning) = (Vec::new(), Vec::new());
            steps::list(&deal, &board, None, &mut steps);
            for step in steps {
                let mut next = board;
                next.play(&deal, step);
                let line = explain::line(&start, &[&route[..], &[step]].concat());
                let position = (line.iter()).fold(start.clone(), |at, &mv| at.play(mv).unwrap());
                let is_won = search(&position, TRUSTED, 1_000).is_ok();
                let Some(has_hope) = ask(&mut oracle, &next, 5_000) else {
                    break 'game;
                };
                assert!(has_hope || !is_won, "{line:?}\n{start}");
                kept += u64::from(is_won);
                given_up += u64::from(!has_hope);
                winning.extend(is_won.then_some(step));
            }
            let Some(&step) = winning.get(usize::from(roll.index()) % winning.len().max(1)) else {
                break;
            };
            board.play(&deal, step);
            route.push(step);
        }
    }
    println!("{kept} winnable boards kept, {given_up} given up");
    assert!(kept > 500 * sweep() && given_up > 50 * sweep());
}

/// A card can cross between twins and back, so a search meets boards that fail only because they
/// lead back to one that it has not finished. They must not be noted as lost.
#[test]
fn the_oracle_calls_a_board_won_just_when_a_step_wins() {
    // With cards taken back, a question is about a better board than the one given.
    let pruning = Pruning {
        cards_back: false,
        ..Pruning::ALL
    };
    let (mut wins, mut losses) = (0, 0);
    for seed in 1..=200 * sweep() {
        let start = Position::deal(Game::Canfield.rules(), DealNumber::new(seed).unwrap());
        let mut oracle = Oracle::chain(&start, pruning, &[3]).unwrap();
        let deal = Deal::new(&start, pruning, Some(3));
        let mut boards = vec![Board::new(&start).opened(&deal)];
        for roll in (1..2_000_usize).map(|turn| turn * 7_919) {
            let (board, mut steps) = (boards[roll % boards.len()], Vec::new());
            open::list(&deal, &board, &mut steps);
            let children = steps.iter().map(|&step| {
                let mut child = board;
                open::play(&deal, &mut child, step, |_| ());
                child
            });
            let family: Vec<Board> = [board].into_iter().chain(children).collect();
            let answers = family.iter().map(|board| ask(&mut oracle, board, 2_000));
            let Some(answers) = answers.collect::<Option<Vec<bool>>>() else {
                break;
            };
            let is_over = board.up | board.hand(&deal) == DECK;
            assert_eq!(
                answers[0],
                is_over || answers[1..].contains(&true),
                "deal {seed}"
            );
            *(if answers[0] { &mut wins } else { &mut losses }) += 1;
            if answers[0] {
                boards.drain(..boards.len().saturating_sub(50));
                boards.extend(&family[1..]);
            }
        }
    }
    println!("{wins} wins and {losses} losses agree");
    assert!(wins > 30_000 * sweep() && losses > 10_000 * sweep());
}

fn loses_last_pass(deal: &Deal, board: &Board) -> bool {
    board.redeals == Some(0) && hope::Loose::new(deal, board).loses_last_pass()
}

fn assert_hopeful_along(mut position: Position, line: &[Move]) {
    for &mv in line {
        position.apply(mv).unwrap();
        if mv != Move::Draw {
            let (deal, board) = (
                Deal::new(&position, Pruning::ALL, None),
                Board::new(&position),
            );
            assert!(hope::dead_end(&deal, &board).is_none(), "\n{position}");
            assert!(!loses_last_pass(&deal, &board), "\n{position}");
        }
    }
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
