//! The grading player. It weighs what each move frees against what it covers, and is swayed by
//! whim, as people are.

use fairdeal_engine::{Layout, Position};

use super::board::CanisterBoard;
use super::canfield;
use super::canister::Manner;
use super::mood::Mood;
use crate::dice::Dice;

/// How many games of a deal make its score.
pub(crate) const GAMES: u8 = 64;

/// How many cards the player leaves in a Canister's columns: 0 for a win.
pub(crate) fn cards_left(board: &CanisterBoard, game: u8, dice: &mut Dice) -> u8 {
    board.play_out(Manner::Weighing(Mood::of_game(game)), dice)
}

/// Whether each game of a fresh deal is won, the same on every run.
pub(crate) fn games(deal: &Position) -> impl Iterator<Item = bool> {
    let rules = deal.rules();
    let board =
        (rules.layout() == Layout::Canister).then(|| CanisterBoard::new(rules, deal.columns()));
    let mut dice = Dice::new(0);
    (0..GAMES).map(move |game| match &board {
        Some(board) => cards_left(board, game, &mut dice) == 0,
        None => canfield::wins(deal, Mood::of_game(game), &mut dice),
    })
}

/// How many of its [`GAMES`] games of a fresh deal the grading player wins.
pub(crate) fn score(deal: &Position) -> u8 {
    games(deal).map(u8::from).sum()
}
