//! What a review finds.

use fairdeal_engine::{Card, Move};
use serde::{Deserialize, Serialize};

use crate::refutation::{DeadEnd, Harm, Refutation, Sequel};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameReview {
    pub conclusion: Conclusion,
    /// In the order of play.
    pub points: Vec<Point>,
    /// `None` if there was nothing to count.
    pub accuracy: Option<Accuracy>,
    /// The fair coach's chance in percent, at the start and after each move. It is empty if no
    /// card was hidden, and under rules for which the chance has not been measured.
    pub chances: Vec<u8>,
    /// The game is proven winnable after up to this many moves.
    pub winnable_until: Option<usize>,
    /// It is proven lost after this many moves or more.
    pub lost_from: Option<usize>,
}

/// The game as a whole.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Conclusion {
    Won,
    StillWinnable,
    /// The deal itself is lost. The sequel starts from it, if there is one worth showing.
    NeverWinnable {
        cause: DeadEnd,
        sequel: Option<Sequel>,
    },
    /// One move lost it, and is among the points.
    LostByMove,
    /// It is lost, and the solver cannot tell since when.
    LostSomewhere,
    /// The solver cannot tell whether it can still be won.
    #[default]
    Undecided,
    /// The review has kept to the cards that the player has seen.
    NotPeeked,
}

/// A move that is worth a second look.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// How many moves came before it.
    pub at: usize,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// It lost a game that `win` would have won.
    Lost {
        refutation: Refutation,
        win: Vec<Move>,
        /// Whether it was a sound move, by the cards that the player had seen.
        is_bad_luck: bool,
    },
    /// By the cards that the player had seen, it was clearly worse than `better`.
    Mistake {
        /// `None` under rules for which the chance has not been measured.
        swing: Option<Swing>,
        harm: Option<Harm>,
        better: Move,
        /// Whether the game is proven to have stayed winnable all the same.
        came_off: bool,
    },
    /// It turned up this card of the reserve, or else cards of the stock.
    Luck { swing: Swing, card: Option<Card> },
    /// It kept the win, where `trap` was tempting and loses.
    Escape {
        trap: Move,
        harm: Option<Harm>,
        /// From the position after the trap.
        sequel: Sequel,
        /// Whether every other move loses too.
        is_only_move: bool,
    },
}

/// A change in the fair coach's chance, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swing {
    pub before: u8,
    pub after: u8,
}

/// How many of the moves that mattered were sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accuracy {
    /// Those made while a win was in reach. A draw counts only if it was a mistake.
    pub moves: u32,
    /// The mistakes among the points, and the losing move unless that was bad luck.
    pub mistakes: u32,
}

impl Accuracy {
    /// Rounded down, so that only a game with no mistake has 100.
    pub fn percent(self) -> u32 {
        100 * (self.moves - self.mistakes) / self.moves.max(1)
    }
}

impl GameReview {
    /// The move that is proven to have lost the game.
    pub fn losing_point(&self) -> Option<&Point> {
        let lost = |point: &&Point| matches!(point.finding, Finding::Lost { .. });
        self.points.iter().find(lost)
    }

    /// After how many moves the table shows what the verdict speaks of.
    pub fn verdict_shown_after(&self) -> usize {
        if self.conclusion == Conclusion::Won {
            // The end of a win is a bare table.
            return 0;
        }
        let known = self.lost_from.or(self.winnable_until);
        known.unwrap_or(self.chances.len().saturating_sub(1))
    }

    /// How many of the points are the player's fault.
    pub fn mistakes(&self) -> usize {
        self.points.iter().filter(|point| point.is_fault()).count()
    }
}

impl Point {
    /// After how many moves the table shows what it speaks of.
    pub fn shown_after(&self) -> usize {
        match self.finding {
            Finding::Escape { .. } => self.at,
            _ => self.at + 1,
        }
    }

    pub fn is_fault(&self) -> bool {
        match self.finding {
            Finding::Lost { is_bad_luck, .. } => !is_bad_luck,
            Finding::Mistake { .. } => true,
            Finding::Luck { .. } | Finding::Escape { .. } => false,
        }
    }

    /// What to have played instead.
    pub fn better(&self) -> Option<Move> {
        match &self.finding {
            Finding::Lost { win, .. } => win.first().copied(),
            Finding::Mistake { better, .. } => Some(*better),
            Finding::Luck { .. } | Finding::Escape { .. } => None,
        }
    }
}

impl Swing {
    pub(super) fn new(before: f32, after: f32) -> Swing {
        Swing {
            before: percent(before),
            after: percent(after),
        }
    }
}

/// Only a certainty is 0 or 100.
pub(super) fn percent(chance: f32) -> u8 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => ((chance * 100.0).round() as u8).clamp(1, 99),
    }
}
