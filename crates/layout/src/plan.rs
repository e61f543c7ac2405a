//! How one table becomes the next: which cards need to be in the page, and how each seems to get
//! to its place. A card is in its place at once, so no flight holds anything up.

use fairdeal_engine::{Card, Pile};

use crate::geometry::{Area, Geometry, Placed};
use crate::shapes::Point;

/// Cards that have just arrived lie this much higher, so that they fly over all others.
const IN_THE_AIR: usize = 100;

/// How a change is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    None,
    /// Cards go from where they were.
    Glide,
    /// Cards come from the dealer.
    Deal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    Glide,
    /// It was face down, and turns over on the way.
    Turn,
    Deal,
    /// One of many that go up one after another. While it waits it keeps its old layer.
    GoUp {
        old_layer: usize,
        turns: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    pub path: Path,
    pub from: Point,
    /// Its place in the queue of cards that fly like it.
    pub order: usize,
}

/// A card that is in the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laying {
    pub card: Card,
    pub at: Point,
    /// The width and height of the part that no other card lies on.
    pub bare: Point,
    pub layer: usize,
    pub flight: Option<Flight>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Any other card is taken out of the page.
    pub cards: Vec<Laying>,
    /// When the waste has been turned over: where the stock seems to come from, from its place.
    pub redeal: Option<Point>,
}

impl Plan {
    pub fn new(before: &Geometry, now: &Geometry, motion: Motion) -> Plan {
        let change = Change {
            before,
            now,
            motion,
            is_finish: cards_up(now).sum::<usize>() > cards_up(before).sum::<usize>() + 1,
        };
        let mut cards = Vec::new();
        for (slot, area) in now.areas.iter().enumerate() {
            change.lay_pile(slot, area, &mut cards);
        }
        Plan {
            cards,
            redeal: change.redeal(),
        }
    }
}

fn is_foundation(pile: Pile) -> bool {
    matches!(pile, Pile::Foundation(_))
}

/// Face-down cards count too, so that a draw leaves the rest of the waste in their layers.
fn resting_layer(geometry: &Geometry, placed: Placed) -> usize {
    let face_down = geometry.area(placed.pile).map_or(0, |area| area.face_down);
    face_down + placed.depth + 1
}

/// How many cards each foundation has.
fn cards_up(geometry: &Geometry) -> impl Iterator<Item = usize> {
    let foundations = geometry.areas.iter().filter(|a| is_foundation(a.pile));
    foundations.map(|area| area.cards.len())
}

struct Change<'a> {
    before: &'a Geometry,
    now: &'a Geometry,
    motion: Motion,
    /// Whether several cards have gone up at once.
    is_finish: bool,
}

/// One face-up card's part in a change.
struct Journey {
    was: Option<Placed>,
    is: Placed,
    /// Its pile's place among the areas.
    slot: usize,
    /// How many of its pile's cards were there before.
    stayed: usize,
}

impl Journey {
    fn has_arrived(&self) -> bool {
        self.was.is_none_or(|was| was.pile != self.is.pile)
    }

    fn has_gone_up(&self) -> bool {
        self.has_arrived() && is_foundation(self.is.pile)
    }
}

impl Change<'_> {
    fn lay_pile(&self, slot: usize, area: &Area, cards: &mut Vec<Laying>) {
        let were = Vec::from_iter(area.cards.iter().map(|is| self.before.find(is.card)));
        let stayed = were
            .iter()
            .flatten()
            .filter(|was| was.pile == area.pile)
            .count();
        let covered = area.cards.len() - area.on_show().count();
        let glides = self.motion == Motion::Glide;
        for (&is, was) in area.cards.iter().zip(were) {
            let journey = Journey {
                was,
                is,
                slot,
                stayed,
            };
            // Of the covered cards, the top one is seen when the card on it is lifted.
            let can_be_seen = is.depth + 1 >= covered;
            let was_on_show = was.is_some_and(|was| !was.covered);
            let is_seen_in_flight = glides && (was_on_show || journey.has_gone_up());
            if !can_be_seen && !is_seen_in_flight {
                continue;
            }
            let mut layer = resting_layer(self.now, is);
            if glides && journey.has_arrived() && is.depth >= stayed {
                layer += IN_THE_AIR;
            }
            let bare = area.bare_part(&is);
            cards.push(Laying {
                card: is.card,
                at: is.rect.corner(),
                bare: Point::new(bare.width, bare.height),
                layer,
                flight: match self.motion {
                    Motion::None => None,
                    Motion::Glide => self.glide(&journey),
                    Motion::Deal => Some(self.deal(&journey)),
                },
            });
        }
    }

    fn deal(&self, journey: &Journey) -> Flight {
        let foot = Point::new(self.now.room.width / 2, self.now.room.height);
        let stock = self.now.area(Pile::Stock);
        Flight {
            path: Path::Deal,
            from: stock.map_or(foot, |stock| stock.rect.corner()),
            order: journey.is.depth * 8 + journey.slot,
        }
    }

    fn glide(&self, journey: &Journey) -> Option<Flight> {
        let Journey { was, is, .. } = *journey;
        let from = match was {
            Some(was) => was.rect.corner(),
            None => self.turned_at(is)?,
        };
        if self.is_finish && journey.has_gone_up() {
            let lowest = cards_up(self.before).min().unwrap_or(0);
            return Some(Flight {
                path: Path::GoUp {
                    old_layer: was.map_or(0, |was| resting_layer(self.before, was)),
                    turns: was.is_none(),
                },
                from,
                order: is.depth.saturating_sub(lowest) * 4 + journey.slot,
            });
        }
        if was.is_none() {
            return Some(Flight {
                path: Path::Turn,
                from,
                order: is.depth.saturating_sub(journey.stayed),
            });
        }
        let is_seen_to_move = from != is.rect.corner() && (journey.has_arrived() || !is.covered);
        is_seen_to_move.then_some(Flight {
            path: Path::Glide,
            from,
            order: 0,
        })
    }

    /// Where a card that has just been turned face up was, if any pile has lost a face-down card.
    fn turned_at(&self, placed: Placed) -> Option<Point> {
        let face_down = |table: &Geometry, pile| table.area(pile).map(|area| area.face_down);
        let has_lost_one = |pile| face_down(self.now, pile) < face_down(self.before, pile);
        if placed.pile == Pile::Reserve {
            return has_lost_one(Pile::Reserve).then_some(placed.rect.corner());
        }
        let stock = self.before.area(Pile::Stock)?;
        has_lost_one(Pile::Stock).then_some(stock.rect.corner())
    }

    fn redeal(&self) -> Option<Point> {
        let stock = self.now.area(Pile::Stock)?;
        let waste = self.now.area(Pile::Waste)?;
        let is_refilled = self.before.area(Pile::Stock)?.is_empty() && !stock.is_empty();
        let from = waste.rect.corner() - stock.rect.corner();
        (is_refilled && self.motion == Motion::Glide).then_some(from)
    }
}
