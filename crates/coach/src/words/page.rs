//! The coach's findings as the page's review shows them, each with the move that it is about.

use fairdeal_words::Catalogue;

use super::{better, instruction, refutation};
use crate::{Refutation, Step};

/// `Move 12, 8 of clubs to column 6. ` and then `finding`.
pub fn numbered(at: usize, played: Option<&Step>, finding: &str) -> String {
    let played = played.map_or(String::new(), |step| format!(": {}", instruction(step)));
    format!("Move {}{played}. {finding}", at + 1)
}

/// The move that the exact solver blames. If it `peeked`, the player may not have been able to tell.
pub fn losing_move(
    at: usize,
    played: Option<&Step>,
    why: &Refutation,
    instead: Option<&Step>,
    peeked: bool,
) -> String {
    let played = played.map_or(String::new(), |step| format!(": {}", instruction(step)));
    let instead = instead.map(better).unwrap_or_default();
    let (number, why) = (at + 1, Catalogue::english().plain(&refutation(why)));
    match peeked {
        true => {
            format!("With every card shown, move {number} lost the game{played}. {why} {instead}")
        }
        false => format!("Move {number} lost the game{played}. {why} {instead}"),
    }
}
