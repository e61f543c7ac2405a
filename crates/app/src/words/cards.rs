//! Cards, piles and moves. Nothing here names a card that the player cannot see.

use fairdeal_engine::{Card, Layout, Move, Pile, Position, Rank};
use fairdeal_player::{History, Origin};

use super::{capitalised, count, deal_name, sentences};
use crate::message::Speech;

pub fn card_name(card: Card) -> String {
    card.name()
}

/// A rank as a card shows it: `10`, `Q`.
pub fn rank_mark(rank: Rank) -> &'static str {
    let name = rank.name();
    if name == "10" { name } else { &name[..1] }
}

/// A pile as a label: `Column 3`, `Hearts foundation`.
pub fn pile_title(pile: Pile) -> String {
    capitalised(pile.name().trim_start_matches("the "))
}

/// A pile's name and size: `Column 3, 7 cards`.
pub fn pile_label(pile: Pile, size: usize, base: Rank) -> String {
    let size = match (size, pile) {
        (0, Pile::Foundation(_)) => format!("empty, starts with {}", base.name()),
        (0, _) => "empty".into(),
        (size, _) => count(size, "card"),
    };
    format!("{}, {size}", pile_title(pile))
}

/// What is printed over a pile.
pub fn pile_caption(pile: Pile, size: usize) -> String {
    match pile {
        Pile::Column(_) => pile.to_string(),
        Pile::Foundation(_) => String::new(),
        Pile::Reserve | Pile::Stock | Pile::Waste => format!("{} {size}", pile_title(pile)),
    }
}

pub fn empty_pile(pile: Pile) -> String {
    format!("Empty {}", pile.name().trim_start_matches("the "))
}

pub fn redeals_left(left: u8) -> String {
    match left {
        0 => "No redeal".into(),
        _ => count(left.into(), "redeal"),
    }
}

pub fn base(rank: Rank) -> String {
    format!("Base {}", rank.name())
}

/// A card in the From menu. Its suit comes before anything that a narrow menu might cut off.
pub fn source(position: &Position, card: Card) -> String {
    format!("{}, {}", card.name(), pile_title(position.locate(card).0))
}

/// A pile read out in full, from its top card down.
fn pile_contents(position: &Position, pile: Pile) -> String {
    let cards = position.cards(pile);
    let shown = match pile {
        Pile::Column(_) => cards.len(),
        Pile::Waste => 3,
        Pile::Stock => 0,
        Pile::Reserve | Pile::Foundation(_) => 1,
    };
    let mut text = pile_label(pile, cards.len(), position.base());
    let mut separator = ". From the top: ";
    for card in cards.iter().rev().take(shown) {
        text = text + separator + &card.name();
        separator = ", ";
    }
    text + "."
}

/// A move as an instruction: `7 of hearts to column 3`.
pub fn instruction(position: &Position, mv: Move) -> String {
    match mv {
        Move::Draw if position.stock().is_empty() => "Turn the waste over".into(),
        Move::Draw => "Draw from the stock".into(),
        Move::ToFoundation(card) => format!("{} to its foundation", card.name()),
        Move::ToColumn(card, _) => {
            let is_return = matches!(position.locate(card).0, Pile::Foundation(_));
            let back = if is_return {
                " back from its foundation"
            } else {
                ""
            };
            format!("{}{back} to {}", card.name(), mv.destination().name())
        }
    }
}

/// What the move after `count` did, with the card that it brought to light.
fn report(history: &History, count: usize) -> String {
    let Some(mv) = history.move_from(count) else {
        return String::new();
    };
    let (position, next) = (history.at(count), history.at(count + 1));
    let top_of = |pile: Pile| match next.top(pile) {
        Some(card) => format!("{} shows the {}.", pile_title(pile), card.name()),
        None => format!("{} is empty.", pile_title(pile)),
    };
    let Some(card) = mv.card() else {
        return match position.stock().is_empty() {
            true => "Turned the waste over.".into(),
            false => format!("Drew. {}", top_of(Pile::Waste)),
        };
    };
    let (source, _) = position.locate(card);
    let report = format!("{}. {}", instruction(position, mv), top_of(source));
    match source != Pile::Reserve && next.reserve().len() < position.reserve().len() {
        true => sentences(&[&report, &top_of(Pile::Reserve)]),
        false => report,
    }
}

pub fn speech(speech: Speech, history: &History, origin: Option<Origin>) -> String {
    let (position, cursor) = (history.position(), history.cursor());
    match speech {
        Speech::Selected(card) => format!("{} selected.", card.name()),
        Speech::Deselected => "Selection cleared.".into(),
        Speech::Dealt => format!("{}, {}.", position.rules().game().name(), deal_name(origin)),
        Speech::Pile(pile) => pile_contents(position, pile),
        Speech::Played(from) if position.is_won() => {
            sentences(&[&report(history, from), "You won!"])
        }
        Speech::Played(from) => (from..cursor).fold(String::new(), |text, at| {
            sentences(&[&text, &report(history, at)])
        }),
        Speech::Travelled(from) if from < cursor => format!("Redone: {}", report(history, from)),
        Speech::Travelled(from) => {
            let undone = history
                .move_from(cursor)
                .map(|mv| instruction(position, mv));
            let what = undone.unwrap_or_default();
            match from - cursor {
                1 => format!("Undone: {what}."),
                moves => format!("Went back {moves} moves, to before: {what}."),
            }
        }
    }
}

/// What to do next while placing cards.
pub fn placing(pile: Pile, layout: Layout, missing: usize) -> String {
    let how = match (pile, layout) {
        _ if missing == 0 => return "All 52 cards are placed. Tap a pile to change it.".into(),
        (Pile::Foundation(_), Layout::Canfield) => {
            "Foundations: the base card first, then any top cards".into()
        }
        (Pile::Foundation(_), Layout::Canister) => "Foundations: the top card of each".into(),
        (Pile::Stock, _) => "Stock, ending with the next card to turn".into(),
        _ => format!("{}, ending with its exposed card", pile_title(pile)),
    };
    format!(
        "{how}. Tap another pile to fill that. {} to go.",
        count(missing, "card")
    )
}

pub fn naming(named: usize, turned: usize) -> String {
    match turned {
        1 => "Which card turned up?".into(),
        _ => format!(
            "Which cards turned up? Name card {} of {turned}, in the order turned.",
            named + 1
        ),
    }
}
