//! Opens what is wanted: first the player's game, then the mode that is to have the table.
//!
//! Nothing changes until both are at hand, so whatever fails leaves the table as it was. An opening
//! that lacks a file or the worker's reply is tried again from the start after each event.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::{DealNumber, Game, Move, Position, Rules};
use fairdeal_player::{Address, Attempt, History, Origin, Outcome, Variant, casino_rules};
use fairdeal_questions::{FindDeal, Question};

use crate::intent::Panel;
use crate::messages::{Delay, Failure};
use crate::modes::{Analyse, Guest, Learn, Watch};
use crate::place::{Place, Seat, Wanted};
use crate::services::Services;

/// What is ready to take the table.
pub struct Opened {
    /// The player's game, unless that stays as it is.
    pub attempt: Option<Attempt>,
    pub guest: Option<Guest>,
    /// A dialog that it needs over it.
    pub panel: Option<Panel>,
}

/// Why something is being opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Press,
    /// The browser has come to another entry of its history.
    Visit,
    /// Something else could not be opened, and the page has no game yet.
    Fallback,
}

pub struct Opening {
    pub wanted: Wanted,
    pub cause: Cause,
    /// All the chance that it uses, drawn once so that each try comes to the same.
    luck: DealNumber,
    /// What it waits to hear from the worker.
    pub question: Option<Question>,
}

impl Opening {
    pub fn new(wanted: Wanted, cause: Cause, luck: DealNumber) -> Opening {
        Opening {
            wanted,
            cause,
            luck,
            question: None,
        }
    }

    /// `seated` is the player's game, if the page has one yet. Gives `None` while it must wait.
    pub fn try_now(
        &mut self,
        seated: Option<&Attempt>,
        services: &mut Services,
    ) -> Option<Result<Opened, Failure>> {
        self.question = None;
        match self.open(seated, services) {
            Ok(opened) => return Some(Ok(opened)),
            Err(Delay::Failed(failure)) => return Some(Err(failure)),
            Err(Delay::Asking(question)) => self.question = Some(*question),
            Err(Delay::Fetching) => {}
        }
        None
    }

    fn open(&self, seated: Option<&Attempt>, services: &mut Services) -> Result<Opened, Delay> {
        let attempt = self.attempt(seated, services)?;
        let game = attempt.as_ref().or(seated).expect("a page has a game");
        let guest = match self.wanted.place.clone() {
            Place::Play => None,
            Place::Watch { subject, cursor } => {
                let watch = Watch::open(subject, cursor, game, services)?;
                Some(Guest::Watch(Box::new(watch)))
            }
            Place::Analyse(arrival) => {
                let analyse = Analyse::open(arrival, game.rules(), services);
                Some(Guest::Analyse(Box::new(analyse)))
            }
            Place::Learn { exercise, work } => {
                let learn = Learn::open(exercise, work, game, self.luck.get() as u32, services)?;
                Some(Guest::Learn(Box::new(learn)))
            }
        };
        // A daily win whose moves are no longer kept can still be shared.
        let is_result_only = match self.wanted.seat {
            Seat::Daily { variant, date } => {
                has_won_daily(variant, date, services) && !game.is_won()
            }
            _ => false,
        };
        Ok(Opened {
            attempt,
            guest,
            panel: is_result_only.then_some(Panel::Share),
        })
    }

    fn attempt(
        &self,
        seated: Option<&Attempt>,
        services: &mut Services,
    ) -> Result<Option<Attempt>, Delay> {
        if let Some(id) = self.wanted.remembered {
            if seated.is_some_and(|attempt| attempt.id() == id) {
                return Ok(None);
            }
            if let Some(attempt) = services.saves.library.load(id) {
                return Ok(Some(attempt));
            }
        }
        let attempt = match &self.wanted.seat {
            Seat::Kept(_) if seated.is_some() => return Ok(None),
            Seat::Kept(game) => {
                let game = game.unwrap_or_else(|| home_game(services));
                // A game that only waits underneath is not worth waiting for.
                match self.in_progress(game, services) {
                    Ok(attempt) => attempt,
                    Err(_) => self.new_deal(game.rules(), None, services)?,
                }
            }
            Seat::InProgress(game) => self.in_progress(*game, services)?,
            Seat::New { rules, grade } => self.new_deal(*rules, *grade, services)?,
            Seat::Linked {
                rules,
                origin,
                moves,
            } => {
                let fresh = dealt(*rules, *origin, moves, services)?;
                services.saves.library.resumed(fresh)
            }
            Seat::Written { text, moves } => {
                let history = History::of(Position::read(text, None)?, moves);
                let fresh = Attempt::new(history.map_err(Failure::Moves)?, None, None);
                services.saves.library.resumed(fresh)
            }
            Seat::Daily { variant, date } => daily(*variant, *date, services)?,
            Seat::Casino => match services.saves.library.casino_in_progress() {
                Some(attempt) => attempt,
                None => self.new_casino_deal(services)?,
            },
            Seat::NewCasino => self.new_casino_deal(services)?,
            Seat::Saved(id) => saved(*id, services)?,
            Seat::Replayed(id) => {
                // Like Reset, another try counts as help.
                let earlier = saved(*id, services)?;
                services.saves.note_help(&earlier, &services.clock);
                earlier.beside(earlier.history().branch(0))
            }
            Seat::Given(attempt) => Attempt::clone(attempt),
        };
        Ok(Some(attempt))
    }

    fn in_progress(&self, game: Game, services: &mut Services) -> Result<Attempt, Delay> {
        if let Some(attempt) = services.saves.library.in_progress(game) {
            return Ok(attempt);
        }
        let rules = services.saves.own_rules(game);
        self.new_deal(rules, services.settings().difficulty, services)
    }

    fn new_casino_deal(&self, services: &mut Services) -> Result<Attempt, Delay> {
        dealt(casino_rules(), Origin::Casino(self.luck), &[], services)
    }

    fn new_deal(
        &self,
        rules: Rules,
        grade: Option<Difficulty>,
        services: &mut Services,
    ) -> Result<Attempt, Delay> {
        let origin = match (grade, Variant::listed(rules)) {
            (None, _) => Origin::Numbered(self.luck),
            (Some(grade), Some(variant)) => next_in_bank(variant, grade, services)?,
            (Some(_), None) => {
                let first = self.luck;
                let search = FindDeal { rules, first };
                let Some(found) = services.coach.deals.reply_to(&search) else {
                    return Err(services.coach.delay(search));
                };
                Origin::Numbered(found.ok_or(Failure::TooRare(rules))?)
            }
        };
        dealt(rules, origin, &[], services)
    }
}

/// The game of this page, else the one played last.
pub fn home_game(services: &Services) -> Game {
    let latest = services.saves.library.attempts().first();
    let latest = latest.map(|saved| saved.rules().game());
    services
        .site
        .game
        .or(latest)
        .unwrap_or(Game::BritishCanister)
}

/// What a page with no address opens: its game, or the casino game if that was left unfinished.
pub fn home(services: &Services) -> Address {
    let game = home_game(services);
    let mut attempts = services.saves.library.attempts().iter();
    match attempts.find(|saved| saved.game == game) {
        Some(latest) if latest.is_casino() && latest.outcome() == Outcome::Unfinished => {
            Address::Casino
        }
        _ => Address::Game(game),
    }
}

fn dealt(
    rules: Rules,
    origin: Origin,
    moves: &[Move],
    services: &mut Services,
) -> Result<Attempt, Delay> {
    let deal = services.assets.deal(rules, origin)?;
    let history = History::of(deal.position, moves).map_err(Failure::Moves)?;
    Ok(Attempt::new(history, Some(origin), deal.grade))
}

fn saved(id: u64, services: &mut Services) -> Result<Attempt, Failure> {
    services.saves.library.load(id).ok_or(Failure::NoLongerKept)
}

/// The first deal of a list that the player has not had. Once they have had them all, it starts over.
fn next_in_bank(
    variant: Variant,
    grade: Difficulty,
    services: &mut Services,
) -> Result<Origin, Delay> {
    let place = services.saves.library.first_unseen(variant, grade);
    let origin = Origin::Bank { grade, place };
    match services.assets.deal(variant.rules(), origin) {
        Ok(_) => Ok(origin),
        Err(Delay::Failed(Failure::NoSuchDeal { .. })) if place > 1 => {
            services.saves.library.forget_seen(variant, grade);
            Ok(Origin::Bank { grade, place: 1 })
        }
        Err(delay) => Err(delay),
    }
}

fn has_won_daily(variant: Variant, date: Date, services: &Services) -> bool {
    let figures = services.saves.library.figures();
    figures.daily_wins(variant).has(date)
}

/// The player's win of that day's deal if they have one, else their attempt at it.
fn daily(variant: Variant, date: Date, services: &mut Services) -> Result<Attempt, Delay> {
    let fresh = dealt(variant.rules(), Origin::Daily(date), &[], services)?;
    if has_won_daily(variant, date, services)
        && let Some(mut won) = services.saves.library.won(fresh.start())
    {
        won.origin = fresh.origin;
        return Ok(won);
    }
    Ok(services.saves.library.resumed(fresh))
}
