//! Every sentence of the lessons and puzzles that is not in their files.
//!
//! Here and in those files a card in braces, `{7H}`, is spelt out and marked on the table.

use fairdeal_engine::{Card, Game, Layout, Move, Pile, Position};

use super::goal::{Goal, home};
use super::theme::Idea;
use crate::Refutation;

pub(super) const PUZZLE_TITLE: &str = "Puzzle";
pub(super) const RETRY_TITLE: &str = "Try it again";
pub(super) const UNREADABLE: &str = "This exercise could not be read. Open it again.";
pub(super) const UNDECIDED: &str =
    "The solver cannot tell whether this still wins. Play on, or undo.";
pub(super) const LOST_BY_NOW: &str =
    "The game is lost after that, and may have been lost before it. Try undoing further.";

/// A sentence with its cards spelt out.
pub(super) struct Saying {
    pub text: String,
    pub marks: Vec<Card>,
}

impl Saying {
    pub fn of(source: &str) -> Saying {
        let (mut text, mut marks) = (String::new(), Vec::new());
        for (index, piece) in source.split(['{', '}']).enumerate() {
            match Card::from_canonical(piece).filter(|_| index % 2 == 1) {
                Some(card) => {
                    text += &card.name();
                    if !marks.contains(&card) {
                        marks.push(card);
                    }
                }
                _ => text += piece,
            }
        }
        Saying { text, marks }
    }
}

fn the(card: Card) -> String {
    format!("the {{{card}}}")
}

/// The titles in the files of lessons, for a second try, which is made without those files.
pub(super) fn lesson_titles(game: Game) -> [&'static str; 7] {
    match game.layout() {
        Layout::Canister => [
            "First moves",
            "Count the parents",
            "Look before you cover",
            "Make a space for a King",
            "Change parents",
            "Hold a card back",
            "Take a card back",
        ],
        Layout::Canfield => [
            "First moves",
            "The base and the wrap",
            "Never bury the base",
            "Whole column or top card",
            "Hold a card back",
            "Regroup the threes",
            "Leave it in the waste",
        ],
    }
}

fn lesson_title(game: Game, number: u8) -> Option<&'static str> {
    let index = usize::from(number.checked_sub(1)?);
    lesson_titles(game).get(index).copied()
}

/// The goal, to follow "get" or "can never get".
fn aim(start: &Position, goal: Goal) -> String {
    let place = match (goal, home(start, goal.card())) {
        (Goal::Up(_), _) => "to its foundation".to_owned(),
        (_, Pile::Waste) => "into play".to_owned(),
        (_, pile) => format!("out of {}", pile.name()),
    };
    format!("{} {place}", the(goal.card()))
}

pub(super) fn puzzle_prompt(start: &Position, goal: Goal) -> String {
    format!("Get {}. A tempting move loses.", aim(start, goal))
}

pub(super) fn retry_prompt(start: &Position, mistake: Move, lesson: u8) -> String {
    let deed = match mistake {
        Move::Draw => "Drawing".to_owned(),
        Move::ToFoundation(card) => format!("Sending {} up", the(card)),
        Move::ToColumn(card, _) => {
            format!("Moving {} to {}", the(card), mistake.destination().name())
        }
    };
    let pointer = lesson_title(start.rules().game(), lesson)
        .map(|title| format!(" The lesson for this is “{title}”."));
    let pointer = pointer.unwrap_or_default();
    format!("{deed} lost the game here. Find a better way.{pointer}")
}

pub(super) fn going_well(start: &Position, goal: Goal) -> String {
    format!("That keeps the win. Now get {}.", aim(start, goal))
}

pub(super) fn wrong(refutation: &Refutation) -> String {
    format!("That move loses. {}", crate::words::refutation(refutation))
}

/// What the idea was: as it was `played`, or else only the name of the one that was `meant`.
pub(super) fn solved(game: Game, played: Option<Idea>, meant: Option<Idea>) -> String {
    let name = meant.and_then(|idea| lesson_title(game, idea.theme(game).lesson(game)));
    match (played.map(deed), name) {
        (Some(deed), _) => format!("Solved. You {deed}."),
        (None, Some(name)) => format!("Solved, in your own way. Ours was “{name}”."),
        (None, None) => "Solved. The game can still be won.".to_owned(),
    }
}

fn deed(idea: Idea) -> String {
    let (opening, card, middle, other, ending) = match idea {
        Idea::Parent { card, parent } => ("kept", parent, " free for ", Some(card), ""),
        Idea::Uncovered { card, cover } => ("moved", card, " before ", Some(cover), " buried it"),
        Idea::Space { card } => ("found a space for", card, "", None, ""),
        Idea::Swap { card, parent } => ("moved", card, " across to free ", Some(parent), ""),
        Idea::HoldBack { card, parent } => ("held", parent, " back for ", Some(card), " to lie on"),
        Idea::TakeBack { card } => ("took", card, " back from its foundation", None, ""),
        Idea::Regroup { wanted } => ("worked the threes to bring round", wanted, "", None, ""),
        Idea::Leave { card, wanted } => (
            "left",
            card,
            " in the waste, so that ",
            Some(wanted),
            " came round",
        ),
    };
    let other = other.map(the).unwrap_or_default();
    format!("{opening} {}{middle}{other}{ending}", the(card))
}
