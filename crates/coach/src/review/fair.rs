//! Reviews a game of Canfield by what its player knew: which moves cost chance, and which cards did.

use super::graph::Graph;
use super::inquiry::{Inquiry, MISTAKE, Mistake, Ruling};
use super::record::Record;
use super::report::{Finding, Point, Swing, percent};
use crate::fair::is_deducible;

/// The least change of chance that is called luck.
const LUCK: f32 = 0.15;
const MOST_STROKES: usize = 2;
const MOST_INQUIRIES: usize = 6;
/// An inquiry takes about as long as the chances of this many positions.
const INQUIRY_WEIGHT: usize = 25;

#[derive(Default)]
pub struct FairReview {
    pub chances: Vec<u8>,
    pub mistakes: Vec<Mistake>,
    pub luck: Vec<Point>,
    /// Whether the move that lost was a sound one.
    pub was_unlucky: bool,
}

pub struct FairJob {
    graph: Graph,
    losing_move: Option<usize>,
    /// The turns that are still to be looked into, once the graph is drawn.
    suspects: Option<Vec<usize>>,
    inquiry: Option<Inquiry>,
    review: FairReview,
}

impl FairJob {
    /// `losing_move` is how many moves came before one that is proven to have lost.
    pub fn new(game: &Record, losing_move: Option<usize>) -> FairJob {
        FairJob {
            graph: Graph::new(game),
            // With every card's place known, a loss is never luck.
            losing_move: losing_move.filter(|&at| !is_deducible(&game.view(at))),
            suspects: None,
            inquiry: None,
            review: FairReview::default(),
        }
    }

    /// From 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        let inquiries = self.suspects.as_ref().map_or(MOST_INQUIRIES, Vec::len);
        let left = self.graph.left() + INQUIRY_WEIGHT * inquiries;
        let whole = self.graph.turns.len() + INQUIRY_WEIGHT * MOST_INQUIRIES;
        1.0 - left as f32 / whole as f32
    }

    pub fn step(&mut self, game: &Record, work: u64) -> Option<FairReview> {
        let Some(suspects) = &mut self.suspects else {
            self.graph.step(work)?;
            self.suspects = Some(self.costliest());
            return None;
        };
        let Some(&index) = suspects.last() else {
            self.review.chances = self.graph.chances().into_iter().map(percent).collect();
            self.review.luck = self.luck();
            return Some(std::mem::take(&mut self.review));
        };
        let turn = self.graph.turns[index].places();
        let losing_move = self.losing_move.filter(|at| turn.contains(at));
        let inquiry = self.inquiry.get_or_insert_with(|| match losing_move {
            Some(at) => Inquiry::new(game, at..at + 1, true),
            None => Inquiry::new(game, turn, false),
        });
        match inquiry.step(game, work)? {
            Ruling::Sound => self.review.was_unlucky |= losing_move.is_some(),
            Ruling::Doubtful => {}
            Ruling::Mistake(mistake) => {
                self.graph.revise(index, mistake.before, mistake.after);
                self.review.mistakes.push(mistake);
            }
        }
        self.inquiry = None;
        suspects.pop();
        None
    }

    /// The turn that lost, and those that seem to have cost the most.
    fn costliest(&self) -> Vec<usize> {
        let cost = |&index: &usize| {
            let turn = &self.graph.turns[index];
            let lost = self
                .losing_move
                .is_some_and(|at| turn.places().contains(&at));
            if lost { f32::INFINITY } else { turn.cost() }
        };
        let turns = 0..self.graph.turns.len();
        let mut suspects: Vec<usize> = turns.filter(|index| cost(index) >= MISTAKE).collect();
        suspects.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        suspects.truncate(MOST_INQUIRIES);
        suspects
    }

    /// The cards that changed the chance most, as they turned up.
    fn luck(&self) -> Vec<Point> {
        let mut strokes: Vec<Point> = Vec::new();
        let mut was_looking = false;
        for (turn, chance) in self.graph.news() {
            let mut swing = Swing::new(turn.expected, chance);
            // A free look through the stock is one stroke of luck.
            let goes_on = was_looking && turn.is_free();
            let earlier = strokes.pop_if(|stroke| goes_on && stroke.at + 1 == turn.at);
            if let Some(Finding::Luck { swing: so_far, .. }) = earlier.map(|stroke| stroke.finding)
            {
                swing.before = so_far.before;
            }
            let card = turn.turned_up;
            strokes.push(Point {
                at: turn.at,
                finding: Finding::Luck { swing, card },
            });
            was_looking = turn.is_free();
        }
        let size = |stroke: &Point| match stroke.finding {
            Finding::Luck { swing, .. } => swing.before.abs_diff(swing.after),
            _ => 0,
        };
        strokes.retain(|stroke| size(stroke) >= percent(LUCK));
        strokes.sort_by_key(|stroke| std::cmp::Reverse(size(stroke)));
        strokes.truncate(MOST_STROKES);
        strokes
    }
}
