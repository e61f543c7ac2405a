//! What can move, judged only by counting parents and children.
//!
//! Freed cards that are not up need places: a parent each, or else an empty column. Where runs move
//! together, it does not matter which card has which place. A class with a vacant parent can be put
//! in any order through that vacancy, any class can through an empty column, and a class with
//! neither cannot move at all until it has one. So the counts are then the whole truth. Under other
//! `groups` they allow every real move, and some more.

use fairdeal_engine::Groups;

use super::sets::{Set, Style};

pub struct Census {
    style: Style,
    /// The classes with more parents than children.
    vacant: Set,
    /// How many columns are empty once every child that can have a parent has one.
    pub spaces: u32,
}

impl Census {
    #[inline(always)]
    pub fn new(style: Style, parents: Set, children: Set, tops: Set) -> Census {
        let (supply, demand) = (style.tally(parents), style.tally(children.rotate_left(17)));
        Census {
            style,
            vacant: style.classes(supply & !demand),
            spaces: 8 - tops.count_ones() - (demand & !supply).count_ones(),
        }
    }

    /// The cards that could be built on a vacant parent.
    #[inline(always)]
    pub fn buildable(&self) -> Set {
        self.style.children(self.vacant)
    }

    /// The cards that have somewhere to go in the columns.
    #[inline(always)]
    pub fn welcome(&self) -> Set {
        self.buildable() | self.fillers(1)
    }

    /// The cards whose child, if they have one, has somewhere else to go.
    #[inline(always)]
    pub fn bare(&self) -> Set {
        self.vacant | self.fillers(1).rotate_left(17)
    }

    /// The cards that could move to another column if they were tops.
    #[inline(always)]
    pub fn movable(&self, bottoms: Set) -> Set {
        // The child and the card itself each need a vacancy or an empty column.
        let alone =
            self.vacant & self.welcome() | self.bare() & (self.buildable() | self.fillers(2));
        match self.style.groups {
            Groups::Single => alone,
            Groups::Run => self.welcome(),
            Groups::TopOrColumn => alone | self.welcome() & bottoms,
            Groups::Column => self.welcome() & bottoms,
        }
    }

    #[inline(always)]
    fn fillers(&self, spaces: u32) -> Set {
        if self.spaces >= spaces {
            self.style.fillers
        } else {
            0
        }
    }
}
