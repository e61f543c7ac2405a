//! How readily each move comes to a program's mind.

use fairdeal_coach::natural::appeal;
use fairdeal_engine::{Card, Move, Pile, Position};

use crate::explore::distinct_moves;
use crate::goal::{Goal, home};

/// The moves in `position`, each with its weight. A `goal` that is known draws the eye.
pub fn urges(position: &Position, goal: Option<Goal>) -> Vec<(Move, u32)> {
    let wanted = goal.map_or(Vec::new(), |goal| wanted(position, goal));
    let lids: Vec<Card> = wanted
        .iter()
        .flat_map(|&card| over(position, card))
        .copied()
        .collect();
    let is_parent = |&card: &Card| lids.iter().any(|&lid| position.builds_on(lid, card));
    let focus = |mv: Move| match mv.card() {
        None if wanted
            .iter()
            .any(|&card| home(position, card) == Pile::Waste) =>
        {
            3
        }
        None => 1,
        Some(card) if wanted.contains(&card) || lids.contains(&card) => 6,
        Some(card) if is_parent(&card) && matches!(mv, Move::ToColumn(..)) => 3,
        Some(card) if under(position, card).iter().any(is_parent) => 3,
        Some(_) => 1,
    };
    let weighed = |mv| (mv, impulse(position, mv) * focus(mv));
    distinct_moves(position).map(weighed).collect()
}

/// How far `position` looks from a win. Each card that is not up counts once, and once more if it
/// is not yet in a column, or lies on a card that it is not built on.
pub fn work_left(position: &Position) -> usize {
    let to_come = position.reserve().len() + position.stock().len() + position.waste().len();
    let in_column = |column: &[Card]| {
        let astray = column
            .windows(2)
            .filter(|pair| !position.builds_on(pair[1], pair[0]));
        column.len() + astray.count()
    };
    2 * to_come + position.columns().map(in_column).sum::<usize>()
}

fn impulse(position: &Position, mv: Move) -> u32 {
    let Some(card) = mv.card() else {
        return 8;
    };
    match (appeal(position, mv), position.locate(card).0) {
        (Some(appeal), _) => 8 + 2 * u32::from(appeal),
        (None, Pile::Foundation(_)) => 1,
        (None, _) => 3,
    }
}

/// The goal's card, and those that have to go up before it.
fn wanted(position: &Position, goal: Goal) -> Vec<Card> {
    let Goal::Up(card) = goal else {
        return vec![goal.card()];
    };
    let (base, suit) = (position.base(), card.suit());
    let heights = position.height(suit)..=card.rank().above(base);
    heights
        .map(|height| Card::new(base.up(height), suit))
        .collect()
}

/// The column or the reserve that holds `card`, with its place there.
fn pile_of(position: &Position, card: Card) -> Option<(&[Card], usize)> {
    match position.locate(card) {
        (Pile::Column(column), depth) => Some((position.column(column.into()), depth)),
        (Pile::Reserve, depth) => Some((position.reserve(), depth)),
        _ => None,
    }
}

fn over(position: &Position, card: Card) -> &[Card] {
    pile_of(position, card).map_or(&[], |(pile, depth)| &pile[depth + 1..])
}

fn under(position: &Position, card: Card) -> &[Card] {
    pile_of(position, card).map_or(&[], |(pile, depth)| &pile[..depth])
}
