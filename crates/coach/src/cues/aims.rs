//! Cuts a line into plans, each of which ends on a piece of progress.

use fairdeal_engine::{Move, Pile, Position};

use super::needs::Trace;
use super::{Aim, Stage};
use crate::table::is_news;

/// How many cards Canfield deals to the stock.
const FULL_STOCK: usize = 34;

/// The stage of each move.
pub fn stages(trace: &Trace) -> Vec<Option<Stage>> {
    let mut stages = Vec::new();
    for last in 0..trace.moves.len() {
        let first = stages.len();
        if trace.gains[last] && !merely_goes_back_up(trace, first, last) {
            stages.extend(plan(trace, first, last));
        }
    }
    let rest = stages.len()..trace.moves.len();
    stages.extend(rest.map(|at| looking(trace, at)));
    stages
}

fn merely_goes_back_up(trace: &Trace, first: usize, last: usize) -> bool {
    let pile = trace.moves[last]
        .card()
        .map(|card| trace.positions[first].locate(card).0);
    matches!(pile, Some(Pile::Foundation(_)))
}

/// The stages of the moves from `first` to `last`.
fn plan(trace: &Trace, first: usize, last: usize) -> Vec<Option<Stage>> {
    let moves = &trace.moves[first..=last];
    let is_worth_naming = moves.iter().filter(|&&mv| mv != Move::Draw).count() > 1;
    let aim = aim(trace, first, last).filter(|_| is_worth_naming);
    let Some(aim) = aim else {
        return vec![None; moves.len()];
    };
    let (mut numbers, mut steps) = (Vec::new(), 0);
    for (index, &mv) in moves.iter().enumerate() {
        let goes_on_drawing = index > 0 && mv == Move::Draw && moves[index - 1] == Move::Draw;
        steps += usize::from(!goes_on_drawing);
        numbers.push(steps);
    }
    let stage = |step| Some(Stage { aim, step, steps });
    numbers.into_iter().map(stage).collect()
}

/// `None` if its card is out of sight at some point.
fn aim(trace: &Trace, first: usize, last: usize) -> Option<Aim> {
    let (start, card) = (&trace.positions[first], trace.moves[last].card()?);
    if let Some(top) = start.top(Pile::Reserve) {
        return Some(if top == card {
            Aim::PlayReserve(top)
        } else {
            Aim::SpaceFor(top)
        });
    }
    if !(first..=last).all(|at| trace.can_see(at, card)) {
        return None;
    }
    Some(match start.locate(card).0 {
        column @ Pile::Column(_) if start.top(column) != Some(card) => Aim::Free(card),
        _ => Aim::SendUp(card),
    })
}

/// The first pass, where it will come round again. Each of its draws is planned by itself, so the
/// count is read off the stock.
fn looking(trace: &Trace, at: usize) -> Option<Stage> {
    let position: &Position = &trace.positions[at];
    let shows_news = is_news(trace.knowledge[at], trace.knowledge[at + 1]);
    if trace.moves[at] != Move::Draw || !shows_news || position.redeals_left().is_some() {
        return None;
    }
    let (draw, stock) = (position.rules().draw(), position.stock().len());
    let steps = stock.max(FULL_STOCK).div_ceil(draw);
    Some(Stage {
        aim: Aim::SeeStock,
        step: steps + 1 - stock.div_ceil(draw),
        steps,
    })
}
