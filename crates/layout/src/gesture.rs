//! Tells a tap from a drag, and finds the pile that a dropped card was meant for.

use fairdeal_engine::{Card, Pile};

use crate::geometry::{Area, Geometry, Spot};
use crate::shapes::Point;

/// How far a press travels, in pixels, before the card follows it.
const FOLLOW: i32 = 4;
/// A press that never gets this far is a tap by an unsteady hand.
const SHAKY_TAP: i32 = 18;
/// The most that lies between the halves of a double tap.
const DOUBLE_TAP_MILLIS: f64 = 400.0;
const DOUBLE_TAP_PIXELS: i32 = 24;
/// A card with this percentage of it still over its own pile has been put back.
const STILL_HOME: i32 = 34;
/// The percentage of a card that must be over a pile for a near miss of that pile to count.
const FAIR_PART: i32 = 15;

/// Where and when a finger touched.
#[derive(Clone, Copy, Debug)]
pub struct Tap {
    pub at: Point,
    pub millis: f64,
}

impl Tap {
    /// Whether this is the second half of a double tap that began with `first`.
    pub fn follows(self, first: Tap) -> bool {
        self.millis - first.millis < DOUBLE_TAP_MILLIS
            && self.at.distance(first.at) < DOUBLE_TAP_PIXELS
    }
}

/// One finger or button, held down on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub spot: Spot,
    start: Point,
    finger: Point,
    farthest: i32,
}

/// What letting go means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Release {
    Tap,
    /// The card is meant for this pile, whether or not it may go there.
    Drop {
        card: Card,
        on: Pile,
    },
    /// Whatever was lifted goes back.
    Nothing,
}

impl Press {
    pub fn new(start: Point, spot: Spot) -> Press {
        Press {
            spot,
            start,
            finger: start,
            farthest: 0,
        }
    }

    pub fn move_to(&mut self, finger: Point) {
        self.finger = finger;
        self.farthest = self.farthest.max(finger.distance(self.start));
    }

    pub fn is_drag(&self) -> bool {
        self.farthest >= SHAKY_TAP
    }

    /// How far from its place the card should be shown.
    pub fn offset(&self) -> Option<Point> {
        (self.farthest >= FOLLOW).then_some(self.finger - self.start)
    }

    /// `legal` are the piles that would take the pressed card.
    pub fn release(&self, geometry: &Geometry, legal: &[Pile]) -> Release {
        let stock = Spot::whole(Pile::Stock);
        let stayed_on_stock = self.spot == stock && geometry.hit(self.finger) == Some(stock);
        if !self.is_drag() || stayed_on_stock {
            return Release::Tap;
        }
        if let Some(card) = self.spot.card
            && let Some(on) = self.landing(card, geometry, legal)
            && on != self.spot.pile
        {
            return Release::Drop { card, on };
        }
        Release::Nothing
    }

    /// The pile under the finger. Only if that cannot take the card does the card's outline count:
    /// a legal pile that it lies on, and that the finger has just missed, is taken to be meant.
    fn landing(&self, card: Card, geometry: &Geometry, legal: &[Pile]) -> Option<Pile> {
        let pointed = geometry.hit(self.finger).map(|spot| spot.pile);
        if pointed.is_some_and(|pile| legal.contains(&pile)) {
            return pointed;
        }

        let outline = geometry.find(card)?.rect.moved(self.finger - self.start);
        let share = |area: &Area| 100 * area.rect.overlap(outline) / outline.overlap(outline);
        let home = self.spot.pile;
        if pointed.is_none_or(|pile| pile == home) && share(geometry.area(home)?) >= STILL_HOME {
            return None;
        }
        let is_near_miss = |area: &&Area| {
            let missed_by = area.rect.nearest(self.finger).distance(self.finger);
            let is_near = pointed.is_none() || missed_by <= geometry.card_width / 4;
            legal.contains(&area.pile) && is_near && share(area) >= FAIR_PART
        };
        let near_misses = geometry.areas.iter().filter(is_near_miss);
        if let Some(meant) = near_misses.max_by_key(|area| share(area)) {
            return Some(meant.pile);
        }
        let touched = geometry.areas.iter().filter(|area| share(area) > 0);
        let most_covered = touched.max_by_key(|area| share(area));
        pointed.or(most_covered.map(|area| area.pile))
    }
}
