//! Facts about a position that several kinds of reason need.

use fairdeal_engine::{Card, Knowledge, Move, Pile, PlayerView, Position};

/// Where a card is put. Columns are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Landing {
    Foundation,
    On { parent: Card, column: u8 },
    Space { column: u8 },
}

impl Landing {
    pub fn of(position: &Position, mv: Move) -> Landing {
        match (mv, position.top(mv.destination())) {
            (Move::ToColumn(_, column), Some(parent)) => Landing::On { parent, column },
            (Move::ToColumn(_, column), None) => Landing::Space { column },
            _ => Landing::Foundation,
        }
    }

    pub fn parent(self) -> Option<Card> {
        match self {
            Landing::On { parent, .. } => Some(parent),
            _ => None,
        }
    }

    /// Whether they are the same place. A parent may have changed columns, and spaces are alike.
    pub(crate) fn is_like(self, other: Landing) -> bool {
        self.parent() == other.parent()
            && (self == Landing::Foundation) == (other == Landing::Foundation)
    }
}

/// Whether `card` is in a column or an open reserve, or on top of a pile that lies face up.
pub fn face_up(position: &Position, card: Card) -> bool {
    match position.locate(card).0 {
        Pile::Column(_) => true,
        Pile::Reserve if position.rules().open_reserve() => true,
        Pile::Stock => false,
        pile => position.top(pile) == Some(card),
    }
}

/// Whether a player can look at `card`: on the table, or in the strip of the talon's seen cards.
pub fn can_see(position: &Position, knowledge: Knowledge, card: Card) -> bool {
    match position.locate(card).0 {
        Pile::Stock | Pile::Waste => knowledge.has_seen(card),
        _ => face_up(position, card),
    }
}

/// Whether taking the waste's top changes which cards of the stock a later pass brings round.
pub fn regroups(position: &Position) -> bool {
    let has_threes = position.stock().len() >= 3 && position.rules().draw() > 1;
    has_threes && position.redeals_left() != Some(0)
}

/// The waste and the stock as one row, in drawing order.
pub fn talon(position: &Position) -> impl Iterator<Item = Card> {
    (position.waste().iter().chain(position.stock().iter().rev())).copied()
}

/// The cards that draws alone can bring to the top of the waste.
pub fn drawable(position: &Position) -> Vec<Card> {
    let is_reached = |&(place, _): &(usize, Card)| draws_to_place(position, place).is_some();
    let places = talon(position).enumerate().filter(is_reached);
    places.map(|(_, card)| card).collect()
}

/// How many draws bring `card` to the top of the waste, if any do.
pub fn draws_to(position: &Position, card: Card) -> Option<usize> {
    draws_to_place(position, talon(position).position(|other| other == card)?)
}

fn draws_to_place(position: &Position, place: usize) -> Option<usize> {
    let (draw, waste) = (position.rules().draw(), position.waste().len());
    let (count, size) = (place + 1, waste + position.stock().len());
    let is_stop = |from: usize| (count - from).is_multiple_of(draw) || count == size;
    if count >= waste && is_stop(waste) {
        return Some((count - waste).div_ceil(draw));
    }
    let comes_round = position.redeals_left() != Some(0) && is_stop(0);
    comes_round.then(|| (size - waste).div_ceil(draw) + 1 + count.div_ceil(draw))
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
        fetch_and_play(position, mv, &mut made).ok_or(at)?;
    }
    Ok(made)
}

/// Plays a card's move, after any draws that it needs, and adds all those moves to `line`.
pub fn fetch_and_play(position: &mut Position, play: Move, line: &mut Vec<Move>) -> Option<()> {
    for _ in 0..draws_to(position, play.card()?).unwrap_or(0) {
        position.apply(Move::Draw).ok()?;
        line.push(Move::Draw);
    }
    position.apply(play).ok()?;
    line.push(play);
    Some(())
}
