//! Counts the columns that a set of cards needs.
//!
//! When colours alternate, going from child to parent visits all 26 pairs of twins in one ring, and
//! a column is an arc of that ring. Each pair has two cards, so the ring has two lanes. Under
//! `build=any-suit` the ring is the 13 ranks, and has four lanes.

use fairdeal_engine::Build;

use super::cards::{CLUBS, DECK, FIRST_TWINS};

/// The first twins of half the ring: black at even ranks and red at odd ones.
const HALF: u64 = 0x0001_4141_4141_4141;
const RING: u128 = ring(FIRST_TWINS);

/// A set of first twins in the order of the ring, with gaps between them.
const fn ring(firsts: u64) -> u128 {
    (firsts & HALF) as u128 | ((firsts & !HALF) as u128) << 52
}

/// The fewest runs that hold all of `needed`, when `spare` cards may join them up.
#[inline(always)]
pub fn fewest_runs(build: Build, needed: u64, spare: u64) -> u32 {
    match build {
        Build::Alternate => alternating(needed, needed | spare),
        Build::AnySuit => mixed(needed, needed | spare),
    }
}

/// Lane `n` has the ranks of which there are more than `n` cards. Wherever it ends, a rank has
/// more cards than the next one up, so one of them is a column's bottom.
#[inline(never)]
fn mixed(needed: u64, usable: u64) -> u32 {
    let by_rank = |set: u64| {
        let pairs = set - (set >> 1 & FIRST_TWINS);
        (pairs & (CLUBS * 3)) + (pairs >> 2 & (CLUBS * 3))
    };
    let (needed, usable) = (by_rank(needed), by_rank(usable));
    let ends = (0..4).fold(0, |ends, lane| {
        let ranks = |counts: u64| (counts + CLUBS * (7 - lane)) >> 3 & CLUBS;
        let gaps = CLUBS & !ranks(usable);
        let sum = (DECK & !gaps) + ranks(needed);
        ends | ((sum + (sum >> 52)) & gaps) << lane
    });
    ends.count_ones()
}

#[inline]
fn alternating(needed: u64, usable: u64) -> u32 {
    let either = |set: u64| (set | set >> 1) & FIRST_TWINS;
    let both = |set: u64| set & set >> 1 & FIRST_TWINS;
    let first = gaps(either(needed), either(usable));
    let second = gaps(both(needed), both(usable));
    (first | second << 1).count_ones()
}

/// In one lane, the gap that ends each stretch of `usable` with some of `needed` in it.
#[inline]
fn gaps(needed: u64, usable: u64) -> u64 {
    // A needed card starts a carry, which runs along the stretch and stops in the gap.
    let gaps = RING & !ring(usable);
    let sum = (!gaps & ((1 << 104) - 1)) + ring(needed);
    let reached = (sum + (sum >> 104)) & gaps;
    (reached as u64 | (reached >> 52) as u64) & DECK
}
