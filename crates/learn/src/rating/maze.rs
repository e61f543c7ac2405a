//! The positions of one puzzle, each worked out once for all the programs that come to it.

use std::collections::HashMap;

use fairdeal_engine::{Move, Position};
use fastrand::Rng;

use super::urge::{urges, work_left};
use crate::explore::{Oracle, fingerprint};
use crate::puzzle::Puzzle;

/// The solver's states for one position. As with the judge, what is not proven lost stands.
const STATES: u64 = 100_000;

/// A position's place in the maze.
pub type Spot = usize;

struct Exit {
    mv: Move,
    urge: u32,
    to: Option<Spot>,
}

struct Room {
    position: Position,
    meets_goal: bool,
    work_left: usize,
    exits: Option<Vec<Exit>>,
    is_lost: Option<bool>,
}

pub struct Maze<'a> {
    puzzle: &'a Puzzle,
    rooms: Vec<Room>,
    spots: HashMap<u64, Spot>,
}

impl<'a> Maze<'a> {
    pub const START: Spot = 0;

    pub fn new(puzzle: &'a Puzzle) -> Maze<'a> {
        let mut maze = Maze {
            puzzle,
            rooms: Vec::new(),
            spots: HashMap::new(),
        };
        maze.spot_of(puzzle.position.clone());
        maze
    }

    pub fn names_goal(&self) -> bool {
        self.puzzle.names_goal
    }

    pub fn work_left(&self, spot: Spot) -> usize {
        self.rooms[spot].work_left
    }

    pub fn meets_goal(&self, spot: Spot) -> bool {
        self.rooms[spot].meets_goal
    }

    pub fn is_lost(&mut self, spot: Spot) -> bool {
        let Room {
            position, is_lost, ..
        } = &mut self.rooms[spot];
        *is_lost.get_or_insert_with(|| Oracle::new(STATES, STATES).loses(position))
    }

    /// Where a move on impulse leads from the end of `path`, if any leads somewhere that is not on it.
    pub fn step(&mut self, path: &[Spot], luck: &mut Rng) -> Option<Spot> {
        let from = *path.last()?;
        let is_new = |spot: Spot| !path.contains(&spot);
        loop {
            let exits = self.exits(from);
            let open = || {
                (0..)
                    .zip(&*exits)
                    .filter(|(_, exit)| exit.to.is_none_or(is_new))
            };
            let total: u32 = open().map(|(_, exit)| exit.urge).sum();
            let (mark, mut sum) = (luck.u32(..total.max(1)), 0);
            let (index, exit) = open().find(|(_, exit)| {
                sum += exit.urge;
                sum > mark
            })?;
            if exit.to.is_some() {
                return exit.to;
            }
            let mv = exit.mv;
            let to = self.spot_of(self.rooms[from].position.play(mv).ok()?);
            self.exits(from)[index].to = Some(to);
            if is_new(to) {
                return Some(to);
            }
        }
    }

    fn exits(&mut self, spot: Spot) -> &mut [Exit] {
        let known_goal = self.puzzle.names_goal.then_some(self.puzzle.goal);
        let Room {
            position, exits, ..
        } = &mut self.rooms[spot];
        exits.get_or_insert_with(|| {
            let moves = urges(position, known_goal).into_iter();
            moves
                .map(|(mv, urge)| Exit { mv, urge, to: None })
                .collect()
        })
    }

    fn spot_of(&mut self, position: Position) -> Spot {
        *self.spots.entry(fingerprint(&position)).or_insert_with(|| {
            self.rooms.push(Room {
                meets_goal: self.puzzle.goal.is_met(&self.puzzle.position, &position),
                work_left: work_left(&position),
                position,
                exits: None,
                is_lost: None,
            });
            self.rooms.len() - 1
        })
    }
}
