//! How soon each card could be played, in an easier game that needs no search.
//!
//! Each *wave* plays every talon card that is within reach and has a place. No place is ever used
//! up, and a card within reach stays so.

use super::board::{Board, Frame};
use super::sets::{ALL, Set, each, only, set_of};

pub const WAVES: usize = 6;

pub struct Waves {
    /// The cards that have a place before each wave, and after the last.
    pub placed: [Set; WAVES + 1],
    /// The talon's cards that have been played by the end of each wave.
    pub played: [Set; WAVES],
    /// The cards that are up after the last wave.
    pub up: Set,
}

impl Waves {
    #[inline]
    pub fn new(frame: &Frame, board: &Board, depths: &[u8; 64]) -> Waves {
        let (now, fresh) = board.in_reach(frame);
        let (tops, laid) = (set_of(board.tops), board.laid());
        let (mut parents, mut up, mut exposed) = (tops, board.up, tops);
        let (mut reach, mut gone, mut played) = (now | fresh, 0u64, 0);
        let mut waves = Waves {
            placed: [0; WAVES + 1],
            played: [0; WAVES],
            up,
        };
        for wave in 0..=WAVES {
            let (built, due) = (frame.children(parents), (up << 4 | 15) & ALL & !up);
            waves.placed[wave] = built | due | up;
            if wave == WAVES {
                break;
            }
            for card in each((built | due) & board.talon & !played) {
                let depth = only(depths[usize::from(card % 64)]) & reach;
                gone |= depth;
                played |= u64::from(depth != 0) << card;
            }
            waves.played[wave] = played;
            // A card that leaves uncovers the one before it, and shifts all that come after.
            let past_first = |depths: u64| depths ^ depths.wrapping_neg();
            let beyond_one = past_first(gone);
            let beyond_two = past_first(gone & beyond_one);
            reach |= gone >> 1 | fresh << 1 & beyond_one | fresh << 2 & beyond_two;
            up |= due & (played | exposed);
            waves.up = up;
            exposed |= laid & frame.parents(exposed & up);
            parents |= built & played | exposed;
        }
        waves
    }
}
