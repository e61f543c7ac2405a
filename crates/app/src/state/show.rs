//! A solution, a review or a demonstration, played on the table.

use fairdeal_engine::Move;
use fairdeal_learn::{Demonstration, words};
use fairdeal_player::History;
use fairdeal_questions::{GameReview, Remark};

use super::Analysis;
use super::guidance::step_at;

pub enum Showing {
    /// A win from the game's position after this many moves.
    Solution(usize),
    /// A win from the analysis board, which waits here.
    AnalysedSolution(Box<Analysis>),
    Review(Option<GameReview>),
    Demo,
}

pub struct Show {
    pub showing: Showing,
    pub history: History,
    /// A caption for each step, once they have come.
    pub steps: Option<Vec<Remark>>,
    /// When it takes its next step, while it plays.
    pub due: Option<u64>,
}

impl Show {
    pub fn new(showing: Showing, history: History) -> Show {
        Show {
            showing,
            history,
            steps: None,
            due: None,
        }
    }

    /// `line` from `start`, with each run of draws as one step.
    pub fn solution(showing: Showing, mut start: History, line: &[Move]) -> Show {
        for step in line.chunk_by(|&a, &b| a == Move::Draw && b == Move::Draw) {
            _ = start.play_together(step);
        }
        start.seek(0);
        Show::new(showing, start)
    }

    pub fn demo(text: &str) -> Option<Show> {
        let demo = Demonstration::read(text)?;
        let caption = |at| Remark {
            at,
            text: super::worded(&words::caption(&demo, at)).0,
            ..Remark::default()
        };
        let steps = (0..=demo.moves.len()).map(caption).collect();
        let mut history = History::of(demo.start, &demo.moves).ok()?;
        history.seek(0);
        Some(Show {
            steps: Some(steps),
            ..Show::new(Showing::Demo, history)
        })
    }

    pub fn review(&self) -> Option<&GameReview> {
        match &self.showing {
            Showing::Review(review) => review.as_ref(),
            _ => None,
        }
    }

    /// What there is to say about the position on show.
    pub fn remark(&self) -> Option<&Remark> {
        let cursor = self.history.cursor();
        match (&self.showing, self.review()) {
            (_, Some(review)) => review.remarks.iter().find(|remark| remark.at == cursor),
            (Showing::Demo, _) => step_at(self.steps.as_ref()?, cursor),
            _ if cursor == self.history.len() => None,
            _ => step_at(self.steps.as_ref()?, cursor),
        }
    }

    /// The move to light up on the table.
    pub fn featured_move(&self) -> Option<Move> {
        let next = self.history.move_from(self.history.cursor());
        let better = self.remark().and_then(|remark| remark.better);
        (better.or(next)).filter(|_| !matches!(self.showing, Showing::Demo))
    }

    /// Plays on from `now`, or stops if it is at the end. A caption takes a while to read.
    pub fn play(&mut self, now: u64) {
        let letters = self.remark().map_or(0, |remark| remark.text.len() as u64);
        let pace = match self.showing {
            Showing::Demo => 1500 + 40 * letters,
            _ => 700 + 12 * letters,
        };
        self.due = (self.history.cursor() < self.history.len()).then_some(now + pace);
    }

    /// Whether it was time for the next step.
    pub fn tick(&mut self, now: u64) -> bool {
        let is_due = self.due.is_some_and(|due| due <= now);
        if is_due {
            self.history.seek(self.history.redo_point());
            self.play(now);
        }
        is_due
    }
}
