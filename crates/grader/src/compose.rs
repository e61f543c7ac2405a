//! Composes a Canister deal: starts from a shuffle and swaps cards until the grading player's
//! score is the one wanted.
//!
//! This is annealing. A deck's cost is the number of cards that the player leaves on the table,
//! plus a charge for looking unlike the shuffle that it began as. Costs are in hundredths of a
//! card, and are integers so that every machine composes the same deals.

use fairdeal_engine::{Card, DealNumber, Position, Rules, shuffle};

use crate::band::Band;
use crate::dice::Dice;
use crate::looks::Looks;
use crate::players::{CanisterBoard, grading, needs_thought};

type Deck = [Card; 52];

/// How many swaps are tried before a climb is abandoned.
const SWAPS: u32 = 20_000;
/// How many games estimate a deck's cost.
const TRIAL_GAMES: u8 = 8;
/// The most that an accepted swap may add to the cost.
const HEAT: u32 = 200;
/// The charge for drifting one standard deviation on one measure of looks.
const DRIFT_CHARGE: i32 = 60;
/// How far over its limit a first game may fall before the rest of the trial is skipped.
const BAD_LUCK: i32 = 1000;
/// Added to the cost at each rejection, so that one lucky estimate cannot stall the climb.
const THAW: i32 = 2;
/// Added to the cost of a deck that is too easy, to let the climb back down.
const OVERSHOOT: i32 = 500;

fn columns(deck: &Deck) -> impl Iterator<Item = &[Card]> {
    deck[..28].chunks(7).chain(deck[28..].chunks(6))
}

/// One climb, from a shuffle of its own. The grading player has won any deck that it returns.
pub(crate) fn compose(rules: Rules, band: &Band, dice: &mut Dice) -> Option<Deck> {
    let mut deck = shuffle(DealNumber::from_random(dice.bits()));
    let original = Looks::of(columns(&deck));
    if !original.is_ordinary() {
        return None;
    }
    let mut cost = 52 * 100;
    for _ in 0..SWAPS {
        let mut swapped = deck;
        swapped.swap(dice.roll(52) as usize, dice.roll(52) as usize);
        let looks = Looks::of(columns(&swapped));
        if !looks.is_ordinary() {
            continue;
        }
        let drift = looks.distance(original) * DRIFT_CHARGE / 100;
        let limit = cost + dice.roll(HEAT) as i32 - drift;
        let Some(trial) = Trial::within(limit, &CanisterBoard::new(rules, columns(&swapped)), dice)
        else {
            cost += THAW;
            continue;
        };
        deck = swapped;
        cost = trial.cost + drift;
        if trial.wins > 0 && (trial.wins + 1) >= band.lowest() / (grading::GAMES / TRIAL_GAMES) {
            let deal = Position::from_deck(rules, &deck)?;
            let score = grading::score(&deal);
            if band.admits(&deal, score) && needs_thought(&deal) {
                return Some(deck);
            }
            cost += OVERSHOOT * i32::from(score > band.highest());
        }
    }
    None
}

/// The result of a few games of one deck.
struct Trial {
    cost: i32,
    wins: u8,
}

impl Trial {
    /// `None` as soon as the cost is plainly over `limit`, which for most swaps takes one game.
    fn within(limit: i32, board: &CanisterBoard, dice: &mut Dice) -> Option<Trial> {
        let (mut left_in_all, mut trial) = (0, Trial { cost: 0, wins: 0 });
        for game in 0..TRIAL_GAMES {
            let left = grading::cards_left(board, game, dice);
            let (played, all) = (i32::from(game) + 1, i32::from(TRIAL_GAMES));
            left_in_all += i32::from(left);
            trial.wins += u8::from(left == 0);
            trial.cost = 100 * left_in_all / played;
            if trial.cost > limit + BAD_LUCK * (all - played) / (played * all) {
                return None;
            }
        }
        Some(trial)
    }
}
