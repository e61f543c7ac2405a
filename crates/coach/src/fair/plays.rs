//! The plays worth trying on a board.

use super::board::{Board, Frame, Play, Spot, UNLIMITED};
use super::sets::{ALL, NOTHING, Set, each, has, only};

/// Replaces the contents of `plays` with those to try on `board`, which `last` led to.
///
/// After a card from the talon, the only plays from elsewhere are those that it allows. Any other
/// could have come before it.
#[inline]
pub fn list(frame: &Frame, board: &Board, last: Option<Play>, plays: &mut Vec<Play>) {
    plays.clear();
    let due = board.due();
    // No card that is left could lie on these.
    let spare = due & !frame.parents(ALL ^ board.up);
    if let Some(play) = put_away(frame, board, spare) {
        return plays.push(play);
    }
    let mut targets = Targets {
        due,
        takes: board.takes(frame),
    };
    let (now, fresh) = board.in_reach(frame);
    for card in each(board.talon & targets.any()) {
        let depth = board.depth(frame, card);
        if has(now | fresh, depth) {
            targets.offer(card, Spot::Talon(depth), !has(spare, card), plays);
        }
    }
    if let Some(last) = last
        && matches!(last.from, Spot::Talon(_))
        && (last.to != Spot::Foundation || !all_at_hand(frame, board))
    {
        targets.keep_made_by(last);
    }
    let any = targets.any();
    for column in 0..4 {
        let (top, movable) = (board.tops[column], board.movable(frame, column));
        let from = Spot::Column(column as u8);
        for card in each((movable | only(top)) & any) {
            let mut open = targets;
            open.takes[column] = 0;
            open.due &= only(top);
            open.offer(card, from, has(movable, card), plays);
        }
    }
    if has(any, board.reserve) {
        targets.offer(board.reserve, Spot::Reserve, true, plays);
    }
    if frame.rules.returns() {
        for card in each(board.up & !(board.up >> 4) & any) {
            targets.offer(card, Spot::Foundation, true, plays);
        }
    }
}

/// Whether every card of the talon can be had at any time.
fn all_at_hand(frame: &Frame, board: &Board) -> bool {
    frame.rules.draw() == 1 && board.redeals == UNLIMITED
}

/// A play of one of `spare` to its foundation that can do no harm.
#[inline]
fn put_away(frame: &Frame, board: &Board, spare: Set) -> Option<Play> {
    let (card, from) = each(spare).find_map(|card| {
        let from = match board.tops.iter().position(|&top| top == card) {
            Some(column) => Spot::Column(column as u8),
            None if card == board.reserve => Spot::Reserve,
            None if has(board.talon, card) && all_at_hand(frame, board) => {
                Spot::Talon(board.depth(frame, card))
            }
            None => return None,
        };
        Some((card, from))
    })?;
    let to = Spot::Foundation;
    Some(Play { card, from, to })
}

/// The cards that the foundations and each column would take.
#[derive(Clone, Copy)]
struct Targets {
    due: Set,
    takes: [Set; 4],
}

impl Targets {
    #[inline]
    fn any(&self) -> Set {
        self.takes.iter().fold(self.due, |any, takes| any | takes) & !only(NOTHING)
    }

    #[inline]
    fn keep_made_by(&mut self, last: Play) {
        let takes = std::mem::take(&mut self.takes);
        if let Spot::Column(column) = last.to {
            let column = usize::from(column % 4);
            (self.due, self.takes[column]) = (0, takes[column]);
        } else {
            self.due &= only(last.card) << 4;
        }
    }

    #[inline]
    fn offer(&self, card: u8, from: Spot, builds: bool, plays: &mut Vec<Play>) {
        for (column, takes) in (0..).zip(self.takes) {
            if builds && has(takes, card) {
                let to = Spot::Column(column);
                plays.push(Play { card, from, to });
            }
        }
        if has(self.due, card) {
            let to = Spot::Foundation;
            plays.push(Play { card, from, to });
        }
    }
}
