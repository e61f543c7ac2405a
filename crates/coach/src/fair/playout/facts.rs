//! What the policy is told about a step. Every fact is one that the player knows.

use super::outlook::{self, Outlook};
use super::world::{Source, Step, World};
use crate::fair::board::Frame;
use crate::fair::sets::{ALL, NOTHING, SUIT, Set, has, only, set_of};

const PLACES: usize = 11;
const GAPS: usize = 7;
/// How many links of a chain are followed.
const LINKS: usize = 4;

/// How many values each fact can take, in the order in which [`Facts::rows`] gives them.
const SIZES: [usize; FACTS] = [
    4 * 6,
    3 * 6 * 2,
    7 * 3,
    13 * 2,
    GAPS * 2,
    PLACES * (PLACES + 1) / 2,
    PLACES * 2,
    PLACES * 2,
    PLACES * 2,
    PLACES * 2,
    GAPS * 4,
    GAPS * 2,
    5 * 4,
    8 * 4,
    (LINKS + 1) * (LINKS + 1),
    (LINKS + 1) * (LINKS + 1),
    GAPS * 2,
    4 * 4,
    3 * 3 * 3,
];
const FACTS: usize = 19;

const STARTS: [usize; FACTS + 1] = starts(&SIZES);

/// The first row of each fact, and then the number of rows.
pub const fn starts<const COUNT: usize>(sizes: &[usize]) -> [usize; COUNT] {
    let (mut starts, mut fact) = ([0; COUNT], 0);
    while fact < sizes.len() {
        starts[fact + 1] = starts[fact] + sizes[fact];
        fact += 1;
    }
    starts
}

/// Steps to a foundation have the first half of the rows, and steps to a column the second.
pub const ROWS: usize = 2 * STARTS[FACTS];

/// The rows of weights that describe a step, counted from the first of its phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows {
    common: [u16; FACTS],
    outlook: Option<[u16; outlook::FACTS]>,
}

impl Rows {
    #[inline]
    pub fn parts(&self) -> [&[u16]; 2] {
        [&self.common, self.outlook.as_ref().map_or(&[], |rows| rows)]
    }
}

/// What holds for all the steps of one world.
pub struct Facts<'a> {
    frame: &'a Frame,
    world: &'a World,
    tops: Set,
    bottoms: Set,
    reserve: Set,
    /// The seen cards that draws will show on this pass.
    coming: Set,
    /// The binary digits of each card's kind of place.
    places: [Set; 4],
    /// The cards under which at most 0, 1, 2 or 3 more make a parent for the reserve's top.
    towards_reserve: [Set; LINKS],
    /// The same for a column's bottom.
    towards_bottoms: [Set; LINKS],
    outlook: Option<Outlook<'a>>,
}

/// What a step does to the table.
pub struct Change {
    pub card: u8,
    /// The top of the cards that move.
    pub lifted: u8,
    /// Waste, reserve, a whole column, or the top of one.
    pub origin: usize,
    /// The column that it builds on, or else the one that it leaves.
    pub column: usize,
    /// The card that it covers.
    pub parent: u8,
    /// The card that it brings to light, if that is known.
    pub shown: Set,
    pub tops: Set,
    pub due: Set,
}

impl<'a> Facts<'a> {
    #[inline]
    pub fn new(frame: &'a Frame, world: &'a World) -> Facts<'a> {
        let (tops, bottoms) = (set_of(world.tops), set_of(world.bottoms));
        let reserve = set_of([world.reserve_top()]);
        let covered = world.columns.iter().fold(0, |all, cards| all | cards) ^ tops;
        let by_threes = frame.rules.draw() > 1;
        let coming = if by_threes {
            world.stops()
        } else {
            world.stock
        };
        let skipped = world.stock ^ coming;
        let (first, second) = (world.in_waste(0), world.in_waste(1));
        let deeper = world.waste & !(first | second);
        let near = match by_threes && world.redeals > 0 {
            true => deeper & world.next_stops(0),
            false => deeper & (world.in_waste(2) | world.in_waste(3)),
        };
        let far = deeper ^ near;
        // 0 unseen, 1 up, 2 top, 3 covered, 4 reserve, 5 coming, 6 skipped, 7 to 10 in the waste.
        let places = [
            world.up | covered | coming | first | near,
            tops | covered | skipped | first | far,
            reserve | coming | skipped | first,
            second | near | far,
        ];
        let mut links = ALL & !(world.up | covered);
        if world.redeals == 0 {
            links &= !(far | skipped);
        }
        if world.is_stock_seen() && world.redeals < 2 {
            links &= !world.unseen;
        }
        let chain = |ends: Set| {
            let mut reach = [frame.parents(ends); LINKS];
            for link in 1..LINKS {
                reach[link] = reach[link - 1] | frame.parents(reach[link - 1] & links);
            }
            reach
        };
        Facts {
            frame,
            world,
            tops,
            bottoms,
            reserve,
            coming,
            places,
            towards_reserve: chain(reserve),
            towards_bottoms: chain(bottoms),
            outlook: frame
                .is_one_pass_by_ones()
                .then(|| Outlook::new(frame, world)),
        }
    }

    #[inline]
    fn place(&self, card: u8) -> usize {
        let [ones, twos, fours, eights] = self.places.map(|set| set >> (card % 64) & 1);
        (ones + 2 * twos + 4 * fours + 8 * eights) as usize
    }

    #[inline]
    fn height(&self, card: u8) -> u8 {
        (!self.world.up & (SUIT | 1 << 52) << (card % 4)).trailing_zeros() as u8 / 4
    }

    /// How many cards must go up before `card` can, in coarser steps as it grows.
    #[inline]
    fn gap(&self, card: u8) -> usize {
        const STEPS: [u8; 16] = [0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6];
        STEPS[usize::from((card / 4).wrapping_sub(self.height(card)) % 16)].into()
    }

    #[inline]
    fn change(&self, card: u8, from: Source, to: Option<u8>) -> Change {
        let world = self.world;
        let (mut tops, mut lifted, mut column) = (self.tops, card, 0);
        let (origin, shown) = match from {
            Source::Waste => (0, world.in_waste(1)),
            Source::Reserve => (1, 0),
            Source::Column(from) => {
                column = usize::from(from % 4);
                lifted = world.tops[column];
                let (origin, shown) = match world.under(card) {
                    NOTHING if self.frame.rules.refills() => (2, self.reserve),
                    NOTHING => (2, 0),
                    under => (3, only(under)),
                };
                tops ^= only(lifted) | shown;
                (origin, shown)
            }
        };
        let (mut due, mut parent) = (world.due(), NOTHING);
        if let Some(to) = to {
            column = usize::from(to % 4);
            parent = world.tops[column];
            tops = tops & !only(parent) | only(lifted);
        } else {
            due = (due ^ only(card) | only(card) << 4) & ALL;
        }
        Change {
            card,
            lifted,
            origin,
            column,
            parent,
            shown,
            tops,
            due,
        }
    }

    /// A draw has no rows.
    #[inline]
    pub fn rows(&self, step: Step) -> Option<Rows> {
        let (change, builds) = match step {
            Step::Draw(_) => return None,
            Step::Up { card, from } => (self.change(card, from, None), false),
            Step::Build { card, from, to } => (self.change(card, from, Some(to)), true),
            Step::Free { card, from, .. } => {
                let freed = self.world.under(card);
                (self.change(freed, Source::Column(from), None), false)
            }
        };
        let values = self.values(&change, builds);
        let half = usize::from(builds) * STARTS[FACTS];
        let common = std::array::from_fn(|fact| {
            debug_assert!(values[fact] < SIZES[fact]);
            (half + STARTS[fact] + values[fact]) as u16
        });
        let outlook = self.outlook.as_ref().map(|it| it.rows(&change, builds));
        Some(Rows { common, outlook })
    }

    #[inline]
    fn values(&self, change: &Change, builds: bool) -> [usize; FACTS] {
        let (frame, world) = (self.frame, self.world);
        let Change {
            card,
            origin,
            column,
            parent,
            shown,
            ..
        } = *change;
        let flag = |holds: bool| usize::from(holds);
        let count = |set: Set, most: u32| set.count_ones().min(most) as usize;
        let from_waste = flag(origin == 0);
        let passes = usize::from(world.redeals.min(2));
        let spaces = 4 - count(self.tops, 4);

        let child = (change.lifted + 48) % 52;
        let (one, other) = (self.place(child ^ 1), self.place(child ^ 2));
        let (low, high) = (one.min(other), one.max(other));

        // A build is judged by how soon its cards are due, and a card up by what follows it.
        let (urgency, neighbour, next_neighbour, rival) = if builds {
            let gap = self.gap(card);
            (
                gap,
                self.place(card.wrapping_sub(4)) * 2 + flag(gap <= 1),
                self.place(parent.wrapping_sub(4)) * 2 + flag(self.gap(parent) <= 1),
                self.place(parent ^ 3) * 2 + flag(parent == NOTHING),
            )
        } else {
            let lowest = self.height(card ^ 1).min(self.height(card ^ 2));
            let is_next_at_hand = has(self.tops | self.reserve | shown, card + 4);
            (
                usize::from((card / 4 + 1).saturating_sub(lowest)).min(GAPS - 1),
                self.place(card + 4) * 2 + from_waste,
                self.place(card + 8) * 2 + flag(is_next_at_hand),
                flag(!has(self.tops, card)) * 2 + flag(has(frame.children(self.tops), card)),
            )
        };
        let (length, parent_gap, bottom_gap) = match builds || origin >= 2 {
            true => (
                count(world.columns[column], 4).saturating_sub(1),
                self.gap(if builds { parent } else { world.under(card) }),
                self.gap(world.bottoms[column]),
            ),
            false => (0, 0, 0),
        };

        let (built, now_built) = (frame.children(self.tops), frame.children(change.tops));
        let (wanted, now_wanted) = (built | world.due(), now_built | change.due);
        let (gained, lost) = (now_wanted & !wanted, wanted & !now_wanted & !only(card));
        let prospect = match shown {
            0 => 0,
            _ => 1 + flag(shown & now_built != 0) + 2 * flag(shown & change.due != 0),
        };
        let waste_top = world.in_waste(from_waste as u8);
        let gains = flag(gained & self.reserve != 0)
            + 2 * flag(gained & self.bottoms != 0)
            + 4 * flag(gained & waste_top != 0);
        let losses =
            flag(lost & (self.reserve | self.bottoms) != 0) + 2 * flag(lost & waste_top != 0);
        let links = |chain: &[Set; LINKS]| {
            let far = |set: Set| chain.iter().filter(|&&near| near & set == 0).count();
            far(only(card)) * (LINKS + 1) + far(self.tops & !only(parent) & !only(card))
        };
        let regrouping = match origin == 0 && frame.rules.draw() > 1 && world.redeals > 0 {
            true => {
                let coming_round =
                    |taken| count(world.next_stops(taken) & world.stock & now_wanted, 2);
                (usize::from(world.waste_size % 3) * 3 + coming_round(0)) * 3 + coming_round(1)
            }
            false => 0,
        };
        let reserve_top = world.reserve_top();
        [
            origin * 6 + usize::from(world.reserve_size.div_ceil(3)).min(5),
            (passes * 6 + usize::from(world.stock_size().div_ceil(7)).min(5)) * 2
                + flag(world.is_stock_seen()),
            usize::from(world.waste_size / 4).min(6) * 3 + spaces.min(2),
            usize::from(card / 4) * 2 + from_waste,
            urgency * 2 + from_waste,
            high * (high + 1) / 2 + low,
            self.place(card ^ 3) * 2 + from_waste,
            neighbour,
            next_neighbour,
            rival,
            parent_gap * 4 + length,
            bottom_gap * 2 + flag(world.reserve_size == 0),
            prospect * 4 + origin,
            gains * 4 + losses,
            links(&self.towards_reserve),
            links(&self.towards_bottoms),
            self.gap(reserve_top) * 2
                + flag(reserve_top % 4 == if builds { parent } else { card } % 4),
            count(gained & self.coming, 3) * 4 + count(lost & self.coming, 3),
            regrouping,
        ]
    }
}
