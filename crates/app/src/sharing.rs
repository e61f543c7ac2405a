//! A few lines about a game that are fit for a chat. Nothing in them tells of its cards.

use fairdeal_engine::Position;
use fairdeal_player::{Address, Attempt, Variant};
use fairdeal_words::{Phrase, names, say};

use crate::daily::{self, calendar};
use crate::messages::{figures, titles};
use crate::services::Services;

pub fn link_to(address: &Address, services: &Services) -> String {
    format!("{}{address}", services.site.root)
}

/// `shown` is the position of the attempt that is on the table.
pub fn message(attempt: &Attempt, shown: &Position, services: &Services) -> Phrase {
    let rules = attempt.rules();
    let deal = titles::deal(attempt.origin, rules);
    Phrase::lines([
        Phrase::facts([say!(site_name), names::game(rules.game()), deal]),
        outcome(attempt, shown, services),
        week(attempt, services),
        Phrase::verbatim(link_to(&attempt.address(0), services)),
    ])
}

fn outcome(attempt: &Attempt, shown: &Position, services: &Services) -> Phrase {
    if let Some(result) = services.saves.library.figures().result(attempt.deal())
        && let Some(win) = result.win
    {
        let time = figures::time(win.seconds);
        return say!(result_won, aided = result.aided, time, count = win.moves);
    }
    if attempt.is_played() {
        return say!(share_cards_up, count = shown.cards_up());
    }
    Phrase::default()
}

/// For a daily that has been won: a dot for each day of its week, and the streak.
fn week(attempt: &Attempt, services: &Services) -> Phrase {
    let all = services.saves.library.figures();
    let wins = all.daily_wins(Variant::of(attempt.rules()));
    let Some(date) = daily::date_of(attempt).filter(|&date| wins.has(date)) else {
        return Phrase::default();
    };
    let dot = |day| if wins.has(day) { '●' } else { '○' };
    let dots = Phrase::verbatim(String::from_iter(calendar::days_of_week(date).map(dot)));
    match wins.streak(services.clock.today()) {
        0 | 1 => dots,
        days => Phrase::sentences([dots, say!(share_streak, days)]),
    }
}
