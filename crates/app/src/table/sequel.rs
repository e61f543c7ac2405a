//! A line that is played out on the table, step by step.

use fairdeal_coach::refutation::Ending;
use fairdeal_engine::Move;
use fairdeal_player::History;
use fairdeal_words::{Phrase, say};

use super::message::Message;
use crate::messages::moves::instruction;

/// How long each step of Show me stays, in milliseconds.
pub const PACE: u64 = 1200;

/// `line` from `start`, with each run of draws as one step. `None` if it is illegal.
pub fn in_steps(mut start: History, line: &[Move]) -> Option<History> {
    for step in line.chunk_by(|&a, &b| a == Move::Draw && b == Move::Draw) {
        start.play_together(step).ok()?;
    }
    start.seek(0);
    Some(start)
}

/// Where a line has got to. `reason` says what its next step is for, if that is known.
pub fn next_in_line(history: &History, reason: Option<Phrase>) -> Phrase {
    let (cursor, total) = (history.cursor(), history.len());
    let Some(mv) = history.move_from(cursor) else {
        return say!(end_of_line, total);
    };
    let what = reason.unwrap_or_else(|| instruction(history.position(), mv));
    say!(move_in_line, number = cursor + 1, total, what)
}

/// The next step of a line that shows a loss, or else what it has come to.
pub fn caption(history: &History, ending: Ending) -> Message {
    let Some(mv) = history.move_from(history.cursor()) else {
        return Message::new(fairdeal_coach::words::ending(ending)).wrong();
    };
    let step = instruction(history.position(), mv);
    Message::new(Phrase::sentences([say!(playing_it_out), step])).featuring(Some(mv))
}
