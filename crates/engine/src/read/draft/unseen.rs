//! The cards that `??` stands for.

use super::{Defaults, Draft, Field, Label, ReadDetail, ReadError};
use crate::{Card, Pile, Rank, Setup, SetupCause};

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
            return Err(ReadError::new(first.line, ReadDetail::UnseenRefused));
        }
        for (pile, field) in marked() {
            let last = places.iter().rfind(|place| place.0 == *pile);
            let is_on_top = last.is_some_and(|(_, last)| last.cards.last() == Some(&None));
            let detail = match pile {
                Pile::Column(_) | Pile::Foundation(_) => ReadDetail::UnseenFaceUp,
                Pile::Reserve if setup.rules.open_reserve() => ReadDetail::UnseenInOpenReserve,
                Pile::Reserve | Pile::Waste if is_on_top => ReadDetail::UnseenOnTop(*pile),
                _ => continue,
            };
            return Err(ReadError::new(field.line, detail));
        }
        let unnamed = unnamed(setup, setup.base);
        let listed = places.iter().flat_map(|(_, field)| &field.cards);
        let marks = listed.filter(|card| card.is_none()).count();
        if marks != unnamed.len() {
            if let Some(cause) = wrong_base(setup, marks) {
                let assumed_base = None;
                return Err(self.refuse(
                    Label::Base,
                    ReadDetail::Impossible {
                        cause,
                        assumed_base,
                    },
                ));
            }
            let unnamed = unnamed.len();
            return Err(ReadError::new(
                first.line,
                ReadDetail::UnseenCount { marks, unnamed },
            ));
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

/// The cards that lie nowhere, if the foundations start at `base`.
fn unnamed(setup: &Setup, base: Rank) -> Vec<Card> {
    let counts = setup.counts(base);
    Card::all()
        .filter(|card| counts[usize::from(card.index())] == 0)
        .collect()
}

/// The fault, if the base repeats cards, and another base leaves just as many unnamed as are marked.
fn wrong_base(setup: &Setup, marks: usize) -> Option<SetupCause> {
    let has_repeats = |base| setup.counts(base).iter().any(|&count| count > 1);
    if !has_repeats(setup.base) {
        return None;
    }
    let fits = |&base: &Rank| !has_repeats(base) && unnamed(setup, base).len() == marks;
    Some(SetupCause::WrongBase {
        given: setup.base,
        likely: setup.possible_bases().find(fits)?,
    })
}
