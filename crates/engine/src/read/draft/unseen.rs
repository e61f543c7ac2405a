//! The cards that `??` stands for.

use super::{Defaults, Draft, Field, ReadCause, ReadError};
use crate::{Card, Pile, Setup};

impl Draft {
    /// Puts the cards that the text does not name in the places of its `??`, and returns them.
    pub(super) fn fill_unseen(
        &self,
        setup: &mut Setup,
        places: &[(Pile, &Field)],
        defaults: &Defaults,
    ) -> Result<Vec<Card>, ReadError> {
        let marked = || places.iter().filter(|(_, f)| f.cards.contains(&None));
        let Some((_, first)) = marked().next() else {
            return Ok(Vec::new());
        };
        if !defaults.allows_unseen {
            let cause = "?? is an unseen card, which only advise can work with: name every card";
            return Err(ReadError::new(first.line, ReadCause::Unseen, cause));
        }
        for (pile, field) in marked() {
            let last = places.iter().rfind(|place| place.0 == *pile);
            let is_on_top = last.is_some_and(|(_, last)| last.cards.last() == Some(&None));
            let cause = match pile {
                Pile::Column(_) | Pile::Foundation(_) => {
                    "only the reserve, the stock and the waste can hold ??".into()
                }
                Pile::Reserve | Pile::Waste if is_on_top => {
                    format!("the last card of the {pile} is its top, which is face up: name it")
                }
                _ => continue,
            };
            return Err(ReadError::new(field.line, ReadCause::Unseen, cause));
        }
        let is_founded = |card: &Card| {
            let height = |card: &Card| card.rank().above(setup.base);
            (setup.foundations.iter()).any(|t| t.suit() == card.suit() && height(card) <= height(t))
        };
        let unnamed: Vec<Card> = Card::all()
            .filter(|card| self.seen >> card.index() & 1 == 0 && !is_founded(card))
            .collect();
        let listed = places.iter().flat_map(|(_, field)| &field.cards);
        let marks = listed.filter(|card| card.is_none()).count();
        if marks != unnamed.len() {
            let cause = format!(
                "there are {marks} ??, but {} cards are not named",
                unnamed.len()
            );
            return Err(ReadError::new(first.line, ReadCause::Unseen, cause));
        }
        let mut supply = unnamed.iter().copied();
        for (pile, cards) in [
            (Pile::Reserve, &mut setup.reserve),
            (Pile::Stock, &mut setup.stock),
            (Pile::Waste, &mut setup.waste),
        ] {
            let fields = places.iter().filter(|place| place.0 == pile);
            let listed = fields.flat_map(|(_, field)| &field.cards);
            *cards = listed.filter_map(|c| c.or_else(|| supply.next())).collect();
        }
        Ok(unnamed)
    }
}
