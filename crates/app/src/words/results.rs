//! What a game came to, and what many add up to.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::Game;
use fairdeal_player::{DealResult, SavedAttempt, Win};

use super::{capitalised, clock, count, facts};

pub const BEST_TIME_YET: &str = "Your best time yet";
pub const FEWEST_MOVES_YET: &str = "Your fewest moves yet";
pub const FIRST_WIN: &str = "Your first win at this grade";
pub const FIRST_WIN_STANDS: &str = "You had won this deal before, and that result stands";
pub const MONTH_WON: &str = "Every daily deal of the month won";
pub const NO_FIGURE: &str = "–";

pub fn moves(number: usize) -> String {
    count(number, "move")
}

pub fn help(aided: bool) -> &'static str {
    if aided { "with help" } else { "unaided" }
}

pub fn won_how(title: &str, aided: bool) -> String {
    format!("{title}, won {}.", help(aided))
}

pub fn against_shortest(played: usize, shortest: usize) -> String {
    match played > shortest {
        true => format!("The shortest win known takes {}", moves(shortest)),
        false => "No shorter win is known".into(),
    }
}

pub fn daily_streak(days: usize) -> String {
    format!("Daily deals won {} running", count(days, "day"))
}

pub fn money(amount: i32) -> String {
    let sign = if amount < 0 { "−" } else { "+" };
    format!("{sign}{}", amount.unsigned_abs())
}

pub fn score(score: i32, bankroll: i32) -> String {
    format!("Score {} · Bankroll {}", money(score), money(bankroll))
}

pub fn try_grade(grade: Difficulty) -> String {
    format!("Try a {grade} deal")
}

pub fn percent(part: u32, whole: u32) -> String {
    (part * 100)
        .checked_div(whole)
        .map_or(NO_FIGURE.into(), |share| format!("{share}%"))
}

/// A column of the statistics.
pub fn grade_column(grade: Option<Difficulty>) -> String {
    capitalised(grade.map_or("other", Difficulty::id))
}

pub fn attempt_detail(saved: &SavedAttempt, date: Date) -> String {
    let state = if saved.won { "Won" } else { "Unfinished" };
    facts(&[state, &moves(saved.cursor), &date.to_string()])
}

fn win(win: Win, aided: bool) -> String {
    format!(
        "won {} in {}, {}",
        help(aided),
        clock(win.seconds),
        moves(win.moves as usize)
    )
}

pub fn result_title(result: &DealResult, date: Date) -> String {
    let kind = if matches!(result.origin, Some(fairdeal_player::Origin::Daily(_))) {
        "Daily".into()
    } else {
        grade_column(result.grade)
    };
    format!("{kind} deal, {date}")
}

pub fn result_detail(result: &DealResult) -> String {
    capitalised(
        &result
            .win
            .map_or("not won".into(), |won| win(won, result.aided)),
    )
}

/// How a daily deal went, with nothing in it about the cards.
pub fn daily_result(
    game: Game,
    date: Date,
    result: Option<&DealResult>,
    cards_up: u8,
    link: &str,
) -> String {
    let outcome = match result.and_then(|result| Some((result.win?, result.aided))) {
        Some((won, aided)) => win(won, aided),
        None => format!("{cards_up} of 52 cards up so far"),
    };
    format!("Fairdeal daily {} {date}: {outcome}. {link}", game.name())
}
