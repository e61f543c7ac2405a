//! Players that stand in for people. None sees a face-down card, and none undoes a move.

mod canfield;
mod canister;
pub(crate) mod grading;
mod seen;
mod simple;
mod table;

use fairdeal_engine::Position;

pub(crate) use simple::simple_player_wins;
pub(crate) use table::Table;

use crate::dice::Dice;
use canister::Style;

/// In how many of 32 games a fresh Canister deal is won in `style`.
fn wins_of_32(deal: &Position, style: Style) -> usize {
    let table = Table::new(deal.rules(), deal.columns());
    let mut dice = Dice::new(0);
    let games = (0..32).map(|_| table.play_out(style, &mut dice));
    games.filter(|&left| left == 0).count()
}

/// Whether a fresh Canister deal defeats play with no thought: always taking the first useful move
/// from the left loses, so does the first from the right, and so does one at random at least half
/// of the time. All three play up whatever can go, so foundation moves alone lose too.
pub(crate) fn needs_thought(deal: &Position) -> bool {
    wins_of_32(deal, Style::FromLeft) == 0
        && wins_of_32(deal, Style::FromRight) == 0
        && wins_of_32(deal, Style::Random) <= 16
}

/// Whether a fresh Canister deal leaves room for blunders that the grading player is too sound to
/// make, such as wasting a space: useful moves at random win it one time in four.
pub(crate) fn forgives_blunders(deal: &Position) -> bool {
    wins_of_32(deal, Style::Random) >= 8
}
