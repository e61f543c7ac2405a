//! A trophy for each month in which every daily deal was won.

use fairdeal_bank::Date;
use fairdeal_engine::Suit;
use fairdeal_player::{DailyWins, days_of_month};
use fairdeal_words::{names, say};

use crate::scene::widget::*;

/// The months take the suits in turn, black and red.
const EMBLEMS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

fn cup(month: Date) -> Widget {
    let emblem = EMBLEMS[usize::from(month.month() - 1) % EMBLEMS.len()];
    group("cup").icon(Icon::Suit(emblem))
}

/// Says that the month that `date` is in has been won.
pub fn award(date: Date) -> Widget {
    let words = say!(month_won, month = names::month(date));
    group("award").with(cup(date)).with(text(words))
}

fn earned(month: Date) -> Widget {
    Widget::bare(Kind::Picture)
        .named(say!(trophy_won, month = names::month(month)))
        .style("trophy")
        .with(cup(month))
        .with(text(names::short_month(month)))
}

fn to_come(date: Date, wins: &DailyWins) -> Widget {
    let days = days_of_month(date).count();
    let won = days_of_month(date).filter(|&day| wins.has(day)).count();
    Widget::bare(Kind::Picture)
        .named(say!(trophy_to_come, month = names::month(date), won, days))
        .style("trophy to-come")
        .with(cup(date))
        .with(text(say!(month_so_far, won, days)))
}

/// The latest first, after a place for this month's if that is still to be earned.
pub fn shelf(wins: &DailyWins, today: Date) -> Widget {
    group("shelf")
        .with_if(!wins.has_month(today), to_come(today, wins))
        .with_all(wins.months().rev().map(earned))
}
