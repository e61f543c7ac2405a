//! The second order of search, for the rare large one: it stores little but a key for each state.

use super::board::{Board, Step};
use super::keys::{Full, Keys, Room};

/// Tables that grow one at a time never need much more memory than they keep.
const SHARD_BITS: u32 = 6;

#[derive(Clone, Copy)]
struct Entry {
    step: Step,
    played: bool,
}

pub struct DepthFirst {
    seen: Vec<Keys>,
    /// The steps that lead to the board, each above its untried alternatives.
    stack: Vec<Entry>,
}

impl DepthFirst {
    pub fn new() -> DepthFirst {
        DepthFirst {
            seen: vec![Keys::default(); 1 << SHARD_BITS],
            stack: Vec::new(),
        }
    }

    #[inline]
    pub fn offer(&mut self, board: &Board, step: Step, room: &mut Room) -> Result<bool, Full> {
        let key = board.key();
        let shard = key.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> (64 - SHARD_BITS);
        let new = self.seen[shard as usize].insert(key, room)?;
        if new {
            let played = false;
            room.push(&mut self.stack, Entry { step, played })?;
        }
        Ok(new)
    }

    #[inline]
    pub fn advance(&mut self, board: &mut Board) -> Option<Step> {
        while let Some(entry) = self.stack.pop_if(|entry| entry.played) {
            board.undo(entry.step);
        }
        let entry = self.stack.last_mut()?;
        entry.played = true;
        board.play(entry.step);
        Some(entry.step)
    }

    pub fn line(&self) -> Vec<Step> {
        let played = self.stack.iter().filter(|entry| entry.played);
        played.map(|entry| entry.step).collect()
    }
}
