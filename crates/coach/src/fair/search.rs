//! Best-first search among the known cards: for ways to turn the next reserve card, or for a win.
//!
//! Nothing here is a proof. Boards are told apart by a hash, and every search has a budget.

use super::board::{Board, Frame, Play, Spot};
use super::plan::Pace;
use super::plays;
use super::sets::{BASES, NOTHING, Set, only, set_of};
use super::taps::Taps;

/// A node of the last search.
pub type Id = u32;
const NONE: Id = Id::MAX;
const PRIORITIES: usize = 256;

/// While it has found no way to turn a card, a search goes on to this many times its budget.
const PERSISTENCE: u32 = 6;

struct Node {
    board: Board,
    play: Option<Play>,
    parent: Id,
    /// The next node that waits at the same priority.
    next: Id,
    cost: u8,
}

/// How a search for a win ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Won(Id),
    Lost,
    Undecided,
}

/// The room for one search at a time.
pub struct Search {
    nodes: Vec<Node>,
    waiting: [Id; PRIORITIES],
    first: usize,
    /// Fingerprints plus `round`, so that those of earlier searches match nothing.
    met: Vec<u64>,
    mask: u64,
    round: u64,
    plays: Vec<Play>,
    /// The boards on which a card is about to turn, as [`Search::turns`] found them.
    pub found: Vec<Id>,
    /// How many boards all searches have made.
    pub work: u64,
}

impl Search {
    pub fn new() -> Search {
        Search {
            nodes: Vec::new(),
            waiting: [NONE; PRIORITIES],
            first: 0,
            met: Vec::new(),
            mask: 0,
            round: 0,
            plays: Vec::new(),
            found: Vec::new(),
            work: 0,
        }
    }

    pub fn board(&self, id: Id) -> &Board {
        &self.nodes[id as usize].board
    }

    /// The plays that lead to a node.
    pub fn route(&self, id: Id) -> Vec<Play> {
        let node = |id: Id| self.nodes.get(id as usize);
        let back = std::iter::successors(node(id), |child| node(child.parent));
        let mut route: Vec<Play> = back.filter_map(|node| node.play).collect();
        route.reverse();
        route
    }

    /// How many taps the plays that lead to a node take, with their draws.
    pub fn taps(&self, frame: &Frame, id: Id) -> Taps {
        let mut taps = Taps::default();
        let mut node = &self.nodes[id as usize];
        while let Some(play) = node.play {
            node = &self.nodes[node.parent as usize];
            taps.draws += u16::from(node.board.draws(frame, play));
            taps.builds += u16::from(play.to != Spot::Foundation);
            taps.fetched += u16::from(matches!(play.from, Spot::Talon(_)));
        }
        taps
    }

    /// Fills `found` with ways to turn a reserve card, and says whether there can be no others.
    ///
    /// At a careful pace draws are free, so a play that can wait until the card is seen does wait.
    /// At a brisk one, ways with few draws come first, and may pick up cards as they pass.
    pub fn turns(&mut self, frame: &Frame, start: &Board, budget: u32, pace: Pace) -> bool {
        let is_brisk = pace == Pace::Brisk;
        self.begin(frame, start, budget * PERSISTENCE);
        let mut plays = std::mem::take(&mut self.plays);
        let complete = loop {
            let patience = if self.found.is_empty() {
                PERSISTENCE
            } else {
                1
            };
            if self.nodes.len() as u32 >= budget * patience {
                break false;
            }
            let Some(id) = self.pop() else { break true };
            let Node { board, cost, .. } = self.nodes[id as usize];
            plays::list(frame, &board, self.nodes[id as usize].play, &mut plays);
            for &play in &plays {
                let turns = board.takes_reserve(play);
                if turns && !is_brisk && plays.len() > 1 && self.was_open(frame, id, play) {
                    continue;
                }
                let next = board.after(frame, play);
                let draws = if is_brisk {
                    board.draws(frame, play)
                } else {
                    0
                };
                let cost = cost.saturating_add(price(play) + draws);
                match self.add(frame, next, id, play, cost) {
                    Some(child) if turns => self.found.push(child),
                    Some(child) => self.wait(child, u32::from(cost) + 3 * distance(frame, &next)),
                    None => {}
                }
            }
        };
        self.plays = plays;
        self.work += self.nodes.len() as u64;
        complete
    }

    /// Looks for a win from a board on which every card's place is certain.
    pub fn win(&mut self, frame: &Frame, start: &Board, budget: u32) -> Ending {
        self.begin(frame, start, budget);
        let mut plays = std::mem::take(&mut self.plays);
        let ending = loop {
            let Some(id) = self.pop() else {
                break Ending::Lost;
            };
            let board = self.nodes[id as usize].board;
            if board.is_won() {
                break Ending::Won(id);
            }
            if self.nodes.len() as u32 >= budget {
                break Ending::Undecided;
            }
            plays::list(frame, &board, self.nodes[id as usize].play, &mut plays);
            for &play in &plays {
                let next = board.after(frame, play);
                if let Some(child) = self.add(frame, next, id, play, 0) {
                    self.wait(child, remaining(frame, &next));
                }
            }
        };
        self.plays = plays;
        self.work += self.nodes.len() as u64;
        ending
    }

    fn begin(&mut self, frame: &Frame, start: &Board, most: u32) {
        let size = (2 * most as usize).next_power_of_two();
        if self.met.len() < size {
            self.met.resize(size, 0);
        }
        self.mask = size as u64 - 1;
        self.round = self.round.wrapping_add(0x2545_F491_4F6C_DD1D);
        self.is_new(frame, start);
        self.found.clear();
        self.nodes.clear();
        self.nodes.push(Node {
            board: *start,
            play: None,
            parent: NONE,
            next: NONE,
            cost: 0,
        });
        self.waiting.fill(NONE);
        self.wait(0, 0);
    }

    #[inline]
    fn is_new(&mut self, frame: &Frame, board: &Board) -> bool {
        let print = board.fingerprint(frame);
        let entry = print.wrapping_add(self.round);
        std::mem::replace(&mut self.met[(print & self.mask) as usize], entry) != entry
    }

    #[inline]
    fn add(&mut self, frame: &Frame, board: Board, parent: Id, play: Play, cost: u8) -> Option<Id> {
        self.is_new(frame, &board).then(|| {
            self.nodes.push(Node {
                board,
                play: Some(play),
                parent,
                next: NONE,
                cost,
            });
            self.nodes.len() as Id - 1
        })
    }

    #[inline]
    fn wait(&mut self, id: Id, priority: u32) {
        let priority = (priority as usize).min(PRIORITIES - 1);
        self.nodes[id as usize].next = std::mem::replace(&mut self.waiting[priority], id);
        self.first = self.first.min(priority);
    }

    #[inline]
    fn pop(&mut self) -> Option<Id> {
        self.first += (self.waiting[self.first..].iter()).position(|&id| id != NONE)?;
        let id = self.waiting[self.first];
        self.waiting[self.first] = self.nodes[id as usize].next;
        Some(id)
    }

    /// Whether `play` could as well have come before the play that led to node `id`.
    fn was_open(&self, frame: &Frame, id: Id, play: Play) -> bool {
        let node = &self.nodes[id as usize];
        let Some(before) = self.nodes.get(node.parent as usize).map(|n| &n.board) else {
            return false;
        };
        let free = match (play.from, play.to) {
            (Spot::Column(from), Spot::Foundation) => before.tops[usize::from(from)] == play.card,
            (Spot::Column(from), _) => before.movable(frame, from.into()) & only(play.card) != 0,
            _ => true,
        };
        free && match play.to {
            Spot::Column(to) => before.tops[usize::from(to)] == node.board.tops[usize::from(to)],
            _ => before.due() & only(play.card) != 0,
        }
    }
}

/// How far a play puts its board back in the queue.
#[inline]
fn price(play: Play) -> u8 {
    match (play.from, play.to) {
        (_, Spot::Foundation) => 1,
        (Spot::Talon(_), Spot::Column(_)) => 3,
        (Spot::Foundation, _) => 4,
        _ => 2,
    }
}

/// A guess at how many plays must come before one that takes the reserve's top.
#[inline]
fn distance(frame: &Frame, board: &Board) -> u32 {
    const FAR: u32 = 6;
    let (tops, bottoms) = (set_of(board.tops), set_of(board.bottoms));
    let (to_build, to_send) = (
        bottoms | only(board.reserve),
        bottoms & tops | only(board.reserve),
    );
    let (mut built, mut sent): (Set, Set) = (frame.children(tops), board.due());
    for plays in 0..FAR {
        if built & to_build | sent & to_send != 0 {
            return plays;
        }
        built = frame.children(built & (board.talon | tops));
        sent = (sent & !board.hidden) << 4;
    }
    FAR
}

/// A guess at how far off a win is. Cards in the talon weigh least, as they block nothing.
#[inline]
fn remaining(frame: &Frame, board: &Board) -> u32 {
    let laid = board.laid();
    let mut weight = 3 * laid.count_ones() + u32::from(board.talon_size);
    if board.reserve != NOTHING {
        weight += 24 * (1 + u32::from(board.hidden != 0)) + 3 * distance(frame, board);
    }
    if laid & BASES & !set_of(board.tops) != 0 {
        let over_base = |column| board.column(column).position(|card| card < 4);
        weight += 4 * (0..4).filter_map(over_base).sum::<usize>() as u32;
    }
    weight
}
