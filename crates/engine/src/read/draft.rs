//! The fields of one position as they were written, and what they amount to.

mod places;
mod unseen;

use super::cards::{Listed, Scan};
use super::line::{self, Label};
use super::{Found, ReadError};
use crate::{Card, Game, Knowledge, Layout, Pile, Rank, Rules, Setup, Suit};

/// What applies to a position besides its own text.
#[derive(Clone, Debug, Default)]
pub(super) struct Defaults {
    pub game: Option<Game>,
    pub rules: Vec<String>,
    /// Whether `??` may stand for a card.
    pub allows_unseen: bool,
    /// The last game that the file named, which a later board might mean to share.
    pub previous: Option<Game>,
}

#[derive(Debug)]
struct Field {
    line: usize,
    label: Label,
    cards: Vec<Listed>,
    blanks_after: usize,
}

#[derive(Debug, Default)]
pub(super) struct Draft {
    fields: Vec<Field>,
    game: Option<Game>,
    titled: Option<Game>,
    mentioned: Option<Game>,
    rules: String,
    base: Option<Rank>,
    redeals_used: u8,
    /// One bit for each card listed.
    seen: u64,
    error: Option<ReadError>,
}

impl Draft {
    pub fn set_title(&mut self, named: Option<Game>, mentioned: Option<Game>) {
        (self.titled, self.mentioned) = (named, mentioned);
    }

    /// Adds a field from cleaned text.
    pub fn add(&mut self, line: usize, label: Label, value: &str) {
        let cards = self.read_value(label, value).unwrap_or_else(|cause| {
            self.fail(ReadError::new(line, cause));
            // The readable cards still help to tell where the next board starts.
            Scan::of(value).cards
        });
        self.add_cards(line, label, cards);
    }

    fn read_value(&mut self, label: Label, value: &str) -> Result<Vec<Listed>, String> {
        match label {
            Label::Game => self.game = Some(value.parse::<Game>().map_err(|e| e.to_string())?),
            Label::Rules => self.rules = value.into(),
            Label::Base if crate::text::trim(value).is_empty() => {}
            Label::Base => self.base = Some(line::base(value)?),
            Label::RedealsUsed => self.redeals_used = line::redeals_used(value)?,
            _ => return Scan::of(value).finish().map_err(|bad| bad.to_string()),
        }
        Ok(Vec::new())
    }

    pub fn add_cards(&mut self, line: usize, label: Label, cards: Vec<Listed>) {
        if label != Label::NextColumn
            && let Some(first) = self.field(label)
        {
            let cause = format!("this label is on line {} already", first.line);
            return self.fail(ReadError::new(line, cause));
        }
        self.seen = (cards.iter().flatten()).fold(self.seen, |seen, card| seen | 1 << card.index());
        self.fields.push(Field {
            line,
            label,
            cards,
            blanks_after: 0,
        });
    }

    pub fn add_blank(&mut self) {
        if let Some(field) = self.fields.last_mut() {
            field.blanks_after += 1;
        }
    }

    /// Records a fault, unless there was one before.
    pub fn fail(&mut self, error: ReadError) {
        self.error.get_or_insert(error);
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty() && self.error.is_none()
    }

    /// Whether there is more here than the labels of empty piles.
    pub fn says_anything(&self) -> bool {
        self.seen != 0 || self.error.is_some() || self.has(Label::Game) || self.has(Label::Rules)
    }

    pub fn has(&self, label: Label) -> bool {
        self.field(label).is_some()
    }

    /// The game, if the text names one.
    pub fn game(&self) -> Option<Game> {
        self.game.or(self.titled)
    }

    pub fn column_count(&self) -> usize {
        let is_column =
            |field: &&Field| matches!(field.label, Label::Column(_) | Label::NextColumn);
        self.fields.iter().filter(is_column).count()
    }

    /// Whether most of `cards` are here already.
    pub fn repeats(&self, cards: &[Listed]) -> bool {
        let seen = cards
            .iter()
            .flatten()
            .filter(|c| self.seen >> c.index() & 1 == 1);
        2 * seen.count() > cards.len()
    }

    fn field(&self, label: Label) -> Option<&Field> {
        self.fields.iter().find(|field| field.label == label)
    }

    fn first_line(&self) -> usize {
        self.fields.first().map_or(1, |field| field.line)
    }

    fn refuse(&self, label: Label, cause: impl ToString) -> ReadError {
        let line = self.field(label).map(|field| field.line);
        ReadError::new(line.unwrap_or(self.first_line()), cause)
    }

    pub fn build(&self, defaults: &Defaults) -> Found {
        if let Some(error) = &self.error {
            return Err(error.clone());
        }
        if self
            .field(Label::FreeCells)
            .is_some_and(|f| !f.cards.is_empty())
        {
            return Err(self.refuse(Label::FreeCells, "this game has no free cells"));
        }
        let mut setup = Setup::new(self.choose_rules(defaults)?);
        if self.seen == 0 {
            let cause = match self.has(Label::Rules) && !self.has(Label::Game) {
                true => "these rules belong to no position: put them just under Game:",
                false => "this position has no cards",
            };
            return Err(self.refuse(Label::Game, cause));
        }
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
            let assumed = self.base.is_none() && setup.rules.layout() == Layout::Canfield;
            match (impossible.pile(), place) {
                (_, Some((_, field))) => ReadError::new(field.line, impossible),
                (Some(Pile::Foundation(_)), _) => self.refuse(Label::Foundations, impossible),
                (None, _) if assumed => {
                    let cause = format!("{impossible}; add Base: if it is not {}", setup.base);
                    self.refuse(Label::Game, cause)
                }
                _ if self.base.is_some()
                    && setup.rules.layout() == Layout::Canister
                    && setup.base != Rank::ACE =>
                {
                    self.refuse(Label::Base, impossible)
                }
                _ => self.refuse(Label::Game, impossible),
            }
        })?;
        let knowledge = Knowledge::without(&position, &unnamed);
        Ok((self.first_line(), (position, knowledge)))
    }

    fn choose_rules(&self, defaults: &Defaults) -> Result<Rules, ReadError> {
        let game = match self.game.or(defaults.game).or(self.titled) {
            Some(game) => game,
            None => self.assume_game(defaults)?,
        };
        let mut rules = game.rules();
        if !crate::text::trim(&self.rules).is_empty() {
            rules = (rules.with(&self.rules)).map_err(|cause| self.refuse(Label::Rules, cause))?;
        }
        let overridden = (defaults.rules.iter())
            .try_fold(rules, |rules, setting| rules.with(setting))
            .map_err(|cause| self.refuse(Label::Game, cause))?;
        // Whoever counts redeals means a limit, and the answer without it would be another game's.
        if self.redeals_used > 0 && rules.redeals().or(overridden.redeals()).is_none() {
            let cause = match game.layout() {
                Layout::Canister => "this game has no stock to redeal",
                Layout::Canfield => "redeals count only under a limit, like Rules: redeals=2",
            };
            return Err(self.refuse(Label::RedealsUsed, cause));
        }
        Ok(overridden)
    }

    /// The game that the piles imply, unless the text around them hints at one of its siblings.
    fn assume_game(&self, defaults: &Defaults) -> Result<Game, ReadError> {
        let canfield = [Label::Base, Label::Reserve, Label::Stock, Label::Waste];
        let game = match canfield.into_iter().any(|label| self.has(label)) {
            true if self.column_count() < 8 => Game::Canfield,
            _ => Game::BritishCanister,
        };
        match self.mentioned.or(defaults.previous) {
            Some(other) if other != game && other.layout() == game.layout() => {
                let cause = format!("this could be {other} or {game}: add a Game: line");
                Err(self.refuse(Label::Game, cause))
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
