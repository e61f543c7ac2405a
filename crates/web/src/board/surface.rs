//! What is on the table now. Drawing makes it match a scene, whatever it showed before.

use fairdeal_app::{CardScene, LongPress, PileScene, TableScene};
use fairdeal_engine::{Card, Pile};
use fairdeal_layout::{Geometry, Heap, Motion, Plan, Point, Room, Spot};
use fairdeal_player::Speed;
use web_sys::{DomRectReadOnly, Event};

use super::cards::Cards;
use super::{motion, piles};
use crate::browser::Media;
use crate::dom::{El, Node, node};
use crate::faces::Faces;
use crate::kit::Kit;

pub struct Surface {
    pub root: El,
    pub cards: Cards,
    pub geometry: Geometry,
    piles: Node,
    are_piles_behind: bool,
    /// What was last drawn.
    table: Option<TableScene>,
    /// The table's size as last observed. Reading it afresh would force a layout on every move.
    size: Option<Point>,
    reduced_motion: Media,
    upright: Media,
}

/// What drawing has changed.
pub struct Drawn {
    pub has_moved: bool,
}

/// Every measure of the table is rounded alike, or its cards would be laid out again for a pixel.
pub fn whole_pixels(rect: &DomRectReadOnly) -> Point {
    Point::new(rect.width() as i32, rect.height() as i32)
}

fn heap(pile: &PileScene) -> Heap {
    Heap {
        pile: pile.pile,
        cards: pile.cards.iter().map(|shown| shown.card).collect(),
        face_down: pile.face_down,
        is_open_reserve: pile.is_open_reserve,
    }
}

fn heaps(table: &TableScene) -> Vec<Heap> {
    table.piles.iter().map(heap).collect()
}

impl Surface {
    pub fn new() -> Surface {
        let root = El::new("div");
        let piles = El::new("div");
        let cards = Cards::new();
        root.set("class", "table");
        root.set("role", "group");
        root.add(&piles);
        root.add(&cards.layer);
        Surface {
            root,
            cards,
            geometry: Geometry::default(),
            piles: node("div").adopting(&piles),
            are_piles_behind: false,
            table: None,
            size: None,
            reduced_motion: Media::new("(prefers-reduced-motion: reduce)"),
            upright: Media::new("(aspect-ratio <= 4/5)"),
        }
    }

    pub fn resize(&mut self, size: Point) {
        self.size = Some(size);
    }

    pub fn forget_table(&mut self) {
        self.table = None;
    }

    pub fn may_animate(&self) -> bool {
        self.cards.speed != Speed::Instant && !self.reduced_motion.matches()
    }

    pub fn long_press(&self) -> LongPress {
        let table = self.table.as_ref();
        table.map_or(LongPress::Tap, |table| table.long_press)
    }

    fn pile_scenes(&self) -> &[PileScene] {
        self.table.as_ref().map_or(&[], |table| &table.piles)
    }

    pub fn shown(&self, card: Card) -> Option<&CardScene> {
        let mut cards = self.pile_scenes().iter().flat_map(|pile| &pile.cards);
        cards.find(|shown| shown.card == card)
    }

    /// The piles that would take the selected card.
    pub fn targets(&self) -> Vec<Pile> {
        let targets = self.pile_scenes().iter().filter(|pile| pile.is_target);
        targets.map(|pile| pile.pile).collect()
    }

    /// The spot whose element an event happened on.
    pub fn spot_of(&self, event: &Event) -> Option<Spot> {
        let element = El::around(event, "[data-card], [data-pile]")?;
        if let Some(name) = element.get_attribute("data-card") {
            let placed = self.geometry.find(Card::from_canonical(&name)?)?;
            return Some(Spot {
                pile: placed.pile,
                card: Some(placed.card),
            });
        }
        let name = element.get_attribute("data-pile")?;
        let mut piles = self.geometry.areas.iter().map(|area| area.pile);
        piles.find(|pile| pile.to_string() == name).map(Spot::whole)
    }

    pub fn element_at(&self, spot: Spot) -> Option<El> {
        match spot.card {
            Some(card) => self.cards.element(card).cloned(),
            None => self
                .root
                .find(&format!("[data-pile='{}'] .place", spot.pile)),
        }
    }

    /// Whether `table` has the same deal as this, with some card elsewhere.
    pub fn is_a_move_to(&self, table: &TableScene) -> bool {
        let is_move = |was: &TableScene| was.deal == table.deal && heaps(was) != heaps(table);
        self.table.as_ref().is_some_and(is_move)
    }

    fn room(&mut self, left_handed: bool, faces: &Faces) -> Room {
        let measure = || whole_pixels(&self.root.get_bounding_client_rect());
        let size = *self.size.get_or_insert_with(measure);
        Room {
            width: size.x,
            height: size.y,
            is_upright: self.upright.matches(),
            left_handed,
            large_print: faces.is_large_print(),
        }
    }

    fn motion(&self, table: &TableScene, room: Room) -> Motion {
        // A first visit shows its cards at once.
        let Some(was) = &self.table else {
            return Motion::None;
        };
        if room.width != self.geometry.room.width || !self.may_animate() {
            Motion::None
        } else if was.deal == table.deal {
            Motion::Glide
        } else if table.is_fresh {
            Motion::Deal
        } else {
            Motion::None
        }
    }

    /// Draws all but the piles' own places. Gives `None` if there is nothing new to draw.
    pub fn draw_cards(&mut self, table: TableScene, left_handed: bool, kit: Kit) -> Option<Drawn> {
        let faces = kit.faces;
        let room = self.room(left_handed, faces);
        let is_same_look = room == self.geometry.room && self.cards.wear(faces);
        if is_same_look && self.table.as_ref() == Some(&table) {
            return None;
        }
        let hint = table.hint.map(|mv| mv.to_string());
        self.root.set("data-status", table.status.into());
        self.root.set("data-outlook", table.outlook.into());
        self.root.set("data-hint", &hint.unwrap_or_default());

        let now = heaps(&table);
        let has_moved = self.table.as_ref().is_none_or(|was| heaps(was) != now);
        if has_moved || !is_same_look {
            let motion = self.motion(&table, room);
            let geometry = Geometry::new(table.layout, &now, room);
            self.lay_out(geometry, motion, has_moved, faces);
        }
        let was = self.table.take().map(|was| was.piles).unwrap_or_default();
        self.cards.mark(&was, &table.piles, &self.geometry, kit);
        self.table = Some(table);
        self.are_piles_behind = true;
        Some(Drawn { has_moved })
    }

    fn lay_out(&mut self, geometry: Geometry, motion: Motion, has_moved: bool, faces: &Faces) {
        let has_big_index = geometry.is_narrow || geometry.room.large_print;
        self.root.set_flag("data-big-index", has_big_index);
        if geometry.card_width != self.geometry.card_width {
            let pixels = |length| format!("{length}px");
            self.root
                .set_style("--card-width", &pixels(geometry.card_width));
            self.root
                .set_style("--card-height", &pixels(geometry.card_height));
        }
        let plan = Plan::new(&self.geometry, &geometry, motion);
        self.cards.put_on(faces, geometry.is_narrow);
        if motion == Motion::None {
            self.cards.stop();
        }
        self.cards.lay(&plan.cards, has_moved, faces);
        if let Some(from) = plan.redeal
            && let Some(stock) = self.element_at(Spot::whole(Pile::Stock))
        {
            motion::glide(&stock, from, Point::default(), self.cards.speed);
        }
        self.geometry = geometry;
    }

    /// Brings the piles' places and the cards' boxes up to date. Says whether they were behind.
    pub fn draw_piles(&mut self, kit: Kit) -> bool {
        let were_behind = std::mem::take(&mut self.are_piles_behind);
        if were_behind && let Some(table) = &self.table {
            self.root.set("aria-label", &kit.plain(&table.name));
            self.piles.patch(piles::all(table, &self.geometry, kit));
            self.cards.fit_boxes();
        }
        were_behind
    }
}
