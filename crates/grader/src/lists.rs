//! One game's four lists, and how they grow.

use fairdeal_bank::{Deal, List, Record, Shelf, data_under, stem};
use fairdeal_engine::{Card, Game, Layout, Position, Rules, Setup, Suit};
use fairdeal_solver::{Budget, Solver, Verdict, sift};

use crate::band::Band;
use crate::compose::compose;
use crate::dice::Dice;
use crate::likeness::{Likeness, NEAR_COPY};

/// A deal is kept only if the solver wins it within this many states.
const ADMISSION_STATES: u64 = 20_000;

/// Daily shuffles are numbered from here, far from the graded ones.
const FIRST_DAILY_NUMBER: u64 = 100_000_000_000;

/// Shuffles under house rules are numbered from here, so that no player meets the same cards twice.
const FIRST_HOUSE_NUMBER: u64 = 200_000_000_000;

/// Daily shuffles under house rules are numbered from here.
const FIRST_HOUSE_DAILY_NUMBER: u64 = 250_000_000_000;

/// A relative of Canfield has this many numbers to itself, the later half for its daily deals. Its
/// deals would otherwise give away the hidden cards of Canfield's.
const RELATIVE_RANGE: u64 = 100_000_000_000;

/// How many shuffles go to the solver's sieve at a time.
const SIEVE_BATCH: usize = 1 << 13;

/// A list whose bytes are not a whole series of deals.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {} is damaged at deal {}", stem(*rules), shelf.id(), index + 1)]
pub struct Damaged {
    rules: Rules,
    shelf: Shelf,
    index: usize,
}

/// The graded and daily lists of one game, under one set of rules.
pub struct Lists {
    rules: Rules,
    bytes: [Vec<u8>; 4],
}

impl Lists {
    /// Takes each list's bytes in the order of [`Shelf::ALL`].
    pub fn new(game: Game, bytes: [Vec<u8>; 4]) -> Result<Lists, Damaged> {
        Lists::under(game.rules(), bytes)
    }

    /// As [`Lists::new`], for deals that are played under house rules.
    pub fn under(rules: Rules, bytes: [Vec<u8>; 4]) -> Result<Lists, Damaged> {
        let lists = Lists { rules, bytes };
        for shelf in Shelf::ALL {
            let (list, bytes) = (lists.list(shelf), lists.bytes(shelf));
            let begun = bytes.len().div_ceil(list.record_size());
            if let Some(index) = (0..begun).find(|&index| list.record(index).is_none()) {
                return Err(Damaged {
                    rules,
                    shelf,
                    index,
                });
            }
        }
        Ok(lists)
    }

    /// The lists that are built into the program.
    pub fn shipped(game: Game) -> Lists {
        Lists::shipped_under(game.rules())
    }

    /// As [`Lists::shipped`], under house rules. A list that is not built in is empty.
    pub fn shipped_under(rules: Rules) -> Lists {
        let bytes = Shelf::ALL.map(|shelf| data_under(rules, shelf).unwrap_or_default().to_vec());
        Lists { rules, bytes }
    }

    pub fn game(&self) -> Game {
        self.rules.game()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn bytes(&self, shelf: Shelf) -> &[u8] {
        &self.bytes[shelf.index()]
    }

    pub fn list(&self, shelf: Shelf) -> List<'_> {
        List::under(self.rules, shelf, self.bytes(shelf))
    }

    pub(crate) fn deals(&self, shelf: Shelf) -> impl Iterator<Item = Deal> {
        let list = self.list(shelf);
        (0..list.len()).filter_map(move |index| list.get(index))
    }

    /// Appends a deal to `shelf` for each item taken, and yields its bytes. It ends only if the
    /// deal numbers that a record can hold run out. Stopping and resuming changes nothing.
    pub fn grow(&mut self, shelf: Shelf) -> impl Iterator<Item = Vec<u8>> {
        let mut likeness = Likeness::new();
        let kept = Shelf::ALL.into_iter().flat_map(|shelf| self.deals(shelf));
        for deal in kept {
            likeness.add(&deal.position);
        }
        std::iter::from_fn(move || {
            let (record, deal) = self.candidates(shelf).find_map(|record| {
                let deal = record.position_under(self.rules)?;
                let fit = is_won_quickly(&deal) && likeness.closest(&deal) < NEAR_COPY;
                fit.then_some((record, deal))
            })?;
            let bytes = record.to_bytes()?;
            likeness.add(&deal);
            self.bytes[shelf.index()].extend(&bytes);
            Some(bytes)
        })
    }

    /// Deals of the right grade for the next place on `shelf`.
    fn candidates(&self, shelf: Shelf) -> Box<dyn Iterator<Item = Record>> {
        let (list, rules) = (self.list(shelf), self.rules);
        let band = Band::at(shelf, list.len());
        if shelf.is_composed(self.game()) {
            let place = format!("{}/{}/{}", stem(rules), shelf.id(), list.len());
            let mut dice = Dice::named(&place);
            let climbs = std::iter::repeat_with(move || compose(rules, &band, &mut dice));
            return Box::new(climbs.flatten().map(Record::Composed));
        }
        let last = (list.len().checked_sub(1)).and_then(|index| list.record(index)?.number());
        let is_relative = rules.layout() == Layout::Canfield && self.game() != Game::Canfield;
        let own_range = self.game().index() as u64 * RELATIVE_RANGE;
        let first = match (last, shelf) {
            (Some(last), _) => last.get() + 1,
            (None, Shelf::Daily) if is_relative => own_range + RELATIVE_RANGE / 2,
            (None, Shelf::Graded(_)) if is_relative => own_range,
            (None, Shelf::Daily) if rules == self.game().rules() => FIRST_DAILY_NUMBER,
            (None, Shelf::Daily) => FIRST_HOUSE_DAILY_NUMBER,
            (None, Shelf::Graded(_)) if rules == self.game().rules() => 1,
            (None, Shelf::Graded(_)) => FIRST_HOUSE_NUMBER,
        };
        let starts = (first..).step_by(SIEVE_BATCH);
        let numbers = starts.flat_map(move |start| sift(rules, start..start + SIEVE_BATCH as u64));
        let sifted = numbers.filter(move |&number| band.sifts(&Position::deal(rules, number)));
        Box::new(sifted.map(Record::Shuffled))
    }
}

/// A search can be lucky in the order that it tries moves, and that order changes as the solver is
/// tuned. So the deal must also be won in disguise.
fn is_won_quickly(deal: &Position) -> bool {
    let won = |deal: &Position| {
        let solver = Solver::new(deal, Budget::states(ADMISSION_STATES));
        let verdict = solver.without_shortening().step(u64::MAX);
        matches!(verdict, Some(Verdict::Winnable(_)))
    };
    won(deal) && disguised(deal).is_some_and(|twin| won(&twin))
}

/// The same puzzle with its columns reversed and its suits exchanged.
fn disguised(deal: &Position) -> Option<Position> {
    let mut setup = Setup::from(deal);
    setup.columns.reverse();
    let piles = [&mut setup.foundations, &mut setup.reserve, &mut setup.stock];
    for card in piles.into_iter().chain(&mut setup.columns).flatten() {
        *card = Card::new(card.rank(), Suit::ALL[card.suit() as usize ^ 2]);
    }
    setup.validate().ok()
}
