//! Reads deals from a list's bytes.

use fairdeal_engine::{DealNumber, Game, Position, Rules};

use crate::{Date, Difficulty, Record, Shelf};

/// A deal that is proven winnable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// `None` if the deal was composed rather than shuffled.
    pub number: Option<DealNumber>,
    pub position: Position,
    pub difficulty: Difficulty,
}

/// A list of deals. Records have one size, so any prefix of its bytes is a shorter list.
#[derive(Clone, Copy, Debug)]
pub struct List<'a> {
    rules: Rules,
    shelf: Shelf,
    bytes: &'a [u8],
}

impl<'a> List<'a> {
    pub fn new(game: Game, shelf: Shelf, bytes: &'a [u8]) -> List<'a> {
        List::under(game.rules(), shelf, bytes)
    }

    /// As [`List::new`], for a list that was proven under house rules, and is dealt under them.
    pub fn under(rules: Rules, shelf: Shelf, bytes: &'a [u8]) -> List<'a> {
        List {
            rules,
            shelf,
            bytes,
        }
    }

    /// How many bytes each deal takes.
    pub fn record_size(&self) -> usize {
        Record::size(self.shelf.is_composed(self.rules.game()))
    }

    pub fn len(&self) -> usize {
        self.bytes.len() / self.record_size()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The record at `index`, counted from 0; `None` past the end or if it is damaged.
    pub fn record(&self, index: usize) -> Option<Record> {
        Record::from_bytes(self.bytes.chunks_exact(self.record_size()).nth(index)?)
    }

    /// The deal at `index`, counted from 0; `None` past the end or if it is damaged.
    pub fn get(&self, index: usize) -> Option<Deal> {
        let record = self.record(index)?;
        Some(Deal {
            number: record.number(),
            position: record.position_under(self.rules)?,
            difficulty: self.shelf.difficulty_at(index),
        })
    }

    /// A daily list's deal for `date`. The list wraps in both directions.
    pub fn on(&self, date: Date) -> Option<Deal> {
        let days = date.days_since(Date::FIRST_DAILY);
        let index = days.checked_rem_euclid(self.len().try_into().ok()?)?;
        self.get(index as usize)
    }
}
