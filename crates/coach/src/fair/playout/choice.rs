//! One decision by play-outs.

use fairdeal_engine::{Move, PlayerView};

use super::lines::{Line, Lines, Reach};
use super::policy::UNIT;
use super::race::{Race, Terms};
use super::world::World;
use crate::fair::board::{Board, Frame};
use crate::fair::calibration;
use crate::fair::openings::{Openings, free_look, played};
use crate::fair::plan::{Effort, Goal, Pace, Plan, Purpose};

/// The chance where no way on was found, and none was ruled out.
const GLIMMER: f32 = 0.001;
/// A search for lines is not sliced, and keeps a world for each of its forks.
const MOST_STEPS: usize = 30_000;

/// How one kind of decision spends its work.
struct Manner {
    lines: usize,
    /// How far a line may stray from the policy's, in units of its scores.
    regret: i32,
    /// A race gets this part of the effort's work.
    part: u64,
    /// See [`Terms`].
    trust: f32,
    first_look: usize,
}

impl Manner {
    fn new(frame: &Frame, world: &World, goal: Goal, level: usize) -> Manner {
        let (lines, regret, part, trust, first_look) = if world.is_stock_seen() {
            // A few large decisions are left, which call for planning.
            (8 + 3 * level, 10, 3, 1.0, 96)
        } else if goal == Goal::Cards && frame.is_one_pass_by_ones() {
            // Lines differ by hundredths of a card, which only many orders show.
            (6, 2, 2, 6.0, 384)
        } else {
            // There are many small decisions, which the policy judges well.
            (6, 3, 8, 3.0, 96)
        };
        Manner {
            lines,
            regret,
            part,
            trust,
            first_look,
        }
    }
}

pub struct Choice {
    view: PlayerView,
    goal: Goal,
    /// `None` if no line shows a card.
    race: Option<Race>,
    salvage: Vec<Move>,
    /// Whether it is proven that no line does.
    is_blocked: bool,
}

impl Choice {
    /// Among the lines that the policy likes best, or else for the line that is `given`.
    pub fn new(
        view: &PlayerView,
        goal: Goal,
        effort: Effort,
        pace: Pace,
        given: Option<&[Move]>,
    ) -> Choice {
        let frame = Board::new(view.position()).0;
        let world = World::new(view.position(), view.knowledge());
        let level = effort.get() as usize;
        let manner = Manner::new(&frame, &world, goal, level);
        let reach = Reach {
            lines: manner.lines.min(256),
            steps: (1_000 + 200 * level).min(MOST_STEPS),
            regret: manner.regret * UNIT,
        };
        let terms = Terms {
            goal,
            work: effort.work() / manner.part,
            orders: 110 + 2 * level,
            trust: manner.trust,
            first_look: manner.first_look,
        };
        let unrated = |moves| Line { moves, regret: 0 };
        let sole = given
            .map(<[Move]>::to_vec)
            .or_else(|| free_look(view, pace));
        let (mut onward, salvage) = match sole {
            Some(moves) => (vec![unrated(moves)], Vec::new()),
            None => {
                let lines = Lines::find(&frame, &world, reach);
                (lines.onward, lines.salvage)
            }
        };
        let mut is_blocked = false;
        if onward.is_empty() {
            // The engine knows moves that the policy never makes.
            let openings = Openings::find(view, pace, reach.lines);
            is_blocked = openings.are_all;
            onward.extend(openings.lines.into_iter().map(unrated));
        }
        Choice {
            view: view.clone(),
            goal,
            race: (!onward.is_empty()).then(|| Race::new(frame, view, onward, terms)),
            salvage,
            is_blocked,
        }
    }

    /// Does about `work` more, and gives the plan once it is done.
    pub fn step(&mut self, work: u64) -> Option<Plan> {
        let Some(race) = &mut self.race else {
            return Some(match self.is_blocked {
                true => self.giving_up(0.0, Purpose::Blocked),
                false => self.giving_up(GLIMMER, Purpose::Stuck),
            });
        };
        let winner = race.step(work)?;
        let sure = played(self.view.position().clone(), &self.salvage).cards_up();
        if self.goal == Goal::Cards && winner.cards < usize::from(sure) * winner.orders {
            return Some(self.giving_up(GLIMMER, Purpose::Stuck));
        }
        Some(Plan {
            chance: calibration::of_playouts(&self.view, winner.wins, winner.orders),
            purpose: Purpose::of(&self.view, &winner.moves),
            moves: winner.moves,
            salvage: Vec::new(),
        })
    }

    fn giving_up(&self, chance: f32, purpose: Purpose) -> Plan {
        Plan {
            moves: Vec::new(),
            salvage: self.salvage.clone(),
            chance,
            purpose,
        }
    }
}

/// The line that was found to get most cards up, of those that show no card.
pub fn salvage(view: &PlayerView, effort: Effort) -> Vec<Move> {
    let frame = Board::new(view.position()).0;
    let world = World::new(view.position(), view.knowledge());
    let reach = Reach {
        lines: 1,
        steps: (2_000 * effort.get() as usize).min(MOST_STEPS),
        regret: 0,
    };
    Lines::find(&frame, &world, reach).salvage
}
