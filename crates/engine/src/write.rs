//! Writes a position in the text form.

use std::fmt::{self, Display, Formatter};

use crate::{Card, Layout, Pile, PlayerView, Position, Suit};

fn line<T: Display>(
    f: &mut Formatter,
    label: impl Display,
    items: impl IntoIterator<Item = T>,
) -> fmt::Result {
    write!(f, "{label}:")?;
    for item in items {
        write!(f, " {item}")?;
    }
    writeln!(f)
}

fn write(f: &mut Formatter, position: &Position, is_seen: &dyn Fn(Card) -> bool) -> fmt::Result {
    let pile = |f: &mut Formatter, label: &dyn Display, cards: &[Card]| {
        let faces = cards.iter().map(|card| -> &dyn Display {
            if is_seen(*card) { card } else { &"??" }
        });
        line(f, label, faces)
    };
    let rules = position.rules;
    let canfield = rules.layout() == Layout::Canfield;
    line(f, "Game", [rules.game()])?;
    if rules != rules.game().rules() {
        line(f, "Rules", rules.overrides())?;
    }
    if canfield {
        line(f, "Base", [position.base])?;
    }
    let tops = Suit::ALL.map(|suit| position.top(Pile::Foundation(suit)));
    line(f, "Foundations", tops.into_iter().flatten())?;
    if canfield {
        pile(f, &"Reserve", position.reserve())?;
        pile(f, &"Stock", position.stock())?;
        pile(f, &"Waste", position.waste())?;
    }
    if position.redeals_used > 0 {
        line(f, "Redeals used", [position.redeals_used])?;
    }
    for (cards, number) in position.columns().zip(1u8..) {
        pile(f, &number, cards)?;
    }
    Ok(())
}

/// The text form. Every line ends with a newline.
impl Display for Position {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write(f, self, &|_| true)
    }
}

/// The text form, with `??` for each unseen card.
impl Display for PlayerView {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write(f, self.position(), &|card| self.knowledge().has_seen(card))
    }
}
