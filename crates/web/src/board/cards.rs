//! Gives each face-up card an element. A face-down card has none in the page.

use fairdeal_app::{CardScene, PileScene};
use fairdeal_engine::{Card, Pile};
use fairdeal_layout::{Geometry, Laying, Placed, Point};
use fairdeal_player::Speed;
use fairdeal_words::{names, say};
use web_sys::Animation;

use super::motion;
use crate::dom::{El, Node, node};
use crate::faces::{Artwork, Faces, suit_class};
use crate::kit::Kit;

const PREPARED_AT_ONCE: usize = 16;

pub fn card_id(card: Card) -> String {
    format!("card-{card}")
}

struct CardNode {
    element: El,
    /// All that is seen of it, with its face inside.
    paper: El,
    attributes: Node,
    /// How it lies, while it is in the page.
    laid: Option<Laying>,
    /// The size that its box has been given.
    size: Point,
    /// How far a drag has taken it from its place.
    carried: Option<Point>,
    /// Kept here, since asking the browser for them would force a restyle.
    animations: Vec<Animation>,
}

impl CardNode {
    fn new(face: &str) -> CardNode {
        let (element, paper) = (El::new("div"), El::new("div"));
        paper.set("class", "paper");
        paper.set_inner_html(face);
        element.add(&paper);
        CardNode {
            attributes: node("div").adopting(&element),
            element,
            paper,
            laid: None,
            size: Point::default(),
            carried: None,
            animations: Vec::new(),
        }
    }

    fn stop(&mut self) {
        for animation in self.animations.drain(..) {
            animation.cancel();
        }
    }

    fn carry(&mut self, by: Option<Point>) {
        if self.carried == by {
            return;
        }
        if self.carried.is_some() != by.is_some() {
            self.element.set_flag("data-dragged", by.is_some());
            self.stop();
        }
        let offset = by.map(|Point { x, y }| format!("{x}px {y}px"));
        self.element
            .set_style("translate", &offset.unwrap_or_default());
        self.carried = by;
    }

    fn lay(&mut self, layer: &El, laying: Laying, has_moved: bool, speed: Speed) {
        let before = self.laid.replace(laying);
        if before.is_none_or(|before| before.at != laying.at) {
            self.element
                .set_style("transform", &motion::translation(laying.at));
        }
        if before.is_none_or(|before| before.layer != laying.layer) {
            self.element.set_style("z-index", &laying.layer.to_string());
        }
        if before.is_none() {
            self.fit_box();
            layer.add(&self.element);
        }
        let carried = self.carried.unwrap_or_default();
        if has_moved {
            self.carry(None);
        }
        if let Some(mut flight) = laying.flight {
            flight.from = flight.from + carried;
            self.stop();
            self.animations = motion::fly(&self.element, flight, laying.at, speed);
        }
    }

    /// VoiceOver presses the centre of an element, so that must not lie under another card.
    fn fit_box(&mut self) {
        if let Some(Laying { bare, .. }) = self.laid
            && bare != self.size
        {
            self.element.set_style("width", &format!("{}px", bare.x));
            self.element.set_style("height", &format!("{}px", bare.y));
            self.size = bare;
        }
    }

    fn take_away(&mut self) {
        if self.laid.take().is_some() {
            self.carry(None);
            self.stop();
            self.element.remove();
        }
    }
}

pub struct Cards {
    pub layer: El,
    pub speed: Speed,
    nodes: [Option<CardNode>; 52],
    /// The faces that the elements have.
    artwork: Option<Artwork>,
    is_narrow: bool,
}

fn slot(card: Card) -> usize {
    usize::from(card.index())
}

impl Cards {
    pub fn new() -> Cards {
        Cards {
            layer: El::new("div"),
            speed: Speed::Normal,
            nodes: [const { None }; 52],
            artwork: None,
            is_narrow: false,
        }
    }

    fn in_page(&mut self, card: Card) -> Option<&mut CardNode> {
        self.nodes[slot(card)]
            .as_mut()
            .filter(|node| node.laid.is_some())
    }

    pub fn element(&self, card: Card) -> Option<&El> {
        let node = self.nodes[slot(card)].as_ref()?;
        node.laid.is_some().then_some(&node.element)
    }

    pub fn wear(&self, faces: &Faces) -> bool {
        self.artwork == Some(faces.artwork)
    }

    /// Changes every card's face, unless it has that one already.
    pub fn put_on(&mut self, faces: &Faces, is_narrow: bool) {
        if self.wear(faces) && self.is_narrow == is_narrow {
            return;
        }
        self.artwork = Some(faces.artwork);
        self.is_narrow = is_narrow;
        for card in Card::all() {
            if let Some(node) = &self.nodes[slot(card)] {
                node.paper.set_inner_html(&faces.face(card, is_narrow));
            }
        }
    }

    /// Makes the elements of some more cards, outside the page, so that a draw need not.
    pub fn prepare(&mut self, faces: &Faces) {
        if !self.wear(faces) {
            return;
        }
        let all = self.nodes.iter_mut().zip(Card::all());
        for (node, card) in all
            .filter(|(node, _)| node.is_none())
            .take(PREPARED_AT_ONCE)
        {
            *node = Some(CardNode::new(&faces.face(card, self.is_narrow)));
        }
    }

    /// Puts these cards in their places, and takes the others out of the page.
    pub fn lay(&mut self, plan: &[Laying], has_moved: bool, faces: &Faces) {
        let mut is_laid = [false; 52];
        for &laying in plan {
            let make = || CardNode::new(&faces.face(laying.card, self.is_narrow));
            let node = self.nodes[slot(laying.card)].get_or_insert_with(make);
            node.lay(&self.layer, laying, has_moved, self.speed);
            is_laid[slot(laying.card)] = true;
        }
        for (node, is_laid) in self.nodes.iter_mut().zip(is_laid) {
            if !is_laid && let Some(node) = node {
                node.take_away();
            }
        }
    }

    /// Makes each card's box as much of it as can be seen. That changes nothing on screen.
    pub fn fit_boxes(&mut self) {
        for node in self.nodes.iter_mut().flatten() {
            node.fit_box();
        }
    }

    /// Ends every flight.
    pub fn stop(&mut self) {
        for node in self.nodes.iter_mut().flatten() {
            node.stop();
        }
    }

    pub fn is_any_carried(&self) -> bool {
        self.nodes
            .iter()
            .flatten()
            .any(|node| node.carried.is_some())
    }

    /// Shows a card this far from its place.
    pub fn carry(&mut self, card: Card, by: Point) {
        if let Some(node) = self.in_page(card) {
            node.carry(Some(by));
        }
    }

    /// Sends every carried card home.
    pub fn put_back(&mut self, may_animate: bool) {
        for node in self.nodes.iter_mut().flatten() {
            let (Some(by), Some(laid)) = (node.carried, node.laid) else {
                continue;
            };
            node.carry(None);
            if may_animate {
                node.animations = motion::glide(&node.element, laid.at + by, laid.at, self.speed);
            }
        }
    }

    /// Gives each card its hooks, its name and its highlights. `were` are the piles as last marked.
    pub fn mark(&mut self, were: &[PileScene], piles: &[PileScene], geometry: &Geometry, kit: Kit) {
        for (pile, area) in piles.iter().zip(&geometry.areas) {
            let was = were.iter().find(|was| was.pile == pile.pile);
            let was: &[CardScene] = was.map_or(&[], |was| &was.cards);
            if was == pile.cards {
                continue;
            }
            let is_column = matches!(pile.pile, Pile::Column(_));
            for (shown, placed) in pile.cards.iter().zip(&area.cards) {
                let is_under = placed.depth + 1 < pile.cards.len();
                let was_under = placed.depth + 1 < was.len();
                if is_column && is_under && was_under && was[placed.depth] == *shown {
                    continue;
                }
                if let Some(node) = self.in_page(shown.card) {
                    node.attributes
                        .patch(attributes(shown, placed, is_under, kit));
                }
            }
        }
    }
}

fn attributes(shown: &CardScene, placed: &Placed, is_under: bool, kit: Kit) -> Node {
    let card = node("div").classes(&[
        ("card", true),
        (suit_class(shown.card.suit()), true),
        (
            "under",
            is_under && matches!(placed.pile, Pile::Column(_) | Pile::Reserve),
        ),
        ("fanned", is_under && placed.pile == Pile::Waste),
        ("hinted", shown.is_hinted),
        ("marked", shown.is_marked && !placed.covered),
        (shown.worth.map_or("", Into::into), shown.worth.is_some()),
    ]);
    if placed.covered {
        return card.flag("aria-hidden", true);
    }
    // A phone's screen reader may not say which group a button is in.
    let pile = names::pile(placed.pile);
    let name = say!(card_in_pile, card = shown.card, pile);
    card.attr("id", &card_id(shown.card))
        .attr("data-card", &shown.card.to_string())
        .attr("data-in", &placed.pile.to_string())
        .attr("role", "button")
        .attr("tabindex", "-1")
        .attr("aria-label", &kit.plain(&name))
        .attr("aria-description", &kit.plain(&shown.description))
        .flag("aria-pressed", shown.is_selected)
}
