//! Finds the traps that a player passed by: natural moves that are proven to lose.

use std::cmp::Reverse;

use fairdeal_engine::{Move, Position};
use fairdeal_solver::{Budget, Solver, Verdict, solve};

use super::record::Record;
use super::report::{Finding, Point};
use crate::natural::natural_moves;
use crate::refutation::{Harm, Sequel, Showing, foresee};
use crate::table::Landing;

/// For each move that was not played. One that takes more is not counted as a trap.
const BUDGET: Budget = Budget::states(10_000);
/// For a short win, to show what a trap would have spoilt.
const LINE_BUDGET: Budget = Budget::states(100_000);
const MOST_ESCAPES: usize = 3;

/// Whether two moves are the same, or differ only in which space they fill.
fn are_alike(position: &Position, one: Move, other: Move) -> bool {
    one.card() == other.card() && Landing::of(position, one).is_like(Landing::of(position, other))
}

/// A position at which the player passed by a trap.
struct Escape {
    at: usize,
    /// The most inviting of its traps.
    trap: Move,
    /// Whether that was the most inviting move of all.
    was_first_choice: bool,
    is_only_move: bool,
}

/// For a game whose every move is proven to have kept the win.
#[derive(Default)]
pub struct TrapsJob {
    next: usize,
    escapes: Vec<Escape>,
}

impl TrapsJob {
    /// From 0 to 1.
    pub fn progress(&self, game: &Record) -> f32 {
        self.next as f32 / game.moves.len().max(1) as f32
    }

    /// Looks at one more move, and says whether all have been looked at.
    pub fn step(&mut self, game: &Record) -> bool {
        if self.next < game.moves.len() {
            self.look_at(game, self.next);
            self.next += 1;
        }
        self.next == game.moves.len()
    }

    fn look_at(&mut self, game: &Record, at: usize) {
        let position = &game.positions[at];
        let is_other = |&mv: &Move| !are_alike(position, mv, game.moves[at]);
        let natural = natural_moves(position);
        let (losing, sound): (Vec<Move>, Vec<Move>) = natural
            .iter()
            .copied()
            .filter(is_other)
            .partition(|&mv| loses(position, mv));
        let Some(&trap) = losing.first() else {
            return;
        };
        let mut others = position.legal_moves().into_iter().filter(is_other);
        self.escapes.push(Escape {
            at,
            trap,
            was_first_choice: natural[0] == trap,
            is_only_move: sound.is_empty()
                && others.all(|mv| losing.contains(&mv) || loses(position, mv)),
        });
    }

    /// The narrowest escapes, each about different cards.
    pub fn turning_points(&self, game: &Record) -> Vec<Point> {
        let mut ranked: Vec<&Escape> = self.escapes.iter().collect();
        ranked.sort_by_key(|escape| Reverse((escape.is_only_move, escape.was_first_choice)));
        let mut points = Vec::new();
        let mut cards_spoken_of = Vec::new();
        for escape in ranked {
            if points.len() == MOST_ESCAPES {
                break;
            }
            if cards_spoken_of.contains(&escape.trap.card()) {
                continue;
            }
            cards_spoken_of.push(escape.trap.card());
            let Some((harm, sequel)) = escape.foreseen(game) else {
                continue;
            };
            let hindered = harm
                .and_then(Harm::hindered)
                .filter(|&card| Some(card) != escape.trap.card());
            if hindered.is_some() && cards_spoken_of.contains(&hindered) {
                continue;
            }
            cards_spoken_of.push(hindered);
            let Escape {
                at,
                trap,
                is_only_move,
                ..
            } = *escape;
            let finding = Finding::Escape {
                trap,
                harm,
                sequel,
                is_only_move,
            };
            points.push(Point { at, finding });
        }
        points
    }
}

impl Escape {
    fn foreseen(&self, game: &Record) -> Option<(Option<Harm>, Sequel)> {
        let position = &game.positions[self.at];
        let Verdict::Winnable(win) = solve(position, LINE_BUDGET) else {
            return None;
        };
        let showing = Showing::Seen(game.knowledge[self.at]);
        foresee(position, self.trap, &win, showing)
    }
}

fn loses(position: &Position, mv: Move) -> bool {
    let after = position.play(mv).expect("the move is legal");
    let verdict = Solver::new(&after, BUDGET)
        .without_shortening()
        .step(u64::MAX);
    matches!(verdict, Some(Verdict::Unwinnable(_)))
}
