//! Which pile each line of cards is.

use super::{Draft, Field, Label, ReadDetail, ReadError};
use crate::{Pile, Rules, Suit};

impl Draft {
    /// The pile that each field's cards go on.
    pub(super) fn places(&self, rules: Rules) -> Result<Vec<(Pile, &Field)>, ReadError> {
        let game = rules.game();
        let wanted = rules.column_count();
        let bare = self
            .fields
            .iter()
            .filter(|f| f.label == Label::NextColumn)
            .count();
        let numbered = self.column_count() - bare;
        let blanks_are_columns = numbered == 0 && self.blanks_complete(bare, wanted);
        if numbered == 0 && bare > 0 && bare != wanted && !blanks_are_columns {
            return Err(self.refuse(Label::NextColumn, ReadDetail::ColumnCount(game, bare)));
        }
        let mut places: Vec<(Pile, &Field)> = Vec::with_capacity(self.fields.len());
        let mut next = 0;
        let mut blanks = 0;
        for field in &self.fields {
            let blanks_before = std::mem::replace(&mut blanks, field.blanks_after);
            let pile = match field.label {
                Label::Foundations => Pile::Foundation(Suit::Clubs),
                Label::Reserve => Pile::Reserve,
                Label::Stock => Pile::Stock,
                Label::Waste => Pile::Waste,
                Label::Column(number) if (1..=wanted).contains(&number.into()) => {
                    Pile::Column(number - 1)
                }
                Label::Column(number) => {
                    return Err(ReadError::new(
                        field.line,
                        ReadDetail::NoSuchColumn(game, number),
                    ));
                }
                Label::NextColumn if numbered == 0 => {
                    next += 1 + if blanks_are_columns { blanks_before } else { 0 };
                    Pile::Column(next as u8 - 1)
                }
                // Every column has its own line, so this can only be a long line that was wrapped.
                Label::NextColumn => match places.last() {
                    Some(&(pile, _)) if numbered == wanted => pile,
                    _ => return Err(ReadError::new(field.line, ReadDetail::Unlabelled)),
                },
                _ => continue,
            };
            places.push((pile, field));
        }
        Ok(places)
    }

    /// Whether blank lines stand for the absent columns, as PySolFC writes them.
    fn blanks_complete(&self, bare: usize, wanted: usize) -> bool {
        let before_columns = self
            .fields
            .windows(2)
            .filter(|pair| pair[1].label == Label::NextColumn);
        let inside = bare
            + before_columns
                .map(|pair| pair[0].blanks_after)
                .sum::<usize>();
        let trailing = self.fields.last().map_or(0, |field| field.blanks_after);
        // Any file may end with a blank line, so without a header one must come between columns too.
        (self.has(Label::Foundations) || self.has(Label::FreeCells) || inside > bare)
            && bare < wanted
            && (inside..=inside + trailing).contains(&wanted)
    }
}
