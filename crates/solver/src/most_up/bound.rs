//! A looser game, played out with no search, whose score no real line can beat.
//!
//! In it a card once exposed stays a parent for ever, and a card once reached stays at hand. What
//! can be done only grows, so it loses nothing by taking each talon card as soon as it can. The
//! talon keeps its order, so a card that cannot be played in time still buries those before it.

use fairdeal_engine::{Build, Groups, Layout};

use super::board::{Board, Deal};
use super::suits::{DECK, bit, fewest_runs, take_lowest, unbroken, wanted};

/// No line from `board` gets more cards up than this, unless it is over `enough`, where it stops.
pub fn most_up(deal: &Deal, board: &Board, enough: u8) -> u8 {
    if !deal.pruning.loose_game {
        return 52;
    }
    let mut game = Loose::new(deal, board, enough);
    game.settle();
    let mut redeals = board.redeals;
    if deal.pruning.talon_order {
        game.go_through(board.pass(deal, board.waste));
    } else {
        redeals = None;
    }
    while redeals != Some(0) && !game.has_enough() {
        let before = game.places;
        game.go_through(game.next_pass());
        if game.places == before {
            break;
        }
        redeals = redeals.map(|left| left - 1);
    }
    game.up.count_ones() as u8
}

/// Each set holds whatever could have been so, in any real line, by this point of the talon.
struct Loose<'a> {
    deal: &'a Deal,
    board: &'a Board,
    enough: u32,
    up: u64,
    /// The cards at hand: from the waste, the reserve's top, or a foundation.
    hand: u64,
    /// Those from the waste.
    drawn: u64,
    /// The cards at the top of a column.
    exposed: u64,
    /// The cards of the columns with only a run on them.
    under_runs: u64,
    /// The cards of the columns that have left the card under them.
    gone: u64,
    /// The talon cards that are not at hand, by place.
    places: u64,
    /// How few cards the reserve is brought to.
    reserve: u8,
    /// How few it is brought to by filling an empty column.
    seated: u8,
    /// Whether a column is empty with no reserve to refill it.
    has_space: bool,
    /// The cards that the waste's top can be played as.
    playable: u64,
}

impl<'a> Loose<'a> {
    fn new(deal: &'a Deal, board: &'a Board, enough: u8) -> Loose<'a> {
        let mut game = Loose {
            deal,
            board,
            enough: enough.into(),
            up: board.up,
            hand: if deal.rules.returns() { board.up } else { 0 },
            drawn: 0,
            exposed: 0,
            under_runs: board.laid,
            gone: 0,
            places: board.places,
            reserve: board.reserve,
            seated: board.reserve,
            has_space: false,
            playable: 0,
        };
        if deal.rules.layout() == Layout::Canister {
            game.under_runs = 0;
        }
        let mut tops = board.top_set();
        while let Some(card) = take_lowest(&mut tops) {
            game.expose(card);
        }
        game
    }

    fn has_enough(&self) -> bool {
        self.up.count_ones() > self.enough
    }

    fn expose(&mut self, mut card: u8) {
        self.exposed |= bit(card);
        while self.under_runs & bit(card) == 0 {
            self.under_runs |= bit(card);
            if self.board.built & bit(card) != 0 {
                card = self.board.under(self.deal, card);
            }
        }
    }

    /// Turns the talon over, with a draw ending at each depth in `shown`.
    fn go_through(&mut self, mut shown: u64) {
        let mut ahead = self.board.places;
        while take_lowest(&mut ahead).is_some() {
            let mut waste = if shown & 1 == 0 {
                0
            } else {
                self.places & !ahead
            };
            shown >>= 1;
            while let Some(place) = waste.checked_ilog2() {
                let card = bit(self.deal.talon_card(place as u8));
                if self.playable & card == 0 {
                    break;
                }
                waste ^= 1 << place;
                self.places ^= 1 << place;
                self.drawn |= card;
                self.hand |= card;
                self.settle();
                if self.has_enough() {
                    return;
                }
            }
        }
    }

    /// The depths at which a draw may end after a redeal. A real line has taken any number of the
    /// cards that are at hand here, and each that it took moves the later draws on by one.
    fn next_pass(&self) -> u64 {
        if !self.deal.pruning.talon_order {
            return u64::MAX;
        }
        let mut shown = self.board.pass(self.deal, 0);
        let mut taken = self.board.places & !self.places;
        for shift in 1..3 {
            if let Some(place) = take_lowest(&mut taken) {
                let depth = (self.board.places & (bit(place) - 1)).count_ones();
                shown |= self.board.pass(self.deal, shift) & u64::MAX << depth;
            }
        }
        shown
    }

    /// Does all that can be done without the talon.
    fn settle(&mut self) {
        let Loose { deal, board, .. } = *self;
        loop {
            let before = (self.exposed, self.reserve);
            self.hand |= self.dug(self.reserve.saturating_sub(1));
            self.up = unbroken(self.up | self.hand | self.exposed);
            let buildable = deal.children(self.exposed);
            let liftable = match deal.rules.groups() {
                Groups::Single => self.exposed,
                Groups::Run => self.under_runs,
                Groups::TopOrColumn => self.exposed | self.under_runs & board.grounded,
                Groups::Column => self.under_runs & board.grounded,
            };
            self.find_room(self.up | buildable & (liftable | self.hand));

            let (mut placeable, mut from_waste) = (buildable, 0);
            if self.has_space {
                placeable |= deal.other_space_fillers();
                from_waste = deal.space_fillers;
            }
            self.exposed |= self.hand & placeable | self.drawn & from_waste;
            let mut leaving = (self.up | liftable & placeable) & board.laid;
            leaving &= !(board.grounded | self.gone);
            self.gone |= leaving;
            while let Some(card) = take_lowest(&mut leaving) {
                self.expose(board.under(deal, card));
            }
            if (self.exposed, self.reserve) == before {
                self.playable = wanted(self.up) | buildable | from_waste;
                return;
            }
        }
    }

    /// The cards that have left the reserve when it holds `size`.
    fn dug(&self, size: u8) -> u64 {
        self.deal.reserved(self.board.reserve) & !self.deal.reserved(size)
    }

    /// Digs into the reserve and looks for a space, when the `movable` cards have somewhere to go.
    fn find_room(&mut self, movable: u64) {
        let deal = self.deal;
        let columns = deal.rules.column_count() as u32;
        let refills = deal.rules.refills();
        let seatable = match refills {
            true => DECK,
            false => deal.other_space_fillers(),
        };
        let outsiders = self.exposed & !self.dug(0);
        let held_at = |game: &Loose, size: u8| game.held(movable, game.dug(size), outsiders);
        let mut size = self.seated;
        let mut held = held_at(self, size);
        while size > 0 {
            let (card, next) = (bit(deal.reserve_top(size)), held_at(self, size - 1));
            if held < columns && seatable & card != 0 {
                self.seated = size - 1;
            } else if next > columns || movable & card == 0 {
                break;
            }
            (size, held) = (size - 1, next);
        }
        self.reserve = self.reserve.min(size);
        self.exposed |= self.dug(self.seated) & seatable;
        self.has_space |= match refills {
            true => size == 0 && held < columns,
            false => self.held(movable, 0, self.exposed) < columns,
        };
    }

    /// The fewest columns that are not empty once `dug` has left the reserve.
    ///
    /// A card with nowhere to go holds a column for good. And in Canfield, whose columns are runs,
    /// the cards that cannot go up must fit in runs, with only `outsiders` to join them.
    fn held(&self, movable: u64, dug: u64, outsiders: u64) -> u32 {
        let Loose { deal, board, .. } = *self;
        let stuck = ((board.grounded | dug) & !movable).count_ones();
        let has_runs =
            deal.rules.layout() == Layout::Canfield && deal.rules.build() == Build::Alternate;
        if !(has_runs && deal.pruning.run_count) {
            return stuck;
        }
        let down = board.laid | dug;
        stuck.max(fewest_runs(down & !self.up, down | outsiders))
    }
}
