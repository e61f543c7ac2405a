//! The grading player. It weighs what each move frees against what it covers, and is swayed by
//! whim, as people are.

use fairdeal_engine::{Layout, Position};

use super::canister::Style;
use super::{Table, canfield};
use crate::dice::Dice;

/// How many games of a deal make its score.
pub(crate) const GAMES: u8 = 64;

/// How the player feels in one game.
#[derive(Clone, Copy)]
pub(super) struct Mood {
    /// The most that chance adds to a move's worth.
    pub whim: u32,
    /// It may hold a card back, and sees when two moves together uncover one.
    pub patient: bool,
}

impl Mood {
    /// From careful to slapdash in turn, so that a deal which suits only one way of playing cannot
    /// score well.
    pub fn of_game(game: u8) -> Mood {
        const MOODS: [(u32, bool); 4] = [(30, true), (60, false), (100, true), (300, false)];
        let (whim, patient) = MOODS[usize::from(game) % MOODS.len()];
        Mood { whim, patient }
    }
}

/// How many cards the player leaves in a Canister's columns: 0 for a win.
pub(crate) fn cards_left(table: &Table, game: u8, dice: &mut Dice) -> u8 {
    table.play_out(Style::Weighing(Mood::of_game(game)), dice)
}

/// Whether each game of a fresh deal is won, the same on every run.
pub(crate) fn games(deal: &Position) -> impl Iterator<Item = bool> {
    let rules = deal.rules();
    let table = (rules.layout() == Layout::Canister).then(|| Table::new(rules, deal.columns()));
    let mut dice = Dice::new(0);
    (0..GAMES).map(move |game| match &table {
        Some(table) => cards_left(table, game, &mut dice) == 0,
        None => canfield::wins(deal, Mood::of_game(game), &mut dice),
    })
}

/// How many of its [`GAMES`] games of a fresh deal the grading player wins.
pub(crate) fn score(deal: &Position) -> u8 {
    games(deal).map(u8::from).sum()
}
