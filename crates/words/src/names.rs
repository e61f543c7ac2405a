//! What cards, piles, games, grades and dates are called.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::{Card, Game, Pile, Rank, Suit};

use crate::{Argument, Phrase, say};

/// A card's full name, which is never drawn as a face: `7 of hearts`.
pub fn card(card: Card) -> Phrase {
    say!(card_name, rank = card.rank(), suit = card.suit())
}

/// `Ace`, `10`.
pub fn rank(rank: Rank) -> Phrase {
    say!(rank_name, rank = usize::from(rank.index()) + 1)
}

/// A rank as a card shows it: `A`, `10`.
pub fn rank_mark(rank: Rank) -> Phrase {
    say!(rank_mark, rank = usize::from(rank.index()) + 1)
}

/// `hearts`.
pub fn suit(suit: Suit) -> Phrase {
    say!(suit_name, suit = suit.name())
}

/// A pile as a label: `Column 3`, `Hearts foundation`.
pub fn pile(pile: Pile) -> Phrase {
    match pile {
        Pile::Column(index) => say!(pile_column, column = index + 1),
        Pile::Foundation(suit) => say!(pile_foundation, suit = suit.name()),
        Pile::Reserve => say!(pile_reserve),
        Pile::Stock => say!(pile_stock),
        Pile::Waste => say!(pile_waste),
    }
}

pub fn game(game: Game) -> Phrase {
    say!(game_name, game = game.id())
}

/// `Easy`.
pub fn grade(grade: Difficulty) -> Phrase {
    say!(grade_name, grade = grade.id())
}

/// `December 2026`.
pub fn month(date: Date) -> Phrase {
    say!(
        month_and_year,
        month = date.month(),
        year = date.year().to_string()
    )
}

/// `29 December 2026`.
pub fn date(date: Date) -> Phrase {
    let year = date.year().to_string();
    say!(full_date, day = date.day(), month = date.month(), year)
}

/// A number of `units` of which each is a tenth, a hundredth and so on: `(56, 1)` is `5.6`.
pub fn decimal(units: u64, places: u32) -> Phrase {
    let in_one = 10u64.pow(places);
    let fraction = format!("{:01$}", units % in_one, places as usize);
    say!(decimal_number, whole = units / in_one, fraction)
}

/// `29 Dec 2026`.
pub fn short_date(date: Date) -> Phrase {
    let year = date.year().to_string();
    say!(short_date, day = date.day(), month = date.month(), year)
}

/// `Dec 2026`.
pub fn short_month(date: Date) -> Phrase {
    let year = date.year().to_string();
    say!(short_month_and_year, month = date.month(), year)
}

/// `Tuesday 29 December`.
pub fn day(date: Date) -> Phrase {
    let (weekday, day, month) = (date.weekday() + 1, date.day(), date.month());
    say!(weekday_and_date, weekday, day, month)
}

impl From<Rank> for Argument {
    fn from(value: Rank) -> Argument {
        rank(value).into()
    }
}

impl From<Suit> for Argument {
    fn from(value: Suit) -> Argument {
        suit(value).into()
    }
}

impl From<Game> for Argument {
    fn from(value: Game) -> Argument {
        game(value).into()
    }
}

impl From<Date> for Argument {
    fn from(value: Date) -> Argument {
        date(value).into()
    }
}
