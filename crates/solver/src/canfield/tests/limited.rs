//! Holds the shortcuts for limited redeals to account, on positions where they make a difference.

use fairdeal_engine::{DealNumber, Game, Move, Position, Rules, shuffle};

use super::{
    NONE, PRUNINGS, assert_hopeful_along, check_against_the_plain_search, house_rules,
    loses_last_pass, loses_open_game, search,
};
use crate::canfield::board::{Board, Deal};
use crate::canfield::pruning::Pruning;
use crate::canfield::{Canfield, Real, hope};
use crate::search::{Outcome, Search};
use crate::testing::plain;
use crate::testing::sweep::{every_house_rule, sweep};

/// The rules that the page offers, in turn with every other that limits redeals.
fn limited_rules() -> impl Iterator<Item = Rules> {
    let usual = [
        "draw=1 redeals=1",
        "draw=1 redeals=2",
        "draw=1 redeals=0 build=any-suit",
        "draw=3 redeals=2",
    ];
    let mut all = every_house_rule(Game::Canfield);
    all.retain(|rules| rules.redeals().is_some());
    let mut lending = all.clone();
    lending.retain(|rules| rules.draw() == 1 && !rules.returns());
    let stride = |rules: Vec<Rules>| rules.into_iter().cycle().step_by(101);
    let others = stride(all).zip(stride(lending));
    (usual.map(house_rules).into_iter().cycle().zip(others))
        .flat_map(|(usual, (any, lending))| [usual, any, lending])
}

#[test]
fn agrees_with_the_plain_search() {
    let all: Vec<Rules> = limited_rules().take(300 * sweep() as usize).collect();
    check_against_the_plain_search(&all, all.len() as u64);
}

/// How often each shortcut had a say.
#[derive(Debug, Default)]
struct Tally {
    wins: u64,
    /// Wins that the race found only after a line that borrowed.
    wins_after_borrowing: u64,
    /// Losses that the plain search confirmed.
    losses: u64,
    /// Those of them that the loose game sees only by the order of the last pass.
    losses_by_order: u64,
    /// Losses that took fewer states because boards with more cards up beat others.
    sooner_by_more_up: u64,
    /// Losses that took other states because the open game kept the waste's deepest cards in order.
    changed_by_deep_waste: u64,
}

impl Tally {
    /// Whether `position` can be won, with every shortcut. A loss is tried again without any.
    fn wins(&mut self, position: &Position) -> bool {
        let mut bold = Canfield::with(position, u64::MAX, PRUNINGS[1]);
        bold.want_verdict_only();
        let on_loan = |search: &Canfield| match &search.real {
            Real::Race(race, _) => race.on_loan(),
            Real::Hunt(_) => 0,
        };
        let lent = on_loan(&bold);
        match bold.run(5_000) {
            Some(Outcome::Won(line)) => {
                assert_hopeful_along(position.clone(), &line);
                for ordered in [5, 10, 16]
                    .into_iter()
                    .filter(|_| position.redeals_left() == Some(0))
                {
                    assert!(
                        !loses_open_game(position, PRUNINGS[1], ordered),
                        "\n{position}"
                    );
                }
                self.wins += 1;
                self.wins_after_borrowing += u64::from(on_loan(&bold) != lent);
                return true;
            }
            Some(Outcome::Lost(_)) => {
                self.confirm_loss(position);
                self.compare_loss(position, bold.states());
            }
            _ => {}
        }
        false
    }

    /// Tries a loss that took `states` again, without one shortcut at a time.
    fn compare_loss(&mut self, position: &Position, states: u64) {
        let states_with = |more_up, deep_waste| {
            let pruning = Pruning {
                more_up,
                deep_waste,
                ..PRUNINGS[1]
            };
            let mut search = Canfield::with(position, u64::MAX, pruning);
            assert!(
                !matches!(search.run(20_000), Some(Outcome::Won(_))),
                "\n{position}"
            );
            search.states()
        };
        self.sooner_by_more_up += u64::from(states_with(false, true) > states);
        self.changed_by_deep_waste += u64::from(states_with(true, false) != states);
    }

    fn confirm_loss(&mut self, position: &Position) {
        assert!(search(position, NONE, 4_000).is_err(), "\n{position}");
        let plainly = plain::winnable(position, 500);
        assert_ne!(plainly, Some(true), "\n{position}");
        if plainly.is_some() {
            let (deal, board) = (
                Deal::new(position, Pruning::ALL, None),
                Board::new(position),
            );
            let needs_order = hope::dead_end(&deal, &board).is_none();
            self.losses += 1;
            self.losses_by_order += u64::from(needs_order && loses_last_pass(&deal, &board));
        }
    }
}

/// Plays whole deals at random, but never out of a win. Draws use up the slack, so the walk comes
/// to the edge of winning, where a shortcut that is too bold would call a position lost.
#[test]
fn no_move_is_called_lost_that_can_be_won() {
    let mut tally = Tally::default();
    for (rules, seed) in limited_rules().zip(1..=60 * sweep()) {
        let number = DealNumber::new(seed).unwrap();
        let mut position = Position::deal(rules, number);
        let rolls = shuffle(number).into_iter().cycle().take(150);
        for roll in rolls.map(|card| usize::from(card.index())) {
            let mut moves = position.legal_moves();
            let first = roll % moves.len().max(1);
            moves.rotate_left(first);
            if roll % 3 == 0 {
                moves.sort_by_key(|&mv| mv != Move::Draw);
            }
            let mut next = moves.into_iter().map(|mv| position.play(mv).unwrap());
            let Some(next) = next.find(|next| tally.wins(next)) else {
                break;
            };
            position = next;
        }
    }
    println!("{tally:?}");
    assert!(tally.wins_after_borrowing > 50 * sweep());
    assert!(tally.losses > 50 * sweep() && tally.losses_by_order > 10 * sweep());
    assert!(tally.sooner_by_more_up > sweep() && tally.changed_by_deep_waste > 10 * sweep());
}
