//! Reviews a Canfield game by what its player knew: which moves cost chance, and which cards did.

mod graph;
mod inquiry;

use fairdeal_engine::{Card, Knowledge, Layout, Move, Position};

use self::graph::Graph;
use self::inquiry::Inquiry;
use crate::{Harm, Step};

/// The least loss of chance that is called a mistake.
const MISTAKE: f32 = 0.1;
/// The least change of chance that is called luck.
const LUCK: f32 = 0.15;
/// Below this chance, a game is as good as lost.
const SLIM: f32 = 0.1;
const MOST_INQUIRIES: usize = 6;
const MOST_STROKES: usize = 3;
/// An inquiry takes about as long as the chances of this many positions.
const INQUIRY_WEIGHT: usize = 25;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The fair coach's chance at the start, and after each move.
    pub chances: Vec<f32>,
    /// In the order of the game.
    pub findings: Vec<Finding>,
    pub summary: Summary,
}

/// A change of chance that is worth a remark.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// How many moves were made before the one that it is about.
    pub at: usize,
    pub before: f32,
    pub after: f32,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// The move was worse than the coach's line, by what the player knew. `better` begins that line.
    Mistake { harm: Option<Harm>, better: Step },
    /// The move turned up this reserve card, or else cards of the stock.
    Luck { card: Option<Card> },
}

/// The game as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summary {
    Won {
        mistakes: usize,
    },
    Mistakes {
        mistakes: usize,
        unlucky: Option<Source>,
    },
    /// No mistake, and the cards cost more than the moves did.
    Unlucky(Source),
    /// The chance was never more than slim.
    Hopeless,
    /// No mistake, and a chance is left.
    Open,
    /// The chance has gone, and neither one move nor luck accounts for it.
    Unclear,
}

/// Where most of the bad luck came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Reserve,
    Stock,
}

/// Works out a [`Review`] in slices.
pub struct ReviewJob {
    graph: Graph,
    /// The turns that are still to be looked into, once the graph is drawn.
    suspects: Option<Vec<usize>>,
    inquiry: Option<Inquiry>,
    mistakes: Vec<Finding>,
}

impl ReviewJob {
    /// `None` unless `start` is a Canfield position from which `moves` are legal.
    pub fn new(start: &Position, moves: &[Move]) -> Option<ReviewJob> {
        let graph = Graph::new(start, Knowledge::at(start), moves);
        Some(ReviewJob {
            graph: graph.filter(|_| start.rules().layout() == Layout::Canfield)?,
            suspects: None,
            inquiry: None,
            mistakes: Vec::new(),
        })
    }

    /// How much is done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        let inquiries = self.suspects.as_ref().map_or(MOST_INQUIRIES, Vec::len);
        let left = self.graph.left() + INQUIRY_WEIGHT * inquiries;
        let whole = self.graph.turns.len() + INQUIRY_WEIGHT * MOST_INQUIRIES;
        1.0 - left as f32 / whole as f32
    }

    /// Does up to about `work` more, and gives the review once it is done.
    pub fn step(&mut self, work: u64) -> Option<Review> {
        let Some(suspects) = &mut self.suspects else {
            self.graph.step(work)?;
            self.suspects = Some(self.costliest());
            return None;
        };
        let Some(&index) = suspects.last() else {
            return Some(self.review());
        };
        let turn = &self.graph.turns[index];
        let inquiry = self.inquiry.get_or_insert_with(|| Inquiry::new(turn));
        let outcome = inquiry.step(work)?;
        (self.inquiry, _) = (None, suspects.pop());
        if let Some(finding) = outcome {
            self.graph.revise(index, finding.before, finding.after);
            self.mistakes.push(finding);
        }
        None
    }

    fn costliest(&self) -> Vec<usize> {
        let cost = |&index: &usize| self.graph.turns[index].cost();
        let turns = 0..self.graph.turns.len();
        let mut suspects: Vec<usize> = turns.filter(|index| cost(index) >= MISTAKE).collect();
        tiny_sort::stable::sort_by(&mut suspects, |a, b| cost(b).total_cmp(&cost(a)));
        suspects.truncate(MOST_INQUIRIES);
        suspects
    }

    fn review(&self) -> Review {
        let stroke = |turn: &graph::Turn, after| Finding {
            at: turn.at,
            before: turn.expected,
            after,
            kind: Kind::Luck {
                card: turn.turned_up,
            },
        };
        let mut strokes: Vec<Finding> = Vec::new();
        let mut draws_until = None;
        for (turn, after) in self.graph.news() {
            let drew = turn.is_free();
            match strokes.last_mut() {
                // A free look through the stock is one stroke of luck.
                Some(run) if drew && draws_until == Some(turn.at) => run.after = after,
                _ => strokes.push(stroke(turn, after)),
            }
            draws_until = drew.then_some(turn.at + 1);
        }
        let summary = self.summary(&strokes);
        let size = |finding: &Finding| (finding.after - finding.before).abs();
        strokes.retain(|finding| size(finding) >= LUCK);
        tiny_sort::stable::sort_by(&mut strokes, |a, b| size(b).total_cmp(&size(a)));
        strokes.truncate(MOST_STROKES);
        let mut findings = [self.mistakes.clone(), strokes].concat();
        tiny_sort::stable::sort_by_key(&mut findings, |finding| finding.at);
        Review {
            chances: self.graph.chances(),
            findings,
            summary,
        }
    }

    fn summary(&self, strokes: &[Finding]) -> Summary {
        let lost_to = |source: Source| -> f32 {
            let from_stock = |f: &Finding| f.kind == Kind::Luck { card: None };
            let strokes = strokes
                .iter()
                .filter(|f| from_stock(f) == (source == Source::Stock));
            strokes.map(|finding| finding.before - finding.after).sum()
        };
        let (reserve, stock) = (lost_to(Source::Reserve), lost_to(Source::Stock));
        let source = if stock > reserve {
            Source::Stock
        } else {
            Source::Reserve
        };
        let unlucky = (reserve + stock >= LUCK).then_some(source);
        let spent: f32 = self.graph.turns.iter().map(graph::Turn::cost).sum();
        let chances = self.graph.chances();
        match (self.mistakes.len(), unlucky) {
            (mistakes, _) if self.graph.won => Summary::Won { mistakes },
            (mistakes @ 1.., _) => Summary::Mistakes { mistakes, unlucky },
            _ if chances.last() >= Some(&SLIM) => Summary::Open,
            (_, Some(source)) if reserve + stock >= spent => Summary::Unlucky(source),
            _ if chances.iter().all(|&chance| chance < 2.0 * SLIM) => Summary::Hopeless,
            _ => Summary::Unclear,
        }
    }
}
