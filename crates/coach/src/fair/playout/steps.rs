//! The steps worth a thought. None undoes another, so every game of them ends.

use fairdeal_engine::{Groups, Rank, Spaces};

use super::world::{Source, Step, World};
use crate::fair::board::Frame;
use crate::fair::sets::{ALL, BASES, NOTHING, Set, each, has, only, set_of};

/// Replaces the contents of `steps` with those open in `world`. Any draw comes last.
#[inline]
pub fn list(frame: &Frame, world: &World, steps: &mut Vec<Step>) {
    steps.clear();
    let due = world.due();
    if let Some(step) = put_away(frame, world, due) {
        return steps.push(step);
    }
    let (tops, takes) = (set_of(world.tops), world.tops.map(|top| frame.takes(top)));
    let built = takes[0] | takes[1] | takes[2] | takes[3];
    let space = world.tops.iter().position(|&top| top == NOTHING);
    let (fills, waste_fills) = match (space, frame.rules.spaces()) {
        (None, _) => (0, 0),
        (_, Spaces::Waste) => (0, ALL),
        (_, Spaces::Any) => (ALL, ALL),
        (_, Spaces::Kings) => {
            let kings = BASES << (Rank::KING.above(frame.base) * 4);
            (kings, kings)
        }
    };
    // The columns that take a card, as bits.
    let places = |card: u8, fills: Set| {
        let is_open = |to: usize| has(takes[to], card) || space == Some(to) && has(fills, card);
        (0..4).fold(0, |open, to| open | u64::from(is_open(to)) << to)
    };
    let groups = frame.rules.groups();
    for column in 0..4 {
        let at = usize::from(column);
        let (top, bottom, from) = (world.tops[at], world.bottoms[at], Source::Column(column));
        if has(due, top) {
            steps.push(Step::Up { card: top, from });
        }
        if has(built, bottom) && (groups != Groups::Single || top == bottom) {
            let (card, others) = (bottom, each(places(bottom, 0) & !only(column)));
            steps.extend(others.map(|to| Step::Build { card, from, to }));
        }
        if world.columns[at] & due & !tops == 0 || groups == Groups::Column {
            continue;
        }
        let mut card = top;
        while card != bottom && (card == top || groups == Groups::Run) {
            if has(due, world.under(card)) && has(built | fills, card) {
                let (from, others) = (column, each(places(card, fills) & !only(column)));
                steps.extend(others.map(|to| Step::Free { card, from, to }));
            }
            card = world.under(card);
        }
    }
    let mut offer = |card: u8, from: Source, fills: Set| {
        if has(due, card) {
            steps.push(Step::Up { card, from });
        }
        if has(built | fills, card) {
            steps.extend(each(places(card, fills)).map(|to| Step::Build { card, from, to }));
        }
    };
    offer(world.reserve_top(), Source::Reserve, fills);
    offer(world.waste_top(), Source::Waste, waste_fills);
    if world.can_draw() {
        let mut wanted = due | built | waste_fills;
        if !steps.is_empty() {
            // A step that is put off could make a place for these.
            let uncovered = set_of(world.tops.map(|top| world.under(top)));
            wanted |= frame.children(uncovered | only(world.reserve_top())) | due << 4;
        }
        steps.push(Step::Draw(wanted & ALL));
    }
}

/// Sends up a card on which none that is left could lie, unless that would regroup the threes.
#[inline]
fn put_away(frame: &Frame, world: &World, due: Set) -> Option<Step> {
    let mut at_hand = set_of(world.tops) | only(world.reserve_top());
    if frame.rules.draw() == 1 || world.redeals == 0 {
        at_hand |= only(world.waste_top());
    }
    let card = each(due & at_hand & !frame.parents(ALL ^ world.up)).next()?;
    let from = world.source_of(card);
    Some(Step::Up { card, from })
}
