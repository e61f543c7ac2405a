//! Players that stand in for people. None sees a face-down card, and none undoes a move.

mod board;
mod canfield;
mod canister;
mod face_up;
pub(crate) mod grading;
mod mood;
mod simple;

use fairdeal_engine::Position;

pub(crate) use board::CanisterBoard;
pub(crate) use simple::simple_player_wins;

use crate::dice::Dice;
use canister::Manner;

/// In how many of 32 games a fresh Canister deal is won in `manner`.
fn wins_of_32(deal: &Position, manner: Manner) -> usize {
    let board = CanisterBoard::new(deal.rules(), deal.columns());
    let mut dice = Dice::new(0);
    let games = (0..32).map(|_| board.play_out(manner, &mut dice));
    games.filter(|&left| left == 0).count()
}

/// Whether a fresh Canister deal defeats play with no thought: always taking the first useful move
/// from the left loses, so does the first from the right, and so does one at random at least half
/// of the time. All three play up whatever can go, so foundation moves alone lose too.
pub(crate) fn needs_thought(deal: &Position) -> bool {
    wins_of_32(deal, Manner::FromLeft) == 0
        && wins_of_32(deal, Manner::FromRight) == 0
        && wins_of_32(deal, Manner::Random) <= 16
}

/// Whether a fresh Canister deal leaves room for blunders that the grading player is too sound to
/// make, such as wasting a space: useful moves at random win it one time in four.
pub(crate) fn forgives_blunders(deal: &Position) -> bool {
    wins_of_32(deal, Manner::Random) >= 8
}
