//! What the network is told about a board on which a reserve card is about to turn.
//!
//! Each card, column and suit selects a row of weights by a few facts about it. No fact names a
//! suit, so what is learnt about one holds for all.

use fairdeal_engine::{Build, Groups, Spaces};

use super::board::{Board, Frame, UNLIMITED};
use super::sets::{FAMILY, SUIT, Set, and_later, each, has, only, set_of};
use super::waves::{WAVES, Waves};

/// A family of rows, one for each combination of some facts.
#[derive(Clone, Copy)]
struct Table {
    start: usize,
    end: usize,
}

impl Table {
    const fn then(self, rows: usize) -> Table {
        Table {
            start: self.end,
            end: self.end + rows,
        }
    }
}

const GAPS: usize = 8;
const LEVELS: usize = 7;
const ACCESSES: usize = 5;
/// Up, covered in a column, on top of one, in the talon, or hidden.
const PLACES: usize = 5;
const PLACE_PAIRS: usize = 15;

const HIDDEN_COUNT: Table = Table { start: 0, end: 13 };
const HIDDEN_WAYS: Table = HIDDEN_COUNT.then(GAPS * 2 * LEVELS);
const HIDDEN_PARENTS: Table = HIDDEN_WAYS.then(GAPS * PLACE_PAIRS);
const TALON_SIZE: Table = HIDDEN_PARENTS.then(35);
const TALON_CARD: Table = TALON_SIZE.then(ACCESSES * 5 * 4 * 2);
const MOBILITY: Table = TALON_CARD.then(6 * 7);
const COLUMN_CARD: Table = MOBILITY.then(GAPS * 3 * 2);
const COLUMN_SHAPE: Table = COLUMN_CARD.then(13 * 8);
const BOTTOM_WAYS: Table = COLUMN_SHAPE.then(GAPS * 2 * LEVELS);
const BOTTOM_PARENTS: Table = BOTTOM_WAYS.then(PLACE_PAIRS * 2);
const TOP_CHILDREN: Table = BOTTOM_PARENTS.then(PLACE_PAIRS * 2);
const BURIED_BASE: Table = TOP_CHILDREN.then(8 * PLACES);
const COLUMN_PAIR: Table = BURIED_BASE.then(13 * 2);
const SUIT_STATE: Table = COLUMN_PAIR.then(14 * 6);
const FAMILIES: Table = SUIT_STATE.then(5 * 9);
const HIDDEN_WAVE: Table = FAMILIES.then(8 * LEVELS);
const BOTTOM_WAVE: Table = HIDDEN_WAVE.then(8 * LEVELS);
const WAVE_SIZE: Table = BOTTOM_WAVE.then(WAVES * 8);
const FROZEN: Table = WAVE_SIZE.then(16);
const ESCAPE: Table = FROZEN.then(8 * 7);
const TALON_WAVE: Table = ESCAPE.then((WAVES + 1) * 4);
const SUIT_CLIMB: Table = TALON_WAVE.then(7 * PLACES);
const HOUSE_RULE: Table = SUIT_CLIMB.then(9);
const PASSES: Table = HOUSE_RULE.then(3 * 2 * 6);

pub const ROWS: usize = PASSES.end;

/// Calls `select` with each row that describes `board`.
#[inline]
pub fn describe(frame: &Frame, board: &Board, mut select: impl FnMut(usize)) {
    let mut row = |table: Table, index: usize| {
        debug_assert!(table.start + index < table.end);
        select(table.start + index);
    };
    let facts = Facts::new(frame, board);
    facts.hidden(&mut row);
    facts.talon(&mut row);
    facts.columns(&mut row);
    facts.suits(&mut row);
    facts.waves(&mut row);
    house_rules(frame, board, &mut row);
}

/// A small number for each card, held as one set for each of its binary digits.
#[derive(Clone, Copy, Default)]
struct Grades([Set; 3]);

impl Grades {
    /// Each card's grade is the place of the first of `classes` that holds it, or one more than
    /// the last.
    #[inline]
    fn by_first<const N: usize>(classes: [Set; N]) -> Grades {
        let (mut grades, mut left) = (Grades::default(), Set::MAX);
        for (grade, class) in classes.into_iter().chain([Set::MAX]).enumerate() {
            for (digit, set) in grades.0.iter_mut().enumerate() {
                if grade >> digit & 1 == 1 {
                    *set |= class & left;
                }
            }
            left &= !class;
        }
        grades
    }

    #[inline]
    fn of(&self, card: u8) -> usize {
        let [ones, twos, fours] = self.0.map(|set| set >> (card % 64) & 1);
        (ones + 2 * twos + 4 * fours) as usize
    }
}

struct Facts<'a> {
    frame: &'a Frame,
    board: &'a Board,
    heights: [u8; 4],
    tops: Set,
    /// The cards that lie under a wrap, and so under cards that go up after them.
    buried: Set,
    /// The talon's cards that draws alone bring round.
    drawable: Set,
    /// The cards that could be played now, if they were at hand.
    playable: Set,
    /// The depth in the talon of the first that can be played.
    first_playable: u8,
    /// The cards whose foundation waits for a hidden card, and for a buried one.
    after_hidden: Set,
    after_buried: Set,
    places: Grades,
    /// How many cards from the talon it takes to give each card a place in a column.
    levels: Grades,
    /// How hard each card of the talon is to bring round.
    accesses: Grades,
    /// How many of the talon's cards come before each.
    depths: [u8; 64],
}

impl<'a> Facts<'a> {
    #[inline]
    fn new(frame: &'a Frame, board: &'a Board) -> Facts<'a> {
        let tops = set_of(board.tops);
        let built = frame.children(tops);
        let playable = built | board.due();
        let (now, fresh) = board.in_reach(frame);
        let (mut always, mut once, mut second, mut third) = (0, 0, 0, 0);
        let (mut first_playable, mut previous, mut depths) = (u8::MAX, 0, [0; 64]);
        for (depth, slot) in (0u8..).zip(each(board.slots)) {
            let card = frame.order[usize::from(slot % 64)];
            depths[usize::from(card % 64)] = depth;
            let card = only(card);
            let when = |holds: bool, set: Set| if holds { set } else { 0 };
            always |= when(has(fresh, depth), card);
            once |= when(has(now, depth), card);
            let shifted = when(first_playable < depth, card);
            third |= shifted;
            second |= when(has(fresh << 1, depth), shifted);
            if card & playable & (always | once) != 0 {
                first_playable = first_playable.min(depth);
                second |= previous;
            }
            previous = card;
        }
        let drawable = always | once;
        let further = |level: Set| frame.children(level & (board.talon | tops));
        let one = further(built);
        let two = further(one);
        let three = further(two);
        let four = further(three);
        let five = further(four);
        let many = five | further(five | further(five));
        let at_once = frame.children(built & (drawable | tops));
        let buried = (0..4).fold(0, |buried, column| {
            let covered = board.column(column).skip(1);
            buried | set_of(covered.skip_while(|&card| card >= 4))
        });
        Facts {
            frame,
            board,
            heights: [0, 1, 2, 3].map(|suit| (board.up & SUIT << suit).count_ones() as u8),
            tops,
            buried,
            drawable,
            playable,
            first_playable,
            after_hidden: and_later(board.hidden << 4),
            after_buried: and_later(buried << 4),
            places: Grades::by_first([board.up, board.laid() ^ tops, tops, board.talon]),
            levels: Grades::by_first([built, at_once, one, two, three | four, many]),
            accesses: Grades::by_first([always, once, second, third]),
            depths,
        }
    }

    /// How many cards must go up before `card` can, in coarser steps as it grows.
    #[inline]
    fn gap(&self, card: u8) -> usize {
        const STEPS: [usize; 16] = [0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 7, 7, 7, 7];
        STEPS[usize::from((card / 4 - self.heights[usize::from(card % 4)]) % 16)]
    }

    /// How `card` could go up, and how it could be built.
    #[inline]
    fn ways(&self, card: u8) -> usize {
        let waits = has(self.after_hidden | self.after_buried, card);
        (self.gap(card) * 2 + usize::from(waits)) * LEVELS + self.levels.of(card)
    }

    /// Where the two cards of the other colour from `card` are, `ranks` above it.
    #[inline]
    fn neighbours(&self, card: u8, ranks: u8) -> usize {
        let level = (card + 4 * ranks) % 52;
        let (one, other) = (self.places.of(level ^ 1), self.places.of(level ^ 2));
        let (low, high) = (one.min(other), one.max(other));
        high * (high + 1) / 2 + low
    }

    #[inline]
    fn hidden(&self, row: &mut impl FnMut(Table, usize)) {
        let hidden = self.board.hidden;
        row(HIDDEN_COUNT, hidden.count_ones().min(12) as usize);
        for card in each(hidden) {
            row(HIDDEN_WAYS, self.ways(card));
            let parents = self.neighbours(card, 1);
            row(HIDDEN_PARENTS, self.gap(card) * PLACE_PAIRS + parents);
        }
        for family in [FAMILY, !FAMILY] {
            let columns = (self.tops & family).count_ones();
            let guests = (hidden & family).count_ones().min(8);
            row(FAMILIES, (columns * 9 + guests) as usize);
        }
    }

    #[inline]
    fn talon(&self, row: &mut impl FnMut(Table, usize)) {
        let board = self.board;
        row(TALON_SIZE, board.talon_size.min(34).into());
        let choices = (self.drawable & self.playable).count_ones().min(5) as usize;
        row(
            MOBILITY,
            choices * 7 + usize::from(self.first_playable / 3).min(6),
        );
        let needed = self.frame.parents(board.hidden | set_of(board.bottoms));
        for card in each(board.talon) {
            let gap = [0, 1, 2, 3, 3, 4, 4, 4][self.gap(card)];
            let level = [0, 1, 1, 2, 2, 3, 3, 3][self.levels.of(card)];
            let kind = (self.accesses.of(card) * 5 + gap) * 4 + level;
            row(TALON_CARD, kind * 2 + usize::from(has(needed, card)));
        }
    }

    #[inline]
    fn columns(&self, row: &mut impl FnMut(Table, usize)) {
        let board = self.board;
        for column in 0..4 {
            let (top, bottom) = (board.tops[column], board.bottoms[column]);
            let mut over = 0;
            for card in board.column(column) {
                let waits = match has(self.after_buried, card) {
                    true => 2,
                    false => usize::from(has(self.after_hidden, card)),
                };
                let buried = usize::from(has(self.buried, card));
                row(COLUMN_CARD, (self.gap(card) * 3 + waits) * 2 + buried);
                if card < 4 && over > 0 {
                    row(
                        BURIED_BASE,
                        (over.min(8) - 1) * PLACES + self.places.of(card ^ 3),
                    );
                }
                over += 1;
            }
            let length = [0, 0, 1, 2, 3, 4, 5, 5, 6, 6, 7][over.min(10)];
            row(COLUMN_SHAPE, usize::from(top / 4) * 8 + length);
            row(BOTTOM_WAYS, self.ways(bottom));
            let alone = usize::from(top == bottom);
            row(BOTTOM_PARENTS, self.neighbours(bottom, 1) * 2 + alone);
            let fed = self.frame.children(only(top)) & self.drawable != 0;
            row(
                TOP_CHILDREN,
                self.neighbours(top, 12) * 2 + usize::from(fed),
            );
            for other in (0..4).filter(|&other| other != column) {
                let other = board.bottoms[other];
                let drop = usize::from((top / 4 + 13 - other / 4) % 13);
                let akin = (has(FAMILY, top) == has(FAMILY, other)) == (top / 4 >= other / 4);
                row(COLUMN_PAIR, drop * 2 + usize::from(akin));
            }
        }
    }

    #[inline]
    fn waves(&self, row: &mut impl FnMut(Table, usize)) {
        let board = self.board;
        let Waves { placed, played, up } = Waves::new(self.frame, board, &self.depths);
        let wave = Grades::by_first(placed);
        for card in each(board.hidden) {
            row(HIDDEN_WAVE, wave.of(card) * LEVELS + self.levels.of(card));
        }
        for card in board.bottoms {
            row(BOTTOM_WAVE, wave.of(card) * LEVELS + self.levels.of(card));
        }
        let (needed, due) = (
            self.frame.parents(board.hidden | set_of(board.bottoms)),
            board.due(),
        );
        let turn = Grades::by_first(played);
        for card in each(board.talon & (needed | due)) {
            let uses = usize::from(has(needed, card)) + 2 * usize::from(has(due, card));
            row(TALON_WAVE, turn.of(card) * 4 + uses);
        }
        for suit in 0..4 {
            let height = (up & SUIT << suit).count_ones() as u8;
            let climb = usize::from(height - self.heights[usize::from(suit)]);
            row(
                SUIT_CLIMB,
                climb * PLACES + self.places.of(height * 4 + suit),
            );
        }
        let mut earlier = 0;
        for (wave, cards) in played.into_iter().enumerate() {
            row(
                WAVE_SIZE,
                wave * 8 + (cards ^ earlier).count_ones().min(7) as usize,
            );
            earlier = cards;
        }
        row(
            FROZEN,
            ((board.talon ^ earlier).count_ones() / 2).min(15) as usize,
        );
        // Any card can leave the reserve for a column that is emptied.
        let vacancy = board.bottoms.map(|card| wave.of(card)).into_iter().min();
        let awkward = (board.hidden & !placed[3]).count_ones().min(6) as usize;
        row(ESCAPE, vacancy.unwrap_or(0) * 7 + awkward);
    }

    #[inline]
    fn suits(&self, row: &mut impl FnMut(Table, usize)) {
        for (suit, height) in (0..).zip(self.heights) {
            let next = height * 4 + suit;
            let place = match self.places.of(next) {
                _ if has(self.buried, next) => 0,
                _ if has(self.drawable, next) => 5,
                place => place,
            };
            row(SUIT_STATE, usize::from(height) * 6 + place);
        }
    }
}

#[inline]
fn house_rules(frame: &Frame, board: &Board, row: &mut impl FnMut(Table, usize)) {
    let rules = frame.rules;
    let changes = [
        rules.build() == Build::AnySuit,
        rules.groups() == Groups::Single,
        rules.groups() == Groups::Run,
        rules.groups() == Groups::Column,
        rules.spaces() == Spaces::Any,
        rules.spaces() == Spaces::Kings,
        rules.returns(),
        rules.draw() == 1,
        !rules.build_on_base(),
    ];
    for (index, _) in changes.iter().enumerate().filter(|(_, changed)| **changed) {
        row(HOUSE_RULE, index);
    }
    if board.redeals != UNLIMITED {
        let stock = usize::from((board.talon_size - board.waste) / 6).min(5);
        let passes = usize::from(board.redeals.min(2)) * 2 + usize::from(rules.draw() == 1);
        row(PASSES, passes * 6 + stock);
    }
}
