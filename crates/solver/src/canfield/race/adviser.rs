//! Puts the race's boards to the oracle, when that is likely to pay.
//!
//! The open game loses few boards, unless a base card is buried or the last pass has begun. In that
//! pass the waste's deepest cards keep their order and all others are in the hand, so boards that
//! differ only in what became of those others are mostly one question.

use crate::canfield::board::{Board, Deal, FOUNDATION};
use crate::canfield::cards::{bit, members};
use crate::canfield::oracle::Oracle;
use crate::memory::{Full, Meter};
use crate::search::Work;

/// How many of the talon's first places may keep their order. The most that have been drawn do.
const RUNGS: [u8; 3] = [5, 10, 16];
/// How many states one question may take.
const PATIENCE: u64 = 20_000;

/// What makes a board worth a question.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    Burial,
    Waste,
}

impl Doubt {
    /// How many states its questions earn with each board, and with each that they lose.
    fn earnings(self) -> (i64, i64) {
        match self {
            Doubt::Burial => (16, 4),
            Doubt::Waste => (3, 40),
        }
    }

    /// The places of the talon that keep their order, if `board` raises this doubt.
    fn ordered(self, deal: &Deal, board: &Board, lent: u64) -> Option<u64> {
        if self == Doubt::Burial {
            return board.has_buried_base(deal).then_some(0);
        }
        if board.redeals != Some(0) || !deal.pruning.deep_waste {
            return None;
        }
        let stock = members(board.places).nth(board.waste.into());
        let is_drawn = |&rung: &u8| stock.is_none_or(|next| rung <= next);
        let first = bit(RUNGS.into_iter().rfind(is_drawn)?) - 1;
        let place = |card| bit(deal.place[usize::from(card)]);
        let ordered = members(lent).fold(first, |places, card| places & !place(card));
        (ordered & board.places != 0).then_some(ordered)
    }
}

/// A question that is under way, and how many more states it may take.
struct Question {
    doubt: Doubt,
    patience: u64,
}

#[derive(Default)]
pub struct Adviser {
    /// How many states each doubt's questions may still take.
    credit: [i64; 2],
    question: Option<Question>,
}

impl Adviser {
    /// Whether `board` may still be won. `None` means that the work ran out, and that the next
    /// board must be the same. The `lent` cards are up but can be borrowed, so they go to the hand.
    pub fn has_hope(
        &mut self,
        oracle: &mut Oracle,
        deal: &Deal,
        board: &Board,
        lent: u64,
        work: &mut Work,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Full> {
        for doubt in [Doubt::Burial, Doubt::Waste] {
            let (credit, (wage, prize)) = (&mut self.credit[doubt as usize], doubt.earnings());
            if self.question.is_none() {
                *credit += wage;
                if *credit > 0
                    && let Some(ordered) = doubt.ordered(deal, board, lent)
                {
                    oracle.deal.keep_in_order(ordered);
                    let patience = PATIENCE;
                    self.question = Some(Question { doubt, patience });
                }
            }
            let Some(question) = self.question.as_mut().filter(|asked| asked.doubt == doubt) else {
                continue;
            };
            let mut board = *board;
            for card in members(lent) {
                board.unplay(deal, card, FOUNDATION);
            }
            let Some(has_hope) = question.pursue(oracle, &board, work, meter)? else {
                return Ok(None);
            };
            *credit -= (PATIENCE - question.patience) as i64;
            self.question = None;
            if !has_hope {
                *credit += prize;
                return Ok(Some(false));
            }
        }
        Ok(Some(true))
    }
}

impl Question {
    /// The oracle's answer, or hope if that takes too long.
    fn pursue(
        &mut self,
        oracle: &mut Oracle,
        board: &Board,
        work: &mut Work,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Full> {
        let (before, until) = (work.done, work.until);
        work.until = until.min(before + self.patience);
        let answer = oracle.wins(board, work, meter)?;
        work.until = until;
        self.patience -= work.done - before;
        if answer.is_none() && self.patience == 0 {
            oracle.assume_won(meter)?;
            return Ok(Some(true));
        }
        Ok(answer)
    }
}
