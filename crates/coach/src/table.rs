//! Facts about a position that several kinds of reason need.

use fairdeal_engine::{Card, Knowledge, Move, Pile, PlayerView, Position};

/// A card that the player has seen, and the pile that holds it now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighted {
    pub card: Card,
    pub pile: Pile,
}

impl Sighted {
    pub(crate) fn at(position: &Position, card: Card) -> Sighted {
        let pile = position.locate(card).0;
        Sighted { card, pile }
    }
}

/// Where a card is put. Columns are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Landing {
    Foundation,
    On { host: Card, column: u8 },
    Space { column: u8 },
}

impl Landing {
    pub fn of(position: &Position, mv: Move) -> Landing {
        match (mv, position.top(mv.destination())) {
            (Move::ToColumn(_, column), Some(host)) => Landing::On { host, column },
            (Move::ToColumn(_, column), None) => Landing::Space { column },
            _ => Landing::Foundation,
        }
    }

    pub fn host(self) -> Option<Card> {
        match self {
            Landing::On { host, .. } => Some(host),
            _ => None,
        }
    }
}

/// Whether `card` is in a column, or on top of a pile that lies face up.
pub fn face_up(position: &Position, card: Card) -> bool {
    match position.locate(card).0 {
        Pile::Column(_) => true,
        Pile::Stock => false,
        pile => position.top(pile) == Some(card),
    }
}

/// The waste and the stock as one row, in drawing order.
pub fn talon(position: &Position) -> impl Iterator<Item = Card> {
    (position.waste().iter().chain(position.stock().iter().rev())).copied()
}

/// The cards that draws alone can bring to the top of the waste.
pub fn drawable(position: &Position) -> Vec<Card> {
    let (draw, waste) = (position.rules().draw(), position.waste().len());
    let size = waste + position.stock().len();
    let again = position.redeals_left() != Some(0);
    let stops = |count: usize| {
        let this_pass = count >= waste && (count - waste).is_multiple_of(draw);
        this_pass || count == size || again && count.is_multiple_of(draw)
    };
    let cards = (1..).zip(talon(position));
    cards
        .filter_map(|(count, card)| stops(count).then_some(card))
        .collect()
}

/// Whether drawing on gives nothing up, because a later pass comes back to this very position.
pub fn looking_is_free(position: &Position) -> bool {
    let aligned = (position.waste().len()).is_multiple_of(position.rules().draw());
    position.redeals_left().is_none() && (aligned || position.stock().is_empty())
}

/// Whether a card has been seen between `earlier` and `later`.
pub fn is_news(earlier: Knowledge, later: Knowledge) -> bool {
    earlier.unseen().any(|card| later.has_seen(card))
}

/// What a player knows after `moves`, which are legal.
pub fn view_after(view: &PlayerView, moves: &[Move]) -> PlayerView {
    moves.iter().fold(view.clone(), |view, &mv| {
        let next = view.position().play(mv).expect("the moves are legal");
        PlayerView::new(&next, view.knowledge())
    })
}

/// How many moves of `line` it takes to show an unseen card, if it does so while it is legal.
pub fn until_news(position: &Position, start: Knowledge, line: &[Move]) -> Option<usize> {
    let (mut position, mut knowledge) = (position.clone(), start);
    for (made, &mv) in (1..).zip(line) {
        position.apply(mv).ok()?;
        knowledge = knowledge.after(&position);
        if is_news(start, knowledge) {
            return Some(made);
        }
    }
    None
}

/// Plays the cards of `line`, which was meant for a position like this one, with whatever draws
/// they now need. Those already in place are passed over. Gives the moves made, or the first of
/// `line` that fails, by its place.
pub fn follow(position: &mut Position, line: &[Move]) -> Result<Vec<Move>, usize> {
    let mut made = Vec::new();
    for (at, &mv) in line.iter().enumerate() {
        let Some(card) = mv.card() else { continue };
        if position.locate(card).0 == mv.destination() {
            continue;
        }
        if drawable(position).contains(&card) {
            while position.top(Pile::Waste) != Some(card) {
                position.apply(Move::Draw).map_err(|_| at)?;
                made.push(Move::Draw);
            }
        }
        position.apply(mv).map_err(|_| at)?;
        made.push(mv);
    }
    Ok(made)
}
