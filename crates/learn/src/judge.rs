//! Judges the moves made in a task. Only a move that is proven to lose is wrong.

use fairdeal_coach::refutation::{LosingMove, RefutationJob, Sequel, Showing};
use fairdeal_engine::{Move, Position};
use fairdeal_solver::{Reason, Verdict};

use crate::explore::{Oracle, Walk, after, future, trail};
use crate::idea::Idea;
use crate::judgement::{Judgement, Objection, Outcome, Praise, Progress};
use crate::task::{Cue, Plot, Saying, Task};

/// The solver's states for one position.
const STATES: u64 = 1_000_000;
/// How many positions a plain search may visit.
pub const NEARBY: usize = 8_000;
/// How many ways to the goal are put to the solver before its own line is used.
const TRIES: usize = 12;
/// How many moves back the player may have begun to follow the solver's line.
const MEMORY: usize = 24;

/// Judges `moves`, which are all those made since the task's position.
pub fn judge(task: &Task, moves: &[Move]) -> Judgement {
    judge_within(task, moves, STATES)
}

/// The verdicts may take three times `states` in all, and the search for a way on as many again.
pub fn judge_within(task: &Task, moves: &[Move], states: u64) -> Judgement {
    let mut positions = trail(&task.position, moves);
    let is_met = |now: &Position| task.goal.is_met(&task.position, now);
    let end = positions.iter().position(is_met);
    if let Some(end) = end {
        positions.truncate(end + 1);
    }
    let moves = &moves[..positions.len() - 1];
    let mut judge = Judge {
        task,
        known: trail(&task.position, &task.line),
        oracle: Oracle::new(3 * states, states),
    };
    let loss = judge.first_loss(&positions);
    judge.oracle = Oracle::new(3 * states, states);
    if let Some((lost, reason)) = loss {
        return Judgement {
            kept: lost - 1,
            outcome: judge.wrong(&positions[..=lost], &moves[..lost], &reason),
        };
    }
    Judgement {
        kept: moves.len(),
        outcome: match end {
            Some(_) => Outcome::Solved(judge.praise(moves)),
            None => judge.open(&positions, moves),
        },
    }
}

struct Judge<'a> {
    task: &'a Task,
    /// The positions along the task's line, which are winnable.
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
                Some(earlier) => {
                    lost = middle;
                    reason = earlier;
                }
                None => standing = middle,
            }
        }
        Some((lost, reason))
    }

    /// What one of `cues` has to say in `position`.
    fn cued(&self, cues: &[Cue], position: &Position) -> Option<Saying> {
        let leads_here =
            |cue: &&Cue| after(&self.task.position, &cue.moves).as_ref() == Some(position);
        cues.iter().find(leads_here).map(|cue| cue.say.clone())
    }

    fn praise(&self, moves: &[Move]) -> Praise {
        let Task { position, line, .. } = self.task;
        let trap = match &self.task.plot {
            Plot::Scripted(script) => return Praise::Scripted(script.done.clone()),
            Plot::Trap(trap) => *trap,
        };
        let game = self.task.game();
        let Some(meant) = Idea::of(position, trap, line) else {
            return Praise::Plain;
        };
        match Idea::of(position, trap, moves) {
            // A detour may show some other idea, which was not what won.
            Some(played) if played.theme(game) == meant.theme(game) => Praise::Found(played),
            _ if self.task.lesson() != meant.theme(game).lesson(game) => Praise::Plain,
            _ => Praise::OwnWay(meant.theme(game)),
        }
    }

    fn open(&mut self, positions: &[Position], moves: &[Move]) -> Outcome {
        let now = &positions[moves.len()];
        let way_on = self.way_on(positions, moves);
        let script = self.task.script();
        let progress = match script.and_then(|script| self.cued(&script.after, now)) {
            Some(saying) => Progress::Scripted(saying),
            None if *now == self.task.position => Progress::AsPrompted,
            None if way_on.is_empty() => Progress::Undecided,
            None if script.is_some() => Progress::AsPrompted,
            None => Progress::KeepsTheWin,
        };
        Outcome::Open { way_on, progress }
    }

    /// The last of `moves` leads to the last of `positions`, which is lost.
    fn wrong(&mut self, positions: &[Position], moves: &[Move], reason: &Reason) -> Outcome {
        let kept = moves.len() - 1;
        let (before, lost) = (&positions[kept], &positions[kept + 1]);
        let way = self.way_on(&positions[..=kept], &moves[..kept]);
        if way.is_empty() {
            return Outcome::Wrong {
                sequel: Sequel::to_standstill(lost, Vec::new()),
                objection: Objection::LostByNow,
            };
        }
        let job = RefutationJob::new(&LosingMove {
            before,
            mv: moves[kept],
            cause: reason.cause(),
            better: &self.followed_by_a_win(before, way),
            showing: Showing::Everything,
            wanted: Some(self.task.goal.card()),
        });
        let refutation = job.expect("the move and the way on are legal").finish();
        let script = self.task.script();
        let objection = match script.and_then(|script| self.cued(&script.traps, lost)) {
            Some(saying) => Objection::Scripted(saying),
            None => Objection::Refuted {
                harm: refutation.harm,
                dead_end: refutation.dead_end,
                misses_goal: self.misses_goal(lost),
            },
        };
        let sequel = refutation.sequel;
        Outcome::Wrong { sequel, objection }
    }

    /// `way` and then a win, if one is found, since a move may spoil only what comes after the goal.
    fn followed_by_a_win(&mut self, from: &Position, mut way: Vec<Move>) -> Vec<Move> {
        let rest = after(from, &way).and_then(|end| self.oracle.line(&end));
        way.extend(rest.unwrap_or_default());
        way
    }

    fn misses_goal(&self, lost: &Position) -> bool {
        let is_met = |now: &Position| self.task.goal.is_met(&self.task.position, now);
        future(lost, NEARBY).is_some_and(|future| !future.iter().any(is_met))
    }

    /// A way to the goal that keeps the win, or nothing if none is found.
    fn way_on(&mut self, positions: &[Position], moves: &[Move]) -> Vec<Move> {
        let now = &positions[moves.len()];
        let known = self.known.iter().rposition(|known| known == now);
        let rest = known.map(|index| self.task.line[index..].to_vec());
        rest.filter(|rest| !rest.is_empty())
            .or_else(|| self.shortest_way(now))
            .or_else(|| self.followed_way(positions, moves))
            .unwrap_or_default()
    }

    fn shortest_way(&mut self, from: &Position) -> Option<Vec<Move>> {
        let (start, goal) = (&self.task.position, self.task.goal);
        let mut walk = Walk::new(from, NEARBY);
        let (_, index) = walk
            .by_ref()
            .filter(|(now, _)| goal.is_met(start, now))
            .take(TRIES)
            .find(|(now, _)| self.oracle.wins(now))?;
        goal.cut(start, from, &walk.line(index))
    }

    /// The solver's line, kept to for as long as the player has kept to it, so that hints made
    /// afresh after each move cannot go in a circle.
    fn followed_way(&mut self, positions: &[Position], moves: &[Move]) -> Option<Vec<Move>> {
        let (start, goal) = (&self.task.position, self.task.goal);
        let from = moves.len().saturating_sub(MEMORY);
        (from..=moves.len()).find_map(|index| {
            let line = self.oracle.line(&positions[index])?;
            let rest = line.strip_prefix(&moves[index..])?;
            goal.cut(start, &positions[moves.len()], rest)
        })
    }
}
