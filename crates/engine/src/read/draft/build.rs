//! From the fields to a position.

use super::{Defaults, Draft, Found, Label, ReadCause, ReadError, trim};
use crate::{Card, Game, Knowledge, Layout, Pile, Rank, Rules, Setup, SetupCause, Suit};

impl Draft {
    pub fn build(&self, defaults: &Defaults) -> Found {
        if let Some(error) = &self.error {
            return Err(error.clone());
        }
        if self
            .field(Label::FreeCells)
            .is_some_and(|f| !f.cards.is_empty())
        {
            return Err(self.refuse(
                Label::FreeCells,
                ReadCause::Label,
                "this game has no free cells",
            ));
        }
        let rules = self.choose_rules(defaults)?;
        if self.seen == 0 {
            let cause = match self.has(Label::Rules) && !self.has(Label::Game) {
                true => "these rules belong to no position: put them just under Game:",
                false => "this position has no cards",
            };
            return Err(self.refuse(Label::Game, ReadCause::NoPosition, cause));
        }
        (self.build_from_rows(rules, defaults)).unwrap_or_else(|| self.build_piles(rules, defaults))
    }

    /// The position, with each line as a pile.
    pub(super) fn build_piles(&self, rules: Rules, defaults: &Defaults) -> Found {
        let mut setup = Setup::new(rules);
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
        setup.redeals_used = self.redeals_used;
        keep_foundation_tops(&mut setup);
        let unnamed = self.fill_unseen(&mut setup, &places, defaults)?;
        let position = setup.validate().map_err(|impossible| {
            let place = places
                .iter()
                .find(|place| Some(place.0) == impossible.pile());
            let is_assumed = self.base.is_none() && setup.rules.layout() == Layout::Canfield;
            let mut advice = String::new();
            let line = match (impossible.cause(), impossible.pile(), place) {
                (.., Some((_, field))) => field.line,
                (_, Some(Pile::Foundation(_)), _) => self.line_of(Label::Foundations),
                (SetupCause::BaseNotAce(_), ..) => self.line_of(Label::Base),
                (SetupCause::TooManyRedeals { .. }, ..) => self.line_of(Label::RedealsUsed),
                (_, pile, _) => {
                    if pile.is_none() && is_assumed {
                        advice = format!("; add Base: if it is not {}", setup.base);
                    }
                    self.line_of(Label::Game)
                }
            };
            ReadError::impossible(line, &impossible, &advice)
        })?;
        let knowledge = Knowledge::without(&position, &unnamed);
        Ok((self.first_line(), (position, knowledge)))
    }

    fn choose_rules(&self, defaults: &Defaults) -> Result<Rules, ReadError> {
        let game = match self.game.or(defaults.game).or(self.titled) {
            Some(game) => game,
            None => self.assume_game(defaults)?,
        };
        if let Some(line) = defaults.opening_rules
            && !self.has(Label::Rules)
        {
            let cause = format!(
                "the rules on line {line} are the first position's: give this one a Rules: line too"
            );
            return Err(self.refuse(Label::Game, ReadCause::Ambiguous, cause));
        }
        let mut rules = game.rules();
        if !trim(&self.rules).is_empty() {
            rules = (rules.with(&self.rules))
                .map_err(|e| ReadError::rule(self.line_of(Label::Rules), &e))?;
        }
        let overridden = (defaults.rules.iter())
            .try_fold(rules, |rules, setting| rules.with(setting))
            .map_err(|e| ReadError::rule(self.line_of(Label::Game), &e))?;
        // Whoever counts redeals means a limit, and the answer without it would be another game's.
        if self.redeals_used > 0 && rules.redeals().or(overridden.redeals()).is_none() {
            let cause = match game.layout() {
                Layout::Canister => "this game has no stock to redeal",
                Layout::Canfield => "redeals count only under a limit, like Rules: redeals=2",
            };
            return Err(self.refuse(Label::RedealsUsed, ReadCause::Ambiguous, cause));
        }
        Ok(overridden)
    }

    /// The game that the piles imply, unless the text around them hints at one of its siblings.
    fn assume_game(&self, defaults: &Defaults) -> Result<Game, ReadError> {
        let canfield = [Label::Base, Label::Reserve, Label::Stock, Label::Waste];
        let game = match canfield.into_iter().any(|label| self.has(label)) {
            _ if self.heads_four_columns() => Game::Canfield,
            true if self.column_count() < 8 || self.has_narrow_rows() => Game::Canfield,
            _ => Game::BritishCanister,
        };
        match self.mentioned.or(defaults.previous) {
            Some(other) if other != game && other.layout() == game.layout() => {
                let cause = format!("this could be {other} or {game}: add a Game: line");
                Err(self.refuse(Label::Game, ReadCause::Ambiguous, cause))
            }
            _ => Ok(game),
        }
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
            _ => Err(self.refuse(
                Label::Game,
                ReadCause::Ambiguous,
                "the base rank is missing: add a line like Base: 7",
            )),
        }
    }
}

fn starts_every_suit(rank: Rank, cards: &[Card]) -> bool {
    let first = |suit| cards.iter().find(|card| card.suit() == suit);
    (Suit::ALL.into_iter().filter_map(first)).all(|card| card.rank() == rank)
}

/// Where a foundation is listed card by card, as Solvitaire does, keeps only its top.
fn keep_foundation_tops(setup: &mut Setup) {
    for suit in Suit::ALL {
        let listed = setup.foundations.iter().filter(|card| card.suit() == suit);
        let heights = listed
            .clone()
            .map(|card| usize::from(card.rank().above(setup.base)));
        if heights.enumerate().all(|(place, height)| place == height)
            && let Some(&top) = { listed }.next_back()
        {
            (setup.foundations).retain(|&card| card.suit() != suit || card == top);
        }
    }
}
