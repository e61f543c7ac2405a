//! The quick player, which looks no further than the next card and trusts the network.

use super::board::{Board, Frame};
use super::network::Network;
use super::plan::Pace;
use super::search::{Ending, Id, Search};

/// The budget of a search for the next turn of a card.
pub const BUDGET: u32 = 100;
const WIN_BUDGET: u32 = 5_000;
/// What a guess of the network costs, in boards searched.
const GUESS_WORK: u64 = 8;

pub struct Quick<'a> {
    pub network: &'a Network,
    pub search: Search,
    /// The ways that [`Quick::rank`] found, each with its chance, best first.
    pub ranked: Vec<(f32, Id)>,
}

impl<'a> Quick<'a> {
    pub fn new(network: &'a Network) -> Quick<'a> {
        Quick {
            network,
            search: Search::new(),
            ranked: Vec::new(),
        }
    }

    /// Ranks the ways to turn a card, and says whether there can be no others.
    pub fn rank(&mut self, frame: &Frame, board: &Board, budget: u32) -> bool {
        self.rank_at(Pace::Careful, frame, board, budget)
    }

    /// The same, for the ways that suit `pace`.
    pub fn rank_at(&mut self, pace: Pace, frame: &Frame, board: &Board, budget: u32) -> bool {
        let complete = self.search.turns(frame, board, budget, pace);
        let rated = |&id: &Id| (self.network.chance(frame, self.search.board(id)), id);
        self.ranked.clear();
        self.ranked.extend(self.search.found.iter().map(rated));
        self.ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.search.work += GUESS_WORK * self.ranked.len() as u64;
        complete
    }

    /// The quick player's chance on `board`.
    pub fn chance(&mut self, frame: &Frame, board: &Board) -> f32 {
        if board.is_open() {
            let ending = self.search.win(frame, board, WIN_BUDGET);
            return f32::from(matches!(ending, Ending::Won(_)));
        }
        self.rank(frame, board, BUDGET);
        self.ranked.first().map_or(0.0, |best| best.0)
    }

    /// Plays on from `board` while the hidden cards turn in the given order, and says whether it
    /// won. `chose` is told of each board that it took, and its chance.
    pub fn play_out(
        &mut self,
        frame: &Frame,
        mut board: Board,
        mut order: impl Iterator<Item = u8>,
        mut chose: impl FnMut(&Board, f32),
    ) -> bool {
        while !board.is_open() {
            self.rank(frame, &board, BUDGET);
            let (Some(&(chance, best)), Some(card)) = (self.ranked.first(), order.next()) else {
                return false;
            };
            chose(self.search.board(best), chance);
            board = self.search.board(best).turned(card);
        }
        self.chance(frame, &board) > 0.0
    }
}
