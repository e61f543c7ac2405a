//! The order in which a search takes its open positions.

use super::best_first::BestFirst;
use super::board::{Board, Step};
use super::depth_first::DepthFirst;
use super::keys::{Full, Room};

/// Past this many bytes, or a quarter of the limit, a search starts again depth first.
const BEST_FIRST_BYTES: u64 = 8 << 20;

pub enum Order {
    Best(Box<BestFirst>),
    Depth(DepthFirst),
}

impl Order {
    pub fn new() -> Order {
        Order::Best(Box::default())
    }

    /// Whether `bytes` are more than this order should hold within a limit of `memory`.
    pub fn is_outgrown(&self, bytes: u64, memory: u64) -> bool {
        matches!(self, Order::Best(_)) && bytes > BEST_FIRST_BYTES.min(memory / 4)
    }

    /// Opens the position that `step` has just led to, and says whether it is new.
    #[inline]
    pub fn offer(&mut self, board: &Board, step: Step, room: &mut Room) -> Result<bool, Full> {
        match self {
            Order::Best(order) => order.offer(board, step, room),
            Order::Depth(order) => order.offer(board, step, room),
        }
    }

    /// Takes the board to the next open position, and gives the step that led there.
    #[inline]
    pub fn advance(&mut self, board: &mut Board) -> Option<Step> {
        match self {
            Order::Best(order) => order.advance(board),
            Order::Depth(order) => order.advance(board),
        }
    }

    /// The steps from the start to the board.
    pub fn line(&self) -> Vec<Step> {
        match self {
            Order::Best(order) => order.line(),
            Order::Depth(order) => order.line(),
        }
    }
}
