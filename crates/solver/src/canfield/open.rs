//! The open game: only the first few talon cards keep their order, and the rest are a *hand* from
//! which any card can be played at any time.
//!
//! It allows every real line. Yet it is small, because a card can wait in the hand until it is
//! needed: as a parent for a card from elsewhere, or under one on a foundation. A step here is a
//! move of such a card from elsewhere, with the cards from the hand that it needs folded in.
//!
//! Twins that both start in the hand are *alike* until one goes up: the two could have been
//! swapped all along. So they are swapped as needed, and neither choice is searched separately.

use fairdeal_engine::{Build, Groups, Position, Spaces};

use super::board::{Board, Deal, FOUNDATION, HAND, Place, RESERVE, Step, TALON};
use super::cards::{BASE_CARDS, DECK, FIRST_TWINS, NONE, bit, climb, members, twins};
use super::steps::safe;

/// Above a step's destination are the base cards that it takes from the hand rather than their
/// first twins. Base cards are never alike, since the loose game must know which suit is buried.
const CHOICE_SHIFT: u8 = 4;

/// How many talon cards keep their order, in each open game that is worth playing.
pub fn ladder(position: &Position) -> &'static [u8] {
    let rules = position.rules();
    let applies =
        rules.build() == Build::Alternate && rules.spaces() != Spaces::Kings && !rules.returns();
    let rungs: &[u8] = match rules.draw() {
        _ if !applies => &[],
        3 if rules.redeals().is_none() => &[0, 3, 9, 15],
        _ => &[0],
    };
    let talon = position.stock().len() + position.waste().len();
    &rungs[..rungs.partition_point(|&ordered| usize::from(ordered) < talon)]
}

/// Appends the steps from `board`, most promising first.
pub fn list(deal: &Deal, board: &Board, steps: &mut Vec<Step>) {
    let safe = safe(deal, board);
    if safe != 0
        && let Some(step) = clearing_step(deal, board, safe)
    {
        return steps.push(step);
    }
    let movers = Movers::new(deal, board, safe, board.drawable(deal));
    let (hand, alike) = (board.hand(deal), board.alike(deal));
    let lifted = climb(board.up, hand | twins(hand & alike));
    let rising = (lifted << 4 | BASE_CARDS) & !board.up;
    for card in members(rising & (movers.exposed | twins(movers.exposed & alike))) {
        for copy in members(movers.exposed & (bit(card) | bit(card ^ 1) & alike)) {
            let (from, to) = (movers.from[usize::from(copy)], FOUNDATION);
            steps.push(Step { card, from, to });
        }
    }
    for (to, top) in (0..).zip(board.tops) {
        if top != NONE {
            movers.onto_column(deal, hand, top, to, steps);
        }
    }
    if let Some(space) = board.tops.iter().position(|&top| top == NONE) {
        movers.onto_space(deal, board, space as Place, steps);
    }
    steps.sort_by_key(|step| match (step.from, step.to) {
        (RESERVE, _) => 0,
        (_, FOUNDATION) => 1,
        (TALON.., _) => 3,
        (column, _) if board.bottoms[usize::from(column)] == step.card => 2,
        _ => 4,
    });
}

/// A move of a `safe` card to its foundation, where it is plain which of two alike twins to use.
fn clearing_step(deal: &Deal, board: &Board, safe: u64) -> Option<Step> {
    let up = |card, from| Step {
        card,
        from,
        to: FOUNDATION,
    };
    let (hand, alike, laid) = (board.hand(deal), board.alike(deal), board.laid(deal));
    let twin_is_laid = twins(laid) & alike;
    for (top, column) in board.tops.into_iter().zip(0..) {
        if safe & (!twin_is_laid | twins(safe)) & bit(top) != 0 {
            return Some(up(top, column));
        }
        if safe & hand & alike & bit(top ^ 1) != 0 {
            return Some(up(top ^ 1, column));
        }
    }
    let reserve = deal.reserve[usize::from(board.reserve)];
    if safe & bit(reserve) != 0 {
        return Some(up(reserve, RESERVE));
    }
    (members(safe & hand & !twin_is_laid).next()).map(|card| up(card, HAND))
}

/// The cards outside the hand that could move, if the hand made room for them.
pub struct Movers {
    /// Those with nothing on them.
    exposed: u64,
    /// Those that may go to a column.
    pub building: u64,
    pub from: [Place; 64],
}

impl Movers {
    pub fn new(deal: &Deal, board: &Board, safe: u64, drawable: u64) -> Movers {
        let mut from = [RESERVE; 64];
        let mut loose = bit(deal.reserve[usize::from(board.reserve)]) & DECK;
        for (depth, card) in (0..).zip(board.ordered(deal)) {
            loose |= (drawable >> depth & 1) << card;
            from[usize::from(card)] = TALON + depth;
        }
        for (column, (mut card, bottom)) in (0..).zip(board.tops.into_iter().zip(board.bottoms)) {
            from[usize::from(card)] = column;
            from[usize::from(bottom)] = column;
            while deal.rules.groups() == Groups::Run && card != bottom {
                card = board.under(card);
                from[usize::from(card)] = column;
            }
        }
        let (tops, bottoms) = (board.top_set(), board.bottom_set());
        let laid = match deal.rules.groups() {
            Groups::Single => tops,
            Groups::Run => board.laid(deal),
            Groups::TopOrColumn => tops | bottoms,
            Groups::Column => bottoms,
        };
        Movers {
            exposed: loose | tops,
            building: loose & !safe | laid,
            from,
        }
    }

    /// Appends a step for each of `cards`, and for each choice among the base cards `optional`.
    fn offer(&self, cards: u64, to: Place, optional: u8, steps: &mut Vec<Step>) {
        for card in members(cards & self.building) {
            let from = self.from[usize::from(card)];
            for choice in [0, 0b0010, 0b1000, 0b1010] {
                if from != to && choice & !optional == 0 {
                    let to = to | choice << CHOICE_SHIFT;
                    steps.push(Step { card, from, to });
                }
            }
        }
    }

    /// The cards that fit on `top`, or on a run from the hand that is built on it.
    fn onto_column(&self, deal: &Deal, hand: u64, top: u8, to: Place, steps: &mut Vec<Step>) {
        let (mut fitting, mut optional) = (deal.children[usize::from(top)], 0);
        // A run that goes right round the ring offers nothing that a shorter one does not.
        for _ in 0..26 {
            self.offer(fitting, to, optional, steps);
            let Some(link) = members(fitting & hand).next() else {
                return;
            };
            optional |= base_choice(fitting & hand);
            fitting = deal.children[usize::from(link)];
        }
    }

    /// The cards that may enter an empty column, by themselves or on one card from the hand.
    fn onto_space(&self, deal: &Deal, board: &Board, to: Place, steps: &mut Vec<Step>) {
        for card in members(self.building & !board.bottom_set()) {
            let parents = deal.parents(bit(card)) & board.hand(deal);
            if enters_alone(deal, self.from[usize::from(card)]) {
                self.offer(bit(card), to, 0, steps);
            } else if parents != 0 {
                self.offer(bit(card), to, base_choice(parents), steps);
            }
        }
    }
}

fn enters_alone(deal: &Deal, from: Place) -> bool {
    from >= TALON || deal.rules.spaces() == Spaces::Any
}

/// The second of `pair`, if it is two base cards.
fn base_choice(pair: u64) -> u8 {
    (pair & twins(pair) & BASE_CARDS & !FIRST_TWINS) as u8
}

/// One of the things that a step is made of.
pub enum Part {
    Move {
        card: u8,
        to: Place,
    },
    /// This card and its twin have changed places, now and in all that went before.
    Swap(u8),
}

/// Plays `step`, and tells `note` each of its parts.
#[inline]
pub fn play(deal: &Deal, board: &mut Board, step: Step, mut note: impl FnMut(Part)) {
    let Step { card, from, .. } = step;
    let (to, choice) = (step.to & 7, u64::from(step.to >> CHOICE_SHIFT));
    let mut perform = |board: &mut Board, card: u8, from: Place, swaps: bool| {
        if swaps {
            board.swap_twins(deal, card);
            note(Part::Swap(card));
        }
        board.play(deal, Step { card, from, to });
        note(Part::Move { card, to });
    };
    if to == FOUNDATION {
        for lower in (card % 4..card).step_by(4) {
            if board.up & bit(lower) == 0 {
                perform(board, lower, HAND, board.talon & bit(lower) == 0);
            }
        }
        let swaps = board.tops.get(usize::from(from)) == Some(&(card ^ 1));
        perform(board, card, from, swaps);
    } else {
        loop {
            let fitting = match board.tops[usize::from(to)] {
                NONE if enters_alone(deal, from) => break,
                NONE => deal.parents(bit(card)),
                top if deal.children[usize::from(top)] & bit(card) != 0 => break,
                top => deal.children[usize::from(top)],
            };
            let link = (fitting & board.hand(deal) & !twins(choice)).trailing_zeros();
            perform(board, link as u8, HAND, false);
        }
        perform(board, card, from, false);
    }
    settle(deal, board, note);
}

/// Boards that differ only by swaps of alike twins should look the same, so this settles on one.
#[inline]
pub fn settle(deal: &Deal, board: &mut Board, mut note: impl FnMut(Part)) {
    let (laid, bottoms) = (board.laid(deal), board.bottom_set());
    let mut pairs = board.alike(deal) & laid >> 1 & FIRST_TWINS;
    while let Some(first) = pairs.checked_ilog2() {
        pairs ^= 1 << first;
        let swaps = match bottoms >> first & 3 {
            _ if laid >> first & 1 == 0 => true,
            0 => board.links[0] >> first & 1 != 0,
            at_bottom => at_bottom == 2,
        };
        if swaps {
            board.swap_twins(deal, first as u8);
            note(Part::Swap(first as u8));
        }
    }
}

/// Which columns give cards back.
#[derive(Clone, Copy, PartialEq)]
pub enum Columns {
    All,
    WithoutBurial,
}

/// Returns to the hand those of its cards that lie on top of a pile. They can be played again, so
/// the board is at least as good as before.
pub fn take_back(deal: &Deal, board: &mut Board, columns: Columns) {
    if !deal.pruning.cards_back {
        return;
    }
    for column in 0..4 {
        let gives = |board: &Board| deal.hand & bit(board.tops[column]) != 0;
        if gives(board) && (columns == Columns::All || board.burial_in(column) == 0) {
            while gives(board) {
                board.unplay(deal, board.tops[column], column as Place);
            }
        }
    }
    loop {
        let tops = board.up & !(board.up >> 4);
        let useful = tops & deal.hand & deal.parents(DECK & !board.up);
        if useful == 0 {
            return;
        }
        for card in members(useful) {
            board.unplay(deal, card, FOUNDATION);
        }
    }
}

/// The steps of the `real` game that a winning `route` of the `open` one stands for, when every
/// talon card is in the hand in both.
pub fn spell(
    open: &Deal,
    real: &Deal,
    first: &Board,
    route: impl Iterator<Item = Step>,
) -> Vec<Step> {
    let (mut board, mut moves) = (first.opened(open), Vec::new());
    for step in route {
        play(open, &mut board, step, |part| match part {
            Part::Move { card, to } => moves.push((card, to)),
            Part::Swap(twin) => {
                for (card, _) in moves.iter_mut().filter(|(card, _)| *card | 1 == twin | 1) {
                    *card ^= 1;
                }
            }
        });
    }
    moves.extend(members(board.talon).map(|card| (card, FOUNDATION)));

    let mut board = *first;
    let spell = |(card, to)| {
        let from = board.place_of(real, card);
        let step = Step { card, from, to };
        board.play(real, step);
        step
    };
    moves.into_iter().map(spell).collect()
}
