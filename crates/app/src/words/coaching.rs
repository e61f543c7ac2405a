//! Hints, the outlook, reviews, the analysis board and lessons.

use fairdeal_engine::{Move, Position};
use fairdeal_player::{History, Learning};

use super::{count, instruction, sentence, sentences};
use crate::state::{Outlook, WayBack};

pub const THINKING: &str = "Thinking…";
pub const SEES_HIDDEN: &str = "The solver sees the hidden cards.";
pub const HINT_AGAIN: &str = "Press Hint again for the move.";
pub const STUCK_AT_THE_DEAL: &str = "You are stuck: no move makes progress. Try a new game.";
pub const STUCK: &str = "You are stuck: no move makes progress.";
pub const SOLVER_DOWN: &str = "The solver could not be started. Hint tries it again.";
pub const NO_WAY_SEEN: &str = "The coach sees no way to turn another card.";
pub const TAKEN_BACK: &str = "It has been taken back. Try again.";
pub const DEAL_LOST: &str = "This deal cannot be won.";
pub const GAME_LOST: &str = "This game can no longer be won.";

pub fn outlook(outlook: Outlook) -> &'static str {
    match outlook {
        Outlook::Thinking => THINKING,
        Outlook::Winnable => "Still winnable",
        Outlook::Unwinnable => "No longer winnable",
        Outlook::Unknown => "Can't tell",
    }
}

/// A chance, no more finely than it is known.
pub fn chance(percent: u8) -> String {
    match (percent + 5) / 10 {
        _ if percent == 0 => "No chance seen".into(),
        _ if percent == 100 => "Sure to win".into(),
        0 => "Chance under 1 in 20".into(),
        10 => "Chance over 19 in 20".into(),
        tenths => format!("Chance about {tenths} in 10"),
    }
}

pub fn plain_move(position: &Position, mv: Move) -> String {
    sentence(&instruction(position, mv))
}

pub fn guess(position: &Position, mv: Option<Move>, is_down: bool) -> String {
    let why = if is_down {
        "the solver could not be started"
    } else {
        "the solver can't tell"
    };
    match mv {
        Some(mv) => format!("{}. Only a suggestion: {why}.", instruction(position, mv)),
        None => format!("No move makes progress, and {why}."),
    }
}

pub fn play_on(position: &Position, mv: Move) -> String {
    format!("To play on: {}.", instruction(position, mv))
}

/// Where a line that is on show has got to, with what its next step is for if that is known.
pub fn next_in_line(history: &History, caption: Option<&str>) -> String {
    let (cursor, total) = (history.cursor(), history.len());
    let Some(mv) = history.move_from(cursor) else {
        return format!("The end, after {}.", count(total, "move"));
    };
    let what = caption.map_or_else(|| plain_move(history.position(), mv), String::from);
    format!("Move {} of {total}: {what}", cursor + 1)
}

pub fn after_move(cursor: usize) -> String {
    format!("After move {cursor}.")
}

pub fn reviewing(percent: u32) -> String {
    format!("Reviewing… {percent}%")
}

/// What the exact solver makes of a whole game.
pub fn verdict_on_game(way: WayBack, moves: usize) -> String {
    match way {
        WayBack::Found { count, .. } if count == moves => "No move lost this game.".into(),
        WayBack::Found { count, exact: true } => format!("Move {} lost the game.", count + 1),
        WayBack::Found { count, .. } => {
            format!(
                "It could be won after move {count}. The solver can't tell which move lost it, if any did."
            )
        }
        WayBack::NeverWinnable => "This deal could never be won.".into(),
        WayBack::Ask(_) | WayBack::Unknown => {
            "The solver can't tell if this game could be won.".into()
        }
    }
}

pub fn verdict_on_position(outlook: Outlook, moves: usize, why: &str) -> String {
    match outlook {
        Outlook::Winnable if moves == 0 => "Won.".into(),
        Outlook::Winnable => format!(
            "Winnable, in {}. A tick marks each card with a move that keeps the win.",
            count(moves, "move")
        ),
        Outlook::Unwinnable => sentences(&["Not winnable.", why]),
        Outlook::Thinking => THINKING.into(),
        Outlook::Unknown => "Can't tell: the solver reached its limit.".into(),
    }
}

/// One move's worth, for a card's description.
pub fn worth(position: &Position, mv: Move, outlook: Outlook) -> String {
    let worth = match outlook {
        Outlook::Winnable => "keeps the win",
        Outlook::Unwinnable => "loses",
        Outlook::Thinking | Outlook::Unknown => "is undecided",
    };
    format!("{} {worth}.", instruction(position, mv))
}

pub fn lesson_title(number: usize, title: &str) -> String {
    format!("{number}. {title}")
}

pub fn lesson_link(number: u8) -> String {
    format!("Lesson {number} teaches this")
}

pub fn puzzle_progress(learning: &Learning) -> String {
    format!(
        "Level {} of 3. {} of {} solved at the first try. Three in a row take you up a level.",
        learning.level(),
        learning.solved.len(),
        learning.tried.len()
    )
}

/// `progress` is in thousands of positions.
pub fn still_thinking(progress: u32) -> String {
    format!("{THINKING} {progress} thousand positions so far.")
}
