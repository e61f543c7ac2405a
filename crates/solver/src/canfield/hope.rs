//! A far looser game, played out with no search. A board that loses even that game is lost.
//!
//! In it a card once exposed stays a parent for ever, a talon card once brought round stays at
//! hand, and using a card in one way never stops it from being used in another. What can be done
//! then only grows, so one fixed point covers everything that any real line could do.

use fairdeal_engine::{Build, Groups, Spaces};

use super::board::{Board, Deal, THIRDS};
use super::cards::{BASE_CARDS, DECK, bit, climb, other_colour, twins};
use super::runs::fewest_runs;

/// An upper bound on what can ever happen.
#[derive(Clone, Copy, PartialEq)]
pub struct Reach {
    /// The cards that the foundations can take.
    up: u64,
    /// The cards that can leave for a foundation: the same, or their alike twins.
    rising: u64,
    /// The cards that can be the top of a column.
    pub exposed: u64,
    /// The cards that can be the bottom of a column.
    seats: u64,
    /// The talon cards that can be brought round.
    drawn: u64,
    /// How few cards the reserve can be brought to.
    pub reserve: u8,
    /// How few it can be brought to by a card that enters an empty column.
    refilled: u8,
    /// Whether a column can be empty.
    has_space: bool,
}

/// How far the loose game gets from `board`, if it is lost.
pub fn dead_end(deal: &Deal, board: &Board) -> Option<Reach> {
    if !deal.pruning.loose_game {
        return None;
    }
    Loose::new(deal, board).dead_end()
}

pub struct Loose<'a> {
    deal: &'a Deal,
    board: &'a Board,
    laid: u64,
    bottoms: u64,
    alike: u64,
    in_reserve: u64,
    /// The cards that can come back from the foundations.
    returning: u64,
    /// Those of them that the race lends, which may also start a column.
    lent: u64,
    columns: [Peeled; 4],
    /// What the last [`Loose::dig`] had to work with.
    dug_with: Option<[u64; 3]>,
    reach: Reach,
}

impl<'a> Loose<'a> {
    #[inline(always)]
    pub fn new(deal: &'a Deal, board: &'a Board) -> Loose<'a> {
        let bottoms = board.bottom_set();
        Loose {
            deal,
            board,
            laid: board.laid(deal),
            bottoms,
            alike: board.alike(deal),
            in_reserve: deal.reserved(board.reserve),
            returning: if deal.rules.returns() { DECK } else { 0 },
            lent: 0,
            dug_with: None,
            columns: board.tops.map(|top| Peeled { top, stranded: 0 }),
            reach: Reach {
                up: board.up,
                rising: board.up,
                exposed: board.top_set(),
                seats: bottoms,
                drawn: 0,
                reserve: board.reserve,
                refilled: board.reserve,
                has_space: false,
            },
        }
    }

    /// Lets the race borrow `cards`. Those that lie over a borrowed one are at hand, but not up.
    #[inline(always)]
    pub fn lending(mut self, cards: u64) -> Loose<'a> {
        let up = climb(0, self.board.up);
        (self.reach.up, self.reach.rising) = (up, up);
        self.reach.drawn = self.board.up & !up;
        self.returning |= cards;
        self.lent = cards;
        self
    }

    /// How far it gets, if it is lost.
    #[inline(always)]
    pub fn dead_end(mut self) -> Option<Reach> {
        let Loose { deal, board, .. } = self;
        let mut playable = (board.wanted() | deal.children(board.top_set())) & board.talon;
        self.reach.drawn |= drawn(deal, board, 0, playable);
        loop {
            let before = self.reach;
            let (placed, built) = self.build();
            let reach = &mut self.reach;
            if board.talon & !reach.drawn != 0 {
                let wanted = reach.up << 4 | BASE_CARDS;
                let now = (wanted | built | reach.seats) & board.talon;
                if std::mem::replace(&mut playable, now) != now {
                    reach.drawn |= drawn(deal, board, reach.drawn, playable);
                }
            }
            self.dig(built);

            let (reach, buried) = (&self.reach, self.has_buried_base());
            // Columns descend, so only a covered base card or the talon can block the rest.
            if reach.reserve == 0 && !buried && (reach.has_space || board.talon & !reach.drawn == 0)
            {
                return None;
            }
            if reach.reserve == 0 && reach.has_space && deal.rules.spaces() != Spaces::Waste {
                return None;
            }
            self.seat(placed);

            // Taking columns apart is the slow part, and seldom needed unless a base card is buried.
            if self.reach != before && !buried {
                continue;
            }
            self.uncover();
            if self.reach == before {
                return Some(self.reach);
            }
        }
    }

    /// Whether it is lost when the talon is played in its order. Precondition: no redeal is left.
    ///
    /// A card is at hand only once it can leave the top of the waste. Each is taken out as soon as
    /// it can be, and none is covered while anything else can happen. So at every draw this waste
    /// holds no card that a real one would not, and at least as much has happened.
    pub fn loses_last_pass(mut self) -> bool {
        let Loose { deal, board, .. } = self;
        // The talon's cards before each depth.
        let mut first = [0; 64];
        for (depth, card) in board.ordered(deal).enumerate() {
            first[(depth + 1) & 63] = first[depth & 63] | bit(card);
        }
        let first = |depth: u8| first[usize::from(depth & 63)];
        let (mut turned, mut waste) = (board.waste, bit(board.waste) - 1);
        let mut is_stable = false;
        // How many cards any real line has drawn when it next takes one from this waste.
        let mut passed = turned;
        loop {
            while let Some(top) = waste.checked_ilog2().map(|top| top as u8)
                && self.takes(first(top + 1) ^ first(top), first(passed) ^ first(top))
            {
                waste ^= bit(top);
                is_stable = false;
            }
            // A card that can leave as soon as it is drawn covers nothing, so the rest can wait.
            while !is_stable && waste != 0 && turned < board.talon_size && deal.rules.draw() == 1 {
                let card = first(turned + 1) ^ first(turned);
                if !self.takes(card, card) {
                    break;
                }
                turned += 1;
            }
            let is_last = turned == board.talon_size;
            if is_last && waste == 0 && self.reach.reserve == 0 && !self.has_buried_base() {
                return false;
            }
            if !is_last && (is_stable || waste == 0) {
                let next = board.talon_size.min(turned + deal.rules.draw() as u8);
                waste |= bit(next) - bit(turned);
                (turned, passed) = (next, next);
            } else if is_stable {
                return true;
            } else {
                let before = self.reach;
                let (placed, built) = self.build();
                self.dig(built);
                self.seat(placed);
                self.uncover();
                is_stable = self.reach == before;
            }
        }
    }

    /// Takes `card` from the top of the waste, if it can leave. It and the cards drawn after it are
    /// then `gone` from the talon, so those that cannot be up yet must fit in the columns.
    #[inline(always)]
    fn takes(&mut self, card: u64, gone: u64) -> bool {
        let (deal, reach) = (self.deal, &self.reach);
        let rises = card & (reach.up << 4 | BASE_CARDS);
        let builds = card & deal.children(reach.exposed);
        let mut down = self.laid | gone;
        if rises | builds == 0 {
            if !reach.has_space {
                return false;
            }
            if deal.rules.refills() {
                down |= self.in_reserve;
            }
        }
        // A card that was just drawn, and has somewhere to go, adds no run.
        let may_crowd = gone != card || rises | builds == 0;
        if may_crowd && self.runs(down & !(reach.up | rises), down | reach.exposed) > 4 {
            return false;
        }
        self.reach.up |= rises;
        self.reach.exposed |= builds;
        self.reach.drawn |= card;
        true
    }

    #[inline(always)]
    fn runs(&self, needed: u64, spare: u64) -> u32 {
        if !self.deal.pruning.run_count {
            return 0;
        }
        fewest_runs(self.deal.rules.build(), needed, spare)
    }

    fn has_buried_base(&self) -> bool {
        BASE_CARDS & self.laid & !self.reach.exposed != 0
    }

    /// The cards that have left the reserve when `left` remain.
    fn dug(&self, left: u8) -> u64 {
        self.in_reserve & !self.deal.reserved(left)
    }

    /// Plays the cards at hand. Gives those that may go to a column, and those that have a parent.
    #[inline(always)]
    fn build(&mut self) -> (u64, u64) {
        let at_hand = self.reach.drawn | self.dug(self.reach.reserve.saturating_sub(1));
        let free = at_hand | self.reach.exposed;
        let (deal, alike, reach) = (self.deal, self.alike, &mut self.reach);
        reach.up = climb(reach.up, free | twins(free & alike));
        reach.rising = reach.up & !alike | (reach.up | twins(reach.up)) & alike & free;
        let placed = at_hand | reach.up & self.returning;
        let built = deal.children(descend(deal, reach.exposed, placed));
        reach.exposed |= built & placed;
        (placed, built)
    }

    /// Those of `cards` that can neither go up nor be `built`.
    fn stuck(&self, cards: u64, built: u64) -> u64 {
        cards & !(self.reach.rising | built)
    }

    /// How many columns are held for good when `left` cards remain in the reserve. A card with
    /// nowhere to go holds one, and so does each run that cannot be joined to another.
    #[inline(always)]
    fn held(&self, left: u8, built: u64) -> u32 {
        let down = self.laid | self.dug(left);
        let spare = down | self.reach.exposed & !self.in_reserve;
        let stuck = self.stuck(self.bottoms | self.dug(left), built);
        (self.runs(down & !self.reach.rising, spare)).max(stuck.count_ones())
    }

    /// Takes cards off the reserve, for as long as the four columns can hold them.
    #[inline(always)]
    fn dig(&mut self, built: u64) {
        let (deal, reach) = (self.deal, self.reach);
        let means = [built, reach.rising, reach.exposed];
        if self.dug_with.replace(means) == Some(means) || reach.has_space && reach.refilled == 0 {
            return;
        }
        let refills = deal.rules.refills();
        let entering = if refills { DECK } else { deal.entrants() };
        let (mut left, mut refilled) = (reach.refilled, reach.refilled);
        // With every column held, the cards that were dug before cannot have entered one.
        let mut held = self
            .stuck(self.bottoms | self.dug(left), built)
            .count_ones();
        if held >= 4 {
            left = reach.reserve;
        } else {
            held = self.held(left, built);
        }
        let mut has_space = reach.has_space;
        while left > 0 {
            // A card adds at most one to the count, which need be exact only from four on.
            let card = bit(deal.reserve[usize::from(left & 63)]);
            let mut next = held + u32::from(card & !reach.rising != 0);
            if held >= 4 && self.stuck(card, built) != 0 {
                break;
            }
            if next >= 4 {
                next = self.held(left - 1, built);
            }
            has_space |= held < 4 && !refills;
            if held < 4 && card & entering != 0 {
                refilled = left - 1;
            } else if next > 4 || self.stuck(card, built) != 0 {
                break;
            }
            left -= 1;
            held = next;
        }
        self.reach.has_space = has_space || left == 0 && held < 4;
        self.reach.reserve = reach.reserve.min(left);
        self.reach.refilled = refilled;
        self.reach.seats |= self.dug(refilled) & entering;
    }

    /// Lets a space take whatever `spaces` allows.
    #[inline(always)]
    fn seat(&mut self, placed: u64) {
        let reach = &mut self.reach;
        if reach.has_space {
            reach.seats |= reach.up & self.lent;
            reach.seats |= match self.deal.rules.spaces() {
                Spaces::Waste => reach.drawn,
                _ => self.deal.entrants() & (placed | self.laid),
            };
        }
        reach.exposed |= reach.seats & !self.bottoms;
    }

    /// Exposes the cards in the columns whose covers can leave.
    #[inline(always)]
    fn uncover(&mut self) {
        let (deal, board, reach) = (self.deal, self.board, &mut self.reach);
        // These can leave a column for an empty one.
        let settlers = if reach.has_space {
            deal.entrants() & self.laid
        } else {
            0
        };
        let rigid = deal.rules.build() == Build::Alternate && deal.rules.groups() != Groups::Run;
        if rigid && settlers == 0 {
            for (column, bottom) in self.columns.iter_mut().zip(board.bottoms) {
                column.peel(board, bottom, reach);
            }
        } else {
            // Any run may cross to another parent, so a card is as exposed as its like.
            let leaving = (reach.rising & self.laid | settlers) & !self.bottoms;
            reach.exposed |= deal.parents(leaving | deal.children(reach.exposed)) & self.laid;
        }
    }
}

/// The talon cards that can be brought round: those `known` to, and those that taking out
/// `playable` ones leads to.
///
/// A card shows when a draw ends on it or when the card after it is played. Each card taken from
/// before it moves the draws on by one, so after two of those every card can show.
fn drawn(deal: &Deal, board: &Board, known: u64, playable: u64) -> u64 {
    let shows_all = deal.rules.draw() == 1 && board.redeals != Some(0);
    if !deal.pruning.talon_order || shows_all {
        return board.talon;
    }
    let redeals = u32::from(board.redeals != Some(0));
    let mut showing = board.drawable(deal);
    // `covered` are the last hidden cards, which all come out if the next one does.
    let (mut hidden, mut covered, mut shifts, mut pending) = (0, 0, 0, 0);
    for (depth, card) in (0..).zip(board.ordered(deal)) {
        let shows = (showing >> depth | known >> card) & 1 != 0;
        match (shows, playable & bit(card) != 0) {
            (true, true) => {
                hidden &= !covered;
                shifts += (1 + pending) * redeals;
                if shifts >= 2 {
                    break;
                }
                showing |= if shifts == 1 { THIRDS } else { 0 };
                covered = 0;
                pending = 0;
            }
            (true, false) => {
                covered = 0;
                pending = 0;
            }
            (false, true) => (covered, pending) = (covered | bit(card), pending + 1),
            (false, false) => (covered, pending) = (bit(card), 0),
        }
        hidden |= u64::from(!shows) << card;
    }
    board.talon & !hidden
}

/// `tops` with cards that can be built down from them out of `free`. What this misses, such as a
/// wrap, the next round finds.
fn descend(deal: &Deal, tops: u64, free: u64) -> u64 {
    let pairs = |set: u64| set | twins(set);
    let free = pairs(free);
    let mut tops = pairs(tops);
    tops |= deal.children(tops) & free;
    let mut path = free & other_colour(free) >> 4;
    for shift in [8, 16, 32] {
        tops |= tops >> shift & path;
        path &= path >> shift;
    }
    tops
}

/// A column, less the cards that can leave its top one at a time.
struct Peeled {
    top: u8,
    /// The cards that left for another column rather than a foundation.
    stranded: u64,
}

impl Peeled {
    /// Precondition: alternating colours, no move of part of a column but its top, and none from a
    /// column to an empty one.
    ///
    /// A card then leaves its parent only for a foundation or for the parent's twin.
    fn peel(&mut self, board: &Board, bottom: u8, reach: &mut Reach) {
        while self.top != bottom {
            let parent = board.under(self.top);
            if reach.rising & bit(self.top) == 0 {
                if reach.exposed & bit(parent ^ 1) == 0 || !self.can_cross(board, reach) {
                    return;
                }
                self.stranded |= bit(self.top);
            }
            self.top = parent;
            reach.exposed |= bit(parent);
            let rises = bit(parent) & (reach.up << 4 | BASE_CARDS);
            reach.up |= rises;
            reach.rising |= rises;
        }
    }

    /// Whether the cards that crossed earlier can be out of the way when the top crosses.
    ///
    /// At that moment neither parent of the top bears anything else. So a card that crossed
    /// earlier and is not up hangs from a column bottom of a rank between the two, which is
    /// the twin of a card of this column, or that card itself if it has been borrowed back.
    fn can_cross(&self, board: &Board, reach: &Reach) -> bool {
        let waiting = self.stranded & !reach.rising;
        if waiting == 0 {
            return true;
        }
        // The nearest is the first below the top in rank, wrapping.
        let lower = waiting & (bit(self.top & !3) - 1);
        let mut card = (if lower != 0 { lower } else { waiting }).ilog2() as u8;
        while card != self.top {
            card = board.under(card);
            if reach.seats & (bit(card) | bit(card ^ 1)) != 0 {
                return true;
            }
        }
        false
    }
}
