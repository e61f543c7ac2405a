//! Counts, times, money and chances.

use fairdeal_player::casino_score;
use fairdeal_words::{Phrase, say};

pub fn number(number: impl Into<i64>) -> Phrase {
    say!(plain_number, number = number.into())
}

pub fn moves(count: usize) -> Phrase {
    say!(move_count, count)
}

/// `4:07`, or `1:04:07` from an hour on.
pub fn time(seconds: u32) -> Phrase {
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    if hours == 0 {
        return Phrase::verbatim(format!("{minutes}:{seconds:02}"));
    }
    Phrase::verbatim(format!("{hours}:{minutes:02}:{seconds:02}"))
}

pub fn money(amount: i64) -> Phrase {
    if amount < 0 {
        return say!(money_lost, amount = amount.unsigned_abs());
    }
    say!(money_won, amount)
}

/// What a deal that cost 52 comes to.
pub fn winnings(cards_up: u8) -> Phrase {
    money(casino_score(cards_up).into())
}

/// A chance as a label, no more finely than it is known.
pub fn chance(percent: u8) -> Phrase {
    match percent {
        0 => say!(chance_none),
        1..5 => say!(chance_slight),
        5..95 => say!(chance_in_tenths, tenths = (percent + 5) / 10),
        95..100 => say!(chance_almost_sure),
        100.. => say!(chance_sure),
    }
}
