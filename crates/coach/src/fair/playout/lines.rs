//! Collects lines among the seen cards, starting with the policy's own and straying ever further.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fairdeal_engine::Move;
use rustc_hash::FxHashSet;

use super::facts::Facts;
use super::policy::{self, Policy};
use super::steps;
use super::world::{Step, World};
use crate::fair::board::Frame;
use crate::fair::sets::ALL;

/// A line that shows an unseen card, or wins.
pub struct Line {
    pub moves: Vec<Move>,
    /// By how much its steps fall short of the policy's, in all.
    pub regret: i32,
}

pub struct Lines {
    /// The least regretted come first.
    pub onward: Vec<Line>,
    /// The line that gets most cards up and shows none. It ends on one.
    pub salvage: Vec<Move>,
}

/// How far to look.
#[derive(Clone, Copy)]
pub struct Reach {
    pub lines: usize,
    pub steps: usize,
    /// No line is regretted by this much more than the first.
    pub regret: i32,
}

struct Search<'a> {
    frame: &'a Frame,
    start: &'a World,
    /// Each step, and the node before it. The start has no node.
    nodes: Vec<(Step, Option<usize>)>,
    /// The worlds from which a step is still to be tried.
    forks: Vec<World>,
    /// Those steps: the regret, the node and the fork of each.
    waiting: BinaryHeap<Reverse<(i32, usize, usize)>>,
    met: FxHashSet<u64>,
    most_up: (u8, Option<usize>),
}

impl Lines {
    pub fn find(frame: &Frame, start: &World, reach: Reach) -> Lines {
        let mut search = Search {
            frame,
            start,
            nodes: Vec::new(),
            forks: Vec::new(),
            waiting: BinaryHeap::new(),
            met: FxHashSet::from_iter([start.fingerprint()]),
            most_up: (start.cards_up(), None),
        };
        let mut onward: Vec<Line> = Vec::new();
        let mut next = Some((0, None, start.clone()));
        while let Some((regret, node, world)) = next {
            if let Some(end) = search.follow(regret, node, world) {
                let moves = search.moves(Some(end));
                onward.push(Line { moves, regret });
            }
            let is_enough = onward.len() >= reach.lines || search.nodes.len() >= reach.steps;
            let most = onward
                .first()
                .map_or(i32::MAX, |first| first.regret + reach.regret);
            next = match search.waiting.pop() {
                Some(Reverse((regret, node, fork))) if !is_enough && regret < most => {
                    Some((regret, Some(node), search.forks[fork].clone()))
                }
                _ => None,
            };
        }
        Lines {
            onward,
            salvage: search.moves(search.most_up.1),
        }
    }
}

impl Search<'_> {
    /// Makes the step of `node` in `world` and then the policy's, until a card shows, which gives
    /// the last node, or the line meets an earlier one or ends.
    fn follow(&mut self, regret: i32, mut node: Option<usize>, mut world: World) -> Option<usize> {
        let (frame, mut steps) = (self.frame, Vec::new());
        loop {
            if let Some(at) = node {
                world.spell(frame, self.nodes[at].0, |_| ());
                if !self.met.insert(world.fingerprint()) {
                    return None;
                } else if world.unseen != self.start.unseen || world.up == ALL {
                    return node;
                } else if world.cards_up() > self.most_up.0 {
                    self.most_up = (world.cards_up(), node);
                }
            }
            steps::list(frame, &world, &mut steps);
            let (phase, facts) = (policy::phase(frame, &world), Facts::new(frame, &world));
            let scored = |&step: &Step| (Policy::trained().score(phase, &facts, step), step);
            let scores: Vec<(i32, Step)> = steps.iter().map(scored).collect();
            let &(best, chosen) = scores.iter().max_by_key(|(score, _)| score)?;
            for &(score, step) in scores.iter().filter(|(_, step)| *step != chosen) {
                let rival = (regret + best - score, self.nodes.len(), self.forks.len());
                self.waiting.push(Reverse(rival));
                self.nodes.push((step, node));
            }
            if scores.len() > 1 {
                self.forks.push(world.clone());
            }
            self.nodes.push((chosen, node));
            node = Some(self.nodes.len() - 1);
        }
    }

    fn moves(&self, end: Option<usize>) -> Vec<Move> {
        let back: Vec<usize> = std::iter::successors(end, |&node| self.nodes[node].1).collect();
        let (mut world, mut moves) = (self.start.clone(), Vec::new());
        for &node in back.iter().rev() {
            world.spell(self.frame, self.nodes[node].0, |mv| moves.push(mv));
        }
        moves
    }
}
