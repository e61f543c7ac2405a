//! Finds puzzles in play: a plain player goes through a deal, and each position in which its
//! first choice loses is tested as a puzzle.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fairdeal_engine::{Card, Move, Pile, Position, Suit};

use crate::explore::{Oracle, Walk, card_moves, fingerprint, future, options, trail};
use crate::goal::Goal;
use crate::idea::Idea;
use crate::play::Play;
use crate::puzzle::Puzzle;
use crate::table::id_of;
use fairdeal_coach::natural::{appeal, natural_moves, play_on};

/// The solver's states for one position. What needs more is no puzzle for a person.
const STATES: u64 = 20_000;
/// The most positions in which a player who is told no card may keep the win short of the goal.
const ROAMING: usize = 60;
/// The most cards in the reserve, and in the stock and waste together, that a player must read.
const MOST_IN_RESERVE: usize = 5;
const MOST_TO_DRAW: usize = 12;
/// A game that takes longer than this is going round in circles.
const LONGEST_GAME: usize = 300;

/// The sort of puzzle to mine for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seam {
    Short,
    Long,
    /// Short ones that can be solved without being told the card.
    NoTarget,
}

struct Limits {
    /// The most positions that may follow the trap, all of which are searched.
    dead_end: usize,
    /// The most positions searched for a solution.
    search: usize,
    card_moves: RangeInclusive<usize>,
    draws: usize,
    redeals: usize,
}

const SHORT: Limits = Limits {
    dead_end: 1_500,
    search: 4_000,
    card_moves: 3..=9,
    draws: 6,
    redeals: 1,
};

const LONG: Limits = Limits {
    dead_end: 4_000,
    search: 12_000,
    card_moves: 10..=18,
    draws: 12,
    redeals: 2,
};

impl Seam {
    pub fn of(puzzle: &Puzzle) -> Seam {
        if !puzzle.names_goal {
            Seam::NoTarget
        } else if LONG.card_moves.contains(&card_moves(&puzzle.solution)) {
            Seam::Long
        } else {
            Seam::Short
        }
    }

    fn limits(self) -> Limits {
        match self {
            Seam::Short | Seam::NoTarget => SHORT,
            Seam::Long => LONG,
        }
    }
}

/// The puzzles that arise in playing `deal`, in order.
pub fn mine(deal: &Position, seam: Seam) -> Vec<Puzzle> {
    let mut found = Vec::new();
    let opening = trail(deal, &play_on(deal));
    let Some(mut now) = opening.into_iter().find(is_readable) else {
        return found;
    };
    let mut oracle = Oracle::new(u64::MAX, STATES);
    if !oracle.wins(&now) {
        return found;
    }
    let mut plan: Vec<Move> = Vec::new();
    let mut met = Vec::new();
    while !now.is_won() && met.len() < LONGEST_GAME {
        let natural = natural_moves(&now);
        let play = |mv| now.play(mv).expect("the move is legal");
        let mut verdicts = natural
            .iter()
            .map(|&mv| (mv, play(mv)))
            .filter(|(_, next)| !met.contains(next))
            .map(|(mv, next)| (mv, oracle.wins(&next)));
        let first = verdicts.next();
        let safe = first.into_iter().chain(verdicts).find(|(_, wins)| *wins);
        if let Some((trap, false)) = first {
            found.extend(puzzle_at(&now, trap, seam, &mut oracle));
        }
        // With no natural move that wins, the player is shown the solver's way to the next one.
        if plan.is_empty() {
            plan = match safe {
                Some((mv, _)) => vec![mv],
                None => match oracle.line(&now) {
                    Some(line) => up_to_progress(&now, line),
                    None => break,
                },
            };
        }
        let next = play(plan.remove(0));
        met.push(std::mem::replace(&mut now, next));
    }
    found
}

/// `line` as far as its first natural move that does not just undo a return.
fn up_to_progress(start: &Position, mut line: Vec<Move>) -> Vec<Move> {
    let positions = trail(start, &line);
    let progress = positions
        .iter()
        .zip(&line)
        .position(|(now, &mv)| appeal(now, mv).is_some());
    line.truncate(progress.map_or(line.len(), |index| index + 1));
    line
}

fn is_readable(position: &Position) -> bool {
    position.reserve().len() <= MOST_IN_RESERVE
        && position.stock().len() + position.waste().len() <= MOST_TO_DRAW
}

/// The goals that nothing in `future` meets: the card at which each foundation, and the
/// reserve, comes to a stop.
fn goals_missed(start: &Position, future: &[Position]) -> Vec<Goal> {
    let stop = |suit: Suit| {
        let height = future.iter().map(|now| now.height(suit)).max()?;
        (height < 13).then(|| Goal::Up(Card::new(start.base().up(height), suit)))
    };
    let left = future.iter().map(|now| now.reserve().len()).min();
    let reserve = left.and_then(|left| Some(Goal::Off(start.reserve()[left.checked_sub(1)?])));
    Suit::ALL
        .into_iter()
        .filter_map(stop)
        .chain(reserve)
        .collect()
}

fn puzzle_at(start: &Position, trap: Move, seam: Seam, oracle: &mut Oracle) -> Option<Puzzle> {
    let limits = seam.limits();
    let lost = start.play(trap).ok()?;
    let goals = goals_missed(start, &future(&lost, limits.dead_end)?);
    let mut walk = Walk::new(start, limits.search);
    let (goal, index) = walk.by_ref().find_map(|(now, index)| {
        let goal = goals.iter().find(|goal| goal.is_met(start, &now))?;
        Some((*goal, index))
    })?;
    let solution = walk.line(index);
    if !is_findable(start, &solution, &limits) || is_plain_dig(start, trap, &solution) {
        return None;
    }
    let theme = Idea::of(start, trap, &solution)?.theme(start.rules().game());
    let positions = trail(start, &solution);
    let is_sound = oracle.wins(&positions[solution.len()]) && oracle.loses(&lost);
    if !is_sound || !is_fair(&positions, goal, limits.search, oracle) {
        return None;
    }
    let puzzle = Puzzle {
        id: id_of(start),
        level: level(start, &solution, oracle),
        rating: 0,
        theme,
        names_goal: seam != Seam::NoTarget,
        position: start.clone(),
        trap,
        solution,
        goal,
    };
    (puzzle.names_goal || needs_no_target(&puzzle, oracle)).then_some(puzzle)
}

/// Whether a player who keeps the win soon comes to the goal without being told it, and before
/// any other card that the trap shuts in. They make natural moves, draws and the solution's moves.
pub fn needs_no_target(puzzle: &Puzzle, oracle: &mut Oracle) -> bool {
    let start = &puzzle.position;
    let lost = start.play(puzzle.trap).ok();
    let Some(future) = lost.and_then(|lost| future(&lost, SHORT.dead_end)) else {
        return false;
    };
    let shut_in = goals_missed(start, &future);
    let mut seen = HashSet::from([fingerprint(start)]);
    let mut open = vec![start.clone()];
    while let Some(now) = open.pop() {
        for (mv, next) in options(&now) {
            let is_likely =
                mv == Move::Draw || appeal(&now, mv).is_some() || puzzle.solution.contains(&mv);
            if !is_likely || puzzle.goal.is_met(start, &next) || oracle.loses(&next) {
                continue;
            }
            if seen.len() > ROAMING || shut_in.iter().any(|goal| goal.is_met(start, &next)) {
                return false;
            }
            if seen.insert(fingerprint(&next)) {
                open.push(next);
            }
        }
    }
    matches!(puzzle.goal, Goal::Up(_))
}

/// Whether `solution` is of the length wanted, and looks few passes of the stock ahead.
fn is_findable(start: &Position, solution: &[Move], limits: &Limits) -> bool {
    let moves = card_moves(solution);
    let turns_waste = |(now, mv): &(Position, &Move)| **mv == Move::Draw && now.stock().is_empty();
    let redeals = trail(start, solution)
        .into_iter()
        .zip(solution)
        .filter(turns_waste);
    limits.card_moves.contains(&moves)
        && solution.len() - moves <= limits.draws
        && redeals.count() <= limits.redeals
}

/// Whether `solution` only takes cards off one column, while `trap` lies elsewhere. A player who
/// is told the goal never looks at such a trap.
fn is_plain_dig(start: &Position, trap: Move, solution: &[Move]) -> bool {
    let plays = Play::all(start, solution);
    let pile = plays[0].from;
    matches!(pile, Pile::Column(_))
        && plays.iter().all(|play| play.from == pile)
        && trap.card().is_none_or(|card| start.locate(card).0 != pile)
}

/// Whether a player who sees how to reach the goal is safe from losses beyond the horizon. All
/// along the solution, a move that may lose has to put the goal out of sight; one that is not
/// natural may just delay it.
fn is_fair(positions: &[Position], goal: Goal, search: usize, oracle: &mut Oracle) -> bool {
    let start = &positions[0];
    let mut turns = positions.iter().rev().enumerate().skip(1);
    turns.all(|(moves_left, now)| {
        let mut losing = options(now).filter(|(_, next)| !oracle.wins(next));
        losing.all(|(mv, next)| {
            let mut walk = Walk::new(&next, search);
            let way = walk.by_ref().find(|(now, _)| goal.is_met(start, now));
            way.is_none_or(|(_, end)| {
                appeal(now, mv).is_none() && walk.line(end).len() >= moves_left
            })
        })
    })
}

/// A natural move is worth 2 points, any other card move 6 and a draw 1. Each turn at which the
/// most inviting move loses adds 2.
pub fn level(start: &Position, solution: &[Move], oracle: &mut Oracle) -> u8 {
    let mut points = 0;
    for (now, &mv) in trail(start, solution).iter().zip(solution) {
        let tempting = natural_moves(now).first().and_then(|&mv| now.play(mv).ok());
        points += 2 * usize::from(tempting.is_some_and(|next| oracle.loses(&next)));
        points += match (mv, appeal(now, mv)) {
            (Move::Draw, _) => 1,
            (_, Some(_)) => 2,
            (_, None) => 6,
        };
    }
    match points {
        ..=14 => 1,
        15..=22 => 2,
        _ => 3,
    }
}
