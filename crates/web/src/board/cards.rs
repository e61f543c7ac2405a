//! Gives each face-up card an element. A face-down card has none in the page.

use fairdeal_app::{Table, card_name};
use fairdeal_draw::{Geometry, Heap, Placed, Point, Rect};
use fairdeal_engine::{Card, Pile};

use super::Board;
use super::motion::{self, Motion};
use super::piles::classes;
use crate::deck::{Faces, suit_class};
use crate::dom::{El, Node, node};

/// Cards that have just arrived stack above all others, so that they fly over them.
const ARRIVED: usize = 100;
const PREPARED_AT_ONCE: usize = 16;

pub struct CardNode {
    pub element: El,
    attributes: Node,
    /// How far a drag has taken it from its place.
    pub dragged: Option<Point>,
    /// Its place and its layer, while it is in the page.
    laid: Option<(Point, usize)>,
    /// Whether it has arrived in its pile since the move before.
    is_new: bool,
}

pub fn card_id(card: Card) -> String {
    format!("card-{card}")
}

fn corner(rect: Rect) -> Point {
    (rect.x, rect.y)
}

impl CardNode {
    fn new(face: &str) -> CardNode {
        let element = El::new("div");
        element.set_inner_html(face);
        CardNode {
            attributes: node("div").adopting(&element),
            element,
            dragged: None,
            laid: None,
            is_new: false,
        }
    }

    fn lay(&mut self, layer: &El, (x, y): Point, height: usize) {
        let before = self.laid.replace(((x, y), height));
        if before.map(|laid| laid.0) != Some((x, y)) {
            self.element
                .set_style("transform", &format!("translate({x}px,{y}px)"));
        }
        if before.map(|laid| laid.1) != Some(height) {
            self.element.set_style("z-index", &height.to_string());
        }
        if before.is_none() {
            layer.append(&self.element);
        }
    }

    pub fn drag(&mut self, by: Option<Point>) {
        if self.dragged.is_some() != by.is_some() {
            self.element.set_flag("data-dragged", by.is_some());
            motion::stop(&self.element);
        }
        let offset = by.map_or(String::new(), |(x, y)| format!("{x}px {y}px"));
        self.element.set_style("translate", &offset);
        self.dragged = by;
    }
}

/// The pile that a card which had no element has come out of, if it was face down there.
fn turned_from(pile: Pile, before: &[Heap], now: &[Heap]) -> Option<Pile> {
    let size = |heaps: &[Heap], pile| {
        heaps
            .iter()
            .find(|heap| heap.pile == pile)
            .map(|heap| heap.face_down)
    };
    let source = if pile == Pile::Reserve {
        pile
    } else {
        Pile::Stock
    };
    (size(now, source) < size(before, source)).then_some(source)
}

impl Board {
    pub(super) fn card_node(&self, card: Card) -> Option<&CardNode> {
        (self.cards[usize::from(card.index())].as_ref()).filter(|node| node.laid.is_some())
    }

    /// Puts every card in its place at once. Those that have moved then only seem to travel.
    pub(super) fn lay_cards(
        &mut self,
        heaps: &[Heap],
        was: &Geometry,
        motion: Motion,
        faces: &Faces,
        is_new_face: bool,
    ) {
        let is_narrow = self.geometry.is_narrow;
        for (slot, card) in self.cards.iter().zip(Card::all()).filter(|_| is_new_face) {
            slot.iter()
                .for_each(|node| node.element.set_inner_html(&faces.face(card, is_narrow)));
        }
        let has_moved = heaps != self.heaps;
        let foundations = |geometry: &Geometry| -> Vec<usize> {
            let areas = geometry
                .areas
                .iter()
                .filter(|area| matches!(area.pile, Pile::Foundation(_)));
            areas.map(|area| area.cards.len()).collect()
        };
        let (were_up, are_up) = (foundations(was), foundations(&self.geometry));
        let is_finish = are_up.iter().sum::<usize>() > were_up.iter().sum::<usize>() + 1;
        let lowest = were_up.into_iter().min().unwrap_or(0);
        let mut is_laid = [false; 52];
        for (slot, area) in self.geometry.areas.iter().enumerate() {
            let (hidden, is_foundation) = (
                area.cards.iter().filter(|placed| placed.covered).count(),
                matches!(area.pile, Pile::Foundation(_)),
            );
            let was_pile = |placed: &Placed| was.find(placed.card).map(|found| found.0);
            let stayed = area
                .cards
                .iter()
                .filter(|placed| was_pile(placed) == Some(area.pile))
                .count();
            for (index, placed) in area.cards.iter().enumerate() {
                let (before, to) = (was.find(placed.card), corner(placed.rect));
                let has_arrived = was_pile(placed) != Some(area.pile);
                let was_on_show = before.is_some_and(|(_, was)| !was.covered);
                let flies =
                    motion == Motion::Glide && (was_on_show || (has_arrived && is_foundation));
                // A covered card is needed only to be seen under a lifted one, or in flight.
                if index + 1 < hidden && !flies {
                    continue;
                }
                let card = usize::from(placed.card.index());
                let node = self.cards[card]
                    .get_or_insert_with(|| CardNode::new(&faces.face(placed.card, is_narrow)));
                let (drag_x, drag_y) = node.dragged.unwrap_or_default();
                if node.dragged.is_some() && has_moved {
                    node.drag(None);
                }
                if has_moved {
                    node.is_new = has_arrived && index >= stayed && motion == Motion::Glide;
                }
                let old_height = node.laid.map_or(0, |laid| laid.1 % ARRIVED);
                node.lay(
                    &self.layer,
                    to,
                    index + 1 + usize::from(node.is_new) * ARRIVED,
                );
                is_laid[card] = true;

                let source =
                    turned_from(area.pile, &self.heaps, heaps).filter(|_| before.is_none());
                let from = match (before, source) {
                    (Some((_, was)), _) => Some((was.rect.x + drag_x, was.rect.y + drag_y)),
                    (None, Some(Pile::Stock)) => {
                        was.area(Pile::Stock).map(|area| corner(area.rect))
                    }
                    (None, source) => source.map(|_| to),
                };
                match (motion, from) {
                    (Motion::Deal, _) => {
                        let dealer = self
                            .geometry
                            .area(Pile::Stock)
                            .map(|area| corner(area.rect));
                        let dealer = dealer.unwrap_or((self.room.width / 2, self.room.height));
                        motion::deal(&node.element, dealer, to, index * 8 + slot);
                    }
                    (Motion::Glide, Some(from)) if is_finish && has_arrived && is_foundation => {
                        let turn = index.saturating_sub(lowest) * 4 + slot;
                        motion::go_up(
                            &node.element,
                            (from, to),
                            turn,
                            old_height,
                            source.is_some(),
                        );
                    }
                    (Motion::Glide, Some(from)) if source.is_some() => {
                        motion::turn(&node.element, from, to, index.saturating_sub(stayed));
                    }
                    (Motion::Glide, Some(from))
                        if from != to && (has_arrived || !placed.covered) =>
                    {
                        motion::glide(&node.element, from, to)
                    }
                    (Motion::Glide, _) => {}
                    (Motion::None, _) => motion::stop(&node.element),
                }
            }
        }
        for (node, _) in self
            .cards
            .iter_mut()
            .zip(is_laid)
            .filter(|(_, is_laid)| !is_laid)
        {
            if let Some(node) = node.as_mut().filter(|node| node.laid.is_some()) {
                node.drag(None);
                node.element.remove();
                node.laid = None;
            }
        }
        self.show_redeal(heaps, motion);
    }

    /// Makes the elements of some more cards, outside the page, so that a draw need not.
    pub(super) fn prepare_cards(&mut self, faces: &Faces) {
        let missing = (self.cards.iter_mut().zip(Card::all())).filter(|(node, _)| node.is_none());
        for (node, card) in missing.take(PREPARED_AT_ONCE) {
            *node = Some(CardNode::new(&faces.face(card, self.geometry.is_narrow)));
        }
    }

    /// The waste, turned over, is seen to go back to the stock.
    fn show_redeal(&self, heaps: &[Heap], motion: Motion) {
        let is_empty = |heaps: &[Heap], pile| {
            (heaps.iter()).any(|heap| heap.pile == pile && heap.cards.len() + heap.face_down == 0)
        };
        let is_redeal = is_empty(&self.heaps, Pile::Stock) && !is_empty(heaps, Pile::Stock);
        let x = |pile| self.geometry.area(pile).map_or(0, |area| area.rect.x);
        if let Some(stock) = (is_redeal && motion == Motion::Glide)
            .then(|| self.place_element(Pile::Stock))
            .flatten()
        {
            motion::glide(&stock, (x(Pile::Waste) - x(Pile::Stock), 0), (0, 0));
        }
    }

    /// Gives each card its hooks, its name and its highlights.
    pub(super) fn mark_cards(&mut self, table: &Table) {
        let drawn = self.table.as_ref().map_or(&[][..], |table| &table.piles);
        for (slot, (pile, area)) in table.piles.iter().zip(&self.geometry.areas).enumerate() {
            let was = drawn.get(slot).filter(|was| was.pile == pile.pile);
            let was = was.map_or(&[][..], |was| &was.cards);
            if was == pile.cards {
                continue;
            }
            let (is_column, top) = (matches!(pile.pile, Pile::Column(_)), pile.cards.len());
            for ((shown, placed), number) in pile.cards.iter().zip(&area.cards).zip(1..) {
                let is_as_it_was =
                    is_column && number < top.min(was.len()) && was[number - 1] == *shown;
                let node_for_it = self.cards[usize::from(shown.card.index())].as_mut();
                let Some(card) = node_for_it.filter(|card| card.laid.is_some() && !is_as_it_was)
                else {
                    continue;
                };
                let class = [
                    ("card", true),
                    (suit_class(shown.card.suit()), true),
                    ("under", is_column && number < top),
                    ("fanned", pile.pile == Pile::Waste && number < top),
                    ("hinted", shown.is_hinted),
                    ("marked", shown.is_marked),
                ];
                let mut attributes = node("div").class(&classes(&class, shown.worth));
                attributes = match placed.covered {
                    true => attributes.attr("aria-hidden", "true"),
                    false => (attributes.attr("id", &card_id(shown.card)))
                        .attr("data-card", &shown.card.to_string())
                        .attr("data-in", &pile.pile.to_string())
                        .attr("role", "button")
                        .attr("tabindex", "-1")
                        .attr("aria-label", &card_name(shown.card))
                        .attr("aria-description", &shown.description)
                        .attr("aria-pressed", if shown.is_selected { "true" } else { "" }),
                };
                card.attributes.patch(attributes);
            }
        }
    }
}
