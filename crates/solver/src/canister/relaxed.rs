//! An easier game with far fewer states, which is won whenever the real one is.
//!
//! It forgets where each freed card lies and only counts them: a class of freed cards needs as many
//! uncovered parents, and any excess stands in empty columns. A freed card is on its foundation as
//! soon as it could be, yet still serves as a parent. A state is then just the height of each pile.
//!
//! In a real position with those heights, at least the same cards need places and at most the same
//! parents offer them. So whenever a real move takes a card off a pile, the same move is legal
//! here, and a loss here proves a real one under every house rule.

use super::census::Census;
use super::keys::Keys;
use super::piles::{Dug, Piles};
use super::sets::{DECK, Set, Style, from_aces, next_up};
use crate::memory::{Full, Meter};

/// A state on the search's path, with the tops that are still to be tried.
#[derive(Clone, Copy)]
struct Frame {
    dug: Dug,
    untried: Set,
}

/// A depth-first search that remembers its answers. Its keys are exact.
#[derive(Default)]
pub struct Relaxed {
    /// States that are lost, unless they are in `won` or on `path`.
    visited: Keys,
    won: Keys,
    path: Vec<Frame>,
    /// Every card that has left its pile in any state so far.
    pub ever_freed: Set,
}

impl Relaxed {
    /// Whether the easier game can be won from `from`. `None` means that `states` reached `until`;
    /// the same question must then be asked again, and the search resumes.
    #[inline(always)]
    pub fn wins(
        &mut self,
        (style, piles): (Style, &Piles),
        from: Dug,
        (states, until): (&mut u64, u64),
        meter: &mut Meter,
    ) -> Result<Option<bool>, Full> {
        while *states < until {
            let next = match self.path.last_mut() {
                None => from,
                Some(frame) => {
                    let card = frame.untried & frame.untried.wrapping_neg();
                    frame.untried ^= card;
                    piles.dig(frame.dug, card)
                }
            };
            let frame = settle(style, piles, next);
            self.ever_freed |= frame.dug.freed;
            let is_open = frame.untried != 0;
            if is_open && self.visited.insert(key(frame.dug), meter)? {
                *states += 1;
                self.path.push(frame);
                continue;
            }
            if frame.dug.tops == 0 || is_open && self.won.contains(key(frame.dug)) {
                for frame in self.path.drain(..) {
                    self.won.insert(key(frame.dug), meter)?;
                }
                return Ok(Some(true));
            }
            while self.path.pop_if(|frame| frame.untried == 0).is_some() {}
            if self.path.is_empty() {
                return Ok(Some(false));
            }
        }
        Ok(None)
    }
}

#[inline]
fn key(dug: Dug) -> u64 {
    !dug.freed
}

/// Makes every move that cannot hurt, and lists the others.
#[inline(always)]
fn settle(style: Style, piles: &Piles, mut dug: Dug) -> Frame {
    loop {
        let (harmless, untried) = moves(style, piles, dug);
        if harmless == 0 {
            return Frame { dug, untried };
        }
        dug = piles.dig(dug, harmless);
    }
}

/// The tops that can leave at no cost to any later move, and those that can move to a column.
#[inline(always)]
fn moves(style: Style, piles: &Piles, dug: Dug) -> (Set, Set) {
    let up = from_aces(dug.freed);
    let census = Census::new(style, dug.freed | dug.tops, dug.freed & !up, dug.tops);
    let movable = census.movable(piles.bottoms);
    // Going up adds no demand, and a placed card brings its parent with it. A card whose parents
    // are all freed competes with no other for them, and covers no top.
    let unrivalled = !style.children(DECK & !dug.freed) & census.buildable() & movable;
    let harmless = next_up(up) & census.bare() | piles.placed | unrivalled;
    (dug.tops & harmless, dug.tops & movable)
}
