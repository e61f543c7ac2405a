//! The [relaxed game](crate::canister::relaxed) under British rules, searched with AVX2.
//!
//! The searches are so small that mispredicted branches and table look-ups would be most of their
//! cost. So those of many deals advance together in waves, four states at a time, and sleep sets
//! replace the table.
//!
//! Once a card has been tried, it sleeps while its alternatives are. Moving it only takes a place
//! from its rivals (its class; for a King, any King) and covers its parents. So a line that moves
//! it later, with none of those cards moving in between, is as legal with that move first, and has
//! been tried. The argument needs spaces that only Kings compete for.

use fairdeal_engine::DealNumber;

use super::deck::{BATCH, COLUMNS, Deck};
use super::lanes::Four;
use crate::canister::sets::{ACES, DECK, FLOOR, KINGS};

/// The most forks in a wave. Deals that would take it past this are left to the solver.
const WIDTH: usize = 1 << 11;
/// The unit in which a fork counts its empty columns.
const SPACE: u64 = 1 << 32;

/// A state with cards that are still to be tried, or several.
#[derive(Clone, Copy)]
struct Fork<T> {
    freed: T,
    tops: T,
    untried: T,
    asleep: T,
    /// Where the deal starts in `Waves::under`, plus a [`SPACE`] for each empty column.
    tag: T,
}

/// Forks field by field. A wave can double, and four forks are always written at once.
struct Wave {
    fields: Box<[[u64; 2 * WIDTH + 72]; 5]>,
    size: usize,
}

pub struct Waves {
    /// For each deal in turn, what lies under each of 64 bits.
    under: Box<[u8; 64 * BATCH]>,
    hopeful: [bool; BATCH],
    wave: Wave,
    next: Wave,
    children: Vec<[Four; 4]>,
}

impl Waves {
    pub fn new() -> Waves {
        let wave = || Wave {
            fields: boxed([0; 2 * WIDTH + 72]),
            size: 0,
        };
        Waves {
            under: boxed(0),
            hopeful: [false; BATCH],
            wave: wave(),
            next: wave(),
            children: Vec::new(),
        }
    }

    /// Drops the deals that are proven lost.
    #[target_feature(enable = "avx2,popcnt")]
    pub fn retain_hopeful(&mut self, deals: &mut Vec<(DealNumber, Deck)>) {
        self.hopeful.fill(false);
        for (index, (_, deck)) in deals.iter().enumerate() {
            self.lay_out(index, deck);
        }
        while self.wave.size > 0 {
            while self.wave.size > WIDTH {
                self.give_up_widest();
            }
            self.advance();
        }
        let mut hopeful = self.hopeful.iter();
        deals.retain(|_| hopeful.next() == Some(&true));
    }

    #[inline]
    #[target_feature(enable = "avx2,popcnt")]
    fn lay_out(&mut self, index: usize, deck: &Deck) {
        let under = &mut self.under[64 * index..][..64];
        for place in 1..52 {
            under[usize::from(deck[place] % 64)] = deck[place - 1];
        }
        let mut tops = 0;
        for column in COLUMNS {
            under[usize::from(deck[column.start] % 64)] = FLOOR;
            tops |= 1 << deck[column.end - 1];
        }
        let [none, tops, tag] = [0, tops, 64 * index as u64].map(|word| Four::new([word, 0, 0, 0]));
        self.wave.size = (self.wave).push(self.wave.size, fork(none, tops, none, tag));
    }

    /// Tries one card of each fork.
    #[inline]
    #[target_feature(enable = "avx2,popcnt")]
    fn advance(&mut self) {
        // The last four may be short of forks; an idle one leads to no other.
        for field in self.wave.fields.iter_mut() {
            field[self.wave.size..][..4].fill(0);
        }
        let mut size = 0;
        for at in (0..self.wave.size.min(WIDTH)).step_by(4) {
            let parent = self.wave.read(at);
            let card = parent.untried.lowest_bit();
            let rest = Fork {
                untried: parent.untried ^ card,
                asleep: parent.asleep | card,
                ..parent
            };
            size = self.next.push(size, rest);

            let entries = (parent.tag + card.bit_index()).words();
            let below = entries.map(|entry| self.under[entry as usize % (64 * BATCH)].into());
            let below = Four::new(below).bit() & DECK & !card.is_zero();
            let is_king = !(card & KINGS).is_zero();
            let tag = parent.tag + (below.is_zero() & SPACE) - (is_king & SPACE);
            let rivals = classes(card);
            let woken = rivals | rivals.rotate_left(47) | is_king & KINGS;
            let (freed, tops) = (parent.freed | card, parent.tops ^ card | below);
            self.children
                .push([freed, tops, parent.asleep & !woken, tag]);
        }
        // Two short loops overlap their rounds better than one long one.
        for [freed, tops, asleep, tag] in self.children.drain(..) {
            let mut child = fork(freed, tops, asleep, tag);

            // A King that may go up would upset the count of spaces, so the search stops short.
            let nearly_won = from_aces(freed) & (KINGS >> 1);
            if nearly_won.occupied() != 0 {
                for (tag, queens) in tag.words().into_iter().zip(nearly_won.words()) {
                    self.hopeful[deal_of(tag)] |= queens != 0;
                }
                child.untried = child.untried & nearly_won.is_zero();
            }
            size = self.next.push(size, child);
        }
        self.next.size = size;
        std::mem::swap(&mut self.wave, &mut self.next);
    }

    /// Stops searching the deal with the most forks, and any that is known to be hopeful.
    #[cold]
    fn give_up_widest(&mut self) {
        let Wave { fields, size } = &mut self.wave;
        let mut widths = [0; BATCH];
        for &tag in &fields[4][..*size] {
            widths[deal_of(tag)] += 1;
        }
        let widest = (0..BATCH).max_by_key(|&deal| widths[deal]);
        self.hopeful[widest.unwrap_or(0)] = true;
        for at in 0..std::mem::take(size) {
            if !self.hopeful[deal_of(fields[4][at])] {
                for field in fields.iter_mut() {
                    field[*size] = field[at];
                }
                *size += 1;
            }
        }
    }
}

impl Wave {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn read(&self, at: usize) -> Fork<Four> {
        let field = |field: usize| Four::new(std::array::from_fn(|i| self.fields[field][at + i]));
        Fork {
            freed: field(0),
            tops: field(1),
            untried: field(2),
            asleep: field(3),
            tag: field(4),
        }
    }

    /// Writes from `at` on those of `forks` that have a card to try, and returns where they end.
    #[inline]
    #[target_feature(enable = "avx2,popcnt")]
    fn push(&mut self, at: usize, forks: Fork<Four>) -> usize {
        let choice = forks.untried.occupied();
        let values = [
            forks.freed,
            forks.tops,
            forks.untried,
            forks.asleep,
            forks.tag,
        ];
        for (field, value) in self.fields.iter_mut().zip(values) {
            field[at..at + 4].copy_from_slice(&value.packed(choice).words());
        }
        at + choice.count_ones() as usize
    }
}

/// Finds the cards to try, by the rules of `relaxed::moves`. A harmless one is the only one worth
/// trying, and if that is asleep it has been tried already.
#[inline]
#[target_feature(enable = "avx2")]
fn fork(freed: Four, tops: Four, asleep: Four, tag: Four) -> Fork<Four> {
    let up = from_aces(freed);
    let (supply, demand) = (freed | tops, (freed ^ up).rotate_left(17));
    let vacant = classes(supply) & !classes(demand) | pairs(supply) & !pairs(demand);
    let welcome = vacant.rotate_left(47) | !(tag & !(SPACE - 1)).is_zero() & KINGS;
    let bare = tops & vacant;
    let harmless = bare & ((up + ACES) | welcome & pairs(freed).rotate_left(47));
    let choices = harmless.lowest_bit() | harmless.is_zero() & bare & welcome;
    Fork {
        freed,
        tops,
        untried: choices & !asleep & (harmless & asleep).is_zero(),
        asleep,
        tag,
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn classes(set: Four) -> Four {
    set | set.rotate_left(32)
}

/// The classes that have both their cards in `set`.
#[inline]
#[target_feature(enable = "avx2")]
fn pairs(set: Four) -> Four {
    set & set.rotate_left(32)
}

#[inline(always)]
fn from_aces(set: Four) -> Four {
    set & !(set + ACES)
}

fn deal_of(tag: u64) -> usize {
    (tag % SPACE / 64) as usize
}

/// An array that is built on the heap, as it is too large for some stacks.
fn boxed<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
    let items = vec![item; N].into_boxed_slice();
    items.try_into().unwrap_or_else(|_| unreachable!())
}
