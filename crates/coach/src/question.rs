//! What the page can ask of the coach, and what comes back.

use fairdeal_engine::{Card, Knowledge, Move, Position};
use serde::{Deserialize, Serialize};
use serde_with::As;

use crate::learn::{Judgement, Task};
use crate::wire::Text;

/// A position, and which of its cards the player has not seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sight {
    #[serde(with = "As::<Text>")]
    pub position: Position,
    #[serde(with = "As::<Vec<Text>>")]
    pub unseen: Vec<Card>,
}

impl Sight {
    pub fn new(position: &Position, knowledge: Knowledge) -> Sight {
        Sight {
            position: position.clone(),
            unseen: knowledge.unseen().collect(),
        }
    }

    pub fn knowledge(&self) -> Knowledge {
        Knowledge::without(&self.position, &self.unseen)
    }
}

/// Moves, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line(#[serde(with = "As::<Vec<Text>>")] pub Vec<Move>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// Whether it can be won, with every card known.
    Decide(#[serde(with = "As::<Text>")] Position),
    /// A guide that keeps the win, given one line that is known to win.
    Hint(Sight, Line),
    /// A guide made from what the player knows and nothing else.
    FairHint(Sight),
    /// A guide to this line.
    Explain(Sight, Line),
    /// A review of a game. If a move is proven to have lost it: how many came before that one,
    /// and a line that wins from there.
    Review(Sight, Line, Option<(usize, Line)>),
    /// The position that some text stands for, and the id of the game to take it for if it names none.
    Read {
        text: String,
        game: Option<String>,
        allows_unseen: bool,
    },
    /// The number of a winnable shuffle under this position's rules, counting up from a first one.
    FindDeal(#[serde(with = "As::<Text>")] Position, u64),
    /// The lessons in a file of them.
    Lessons(String),
    /// From a file of lessons: a lesson's number, and one of its stages.
    Lesson(String, u8, u8),
    /// From a file of puzzles: the one with this ID.
    Puzzle(String, String),
    NextPuzzle {
        file: String,
        level: u8,
        lesson: Option<u8>,
        tried: Vec<String>,
        seed: u32,
    },
    /// A position as a task, with the move that lost it and a line that wins.
    Retry(
        #[serde(with = "As::<Text>")] Position,
        #[serde(with = "As::<Text>")] Move,
        Line,
    ),
    /// A task's script, and the moves made in it.
    Judge(String, Line),
}

/// Something said about the position after `at` moves of a line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub at: usize,
    /// The aim, without the move.
    pub idea: String,
    pub text: String,
    /// The cards that it speaks of.
    #[serde(with = "As::<Vec<Text>>")]
    pub marks: Vec<Card>,
    /// In a review, what to have played.
    #[serde(with = "As::<Option<Text>>")]
    pub better: Option<Move>,
}

/// A line to follow, with a remark at the start of each of its steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guide {
    pub line: Line,
    /// How much of the line to follow before asking again. Any more is the proof that it wins.
    pub own: usize,
    pub steps: Vec<Remark>,
    /// The fair coach's chance of winning, in percent.
    pub chance: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameReview {
    /// What the whole game came to, where there is more to say than which move lost it.
    pub summary: String,
    /// The fair chance in percent, at the start and after each move. Empty if no card was hidden.
    pub chances: Vec<u8>,
    /// The moves worth a second look, the weightiest first.
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Not done yet: how far it has come, in the question's own units.
    Working(u32),
    Winnable(Line),
    Unwinnable(Remark),
    /// A limit was reached, or there is no such thing.
    Nothing,
    Guide(Guide),
    Review(GameReview),
    /// It has unseen cards only where the text had `??`.
    Position(Sight),
    /// Why the text is not a position.
    Unreadable(String),
    Deal(u64),
    /// Each lesson's title and summary.
    Lessons(Vec<(String, String)>),
    Task(Task),
    Judgement(Judgement),
}
