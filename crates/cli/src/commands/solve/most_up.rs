//! `fairdeal solve --most-up`

use std::io;

use fairdeal_engine::Position;
use fairdeal_solver::{Budget, MostUp, Score};
use serde::Serialize;

use super::limits::{Answer, Limits, Search};
use super::print::{self, counted};
use crate::output::notation;
use crate::pool::Answerer;
use crate::report::Report;

impl Search for MostUp {
    type Finding = Score;

    fn new(position: &Position, budget: Budget) -> MostUp {
        MostUp::new(position, budget)
    }

    fn step(&mut self, states: u64) -> Option<Score> {
        MostUp::step(self, states)
    }

    fn so_far(&self) -> Score {
        self.best()
    }

    fn states(&self) -> u64 {
        MostUp::states(self)
    }

    fn is_final(score: &Score) -> bool {
        score.is_proven()
    }

    fn combine(first: Score, second: Score) -> Score {
        let at_most = first.at_most.min(second.at_most);
        let mut best = std::cmp::max_by_key(first, second, |score| score.cards_up);
        best.at_most = at_most;
        best
    }
}

#[derive(Serialize)]
struct ScoreJson {
    cards_up: u8,
    moves: Vec<String>,
    proven: bool,
    at_most: u8,
    states: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Answerer for Limits<MostUp> {
    type Given = Position;
    type Answer = Answer<Score>;

    fn answer(&self, position: Position, is_only_one: bool) -> Answer<Score> {
        self.solve(&position, is_only_one)
    }

    fn print(report: &mut Report, line: usize, answer: &Answer<Score>) -> io::Result<()> {
        report.introduce(answer.rules)?;
        let score = &answer.finding;
        let moves = notation(&score.moves);
        if report.json {
            return report.out.json(&ScoreJson {
                cards_up: score.cards_up,
                moves,
                proven: score.is_proven(),
                at_most: score.at_most,
                states: answer.states,
                seconds: answer.seconds(),
                reason: (!score.is_proven()).then(|| answer.limit_reached()),
            });
        }
        let cards = counted(score.cards_up.into(), "card");
        let length = counted(moves.len() as u64, "move");
        let claim = match score.is_proven() {
            true => "the most possible".into(),
            false => format!(
                "and up to {} may be possible. {}",
                score.at_most,
                answer.limit_reached()
            ),
        };
        let heading = format!("{cards} up in {length}, {claim}");
        print::heading(&mut report.out, &heading, line, answer)?;
        print::line_of_play(&mut report.out, &moves)
    }
}
