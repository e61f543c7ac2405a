//! Boards whose columns run down the page, as they do on the table.

use super::rules::Terms;
use super::{Defaults, Draft, Field, Found, Label, Listed, ReadDetail};
use crate::Layout;
use crate::read::grid::Grid;

/// The lengths of a fresh Canister's lines, when each is a column and when each is a row.
const DEAL_IN_COLUMNS: [usize; 8] = [7, 7, 7, 7, 6, 6, 6, 6];
const DEAL_IN_ROWS: [usize; 7] = [8, 8, 8, 8, 8, 8, 4];

/// A line as it was written, and its cards.
type TypedLine<'a> = (&'a str, &'a [Listed]);

impl Draft {
    /// The position, if the lines show that they are rows across the columns.
    pub(super) fn build_from_rows(&self, terms: Terms, defaults: &Defaults) -> Option<Found> {
        let rows = self.rows()?;
        let count = terms.rules.column_count();
        let lengths: Vec<usize> = rows.iter().map(|(_, cards)| cards.len()).collect();
        if lengths == DEAL_IN_COLUMNS {
            return None;
        }
        let build = |piles| self.with_piles(piles).build_piles(terms, defaults);
        if let Some(piles) = self.piles_under_headings(&rows, count) {
            return Some(build(piles));
        }
        let unclear = |detail| Some(Err(self.refuse(Label::NextColumn, detail)));
        let Some(grid) = Grid::of(None, &rows) else {
            let below = Grid::of(None, &rows[1..]).filter(|grid| grid.strips.len() == count);
            below.filter(|grid| grid.has_gaps() && lengths[0] <= 4 && rows.len() > 4)?;
            return unclear(ReadDetail::CardsOverColumns);
        };
        let has_gaps = grid.has_gaps();
        let is_full = grid.strips.len() == count;
        let Some(places) = grid.places(count) else {
            if has_gaps && grid.strips.len() < count {
                return unclear(ReadDetail::UnevenColumns);
            }
            return None;
        };
        let is_wide = places.first() == Some(&0) && places.last() == Some(&(count - 1));
        let is_deep = rows.len() > count || lengths.get(2) == lengths.first();
        let columns = places
            .into_iter()
            .map(|place| Label::Column(place as u8 + 1));
        let piles = columns
            .zip(grid.strips.into_iter().map(|strip| strip.cards))
            .collect();
        match terms.rules.layout() {
            _ if has_gaps || lengths == DEAL_IN_ROWS => Some(build(piles)),
            // Its columns are runs, so the cards themselves tell which way they go.
            Layout::Canfield if is_full => match self.build_piles(terms, defaults) {
                Err(_) => Some(build(piles)).filter(|found| found.is_ok() || rows.len() != count),
                found => Some(found),
            },
            Layout::Canfield => None,
            // Lines that get shorter could be either, unless there are too many, or too many are a row long.
            Layout::Canister if rows.len() == count || !(is_wide && is_deep) => None,
            Layout::Canister if rows.iter().any(|(raw, _)| keeps_gaps(raw)) => Some(build(piles)),
            Layout::Canister => unclear(ReadDetail::UnalignedColumns),
        }
    }

    /// The lines that would be columns, unless they are marked as such.
    fn rows(&self) -> Option<Vec<TypedLine<'_>>> {
        let fields = || self.fields.iter().filter(|f| f.label.is_column());
        let is_numbered = fields()
            .zip(1..=u8::MAX)
            .all(|(f, n)| f.label == Label::Column(n));
        if !is_numbered && fields().any(|f| f.label != Label::NextColumn) {
            return None;
        }
        let rows = fields().map(|field| Some((field.row.as_deref()?, &*field.cards)));
        let rows: Vec<TypedLine> = rows.collect::<Option<_>>()?;
        (1..=52).contains(&rows.len()).then_some(rows)
    }

    fn piles_under_headings(
        &self,
        rows: &[TypedLine],
        count: usize,
    ) -> Option<Vec<(Label, Vec<Listed>)>> {
        let strips = Grid::of(Some(self.headings.as_deref()?), rows)?.strips;
        let piles: Vec<_> = strips
            .into_iter()
            .filter_map(|s| Some((s.heading?, s.cards)))
            .collect();
        let headings = || piles.iter().map(|pile| pile.0).filter(|l| l.is_column());
        // Other numbers are more likely those of the cards along each line.
        let has_each = (1..=count as u8).all(|n| headings().any(|l| l == Label::Column(n)));
        (has_each && headings().count() == count).then_some(piles)
    }

    /// Whether the rows stand under headings for Canfield's columns and another pile.
    pub(super) fn heads_four_columns(&self) -> bool {
        let piles = self
            .rows()
            .and_then(|rows| self.piles_under_headings(&rows, 4));
        piles.is_some_and(|piles| {
            piles
                .iter()
                .any(|pile| pile.0 == Label::Stock || pile.0 == Label::Reserve)
        })
    }

    /// Whether there are cards beside the columns, and no line is longer than a row of Canfield.
    pub(super) fn has_narrow_rows(&self) -> bool {
        let is_beside = |f: &Field| matches!(f.label, Label::Reserve | Label::Stock | Label::Waste);
        self.fields
            .iter()
            .any(|field| is_beside(field) && !field.cards.is_empty())
            && self
                .rows()
                .is_some_and(|rows| rows.iter().all(|(_, cards)| cards.len() <= 4))
    }

    /// This draft with `piles` in place of its rows.
    fn with_piles(&self, piles: Vec<(Label, Vec<Listed>)>) -> Draft {
        let mut draft = self.clone();
        let first = self.fields.iter().position(|f| f.label.is_column());
        let first = first.unwrap_or_default();
        let fields = piles.into_iter().map(|(label, cards)| Field {
            label,
            cards,
            ..self.fields[first].clone()
        });
        draft.fields.retain(|field| !field.label.is_column());
        draft.fields.splice(first..first, fields);
        draft
    }
}

/// Whether an empty place would show in this line. Between single spaces it may have closed up.
fn keeps_gaps(raw: &str) -> bool {
    raw.contains(['\t', ',', ';', '|', '│']) || raw.trim().contains("  ")
}
