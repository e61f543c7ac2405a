//! Finds the traps that a player passed by: natural moves that are proven to lose.

use std::cmp::Reverse;

use fairdeal_engine::{Card, Move, Position};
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

/// A move, by what a player sees of it. Spaces are alike, and a parent may change columns.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Draw,
    Up(Card),
    On { card: Card, parent: Option<Card> },
}

impl Choice {
    fn of(position: &Position, mv: Move) -> Choice {
        match mv {
            Move::Draw => Choice::Draw,
            Move::ToFoundation(card) => Choice::Up(card),
            Move::ToColumn(card, _) => {
                let parent = Landing::of(position, mv).host();
                Choice::On { card, parent }
            }
        }
    }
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

pub struct TrapsJob {
    /// The moves before this one are proven to have kept the win.
    until: usize,
    next: usize,
    traps: Vec<Choice>,
    escapes: Vec<Escape>,
}

impl TrapsJob {
    pub fn new(until: usize) -> TrapsJob {
        TrapsJob {
            until,
            next: 0,
            traps: Vec::new(),
            escapes: Vec::new(),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.next as f32 / self.until.max(1) as f32
    }

    /// Looks at one more move, and says whether all have been looked at.
    pub fn step(&mut self, game: &Record) -> bool {
        if self.next < self.until {
            self.look_at(game, self.next);
            self.next += 1;
        }
        self.next == self.until
    }

    fn look_at(&mut self, game: &Record, at: usize) {
        let position = &game.positions[at];
        let played = Choice::of(position, game.moves[at]);
        let is_other = |&mv: &Move| Choice::of(position, mv) != played;
        let natural = natural_moves(position);
        let (losing, sound): (Vec<Move>, Vec<Move>) = natural
            .iter()
            .copied()
            .filter(is_other)
            .partition(|&mv| loses(position, mv));
        let Some(&trap) = losing.first() else {
            return;
        };
        for &mv in &losing {
            let choice = Choice::of(position, mv);
            if !self.traps.contains(&choice) {
                self.traps.push(choice);
            }
        }
        let mut others = position.legal_moves().into_iter().filter(is_other);
        self.escapes.push(Escape {
            at,
            trap,
            was_first_choice: natural[0] == trap,
            is_only_move: sound.is_empty()
                && others.all(|mv| losing.contains(&mv) || loses(position, mv)),
        });
    }

    /// How many different traps were passed by, and not then fallen into by the losing move.
    pub fn avoided(&self, game: &Record, losing_move: Option<usize>) -> usize {
        let fallen_into = losing_move.map(|at| Choice::of(&game.positions[at], game.moves[at]));
        let avoided = self.traps.iter().filter(|&&trap| Some(trap) != fallen_into);
        avoided.count()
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
