//! Turns a search's wandering line into one that a person could follow.
//!
//! Every move tried here is played by the engine. A hash only suggests that two positions are the
//! same: were it wrong, the last replay would fail and the line would be left as it was.

mod replay;

use fairdeal_engine::{Move, Position};
use rustc_hash::FxHashMap;

use self::replay::{Action, Outline, Replay, Support};

/// How many later moves may fall away with a dropped one before the attempt is given up.
const MOST_CASUALTIES: usize = 4;

/// A line from `start` that ends where `line` does, with no detours and no idle draws.
pub(crate) fn shorten(start: &Position, line: &[Move]) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut actions = Vec::with_capacity(line.len());
    for &mv in line {
        actions.extend(Action::of(mv, &position));
        position.apply(mv).ok()?;
    }
    let start = Replay::new(start);
    loop {
        let before = actions.len();
        actions = take_shortcuts(&start, &actions)?;
        actions = drop_needless(&start, &actions)?;
        if actions.len() == before {
            break;
        }
    }
    let mut replay = start;
    let mut short = Vec::new();
    for action in actions {
        replay.perform(action, &mut short)?;
    }
    Some(short)
}

/// From each position, goes to the latest position of the line that one move reaches.
fn take_shortcuts(start: &Replay, actions: &[Action]) -> Option<Vec<Action>> {
    let mut replay = start.clone();
    let mut moves = Vec::new();
    let mut last_visit = FxHashMap::from_iter([(replay.hash, 0)]);
    for (&action, played) in actions.iter().zip(1..) {
        replay.perform(action, &mut moves)?;
        last_visit.insert(replay.hash, played);
    }

    let mut replay = start.clone();
    let mut short = Vec::new();
    while let Some(&next) = actions.get(last_visit[&replay.hash]) {
        // A card taken from the waste out of turn would leave the stock out of step.
        let others = replay
            .position
            .legal_moves()
            .into_iter()
            .filter_map(|mv| Action::of(mv, &replay.position))
            .filter(|action| replay.support(action.card) != Support::Talon);
        let best = others
            .chain([next])
            .max_by_key(|&a| last_visit.get(&replay.hash_after(a)))?;
        replay.perform(best, &mut moves)?;
        short.push(best);
    }
    Some(short)
}

/// An action of the line, and what follows from it.
#[derive(Clone, Copy)]
struct Played {
    action: Action,
    result: Outline,
    /// How many moves it takes, with its draws.
    moves: usize,
}

fn play(replay: &mut Replay, action: Action, scratch: &mut Vec<Move>) -> Option<Played> {
    scratch.clear();
    replay.perform(action, scratch)?;
    Some(Played {
        action,
        result: replay.outline(),
        moves: scratch.len(),
    })
}

/// Leaves out each move to a column that the rest of the line can do without.
fn drop_needless(start: &Replay, actions: &[Action]) -> Option<Vec<Action>> {
    let mut replay = start.clone();
    let scratch = &mut Vec::new();
    let mut line = Vec::with_capacity(actions.len());
    for &action in actions {
        line.push(play(&mut replay, action, scratch)?);
    }

    let mut replay = start.clone();
    let mut at = 0;
    while let Some(&Played { action, .. }) = line.get(at) {
        if action.onto != Support::Foundation
            && let Some((replaced, bypass)) = bypass(replay.clone(), &line[at..], scratch)
        {
            line.splice(at..at + replaced, bypass);
        } else {
            play(&mut replay, action, scratch)?;
            at += 1;
        }
    }
    Some(line.iter().map(|played| played.action).collect())
}

/// Plays `line` without its first action, and without those that this makes illegal, until it
/// rejoins the line. Gives how many actions that replaces and with what, if it takes fewer moves.
fn bypass(
    mut replay: Replay,
    line: &[Played],
    scratch: &mut Vec<Move>,
) -> Option<(usize, Vec<Played>)> {
    let mut kept = Vec::new();
    let mut casualties = 0;
    for (index, old) in line.iter().enumerate().skip(1) {
        let Action { card, onto } = old.action;
        let support = replay.support(card);
        if support != onto {
            match play(&mut replay, old.action, scratch) {
                Some(played) => kept.push(played),
                None if onto == Support::Foundation || support == Support::Talon => return None,
                None if casualties == MOST_CASUALTIES => return None,
                None => casualties += 1,
            }
        }
        if replay.outline() == old.result {
            let moves = |line: &[Played]| line.iter().map(|played| played.moves).sum::<usize>();
            return (moves(&kept) < moves(&line[..=index])).then_some((index + 1, kept));
        }
    }
    None
}
