//! What came of one casino deal, and its bits in a pack: about 8 characters.

use fairdeal_engine::DealNumber;

use crate::attempt::Attempt;
use crate::pack::{BitReader, BitWriter, CARDS_UP_BITS, DEAL_NUMBER_BITS};

const DECK: u64 = 52;

/// No field ever goes back, so accounts from any tabs or files merge in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CasinoResult {
    pub number: DealNumber,
    /// When the player's first move paid for it, in milliseconds since 1970.
    pub paid_at: Option<u64>,
    /// The cards that count, the base card among them.
    pub cards_up: u8,
    /// The coach's cards up, if the player has come to the end and seen them.
    pub coach: Option<u8>,
    /// Whether it has ended or had help, so that no more cards count.
    pub is_closed: bool,
    pub is_removed: bool,
    /// How many moves have been counted, while it is open.
    moves: u32,
}

impl CasinoResult {
    pub(crate) fn unplayed(number: DealNumber) -> CasinoResult {
        CasinoResult {
            number,
            paid_at: None,
            cards_up: 1,
            coach: None,
            is_closed: false,
            is_removed: false,
            moves: 0,
        }
    }

    /// Whether it is part of the bankroll.
    pub fn counts(&self) -> bool {
        self.paid_at.is_some() && !self.is_removed
    }

    /// Counts the move that has just been made in `attempt`.
    pub(crate) fn count_move(&mut self, attempt: &Attempt, now: u64) {
        let history = attempt.history();
        // However the player came to be here again, they have seen what lies ahead.
        let is_second_try = history.undo_point() < self.moves as usize;
        self.is_closed |= is_second_try || attempt.is_aided() || !attempt.is_staked();
        if attempt.is_staked() {
            self.paid_at.get_or_insert(now);
        }
        if !self.is_closed {
            self.cards_up = history.position().cards_up();
            self.moves = history.cursor() as u32;
        }
        self.is_closed |= attempt.is_over();
    }

    pub(crate) fn merged(self, other: CasinoResult) -> CasinoResult {
        let is_closed = self.is_closed || other.is_closed;
        let moves = self.moves.max(other.moves);
        CasinoResult {
            number: self.number,
            paid_at: self.paid_at.into_iter().chain(other.paid_at).min(),
            cards_up: self.cards_up.max(other.cards_up),
            coach: self.coach.max(other.coach),
            is_closed,
            is_removed: self.is_removed || other.is_removed,
            moves: if is_closed { 0 } else { moves },
        }
    }

    fn write(&self, out: &mut BitWriter) {
        out.bits(self.number.get(), DEAL_NUMBER_BITS);
        out.number(self.paid_at.map_or(0, |at| at + 1));
        out.bits(self.cards_up.into(), CARDS_UP_BITS);
        out.bits(self.coach.unwrap_or(0).into(), CARDS_UP_BITS);
        out.flag(self.is_closed);
        out.flag(self.is_removed);
        out.number(self.moves.into());
    }

    fn read(input: &mut BitReader) -> Option<CasinoResult> {
        Some(CasinoResult {
            number: DealNumber::new(input.bits(DEAL_NUMBER_BITS)?)?,
            paid_at: input.number()?.checked_sub(1),
            cards_up: read_cards(input)?,
            coach: Some(read_cards(input)?).filter(|&cards| cards > 0),
            is_closed: input.flag()?,
            is_removed: input.flag()?,
            moves: input.number()? as u32,
        })
    }
}

fn read_cards(input: &mut BitReader) -> Option<u8> {
    let cards = input.bits(CARDS_UP_BITS)?;
    (cards <= DECK).then_some(cards as u8)
}

/// A count, and then each result.
pub(super) fn pack(results: &[CasinoResult]) -> String {
    let mut out = BitWriter::default();
    out.number(results.len() as u64);
    for result in results {
        result.write(&mut out);
    }
    out.finish()
}

pub(super) fn unpack(text: &str) -> Option<Vec<CasinoResult>> {
    let mut input = BitReader::new(text);
    let mut results = Vec::new();
    for _ in 0..input.number()? {
        results.push(CasinoResult::read(&mut input)?);
    }
    Some(results)
}
