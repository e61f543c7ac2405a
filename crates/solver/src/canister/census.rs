//! What can move, judged only by counting hosts and guests.
//!
//! Freed cards that are not up need places: a host each, or else an empty column. Where runs move
//! together, it does not matter which card has which place. A class with a vacant host can be put
//! in any order through that vacancy, any class can through an empty column, and a class with
//! neither cannot move at all until it has one. So the counts are then the whole truth. Under other
//! `groups` they allow every real move, and some more.

use fairdeal_engine::Groups;

use super::sets::{Set, Style};

pub struct Census {
    style: Style,
    /// The classes with more hosts than guests.
    vacant: Set,
    /// How many columns are empty once every guest that can have a host has one.
    pub spaces: u32,
}

impl Census {
    #[inline(always)]
    pub fn new(style: Style, hosts: Set, guests: Set, tops: Set) -> Census {
        let (supply, demand) = (style.tally(hosts), style.tally(guests.rotate_left(17)));
        Census {
            style,
            vacant: style.classes(supply & !demand),
            spaces: 8 - tops.count_ones() - (demand & !supply).count_ones(),
        }
    }

    /// The cards that a vacant host would take.
    #[inline(always)]
    pub fn hosted(&self) -> Set {
        self.style.guests(self.vacant)
    }

    /// The cards that have somewhere to go in the columns.
    #[inline(always)]
    pub fn welcome(&self) -> Set {
        self.hosted() | self.fillers(1)
    }

    /// The cards whose guest, if they have one, has somewhere else to go.
    #[inline(always)]
    pub fn bare(&self) -> Set {
        self.vacant | self.fillers(1).rotate_left(17)
    }

    /// The cards that could move to another column if they were tops.
    #[inline(always)]
    pub fn movable(&self, bottoms: Set) -> Set {
        // The guest and the card itself each need a vacancy or an empty column.
        let alone = self.vacant & self.welcome() | self.bare() & (self.hosted() | self.fillers(2));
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
