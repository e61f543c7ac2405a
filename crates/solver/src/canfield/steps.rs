//! The moves worth trying from a board, most promising first.

use fairdeal_engine::Groups;

use super::board::{Board, Deal, FOUNDATION, Place, RESERVE, Step, TALON};
use super::cards::{DECK, NONE, bit, members};

/// The cards that the foundations want and that no card will need as a parent.
///
/// Precondition: `returns=no`. A card qualifies when each card that could lie on it is up or
/// qualifies itself, since a line that builds such a card on it can put that card up instead.
/// This holds when columns wrap, unlike a rule that only compares heights. If the move refills a
/// column early, that card can still go wherever it could have gone from the reserve; and if
/// it leaves a space instead, nothing has to enter that.
pub fn safe(deal: &Deal, board: &Board) -> u64 {
    safe_among(deal, board.wanted(), DECK & !board.up)
}

/// The [`safe`] cards of `wanted`, when the `needy` ones may look for a parent.
#[inline]
pub fn safe_among(deal: &Deal, wanted: u64, needy: u64) -> u64 {
    if deal.rules.returns() || !deal.pruning.safe_cards {
        return 0;
    }
    let mut safe = 0;
    loop {
        let next = wanted & !deal.parents(needy & !safe);
        if next == safe {
            return safe;
        }
        safe = next;
    }
}

/// A move of one of `cards` to its foundation that costs nothing in the talon.
fn clearing_step(deal: &Deal, board: &Board, cards: u64) -> Option<Step> {
    let up = |card, from| Step {
        card,
        from,
        to: FOUNDATION,
    };
    let reserve = deal.reserve[usize::from(board.reserve)];
    let exposed = (board.tops.into_iter().zip(0..)).chain([(reserve, RESERVE)]);
    for (card, from) in exposed {
        if cards & bit(card) != 0 {
            return Some(up(card, from));
        }
    }
    let card = members(cards & board.talon).next()?;
    deal.talon_is_open()
        .then(|| up(card, TALON + board.depth(deal, card)))
}

/// Appends the steps from `board`, which `last` led to.
pub fn list(deal: &Deal, board: &Board, last: Option<Step>, steps: &mut Vec<Step>) {
    let safe = safe(deal, board);
    if safe != 0
        && let Some(step) = clearing_step(deal, board, safe)
    {
        return steps.push(step);
    }
    let options = Options {
        wanted: board.wanted(),
        rising: safe,
        drawable: board.drawable(deal),
    };
    list_among(deal, board, options, last, steps);
}

/// What the foundations and the talon allow.
#[derive(Clone, Copy)]
pub struct Options {
    pub wanted: u64,
    /// The cards that leave the talon only for their foundation.
    pub rising: u64,
    /// The depths of the talon that may be played from.
    pub drawable: u64,
}

/// Appends the steps from `board` that `options` allow.
///
/// After a talon card is played, the only other moves listed are those that it made possible.
/// Any other could have come first with the same result, and is tried in that order, because
/// talon moves themselves are never left out.
#[inline]
pub fn list_among(
    deal: &Deal,
    board: &Board,
    options: Options,
    last: Option<Step>,
    steps: &mut Vec<Step>,
) {
    let mut lister = Lister::new(deal, board, options.wanted, steps);
    let everywhere = lister.targets;
    // From an open talon a card may have gone up as the only step, ahead of any other.
    let chosen =
        |step: &Step| step.from >= TALON && (step.to != FOUNDATION || !deal.talon_is_open());
    let new = last
        .filter(|step| deal.pruning.one_order && chosen(step))
        .map_or(everywhere, |step| everywhere.made_by(step));
    lister.targets = new;
    lister.reserve_and_columns();
    lister.targets = everywhere;
    lister.talon(options);
    lister.targets = new;
    lister.sideways();
}

/// The cards that each place would take.
#[derive(Clone, Copy)]
struct Targets {
    foundations: u64,
    columns: [u64; 4],
    any_column: u64,
}

impl Targets {
    fn new(foundations: u64, columns: [u64; 4]) -> Targets {
        let any_column = columns.iter().fold(0, |all, cards| all | cards);
        Targets {
            foundations,
            columns,
            any_column,
        }
    }

    fn made_by(self, step: Step) -> Targets {
        let only = |place: Place, cards: u64| if step.to == place { cards } else { 0 };
        let columns = std::array::from_fn(|index| only(index as Place, self.columns[index]));
        Targets::new(only(FOUNDATION, bit(step.card) << 4 & DECK), columns)
    }
}

struct Lister<'a> {
    deal: &'a Deal,
    board: &'a Board,
    targets: Targets,
    steps: &'a mut Vec<Step>,
}

impl<'a> Lister<'a> {
    fn new(deal: &'a Deal, board: &'a Board, wanted: u64, steps: &'a mut Vec<Step>) -> Lister<'a> {
        let mut columns = board.tops.map(|top| deal.children[usize::from(top & 63)]);
        // One empty column is as good as another.
        if let Some(space) = board.tops.iter().position(|&top| top == NONE) {
            columns[space] = board.entering(deal);
        }
        let targets = Targets::new(wanted, columns);
        Lister {
            deal,
            board,
            targets,
            steps,
        }
    }

    fn up(&mut self, card: u8, from: Place) {
        if self.targets.foundations & bit(card) != 0 {
            self.steps.push(Step {
                card,
                from,
                to: FOUNDATION,
            });
        }
    }

    #[inline]
    fn across(&mut self, card: u8, from: Place) {
        if self.targets.any_column & bit(card) != 0 {
            let takes = |to: usize| (self.targets.columns[to] >> card & 1) << to;
            let open = (takes(0) | takes(1) | takes(2) | takes(3)) & !bit(from);
            for to in members(open) {
                self.steps.push(Step { card, from, to });
            }
        }
    }

    fn reserve_and_columns(&mut self) {
        let reserve = self.deal.reserve[usize::from(self.board.reserve & 63)];
        self.up(reserve, RESERVE);
        self.across(reserve, RESERVE);
        for from in 0..4 {
            let (top, bottom) = (self.board.tops[from], self.board.bottoms[from]);
            self.up(top, from as Place);
            if self.deal.rules.groups() != Groups::Single || top == bottom {
                self.across(bottom, from as Place);
            }
        }
    }

    fn talon(&mut self, options: Options) {
        let Lister {
            deal,
            board,
            targets,
            ..
        } = *self;
        let playable = (targets.foundations | targets.any_column) & board.talon;
        let reserve = bit(deal.reserve[usize::from(board.reserve & 63)]);
        let urgent = targets.foundations | deal.parents(reserve | board.bottom_set());
        for cards in [playable & urgent, playable & !urgent] {
            for card in members(cards) {
                let depth = board.depth(deal, card);
                if options.drawable & bit(depth) != 0 {
                    self.up(card, TALON + depth);
                    if options.rising & bit(card) == 0 {
                        self.across(card, TALON + depth);
                    }
                }
            }
        }
    }

    /// Moves that can be taken back: part of a column, or a foundation's top.
    fn sideways(&mut self) {
        let Lister { deal, board, .. } = *self;
        let reach = match deal.rules.groups() {
            Groups::Column => 0,
            Groups::Single | Groups::TopOrColumn => 1,
            Groups::Run => 52,
        };
        for from in 0..4 {
            let mut card = board.tops[from];
            for _ in 0..reach {
                if card == board.bottoms[from] {
                    break;
                }
                self.across(card, from as Place);
                card = board.under(card);
            }
        }
        if deal.rules.returns() {
            for card in members(board.up & !(board.up >> 4)) {
                self.across(card, FOUNDATION);
            }
        }
    }
}
