//! Something to do on the table.

use fairdeal_engine::{Card, Game, Move, Position};
use serde::{Deserialize, Serialize};

use crate::goal::Goal;
use crate::theme::Theme;

/// A winnable position and a goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub kind: TaskKind,
    pub position: Position,
    pub(crate) goal: Goal,
    /// A way to the goal that keeps the win.
    pub(crate) line: Vec<Move>,
    pub(crate) plot: Plot,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TaskKind {
    /// Lessons are numbered from 1, and their stages from 0.
    Lesson { number: u8, stage: u8, stages: u8 },
    /// The fields are those of a [`Puzzle`](crate::Puzzle).
    Puzzle {
        id: String,
        level: u8,
        rating: u16,
        theme: Theme,
        names_goal: bool,
    },
    /// A second try at the position in which `mistake` lost a game.
    Retry { mistake: Move, theme: Option<Theme> },
}

/// What is known beforehand of how a task may go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Plot {
    Scripted(Script),
    /// This first move loses. The judge finds its own words.
    Trap(Move),
}

/// What a lesson's author has to say during one task.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub prompt: Saying,
    /// For positions that are still winnable.
    pub after: Vec<Cue>,
    /// For lines whose last move loses.
    pub traps: Vec<Cue>,
    pub done: Saying,
}

/// A message of the catalogue, and the cards that it names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saying {
    pub message: String,
    pub cards: Vec<Card>,
}

/// What to say in the position that some moves lead to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cue {
    pub moves: Vec<Move>,
    pub say: Saying,
}

impl Task {
    pub fn game(&self) -> Game {
        self.position.rules().game()
    }

    /// The number of the lesson that it belongs to, or that teaches its theme.
    pub fn lesson(&self) -> Option<u8> {
        match self.kind {
            TaskKind::Lesson { number, .. } => Some(number),
            _ => self.theme()?.lesson(self.game()),
        }
    }

    /// The theme of a puzzle or a second try.
    pub fn theme(&self) -> Option<Theme> {
        match self.kind {
            TaskKind::Lesson { .. } => None,
            TaskKind::Puzzle { theme, .. } => Some(theme),
            TaskKind::Retry { theme, .. } => theme,
        }
    }

    /// Whether the player is left to find the card that is in danger.
    pub(crate) fn hides_goal(&self) -> bool {
        matches!(
            self.kind,
            TaskKind::Puzzle {
                names_goal: false,
                ..
            }
        )
    }

    pub(crate) fn script(&self) -> Option<&Script> {
        match &self.plot {
            Plot::Scripted(script) => Some(script),
            Plot::Trap(_) => None,
        }
    }
}
