//! Chooses among lines by successive halving: every line gets an equal share of study, the worse
//! half is dropped, and the rest share as much again.

use fairdeal_engine::{Move, PlayerView, Position, Rules};
use fairdeal_solver::{Budget, Solver, Verdict};

use super::board::{Board, Frame};
use super::network::Network;
use super::openings::{Openings, played};
use super::plan::{Effort, Pace};
use super::quick::Quick;
use super::search::Id;
use super::taps::Taps;
use super::tree::{GLIMMER, Turn};
use super::{calibration, random};
use crate::tidy;

/// So many lines enter, and as many more each time that the effort doubles.
const ENTRANTS: usize = 4;
/// The first search, for the lines themselves, takes this part of the work, up to a limit.
const SEARCH_PART: u64 = 16;
const WIDEST_SEARCH: u64 = 30_000;
/// What laying out one order of the unseen cards costs, in boards searched.
const SAMPLE_WORK: u64 = 20;
/// A line that has no rival needs only a chance, and gets this part of the work.
const SOLE_PART: u64 = 12;
const FEWEST_SAMPLES: u32 = 40;
/// For deciding one sample of a game with an open reserve.
const SAMPLE_BUDGET: Budget = Budget::states(3_000).memory(16 << 20);

/// How a line is valued.
enum Judge {
    /// The talon is known, and the line turns a reserve card.
    Tree(Turn),
    /// Some of the talon is unseen. The line is tried on the same orders of it as its rivals.
    Samples { sum: f32, count: u32 },
}

struct Entrant {
    moves: Vec<Move>,
    taps: Taps,
    judge: Judge,
}

impl Entrant {
    fn new(start: &Position, moves: Vec<Move>, judge: Judge) -> Entrant {
        Entrant {
            taps: Taps::of(start, &moves),
            moves,
            judge,
        }
    }

    fn chance(&self) -> f32 {
        match self.judge {
            Judge::Tree(ref turn) => turn.chance,
            Judge::Samples { sum, count } => sum / count.max(1) as f32,
        }
    }
}

pub struct Contest {
    view: PlayerView,
    pace: Pace,
    frame: Frame,
    quick: Quick<'static>,
    entrants: Vec<Entrant>,
    /// The work for each round.
    allowance: u64,
    /// Whose turn it is, and the work that it has had in this round.
    turn: (usize, u64),
    /// The chance if there is no line at all.
    stuck: f32,
    done: bool,
}

impl Contest {
    /// Whether it can judge lines under `rules`. It counts on seeing the whole stock for nothing.
    pub fn suits(rules: Rules) -> bool {
        Network::knows(rules) || rules.open_reserve() && rules.redeals().is_none()
    }

    /// Among the best lines that a search finds, or else for the line that is `given`.
    pub fn new(view: &PlayerView, effort: Effort, pace: Pace, given: Option<&[Move]>) -> Contest {
        let position = view.position();
        let (frame, board) = Board::new(position);
        let mut contest = Contest {
            view: view.clone(),
            pace,
            frame,
            quick: Quick::new(Network::trained(position.rules())),
            entrants: Vec::new(),
            allowance: 0,
            turn: (0, 0),
            stuck: GLIMMER,
            done: false,
        };
        let breadth = (ENTRANTS * (1 + effort.get().ilog2() as usize)).min(32);
        let sampled = |moves| Entrant::new(position, moves, Judge::Samples { sum: 0.0, count: 0 });
        contest.entrants = match (given, contest.knows_talon()) {
            (None, true) => contest.searched(&board, effort, breadth),
            (Some(moves), true) => {
                let board = Board::new(&played(position.clone(), moves));
                contest.frame = board.0;
                let judge = Judge::Tree(Turn::new(board.1.unturned(), 0.0));
                vec![Entrant::new(position, moves.to_vec(), judge)]
            }
            (None, false) => {
                let openings = Openings::find(view, pace, breadth);
                if openings.are_all {
                    contest.stuck = 0.0;
                }
                openings.lines.into_iter().map(sampled).collect()
            }
            (Some(moves), false) => vec![sampled(moves.to_vec())],
        };
        contest.allowance = match contest.entrants.len() {
            0 | 1 if contest.knows_talon() => effort.work() / 4,
            0 | 1 => effort.work() / SOLE_PART,
            count => effort.work() / u64::from(count.next_power_of_two().ilog2()),
        };
        contest
    }

    fn knows_talon(&self) -> bool {
        let mut talon = crate::table::talon(self.view.position());
        talon.all(|card| self.view.knowledge().has_seen(card))
    }

    fn searched(&mut self, board: &Board, effort: Effort, breadth: usize) -> Vec<Entrant> {
        let budget = (effort.work() / SEARCH_PART).min(WIDEST_SEARCH) as u32;
        if self.quick.rank_at(self.pace, &self.frame, board, budget) {
            self.stuck = 0.0;
        }
        let (start, search) = (self.view.position(), &self.quick.search);
        let price = self.pace.tap_price();
        let priced = |&(chance, id): &(f32, Id)| {
            let merit = chance - price * search.taps(&self.frame, id).cost();
            (merit, chance, id)
        };
        let mut ways: Vec<_> = self.quick.ranked.iter().map(priced).collect();
        ways.sort_by(|a, b| b.0.total_cmp(&a.0));
        let entrant = |(_, chance, id)| {
            let (mut position, mut moves) = (start.clone(), Vec::new());
            for play in search.route(id) {
                play.spell(&mut position, &mut moves);
            }
            let judge = Judge::Tree(Turn::new(*search.board(id), chance));
            Entrant::new(start, tidy::way(start, &moves), judge)
        };
        ways.into_iter().take(breadth).map(entrant).collect()
    }

    /// Does about `work` more, and gives the best line and its chance once it is done.
    pub fn step(&mut self, work: u64) -> Option<(Vec<Move>, f32)> {
        if self.entrants.is_empty() {
            return Some((Vec::new(), self.stuck));
        }
        let until = self.quick.search.work.saturating_add(work);
        while !self.done {
            if self.quick.search.work > until {
                return None;
            }
            if !self.study() {
                self.pass_turn();
            }
        }
        let winner = &self.entrants[0];
        let chance = match winner.judge {
            Judge::Tree(_) => calibration::of_tree(&self.view, winner.chance()),
            // That every sample is won, or none, proves nothing.
            Judge::Samples { .. } => {
                calibration::of_samples(&self.view, winner.chance()).clamp(0.001, 0.99)
            }
        };
        Some((winner.moves.clone(), chance))
    }

    /// Studies the line whose turn it is a little, unless it has had its share.
    fn study(&mut self) -> bool {
        let (index, spent) = self.turn;
        let (rivals, before) = (self.entrants.len() as u64, self.quick.search.work);
        let share = self.allowance / rivals;
        let rivals_samples = match self.entrants[0].judge {
            Judge::Samples { count, .. } if index > 0 => Some(count),
            _ => None,
        };
        let Entrant { moves, judge, .. } = &mut self.entrants[index];
        match judge {
            Judge::Tree(turn) if spent < share && !turn.settled => {
                turn.study(&self.frame, &mut self.quick);
            }
            Judge::Samples { sum, count } => {
                let fewest = FEWEST_SAMPLES / rivals as u32;
                if rivals_samples.map_or(spent >= share && *count > fewest, |n| *count >= n) {
                    return false;
                }
                let start = random::arrangement(&self.view, u64::from(*count));
                *sum += chance_with_talon_known(&played(start, moves), &mut self.quick);
                *count += 1;
                self.quick.search.work += SAMPLE_WORK;
            }
            Judge::Tree(_) => return false,
        }
        self.turn.1 += (self.quick.search.work - before).max(1);
        true
    }

    fn pass_turn(&mut self) {
        self.turn = (self.turn.0 + 1, 0);
        if self.turn.0 == self.entrants.len() {
            let price = self.pace.tap_price();
            let merit = |entrant: &Entrant| entrant.chance() - price * entrant.taps.cost();
            self.entrants.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            self.entrants.truncate(self.entrants.len().div_ceil(2));
            self.turn.0 = 0;
            self.done = self.entrants.len() == 1;
        }
    }
}

/// With an open reserve nothing else is hidden, and it is the solver that will play on.
fn chance_with_talon_known(position: &Position, quick: &mut Quick) -> f32 {
    if !position.rules().open_reserve() {
        let (frame, board) = Board::new(position);
        return quick.chance(&frame, &board);
    }
    let mut solver = Solver::new(position, SAMPLE_BUDGET).without_shortening();
    let verdict = solver.step(u64::MAX);
    quick.search.work += solver.states();
    match verdict {
        Some(Verdict::Winnable(_)) => 1.0,
        Some(Verdict::Unwinnable(_)) => 0.0,
        _ => 0.5,
    }
}
