//! The chance at each point of a game, from a short look at each.

use std::ops::Range;

use fairdeal_engine::{Card, Move, Pile, PlayerView};

use super::record::Record;
use crate::fair::{Effort, PlanJob, is_deducible};
use crate::table::{is_news, looking_is_free};

const EFFORT: Effort = Effort::new(2).unwrap();

/// One decision: a card's move, a draw that shows new cards, or a run of draws that shows none.
pub struct Turn {
    /// How many moves came before it.
    pub at: usize,
    pub moves: Vec<Move>,
    pub view: PlayerView,
    /// Whether it shows an unseen card.
    pub news: bool,
    /// The reserve card that it shows, if it does.
    pub turned_up: Option<Card>,
    /// The chance before it.
    pub standing: f32,
    /// The chance once it is chosen, before anything that it shows is seen.
    pub expected: f32,
}

impl Turn {
    /// The places of its moves in the game.
    pub fn places(&self) -> Range<usize> {
        self.at..self.at + self.moves.len()
    }

    pub fn cost(&self) -> f32 {
        self.standing - self.expected
    }

    /// Whether it only draws, and gives nothing up.
    pub fn is_free(&self) -> bool {
        self.moves[0] == Move::Draw && looking_is_free(self.view.position())
    }
}

/// What is being worked out. The graph is drawn from the end of the game, since a position is
/// at least as good as whatever the player went on to make of it.
#[derive(Clone, Copy)]
enum Estimate {
    End,
    Expected(usize),
    Standing(usize),
}

pub struct Graph {
    pub turns: Vec<Turn>,
    /// The chance after the last move.
    end: f32,
    estimate: Option<(Estimate, PlanJob)>,
}

impl Graph {
    pub fn new(game: &Record) -> Graph {
        let mut turns: Vec<Turn> = Vec::new();
        for (at, &mv) in game.moves.iter().enumerate() {
            let (knowledge, next) = (game.knowledge[at], &game.positions[at + 1]);
            let news = is_news(knowledge, game.knowledge[at + 1]);
            match turns.last_mut() {
                Some(run) if mv == Move::Draw && run.moves[0] == mv && !run.news && !news => {
                    run.moves.push(mv);
                }
                _ => turns.push(Turn {
                    at,
                    moves: vec![mv],
                    view: game.view(at),
                    news,
                    turned_up: next.top(Pile::Reserve).filter(|&c| !knowledge.has_seen(c)),
                    standing: 0.0,
                    expected: 0.0,
                }),
            }
        }
        let job = PlanJob::estimate(&game.view(game.moves.len()), EFFORT);
        Graph {
            turns,
            end: 0.0,
            estimate: Some((Estimate::End, job)),
        }
    }

    /// How many turns have no chance yet.
    pub fn left(&self) -> usize {
        match self.estimate {
            Some((Estimate::End, _)) => self.turns.len(),
            Some((Estimate::Expected(index) | Estimate::Standing(index), _)) => index + 1,
            None => 0,
        }
    }

    /// Does up to about `work` more. `Some` once the graph is drawn.
    pub fn step(&mut self, work: u64) -> Option<()> {
        let Some((estimate, job)) = &mut self.estimate else {
            return Some(());
        };
        let chance = job.step(work)?.chance;
        self.estimate = match *estimate {
            Estimate::End => {
                self.end = chance;
                self.begin_before(self.turns.len())
            }
            Estimate::Expected(index) => {
                self.turns[index].expected = chance;
                Some(self.standing(index))
            }
            Estimate::Standing(index) => {
                let turn = &mut self.turns[index];
                if turn.is_free() {
                    turn.expected = chance;
                }
                turn.standing = chance.max(turn.expected);
                self.begin_before(index)
            }
        };
        None
    }

    /// The next estimate, now that the turns from `done` on have their chances.
    fn begin_before(&mut self, done: usize) -> Option<(Estimate, PlanJob)> {
        for index in (0..done).rev() {
            let after = self.after(index);
            let turn = &mut self.turns[index];
            if turn.news && !is_deducible(&turn.view) {
                if turn.is_free() {
                    return Some(self.standing(index));
                }
                let job = PlanJob::after(&turn.view, &turn.moves, EFFORT);
                return Some((Estimate::Expected(index), job));
            }
            turn.standing = after;
            turn.expected = after;
            if after < 1.0 && !turn.is_free() {
                return Some(self.standing(index));
            }
        }
        None
    }

    fn standing(&self, index: usize) -> (Estimate, PlanJob) {
        let job = PlanJob::estimate(&self.turns[index].view, EFFORT);
        (Estimate::Standing(index), job)
    }

    fn after(&self, index: usize) -> f32 {
        self.turns
            .get(index + 1)
            .map_or(self.end, |next| next.standing)
    }

    /// Takes the figures of a closer look at one turn.
    pub fn revise(&mut self, index: usize, standing: f32, expected: f32) {
        self.turns[index].standing = standing;
        self.turns[index].expected = expected;
        match self.turns[index..].split_first_mut() {
            Some((turn, _)) if turn.news => {}
            Some((_, [next, ..])) => next.standing = expected,
            _ => self.end = expected,
        }
    }

    /// The turns that show a card, each with the chance once it is seen.
    pub fn news(&self) -> impl Iterator<Item = (&Turn, f32)> {
        let turns = self.turns.iter().enumerate().filter(|(_, turn)| turn.news);
        turns.map(|(index, turn)| (turn, self.after(index)))
    }

    /// The chance before each move, and after the last.
    pub fn chances(&self) -> Vec<f32> {
        let during = |turn: &Turn| {
            let later = std::iter::repeat_n(turn.expected, turn.moves.len() - 1);
            [turn.standing].into_iter().chain(later)
        };
        self.turns
            .iter()
            .flat_map(during)
            .chain([self.end])
            .collect()
    }
}
