//! More facts for one pass by ones, in which few cards ever go up. What counts then is which
//! cards still may: those that wait for few unseen cards, and for none that is deep in the waste.

use super::facts::{self, Change, starts};
use super::world::World;
use crate::fair::board::Frame;
use crate::fair::sets::{ALL, NOTHING, SUIT, Set, and_later, has, only, set_of};

/// How many cards of the waste are told apart by their depth.
const DEPTHS: usize = 7;
/// How many values [`Outlook::standing`] and [`Outlook::grade`] can take.
const STANDINGS: usize = 5 * 5;
const GRADES: usize = 6;

/// How many values each fact can take, in the order in which [`Outlook::rows`] gives them.
const SIZES: [usize; FACTS] = [
    STANDINGS * 4,
    STANDINGS * 4,
    STANDINGS * 4,
    STANDINGS * 2,
    GRADES * GRADES * 2,
    GRADES * GRADES * 2,
    GRADES * GRADES,
    GRADES * 5 * 2,
    (DEPTHS + 1) * (DEPTHS + 1) * 2,
    5 * 5 * 2,
    5 * 5 * 2,
    12 * 4,
];
pub const FACTS: usize = 12;
const STARTS: [usize; FACTS + 1] = starts(&SIZES);

/// Steps to a foundation have the first half of the rows, and steps to a column the second.
pub const ROWS: usize = 2 * STARTS[FACTS];

/// What holds for all the steps of one world.
pub struct Outlook<'a> {
    frame: &'a Frame,
    world: &'a World,
    /// The waste's top card, its top two, and so on.
    shallow: [Set; DEPTHS],
    /// The cards that wait for one with at least 0, 1, 3 or 7 others on it in the waste.
    hindered: [Set; 4],
    /// The cards that wait for at least 1, 2, 3 or 4 unseen cards.
    waiting: [Set; 4],
}

/// The cards that go up after a member of `set`.
#[inline]
fn after(set: Set) -> Set {
    and_later(set) << 4 & ALL
}

/// How many of `sets` hold `card`.
#[inline]
fn level(sets: &[Set], card: u8) -> usize {
    sets.iter().filter(|&&set| has(set, card)).count()
}

impl<'a> Outlook<'a> {
    #[inline]
    pub fn new(frame: &'a Frame, world: &'a World) -> Outlook<'a> {
        let mut shallow = [world.in_waste(0); DEPTHS];
        for depth in 1..DEPTHS {
            shallow[depth] = shallow[depth - 1] | world.in_waste(depth as u8);
        }
        let mut waiting = [after(world.unseen); 4];
        for more in 1..4 {
            waiting[more] = after(waiting[more - 1] & world.unseen);
        }
        let hindered = [0, shallow[0], shallow[2], shallow[6]].map(|on| after(world.waste & !on));
        Outlook {
            frame,
            world,
            shallow,
            hindered,
            waiting,
        }
    }

    /// What `card` waits for.
    #[inline]
    fn standing(&self, card: u8) -> usize {
        level(&self.waiting, card) * 5 + level(&self.hindered, card)
    }

    /// How far the likeliest of `cards` is from going up. The last two grades are for cards that
    /// are all hindered by the waste, and for none.
    #[inline]
    fn grade(&self, cards: Set) -> usize {
        let alive = cards & !self.hindered[2];
        let waits = (self.waiting[..3].iter()).filter(|&&waiting| alive & !waiting == 0);
        waits.count() + usize::from(alive == 0) + usize::from(cards == 0)
    }

    /// How many cards lie on the first of `cards` in the waste.
    #[inline]
    fn depth(&self, cards: Set) -> usize {
        self.shallow.iter().filter(|&&top| top & cards == 0).count()
    }

    /// The rows of weights that describe `change`. They come after the common ones.
    #[inline]
    pub fn rows(&self, change: &Change, builds: bool) -> [u16; FACTS] {
        let (frame, world) = (self.frame, self.world);
        let Change { card, origin, .. } = *change;
        let count = |set: Set| set.count_ones().min(4) as usize;
        let from_waste = usize::from(origin == 0);
        let stock = usize::from(world.stock_size());
        let stage = stock.div_ceil(9).min(3);

        // A build weighs its card against the one that it covers. A card up makes way for two.
        let (first, second) = match builds {
            true => (card, change.parent),
            false => (card + 4, card + 8),
        };
        let grade_of = |card| self.grade(set_of([card]));
        let covered = match builds || origin >= 2 {
            true => world.columns[change.column] & !set_of(world.tops),
            false => 0,
        };
        let later = SUIT << (card % 64) << 4 & ALL;
        let followers = |stops: Set| {
            let stops = later & stops;
            count(later & stops.wrapping_sub(1) & !stops)
        };
        let buried = world.waste & !self.shallow[2];

        let waste = world.waste & !only(card);
        let alive = !self.hindered[2];
        let (built, now_built) = (
            frame.children(set_of(world.tops)),
            frame.children(change.tops),
        );
        let obstacle = self.depth(waste & !(now_built | change.due)).min(4);
        // Unseen cards that are worth a place in a column, as they would soon go up from it.
        let hopes = world.unseen & alive & !self.waiting[1];
        let unseen_children = |card| self.grade(frame.children(set_of([card])) & world.unseen);

        let values = [
            self.standing(first) * 4 + stage,
            self.standing(second) * 4 + stage,
            self.standing(world.reserve_top()) * 4 + origin,
            self.standing(change.shown.trailing_zeros().min(NOTHING.into()) as u8) * 2
                + usize::from(change.shown == 0),
            (grade_of(first) * GRADES + grade_of(second)) * 2 + from_waste,
            (self.grade(covered) * GRADES + grade_of(first)) * 2 + from_waste,
            unseen_children(change.lifted) * GRADES + unseen_children(change.parent),
            (self.grade(waste & !buried) * 5 + obstacle) * 2 + from_waste,
            (self.depth(waste & change.due) * (DEPTHS + 1)
                + self.depth(waste & change.due << 4 & alive))
                * 2
                + from_waste,
            (followers(buried) * 5 + followers(world.unseen | buried)) * 2
                + usize::from(grade_of(card) < 3),
            (count(now_built & hopes) * 5 + count(built & hopes)) * 2 + from_waste,
            stock.div_ceil(3).min(11) * 4 + origin,
        ];
        let half = facts::ROWS + usize::from(builds) * STARTS[FACTS];
        std::array::from_fn(|fact| {
            debug_assert!(values[fact] < SIZES[fact]);
            (half + STARTS[fact] + values[fact]) as u16
        })
    }
}
