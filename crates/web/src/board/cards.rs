//! Gives each face-up card an element in its pile. Face-down cards have none.

use crate::view::{El, div};
use std::cell::Cell;

use fairdeal_draw::{Placed, Point, Table, face};
use fairdeal_engine::{Card, Pile, Position};

use super::Board;
use super::motion::{self, Motion};

/// Cards that have just arrived stack above all others, so that they fly over them.
const ARRIVED: usize = 100;

pub struct CardNode {
    pub element: El,
    /// How far a drag has taken it from its place.
    pub dragged: Option<Point>,
    /// Whether it is marked as selected, hinted and blocked.
    marked: Cell<[bool; 3]>,
    /// Where it was last drawn: its pile, its offset there, its layer, and whether it was covered.
    drawn: Option<(Pile, i32, usize, bool)>,
}

impl CardNode {
    fn new(card: Card) -> CardNode {
        let element = div(&format!("card {}", card.suit().name()));
        element.set_inner_html(&face(card));
        CardNode {
            element,
            dragged: None,
            marked: Cell::default(),
            drawn: None,
        }
    }

    fn place(&mut self, pile: Pile, placed: Placed, offset: i32, layer: usize) {
        let now = (pile, offset, layer, placed.covered);
        let before = self.drawn.replace(now);
        if before == Some(now) {
            return;
        }
        let element = &self.element;
        element.set_style("transform", &format!("translateY({offset}px)"));
        element.set_style("z-index", &layer.to_string());
        if before.is_none_or(|(was_in, .., covered)| (was_in, covered) != (pile, placed.covered)) {
            let unless_covered = |text: String| if placed.covered { String::new() } else { text };
            element.set("data-card", &unless_covered(placed.card.to_string()));
            element.set("data-in", &unless_covered(pile.to_string()));
            element.expose(&unless_covered(placed.card.name()));
        }
    }

    pub fn mark(&self, marks @ [selected, hinted, blocked]: [bool; 3]) {
        if self.marked.replace(marks) != marks {
            self.element
                .set("aria-pressed", if selected { "true" } else { "" });
            self.element.set_class("hinted", hinted);
            self.element.set_class("blocked", blocked);
        }
    }

    pub fn drag(&mut self, by: Option<Point>) {
        if self.dragged.is_some() != by.is_some() {
            self.element.set_class("dragged", by.is_some());
            motion::stop(&self.element);
        }
        let offset = by.map_or(String::new(), |(x, y)| format!("{x}px {y}px"));
        self.element.set_style("translate", &offset);
        self.dragged = by;
    }
}

/// Where a card was: on show, or face down in the pile that it has come from.
fn old_place(card: Card, before: &Position, was: &Table) -> Option<Point> {
    let rect = match was.find(card) {
        Some((_, placed)) => placed.rect,
        None => was.area(before.locate(card).0)?.rect,
    };
    Some((rect.x, rect.y))
}

impl Board {
    pub(super) fn card_node(&self, card: Card) -> Option<&CardNode> {
        self.cards[usize::from(card.index())].as_ref()
    }

    pub(super) fn draw_cards(&mut self, before: &Position, was: &Table, motion: Motion) {
        let mut old_nodes = std::mem::replace(&mut self.cards, [const { None }; 52]);
        let bulk = self.position.cards_up().saturating_sub(before.cards_up()) > 1;
        let lowest = (fairdeal_engine::Suit::ALL
            .map(|suit| before.height(suit))
            .into_iter()
            .min())
        .unwrap_or(0);
        for (slot, (area, nodes)) in self.table.areas.iter().zip(&self.piles).enumerate() {
            let mut arrived = false;
            for (index, &placed) in area.cards.iter().enumerate() {
                let card = usize::from(placed.card.index());
                let old_node = old_nodes[card].take();
                let turned_up = old_node.is_none();
                // The player may never have seen what lies under the waste's fan.
                if turned_up && placed.covered && area.pile == Pile::Waste {
                    continue;
                }
                let mut node = old_node.unwrap_or_else(|| CardNode::new(placed.card));
                let stayed = before.locate(placed.card) == self.position.locate(placed.card);
                arrived |= turned_up || !stayed;
                if arrived {
                    // Appending in order keeps the reading order of the pile.
                    _ = nodes.root.append_child(&node.element);
                }
                let layer = index + 1 + if arrived { ARRIVED } else { 0 };
                node.place(area.pile, placed, placed.rect.y - area.rect.y, layer);

                let (drag_x, drag_y) = node.dragged.unwrap_or_default();
                if node.dragged.is_some() {
                    node.drag(None);
                }
                let from = |(x, y): Point| (x + drag_x - placed.rect.x, y + drag_y - placed.rect.y);
                match (motion, old_place(placed.card, before, was).map(from)) {
                    (Motion::Deal, _) if !placed.covered => {
                        let dealer = (self.root.client_width() / 2, self.root.client_height());
                        motion::deal(&node.element, from(dealer), index * 8 + slot);
                    }
                    (Motion::Glide, Some(from)) => {
                        let flips = was.find(placed.card).is_none();
                        let queued = bulk && !stayed && matches!(area.pile, Pile::Foundation(_));
                        let turn = if queued {
                            index.saturating_sub(lowest.into()) * 4 + slot
                        } else {
                            0
                        };
                        if flips || from != (0, 0) {
                            motion::glide(&node.element, from, flips, turn);
                        }
                    }
                    _ => motion::stop(&node.element),
                }
                self.cards[card] = Some(node);
            }
        }
        for node in old_nodes.into_iter().flatten() {
            node.element.remove();
        }
    }
}
