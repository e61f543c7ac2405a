//! The moves of the race, in which some cards go up at once and can be borrowed back.
//!
//! Most boards differ only in whether a talon card went up or was kept to be a parent. A card *on
//! loan* leaves no such choice: it goes up whenever it shows and its foundation takes it. In return
//! it may be borrowed back, even from under other cards on loan, as part of a *bridge* between a
//! column's top and a card that moves there. Its suit then waits until it is up again.
//!
//! Precondition: `draw=1`, `returns=no`, and only talon cards are on loan. This game then allows
//! every real line. It follows the line with some cards up early, and skips their moves. They were
//! in the talon, where fewer cards are never worse under `draw=1`, or on top of a column, and no
//! refill waited for them. When the line builds another card on them, they are its bridge. When the
//! line puts up a card that is not on loan, it has put up all below it, so those are lent no more.

use crate::canfield::board::{Board, Deal, FOUNDATION, Place, Step};
use crate::canfield::cards::{BASE_CARDS, DECK, NONE, above, below, bit, members};
use crate::canfield::open::Movers;
use crate::canfield::steps::{self, Options};

/// Each card of a bridge may double the bridges to try, so a longer one ends its cards' loans.
const LONGEST_BRIDGE: u32 = 8;

/// Cards over a borrowed one are out of the way for nothing, which opens many lines that are not
/// real. These three ranks end the loans below them, so there are few such cards.
pub const NEVER_LENT: u64 = BASE_CARDS << (4 * 2) | BASE_CARDS << (4 * 5) | BASE_CARDS << (4 * 8);

/// A step, with the borrowed cards that are laid first to take it, and the forced steps after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leap {
    pub step: Step,
    pub bridge: u64,
}

impl Leap {
    pub fn borrowed(self) -> u8 {
        self.bridge.count_ones() as u8
    }
}

/// The cards on loan. With none, the game is the real one.
#[derive(Clone, Copy)]
pub struct Loans(pub u64);

/// The lowest card of each suit that is not up, even if it was borrowed from under others.
fn wanted(board: &Board) -> u64 {
    let down = DECK & !board.up;
    down & !above(down)
}

impl Loans {
    /// The cards that can be borrowed, now or once they are up.
    pub fn ever(self, board: &Board) -> u64 {
        self.0 & !below(board.up & !self.0)
    }

    /// The cards that can be borrowed now, and that some card might lie on.
    fn spare(self, deal: &Deal, board: &Board) -> u64 {
        bridging(deal, self.ever(board) & board.up, DECK & !board.up)
    }

    /// The cards that go up as soon as they show: those on loan, and the safe ones. A safe card
    /// must be no parent of a `spare` one, and must not end its loan.
    fn rising(self, deal: &Deal, board: &Board, spare: u64) -> u64 {
        let wanted = wanted(board);
        let needy = DECK & !board.up | spare;
        wanted & self.0 | steps::safe_among(deal, wanted & !above(spare), needy)
    }

    /// Plays `leap`, and tells `note` each of its steps.
    #[inline]
    pub fn play(self, deal: &Deal, board: &mut Board, leap: Leap, mut note: impl FnMut(Step)) {
        let Leap { step, mut bridge } = leap;
        let mut perform = |board: &mut Board, step| {
            board.play(deal, step);
            note(step);
        };
        while bridge != 0 {
            let fitting = match board.tops[usize::from(step.to)] {
                NONE => bridge,
                top => bridge & deal.children[usize::from(top)],
            };
            let (card, from) = (fitting.trailing_zeros() as u8, FOUNDATION);
            bridge ^= bit(card);
            perform(board, Step { card, from, ..step });
        }
        perform(board, step);
        while let Some(step) = self.forced(deal, board) {
            perform(board, step);
        }
    }

    #[inline]
    fn forced(self, deal: &Deal, board: &Board) -> Option<Step> {
        let mut ready = showing(deal, board, wanted(board));
        if ready != 0 && ready & self.0 == 0 {
            ready &= self.rising(deal, board, self.spare(deal, board));
        } else {
            ready &= self.0;
        }
        let card = members(ready).next()?;
        let (from, to) = (board.place_of(deal, card), FOUNDATION);
        Some(Step { card, from, to })
    }

    /// Fills `leaps` with those from `board`, unless it meets a bridge that is too long. `last` is
    /// the step that led here, if it came with no other.
    pub fn list(
        self,
        deal: &Deal,
        board: &Board,
        last: Option<Step>,
        steps: &mut Vec<Step>,
        leaps: &mut Vec<Leap>,
    ) -> Result<(), u64> {
        let spare = self.spare(deal, board);
        let rising = self.rising(deal, board, spare);
        let options = Options {
            wanted: wanted(board),
            rising,
            drawable: drawable(deal, board, rising),
        };
        steps::list_among(deal, board, options, last, steps);
        leaps.clear();
        leaps.extend(steps.drain(..).map(|step| Leap { step, bridge: 0 }));

        let space = board.tops.iter().position(|&top| top == NONE);
        if spare == 0 || space.is_none() && spare & deal.children(board.top_set()) == 0 {
            return Ok(());
        }
        let movers = Movers::new(deal, board, rising, options.drawable);
        let spare = bridging(deal, spare, movers.building);
        let mut bridges = Bridges {
            deal,
            movers,
            leaps,
        };
        for (to, top) in (0..).zip(board.tops) {
            bridges.extend(top, to, 0, spare, DECK)?;
        }
        if let Some(space) = space {
            bridges.in_space(board, space as Place, spare);
        }
        Ok(())
    }
}

/// Those of `cards` that can go up with no draw, and at no cost in the talon.
#[inline]
fn showing(deal: &Deal, board: &Board, cards: u64) -> u64 {
    let reserve = deal.reserve[usize::from(board.reserve & 63)];
    let is_on_top = |&card: &u8| stops_draws(deal) && board.depth(deal, card) + 1 == board.waste;
    let waste = members(cards & board.talon).find(is_on_top);
    cards & (board.top_set() | bit(reserve)) | waste.map_or(0, bit)
}

/// The members of `cards` from which a run of them leads down to one of `ends`.
fn bridging(deal: &Deal, cards: u64, ends: u64) -> u64 {
    let mut found = 0;
    loop {
        let next = cards & deal.parents(ends | found);
        if next == found {
            return found;
        }
        found = next;
    }
}

/// Whether a rising card in the talon is taken when it shows. Under `draw=1` that uses no draw and
/// leaves the others in order, so a line that passes it can take it on the way.
fn stops_draws(deal: &Deal) -> bool {
    deal.rules.draw() == 1
}

/// The depths that drawing can show without passing a `rising` card.
fn drawable(deal: &Deal, board: &Board, rising: u64) -> u64 {
    let all = board.drawable(deal);
    if !stops_draws(deal) {
        return all;
    }
    let stops =
        members(rising & board.talon).fold(0, |set, card| set | bit(board.depth(deal, card)));
    let until_first = |stops: u64| stops ^ stops.wrapping_sub(1);
    let this_pass = board.pass(deal, board.waste);
    match stops & this_pass {
        0 => all & (this_pass | until_first(stops)),
        ahead => all & this_pass & until_first(ahead),
    }
}

/// Lists the leaps that borrow.
struct Bridges<'a> {
    deal: &'a Deal,
    movers: Movers,
    leaps: &'a mut Vec<Leap>,
}

impl Bridges<'_> {
    fn offer(&mut self, cards: u64, to: Place, bridge: u64) {
        for card in members(cards & self.movers.building) {
            let from = self.movers.from[usize::from(card)];
            if from != to {
                let step = Step { card, from, to };
                self.leaps.push(Leap { step, bridge });
            }
        }
    }

    /// Lengthens `bridge`, which ends in `top`. Only the cards `ahead` are tried, since a bridge
    /// that goes right round the ring offers nothing that a shorter one does not.
    fn extend(
        &mut self,
        top: u8,
        to: Place,
        bridge: u64,
        spare: u64,
        ahead: u64,
    ) -> Result<(), u64> {
        let fitting = self.deal.children[usize::from(top)];
        for card in members(fitting & spare & ahead) {
            let (bridge, ahead) = (bridge | bit(card), ahead & !fitting);
            if bridge.count_ones() > LONGEST_BRIDGE {
                return Err(bridge);
            }
            self.offer(self.deal.children[usize::from(card)] & ahead, to, bridge);
            self.extend(card, to, bridge, spare, ahead)?;
        }
        Ok(())
    }

    /// In an empty column a bridge is the one parent, and only for a card that may not enter alone.
    /// The cards left out can still be borrowed when they are needed.
    fn in_space(&mut self, board: &Board, to: Place, spare: u64) {
        let alone = board.entering(self.deal);
        for parent in members(spare) {
            let children = self.deal.children[usize::from(parent)];
            self.offer(children & !(alone | board.bottom_set()), to, bit(parent));
        }
    }
}
