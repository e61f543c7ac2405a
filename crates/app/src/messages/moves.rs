//! Moves and piles in words. Nothing here names a card that the player cannot see.

use fairdeal_engine::{Move, Pile, Position, Rank};
use fairdeal_player::History;
use fairdeal_words::{Phrase, names, say};

/// A move as an instruction: `7 of hearts to column 3.`
pub fn instruction(position: &Position, mv: Move) -> Phrase {
    match mv {
        Move::Draw if position.stock().is_empty() => say!(do_turn_over),
        Move::Draw => say!(do_draw),
        Move::ToFoundation(card) => say!(do_send_up, card),
        Move::ToColumn(card, index) => match position.locate(card).0 {
            Pile::Foundation(_) => say!(do_bring_back, card, column = index + 1),
            _ => say!(do_move, card, column = index + 1),
        },
    }
}

/// A pile's name and size: `Column 3, 7 cards`.
pub fn pile_label(pile: Pile, count: usize, base: Rank) -> Phrase {
    let name = names::pile(pile);
    match pile {
        Pile::Foundation(_) if count == 0 => say!(foundation_not_started, pile = name, base),
        _ => say!(pile_and_size, pile = name, count),
    }
}

/// A pile read out in full, from its top card down.
pub fn pile_contents(history: &History, pile: Pile) -> Phrase {
    let (position, knowledge) = (history.position(), history.knowledge());
    let cards = position.cards(pile);
    let most_shown = match pile {
        Pile::Column(_) => cards.len(),
        Pile::Reserve if position.rules().open_reserve() => cards.len(),
        Pile::Waste => 3,
        Pile::Stock => 0,
        Pile::Reserve | Pile::Foundation(_) => 1,
    };
    let label = pile_label(pile, cards.len(), position.base());
    let from_the_top = cards.into_iter().rev().take(most_shown);
    let seen = from_the_top.take_while(|&card| knowledge.has_seen(card));
    let shown = Phrase::list(seen.map(names::card));
    if shown.is_empty() {
        return say!(pile_read_out, label);
    }
    say!(pile_read_out_with_cards, label, cards = shown)
}

fn top_of(position: &Position, pile: Pile) -> Phrase {
    match position.top(pile) {
        Some(card) => say!(pile_shows, pile = names::pile(pile), card),
        None => say!(pile_is_empty, pile = names::pile(pile)),
    }
}

/// What the move after `count` did, with the card that it brought to light.
fn report(history: &History, count: usize) -> Phrase {
    let Some(mv) = history.move_from(count) else {
        return Phrase::default();
    };
    let (before, after) = (history.at(count), history.at(count + 1));
    let Some(card) = mv.card() else {
        if before.stock().is_empty() {
            return say!(turned_over);
        }
        return Phrase::sentences([say!(drew), top_of(after, Pile::Waste)]);
    };
    let (source, _) = before.locate(card);
    let mut sentences = vec![instruction(before, mv), top_of(after, source)];
    let was_refilled = source != Pile::Reserve && after.reserve().len() < before.reserve().len();
    if was_refilled {
        sentences.push(top_of(after, Pile::Reserve));
    }
    Phrase::sentences(sentences)
}

/// For a screen reader: the moves that have just been played, from `from` to the cursor.
pub fn played(history: &History, from: usize) -> Phrase {
    if history.position().is_won() {
        return Phrase::sentences([report(history, from), say!(you_won)]);
    }
    Phrase::sentences((from..history.cursor()).map(|count| report(history, count)))
}

/// For a screen reader: the cursor has come from after `from` moves.
pub fn travelled(history: &History, from: usize) -> Phrase {
    let cursor = history.cursor();
    if from < cursor {
        return say!(redone, report = report(history, from));
    }
    let Some(undone) = history.move_from(cursor) else {
        return Phrase::default();
    };
    let instruction = instruction(history.position(), undone);
    say!(undone, count = from - cursor, instruction)
}
