//! Moves and piles in a player's words. Nothing here names a card that the player cannot see.

use fairdeal_engine::{Card, Move, Pile, Position};

use crate::text::join;

/// `1 card`, `2 cards`.
pub fn count(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// `4:07`, or `1:04:07` from an hour on.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A pile as a label: `Column 3`, `Hearts foundation`.
pub fn title(pile: Pile) -> String {
    capitalised(pile.name().trim_start_matches("the "))
}

/// The cards of `pile` that lie face up, bottom first.
fn visible(position: &Position, pile: Pile) -> Vec<Card> {
    let mut cards = position.cards(pile);
    let shown = match pile {
        Pile::Column(_) => cards.len(),
        Pile::Waste => 3,
        Pile::Stock => 0,
        Pile::Reserve | Pile::Foundation(_) => 1,
    };
    cards.split_off(cards.len().saturating_sub(shown))
}

/// A pile's name and size: `Column 3, 7 cards`.
pub fn pile_label(position: &Position, pile: Pile) -> String {
    let size = match (position.cards(pile).len(), pile) {
        (0, Pile::Foundation(_)) => format!("empty, starts with {}", position.base().name()),
        (0, _) => "empty".into(),
        (size, _) => count(size, "card"),
    };
    format!("{}, {size}", title(pile))
}

/// A pile read out in full, from its top card down.
pub fn pile_contents(position: &Position, pile: Pile) -> String {
    let names = join(visible(position, pile).iter().rev().map(|c| c.name()), ", ");
    let label = pile_label(position, pile);
    if names.is_empty() {
        format!("{label}.")
    } else {
        format!("{label}. From the top: {names}.")
    }
}

/// A move as an instruction: `7 of hearts to column 3`.
pub fn instruction(position: &Position, mv: Move) -> String {
    match mv {
        Move::Draw if position.stock().is_empty() => "Turn the waste over".into(),
        Move::Draw => "Draw from the stock".into(),
        Move::ToFoundation(card) => format!("{} to its foundation", card.name()),
        Move::ToColumn(card, _) => format!("{} to {}", card.name(), mv.destination().name()),
    }
}

/// What a legal move did, with the card that it brought to light.
pub fn report(position: &Position, mv: Move) -> String {
    let next = position.play(mv).expect("the move was played");
    let top_of = |pile: Pile| match next.top(pile) {
        Some(card) => format!("{} shows the {}.", title(pile), card.name()),
        None => format!("{} is empty.", title(pile)),
    };
    let Some(card) = mv.card() else {
        return if position.stock().is_empty() {
            "Turned the waste over.".into()
        } else {
            format!("Drew. {}", top_of(Pile::Waste))
        };
    };
    let (source, _) = position.locate(card);
    let mut report = format!("{}. {}", instruction(position, mv), top_of(source));
    if source != Pile::Reserve && next.reserve().len() < position.reserve().len() {
        report = format!("{report} {}", top_of(Pile::Reserve));
    }
    report
}

/// What the first move of `line` is for: `frees the 4 of clubs`.
pub(crate) fn purpose(position: &Position, line: &[Move]) -> String {
    let Some(card) = line.first().and_then(|mv| mv.card()) else {
        return "brings round a card that you need".into();
    };
    let (source, index) = position.locate(card);
    let shown = visible(position, source);
    let under = (shown.iter().position(|&other| other == card))
        .and_then(|place| Some(shown[place.checked_sub(1)?]));
    let follower = (line.get(1).and_then(|mv| mv.card()))
        .filter(|&next| position.can_lift(next).is_ok() && position.builds_on(next, card))
        .filter(|_| matches!(line[0], Move::ToColumn(..)))
        .filter(|_| line[1].destination() == line[0].destination());
    match (source, follower, under) {
        (_, Some(next), _) => format!("makes a place for the {}", next.name()),
        (_, _, Some(under)) => format!("frees the {}", under.name()),
        (Pile::Foundation(_), ..) => "gives you a card to build on".into(),
        (Pile::Reserve, ..) if index == 0 => "clears the reserve".into(),
        (Pile::Reserve, ..) => "turns up the next reserve card".into(),
        (Pile::Waste, ..) => "clears the waste".into(),
        _ if !position.reserve().is_empty() => "brings a card in from the reserve".into(),
        _ => format!("empties {}", source.name()),
    }
}
