//! Judges the moves made in a task. Only a move that is proven to lose is wrong.

use fairdeal_engine::{Move, Pile, Position};
use fairdeal_solver::{Reason, Verdict};

use super::explore::{Oracle, Walk, all_seen, future, trail};
use super::goal::{Goal, home};
use super::natural::{draw_until, play_on};
use super::script::Script;
use super::theme::Idea;
use super::words::{self, Saying};
use super::{Judgement, Outcome};
use crate::{DeadEnd, Refutation, RefutationJob, Trapped};

/// The solver's states for one position.
const STATES: u64 = 1_000_000;
/// How many positions a plain search may visit.
pub(super) const NEARBY: usize = 8_000;
/// How many ways to the goal are put to the solver before its own line is used.
const TRIES: usize = 12;
/// How many moves back the player may have begun to follow the solver's line.
const MEMORY: usize = 24;
const LONGEST_SEQUEL: usize = 8;

/// Judges `moves`, which are all those made since the position of the task with this `script`.
pub fn judge(script: &str, moves: &[Move]) -> Judgement {
    judge_within(script, moves, STATES)
}

/// The verdicts may take three times `states` in all, and the search for a way on as many again.
pub(super) fn judge_within(script: &str, moves: &[Move], states: u64) -> Judgement {
    let Some(script) = Script::read(script) else {
        return answer(0, Outcome::Open, words::UNREADABLE, Vec::new());
    };
    let mut positions = trail(&script.start, moves);
    let is_met = |now: &Position| script.goal.is_met(&script.start, now);
    let end = positions.iter().position(is_met);
    positions.truncate(end.map_or(positions.len(), |end| end + 1));
    let moves = &moves[..positions.len() - 1];
    let mut judge = Judge {
        known: trail(&script.start, &script.line),
        oracle: Oracle::new(3 * states, states),
        script: &script,
    };
    let loss = judge.first_loss(&positions);
    judge.oracle = Oracle::new(3 * states, states);
    match loss {
        Some((lost, reason)) => judge.wrong(&positions[..=lost], &moves[..lost], &reason),
        None if end.is_some() => judge.solved(moves),
        None => judge.open(&positions, moves),
    }
}

fn answer(kept: usize, outcome: Outcome, text: &str, line: Vec<Move>) -> Judgement {
    let Saying { text, marks } = Saying::of(text);
    Judgement {
        kept,
        outcome,
        text,
        marks,
        line,
    }
}

struct Judge<'a> {
    script: &'a Script,
    /// The positions along the script's line, which are winnable.
    known: Vec<Position>,
    oracle: Oracle,
}

impl Judge<'_> {
    fn loss(&mut self, position: &Position) -> Option<Reason> {
        if self.known.contains(position) {
            return None;
        }
        match self.oracle.verdict(position) {
            Verdict::Unwinnable(reason) => Some(reason),
            _ => None,
        }
    }

    /// Whatever follows a lost position is lost, so the first is found by bisection.
    fn first_loss(&mut self, positions: &[Position]) -> Option<(usize, Reason)> {
        let (mut standing, mut lost) = (0, positions.len() - 1);
        let mut reason = self.loss(&positions[lost])?;
        while lost - standing > 1 {
            let middle = standing.midpoint(lost);
            match self.loss(&positions[middle]) {
                Some(earlier) => (lost, reason) = (middle, earlier),
                None => standing = middle,
            }
        }
        Some((lost, reason))
    }

    fn solved(&self, moves: &[Move]) -> Judgement {
        let script = self.script;
        let text = match script.traps.first().and_then(|trap| trap.moves.first()) {
            Some(&trap) if script.done.is_empty() => {
                let game = script.start.rules().game();
                let theme = |idea: &Idea| idea.theme(game);
                let meant = Idea::of(&script.start, trap, &script.line);
                let played = Idea::of(&script.start, trap, moves);
                // A detour may show some other idea, which was not what won.
                let is_meant = |idea: &Idea| meant.as_ref().map(theme) == Some(theme(idea));
                words::solved(game, played.filter(is_meant), meant)
            }
            _ => script.done.clone(),
        };
        answer(moves.len(), Outcome::Solved, &text, Vec::new())
    }

    fn open(&mut self, positions: &[Position], moves: &[Move]) -> Judgement {
        let (script, now) = (self.script, &positions[moves.len()]);
        let line = self.way_on(positions, moves);
        let text = match script.remark(&script.prompts, now) {
            Some(text) => text.to_owned(),
            None if *now == script.start => String::new(),
            None if line.is_empty() => words::UNDECIDED.to_owned(),
            None if !script.done.is_empty() => String::new(),
            None => words::going_well(&script.start, script.goal),
        };
        answer(moves.len(), Outcome::Open, &text, line)
    }

    /// The last of `moves` leads to the last of `positions`, which is lost.
    fn wrong(&mut self, positions: &[Position], moves: &[Move], reason: &Reason) -> Judgement {
        let (script, kept) = (self.script, moves.len() - 1);
        let (before, lost) = (&positions[kept], &positions[kept + 1]);
        let line = sequel(lost);
        if let Some(text) = script.remark(&script.traps, lost) {
            return answer(kept, Outcome::Wrong, text, line);
        }
        let way = self.way_on(&positions[..=kept], &moves[..kept]);
        let job = RefutationJob::new(before, all_seen(before), moves[kept], reason.cause(), &way);
        let found = job.and_then(|mut job| job.step(u64::MAX));
        let Some(refutation) = found.filter(|_| !way.is_empty()) else {
            return answer(kept, Outcome::Wrong, words::LOST_BY_NOW, line);
        };
        let refutation = self.about_goal(refutation, lost);
        let mut marks = refutation.harm.map(|harm| harm.named()).unwrap_or_default();
        marks.extend(refutation.dead_end.named());
        tiny_sort::stable::sort(&mut marks);
        marks.dedup();
        let judgement = answer(kept, Outcome::Wrong, &words::wrong(&refutation), line);
        Judgement { marks, ..judgement }
    }

    /// The refutation with the goal as its dead end, if that is now out of reach.
    fn about_goal(&self, mut refutation: Refutation, lost: &Position) -> Refutation {
        let Script { start, goal, .. } = self.script;
        let is_missed = |future: Vec<Position>| !future.iter().any(|now| goal.is_met(start, now));
        let card = goal.card();
        if let DeadEnd::ShutIn(cards) = &mut refutation.dead_end
            && let Some(&wanted) = cards.iter().find(|trapped| trapped.card == card)
        {
            *cards = vec![wanted];
        }
        if !refutation.dead_end.named().contains(&card)
            && future(lost, NEARBY).is_some_and(is_missed)
        {
            refutation.dead_end = match (goal, home(start, card)) {
                (Goal::Off(_), Pile::Reserve) => DeadEnd::StuckReserve(card),
                _ => DeadEnd::ShutIn(vec![Trapped { card, under: None }]),
            };
        }
        refutation
    }

    /// A way to the goal that keeps the win, or nothing if none is found.
    fn way_on(&mut self, positions: &[Position], moves: &[Move]) -> Vec<Move> {
        let now = &positions[moves.len()];
        let known = self.known.iter().rposition(|known| known == now);
        let rest = known.map(|index| self.script.line[index..].to_vec());
        let way = (rest.filter(|rest| !rest.is_empty())).or_else(|| self.shortest_way(now));
        way.or_else(|| self.followed_way(positions, moves))
            .unwrap_or_default()
    }

    fn shortest_way(&mut self, from: &Position) -> Option<Vec<Move>> {
        let Script { start, goal, .. } = self.script;
        let mut walk = Walk::new(from, NEARBY);
        let (_, index) = (walk.by_ref().filter(|(now, _)| goal.is_met(start, now)))
            .take(TRIES)
            .find(|(now, _)| self.oracle.wins(now))?;
        goal.cut(start, from, &walk.line(index))
    }

    /// The solver's line, kept to for as long as the player has kept to it, so that hints made
    /// afresh after each move cannot go in a circle.
    fn followed_way(&mut self, positions: &[Position], moves: &[Move]) -> Option<Vec<Move>> {
        let Script { start, goal, .. } = self.script;
        let from = moves.len().saturating_sub(MEMORY);
        (from..=moves.len()).find_map(|index| {
            let line = self.oracle.line(&positions[index])?;
            let rest = line.strip_prefix(&moves[index..])?;
            goal.cut(start, &positions[moves.len()], rest)
        })
    }
}

/// How natural play goes on from a lost position. If nothing plays, a pass of the stock shows so.
fn sequel(lost: &Position) -> Vec<Move> {
    let mut line = play_on(lost);
    if line.is_empty() {
        let is_pass_over = |now: &Position| now.stock().is_empty() && now != lost;
        let draws = draw_until(lost, is_pass_over).map_or(0, |(draws, _)| draws);
        return vec![Move::Draw; draws.min(LONGEST_SEQUEL)];
    }
    line.truncate(LONGEST_SEQUEL);
    while line.last() == Some(&Move::Draw) {
        line.pop();
    }
    line
}
