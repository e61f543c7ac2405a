//! What is on the analysis board, and all that has been.

use fairdeal_engine::{Card, Position};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

/// One state of the analysis board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardStep {
    /// The cards placed so far, as text.
    Placing { cards: String },
    /// A whole position, its unseen cards, and the moves made from it.
    Exploring {
        start: String,
        unseen: Vec<String>,
        moves: String,
        cursor: usize,
    },
}

/// The analysis board's undo stack, which tabs share. With no steps the board is blank.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Workbench {
    pub steps: Vec<BoardStep>,
    /// The index of the step that is on the board.
    pub at: usize,
    /// What has been typed or pasted, exactly.
    pub typed: String,
}

impl Workbench {
    /// Brings `at` within the steps, whatever was stored.
    pub(crate) fn clamp(&mut self) {
        self.at = self.at.min(self.steps.len().saturating_sub(1));
    }

    fn without_known(&self, mut steps: Vec<BoardStep>) -> Vec<BoardStep> {
        let known: FxHashSet<&BoardStep> = self.steps.iter().collect();
        steps.retain(|step| !known.contains(step));
        steps
    }

    /// Adds another board's steps under ours, where Undo reaches them and no change drops them.
    pub(crate) fn add_earlier(&mut self, other: Workbench) {
        if self.typed.is_empty() {
            self.typed = other.typed;
        }
        let earlier = self.without_known(other.steps);
        self.at = if self.steps.is_empty() {
            other.at
        } else {
            self.at + earlier.len()
        };
        self.steps.splice(..0, earlier);
        self.clamp();
    }

    /// Adds what a tab of version 2 has entered on top of our steps, and shows it.
    pub(crate) fn add_old(&mut self, old: OldWorkbench) {
        let later = self.without_known(old.steps());
        if !later.is_empty() {
            self.steps.extend(later);
            self.at = self.steps.len() - 1;
        }
        if !old.typed.is_empty() {
            self.typed = old.typed;
        }
    }
}

/// The board as version 2 stored it: some placed cards and a position, side by side.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct OldWorkbench {
    typed: String,
    placed: String,
    start: String,
    unseen: Vec<String>,
    moves: String,
    cursor: usize,
}

impl OldWorkbench {
    /// Whichever of the two has anything in it. Cards that are still being placed come last.
    fn steps(&self) -> Vec<BoardStep> {
        let mut steps = Vec::new();
        if !self.start.is_empty() {
            steps.push(BoardStep::Exploring {
                start: self.start.clone(),
                unseen: self.unseen.clone(),
                moves: self.moves.clone(),
                cursor: self.cursor,
            });
        }
        let mut words = self.placed.split_whitespace();
        let has_unseen = self.placed.contains("??");
        if has_unseen || words.any(|word| Card::from_canonical(word).is_some()) {
            let cards = self.placed.clone();
            steps.push(BoardStep::Placing { cards });
            if has_unseen || Position::from_canonical(&self.placed).is_some() {
                steps.reverse();
            }
        }
        steps
    }
}
