//! From the fields to a position.

use super::rules::Terms;
use super::{Defaults, Draft, Field, Found, Label, ReadDetail, ReadError};
use crate::{Card, Impossible, Knowledge, Layout, Pile, Rank, Setup, SetupCause, Suit};

impl Draft {
    pub fn build(&self, defaults: &Defaults) -> Found {
        if let Some(error) = &self.error {
            return Err(error.clone());
        }
        if let Some(cells) = self.field(Label::FreeCells)
            && !cells.cards.is_empty()
        {
            return Err(ReadError::new(cells.line, ReadDetail::FreeCells));
        }
        let terms = self.choose_terms(defaults)?;
        if self.seen == 0 {
            let detail = if self.is_preamble() && !self.has(Label::Game) {
                ReadDetail::RulesWithoutPosition
            } else {
                ReadDetail::NoCards
            };
            return Err(self.refuse(Label::Game, detail));
        }
        let from_rows = self.build_from_rows(terms, defaults);
        from_rows.unwrap_or_else(|| self.build_piles(terms, defaults))
    }

    /// Whether the fields make a position, even if a remark then spoils it.
    pub fn is_whole(&self, defaults: &Defaults) -> bool {
        let without_remarks = || Draft {
            remarks: Vec::new(),
            ..self.clone()
        };
        self.build(defaults).is_ok()
            || !self.remarks.is_empty() && without_remarks().build(defaults).is_ok()
    }

    /// The position, with each line as a pile.
    pub(super) fn build_piles(&self, terms: Terms, defaults: &Defaults) -> Found {
        let mut setup = Setup::new(terms.rules);
        let places = self.places(setup.rules)?;
        for &(pile, field) in &places {
            let cards = match pile {
                Pile::Column(index) => &mut setup.columns[usize::from(index)],
                Pile::Foundation(_) => &mut setup.foundations,
                Pile::Reserve => &mut setup.reserve,
                Pile::Stock => &mut setup.stock,
                Pile::Waste => &mut setup.waste,
            };
            cards.extend(field.cards.iter().flatten());
        }
        setup.base = self.choose_base(&setup)?;
        setup.redeals_used = terms.redeals_used;
        keep_foundation_tops(&mut setup);
        let unnamed = self.fill_unseen(&mut setup, &places, defaults)?;
        let position = setup
            .validate()
            .map_err(|impossible| self.blame(impossible, &setup, &places))?;
        let knowledge = Knowledge::without(&position, &unnamed);
        Ok((self.first_line(), (position, knowledge)))
    }

    /// Finds the line at fault.
    fn blame(&self, impossible: Impossible, setup: &Setup, places: &[(Pile, &Field)]) -> ReadError {
        let Impossible { pile, cause } = impossible;
        let place = places.iter().find(|place| Some(place.0) == pile);
        let mut assumed_base = None;
        let line = match (&cause, pile, place) {
            (.., Some((_, field))) => field.line,
            (_, Some(Pile::Foundation(_)), _) => self.line_of(Label::Foundations),
            (SetupCause::BaseNotAce(_) | SetupCause::WrongBase { .. }, ..) => {
                self.line_of(Label::Base)
            }
            (SetupCause::TooManyRedeals { .. }, ..) => self
                .stated_redeals_used()
                .map_or(self.first_line(), |(line, _)| line),
            _ => {
                let is_assumed = self.base.is_none() && setup.rules.layout() == Layout::Canfield;
                if pile.is_none() && is_assumed {
                    assumed_base = Some(setup.base);
                }
                self.line_of(Label::Game)
            }
        };
        ReadError::new(
            line,
            ReadDetail::Impossible {
                cause,
                assumed_base,
            },
        )
    }

    /// With no `Base:`, the foundations must be listed from their first card. If they are not,
    /// validation finds cards missing, so a wrong base never gets through.
    fn choose_base(&self, setup: &Setup) -> Result<Rank, ReadError> {
        match (self.base, setup.rules.layout(), setup.foundations.first()) {
            (Some(base), ..) => Ok(base),
            (None, Layout::Canister, _) => Ok(Rank::ACE),
            (None, _, Some(first)) if starts_every_suit(first.rank(), &setup.foundations) => {
                Ok(first.rank())
            }
            _ => Err(self.refuse(Label::Game, ReadDetail::NoBase)),
        }
    }
}

fn starts_every_suit(rank: Rank, cards: &[Card]) -> bool {
    let first = |suit| cards.iter().find(|card| card.suit() == suit);
    let mut firsts = Suit::ALL.into_iter().filter_map(first);
    firsts.all(|card| card.rank() == rank)
}

/// Where a foundation is listed card by card, as Solvitaire does, keeps only its top.
fn keep_foundation_tops(setup: &mut Setup) {
    for suit in Suit::ALL {
        let mut listed = setup.foundations.iter().filter(|card| card.suit() == suit);
        let is_in_place = |(card, place): (&Card, u8)| card.rank().above(setup.base) == place;
        if listed.clone().zip(0..).all(is_in_place)
            && let Some(&top) = listed.next_back()
        {
            setup
                .foundations
                .retain(|&card| card.suit() != suit || card == top);
        }
    }
}
