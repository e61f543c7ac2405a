//! One deal of a survey that has a player.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use cpu_time::ThreadTime;
use fairdeal_coach::{Effort, GameJob, Goal, PlanJob, play_game};
use fairdeal_engine::{DealNumber, Position};
use fairdeal_solver::MostUp;

use super::worker::{SLICE, Survey};
use crate::tally::{Decision, Player, Score};

/// How much the coach does between looks at the flag that stops it.
const COACH_SLICE: u64 = 20_000;

impl Survey {
    /// `None` if interrupted.
    pub(super) fn play(&self, player: Player, number: DealNumber) -> Option<Score> {
        let deal = Position::deal(self.subject.rules, number);
        match player {
            Player::Coach(goal, effort) => self.coach(&deal, goal, effort),
            Player::Solver => self.most_up(&deal),
            Player::RuleOfThumb => {
                let game = GameJob::new(&deal, fairdeal_coach::Player::RuleOfThumb);
                Some(finished(game.finish().cards_up, Vec::new()))
            }
        }
    }

    fn coach(&self, deal: &Position, goal: Goal, effort: Effort) -> Option<Score> {
        let mut decisions = Vec::new();
        let played = play_game(deal, |view| {
            let start = ThreadTime::now();
            let mut job = PlanJob::new(view, effort).for_goal(goal);
            while !self.stop.load(Relaxed) {
                if let Some(plan) = job.step(COACH_SLICE) {
                    decisions.push(Decision::of(&plan, start.elapsed()));
                    return Some(plan);
                }
            }
            None
        })?;
        Some(finished(played.cards_up, decisions))
    }

    fn most_up(&self, deal: &Position) -> Option<Score> {
        let start = Instant::now();
        let mut search = MostUp::new(deal, self.budget());
        while !self.stop.load(Relaxed) {
            let score = search.step(SLICE);
            if score.is_some() || start.elapsed() >= self.time {
                let score = score.unwrap_or_else(|| search.best());
                return Some(Score {
                    cards_up: score.cards_up,
                    at_most: score.at_most,
                    decisions: Vec::new(),
                });
            }
        }
        None
    }
}

fn finished(cards_up: u8, decisions: Vec<Decision>) -> Score {
    Score {
        cards_up,
        at_most: cards_up,
        decisions,
    }
}
