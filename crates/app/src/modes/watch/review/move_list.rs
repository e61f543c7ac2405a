//! Every move of the game, to tap. A run of draws is one entry.

use std::ops::Range;

use fairdeal_coach::review::{Finding, Point};
use fairdeal_engine::Move;
use fairdeal_player::History;
use fairdeal_words::{Phrase, say};

use crate::intent::WatchIntent;
use crate::scene::widget::*;

/// `history` follows `earlier` moves of the game. `points` are those that it has to mark.
pub fn move_list(history: &History, earlier: usize, points: &[Point]) -> Widget {
    let mut list = Widget::new(Kind::Choices, say!(move_list)).style("move-list");
    let cursor = history.cursor();
    // A turning point is shown before its move, and is the current entry there.
    let is_turning = |point: &Point| point.at == cursor && point.shown_after() == cursor;
    let current = cursor + usize::from(points.iter().any(is_turning));
    list.add(entry(say!(entry_start), Phrase::default(), current == 0, 0));
    for moves in entries(history, points) {
        let point = points.iter().find(|point| point.at + 1 == moves.end);
        let (style, remark) = point.map(mark).unwrap_or_default();
        let label = label(history, &moves, earlier + moves.start + 1);
        let is_current = moves.start < current && current <= moves.end;
        let shown_after = point.map_or(moves.end, Point::shown_after);
        list.add(entry(label, remark, is_current, shown_after).style(style));
    }
    list
}

/// Its own text is for a screen reader. The child shows the cards as small faces.
fn entry(label: Phrase, remark: Phrase, is_current: bool, count: usize) -> Widget {
    let spoken = Phrase::list([label.clone(), remark]);
    // With one key, entries keep their elements when the review renames them.
    radio(spoken, is_current, WatchIntent::Seek(count))
        .key("entry")
        .with(text(label))
}

/// The places of each entry's moves. A run of draws is broken at a point.
fn entries(history: &History, points: &[Point]) -> Vec<Range<usize>> {
    let mut entries: Vec<Range<usize>> = Vec::new();
    let mut is_in_run = false;
    for (at, mv) in history.moves().enumerate() {
        let is_plain_draw = mv == Move::Draw && points.iter().all(|point| point.at != at);
        match entries.last_mut() {
            Some(run) if is_in_run && is_plain_draw => run.end += 1,
            _ => entries.push(at..at + 1),
        }
        is_in_run = is_plain_draw;
    }
    entries
}

fn label(history: &History, moves: &Range<usize>, number: usize) -> Phrase {
    match history.move_from(moves.start) {
        Some(Move::ToFoundation(card)) => say!(entry_up, number, card),
        Some(mv @ Move::ToColumn(card, _)) => match history.at(moves.start).top(mv.destination()) {
            Some(parent) => say!(entry_on, number, card, parent),
            None => say!(entry_to_space, number, card),
        },
        _ => say!(entry_draws, number, count = moves.len()),
    }
}

/// A point's style, and the same in words.
fn mark(point: &Point) -> (&'static str, Phrase) {
    match point.finding {
        Finding::Lost { .. } => ("lost", say!(entry_lost)),
        Finding::Mistake { .. } => ("mistake", say!(entry_mistake)),
        Finding::Luck { .. } => ("luck", say!(entry_luck)),
        Finding::Escape { .. } => ("turning", say!(entry_turning)),
    }
}
