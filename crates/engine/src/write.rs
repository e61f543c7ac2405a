//! Writes a position in the text form.

use std::fmt;

use crate::{Layout, Pile, Position, Suit};

fn line<T: fmt::Display>(
    f: &mut fmt::Formatter,
    label: impl fmt::Display,
    items: impl IntoIterator<Item = T>,
) -> fmt::Result {
    write!(f, "{label}:")?;
    items
        .into_iter()
        .try_for_each(|item| write!(f, " {item}"))?;
    writeln!(f)
}

/// The text form. Every line ends with a newline.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let canfield = self.rules.layout() == Layout::Canfield;
        line(f, "Game", [self.rules.game()])?;
        if self.rules != self.rules.game().rules() {
            line(f, "Rules", self.rules.overrides())?;
        }
        if canfield {
            line(f, "Base", [self.base])?;
        }
        let tops = Suit::ALL.map(|suit| self.top(Pile::Foundation(suit)));
        line(f, "Foundations", tops.into_iter().flatten())?;
        if canfield {
            line(f, "Reserve", self.reserve())?;
            line(f, "Stock", self.stock())?;
            line(f, "Waste", self.waste())?;
        }
        (self.columns().zip(1..)).try_for_each(|(cards, number)| line(f, number, cards))
    }
}
