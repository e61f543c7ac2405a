//! Works out from a line itself what each of its moves is for.

mod aims;
mod cue;
mod effects;
mod needs;
mod warnings;

use fairdeal_engine::{Card, Knowledge, Move, Pile, PlayerView, Position};
use fairdeal_solver::{Budget, Solver, Verdict};

pub use self::cue::{Action, Aim, Cue, Effect, Manner, Objection, Stage, Technique, Warning};
use self::needs::Trace;
use crate::fair::Purpose;
use crate::table::Landing;

/// For proving that an inviting move loses. Past it, nothing is said against that move.
const PROOF: Budget = Budget::states(5_000).memory(16 << 20);
/// What it costs to work out one cue, apart from any proof, in positions searched.
const CUE_WORK: u64 = 100;
/// For so many moves, a warning about a card is not given again.
const MEMORY: usize = 8;

/// Works out a [`Cue`] for each move of a line, in slices.
pub struct CueJob {
    trace: Trace,
    stages: Vec<Option<Stage>>,
    count: usize,
    /// Whether there is a win for another move to lose.
    has_win: bool,
    cues: Vec<Cue>,
}

impl CueJob {
    /// For the first `count` moves of `line`, as far as it is legal, as a player with `knowledge`
    /// at `position` comes to each. The rest of the line may explain them.
    pub fn new(position: &Position, knowledge: Knowledge, line: &[Move], count: usize) -> CueJob {
        let trace = Trace::new(position, knowledge, line);
        CueJob {
            stages: aims::stages(&trace),
            count: count.min(trace.moves.len()),
            has_win: true,
            cues: Vec::new(),
            trace,
        }
    }

    /// For the whole `line` of a fair plan that has `purpose`.
    pub fn for_plan(view: &PlayerView, line: &[Move], purpose: Purpose) -> CueJob {
        CueJob {
            has_win: purpose == Purpose::Win,
            ..CueJob::new(view.position(), view.knowledge(), line, line.len())
        }
    }

    /// Does about `work` more, and gives the cues once they are done.
    pub fn step(&mut self, work: u64) -> Option<Vec<Cue>> {
        let mut done = 0;
        while self.cues.len() < self.count {
            if done > work {
                return None;
            }
            let at = self.cues.len();
            let mut cue = unwarned(&self.trace, at);
            cue.stage = self.stages[at];
            cue.warning = self.warning(at, &mut done);
            self.cues.push(cue);
            done += CUE_WORK;
        }
        Some(self.cues.clone())
    }

    /// The cues, in one go.
    pub fn finish(mut self) -> Vec<Cue> {
        self.step(u64::MAX).unwrap_or_default()
    }

    fn warning(&self, at: usize, work: &mut u64) -> Option<Warning> {
        let trace = &self.trace;
        if trace.moves[at] == Move::Draw {
            return warnings::against_passing(trace, at);
        }
        let is_all_known = trace.knowledge[at].unseen().next().is_none();
        for (mv, warning) in warnings::against_rivals(trace, at) {
            // Said once, it makes room for the reasons of the moves that follow.
            if self.has_warned(warning.card) {
                continue;
            }
            let holds = if is_all_known && self.has_win {
                loses(&trace.positions[at], mv, work)
            } else {
                warning.objection != Objection::Loses
            };
            if holds {
                return Some(warning);
            }
        }
        None
    }

    /// Whether one of the last few cues has warned against moving `card`.
    fn has_warned(&self, card: Card) -> bool {
        let lately = self.cues.iter().rev().take(MEMORY);
        let mut given = lately.filter_map(|cue| cue.warning);
        given.any(|warning| warning.card == card)
    }
}

fn loses(position: &Position, mv: Move, work: &mut u64) -> bool {
    let after = position.play(mv).expect("the move is legal");
    let mut solver = Solver::new(&after, PROOF).without_shortening();
    let verdict = solver.step(u64::MAX);
    *work += solver.states();
    matches!(verdict, Some(Verdict::Unwinnable(_)))
}

/// A cue for each move of `line`, in one go.
pub fn cues(position: &Position, knowledge: Knowledge, line: &[Move]) -> Vec<Cue> {
    CueJob::new(position, knowledge, line, line.len()).finish()
}

/// What the first move of `line` does and is for, with no plan and no warning. It does no search.
pub fn first_cue(position: &Position, knowledge: Knowledge, line: &[Move]) -> Option<Cue> {
    let trace = Trace::new(position, knowledge, line);
    (!trace.moves.is_empty()).then(|| unwarned(&trace, 0))
}

fn unwarned(trace: &Trace, at: usize) -> Cue {
    Cue {
        action: action(trace, at),
        effect: effects::effect(trace, at),
        stage: None,
        warning: None,
    }
}

fn action(trace: &Trace, at: usize) -> Action {
    let (position, mv) = (&trace.positions[at], trace.moves[at]);
    if let Some(card) = mv.card() {
        return Action::Play {
            card,
            to: Landing::of(position, mv),
            manner: manner(trace, at),
        };
    }
    let end = trace.end_of_draws(at);
    match trace.fetched(end) {
        Some(card) if trace.can_see(at, card) => Action::DrawTo {
            card,
            draws: end - at,
            next_pass: trace.positions[at..end]
                .iter()
                .any(|p| p.stock().is_empty()),
        },
        _ if position.stock().is_empty() => Action::TurnOver,
        _ => Action::Draw,
    }
}

fn manner(trace: &Trace, at: usize) -> Manner {
    let (position, mv) = (&trace.positions[at], trace.moves[at]);
    let card = mv.card().expect("it is not a draw");
    if mv == Move::ToFoundation(card) {
        return if trace.moves_again(at) {
            Manner::Park
        } else {
            Manner::Plain
        };
    }
    match position.locate(card) {
        (Pile::Foundation(_), _) => Manner::Back,
        (Pile::Column(column), index) => {
            let (under, lifted) = position.column(column.into()).split_at(index);
            let is_built = under.last().is_some_and(|&c| position.builds_on(card, c));
            if lifted.len() > 1 {
                Manner::Run
            } else if is_built && position.top(mv.destination()).is_some() {
                Manner::Across
            } else {
                Manner::Plain
            }
        }
        _ => Manner::Plain,
    }
}
