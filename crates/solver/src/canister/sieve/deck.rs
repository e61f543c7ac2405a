//! A fresh British Canister deal, in the form that both tests take.

use std::ops::Range;

use fairdeal_engine::Groups;

use crate::canister::sets::{KINGS, Style};

/// The bit of each card, in dealing order.
pub type Deck = [u8; 52];

pub const BRITISH: Style = Style {
    any_suit: false,
    groups: Groups::Single,
    fillers: KINGS,
    returns: true,
};

/// Where each column lies in a deck.
pub const COLUMNS: [Range<usize>; 8] =
    [0..7, 7..14, 14..21, 21..28, 28..34, 34..40, 40..46, 46..52];

/// How many deals are shuffled at a time.
pub const BATCH: usize = 512;
