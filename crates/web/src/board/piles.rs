//! The piles' areas, captions and places.

use fairdeal_app::{Outlook, PileScene};
use fairdeal_draw::Area;
use fairdeal_engine::{Pile, Rank};

use super::Board;
use super::cards::card_id;
use crate::deck::Faces;
use crate::dom::{Node, node};

/// The classes that are on, as one attribute.
pub fn classes(classes: &[(&str, bool)], worth: Option<Outlook>) -> String {
    let mut text = String::new();
    for (class, _) in classes.iter().filter(|(_, is_on)| *is_on) {
        text = text + class + " ";
    }
    text + worth.map_or("", Outlook::id)
}

/// The outline of an empty pile, or the backs of its face-down cards.
fn place(pile: &PileScene, base: Rank, faces: &Faces) -> Node {
    let has_backs = pile.face_down > 0 && pile.pile != Pile::Waste;
    let class = [
        ("place", true),
        ("back", has_backs),
        ("turn-over", pile.can_turn_over),
    ];
    let mut place = node("div").class(&classes(&class, None));
    if !pile.place_name.is_empty() {
        place = place
            .attr("role", "button")
            .attr("tabindex", "-1")
            .attr("aria-label", &pile.place_name);
    }
    match pile.pile {
        Pile::Foundation(suit) if pile.cards.is_empty() => {
            place.markup(faces.foundation_mark(base, suit))
        }
        _ => place,
    }
}

fn pile(pile: &PileScene, area: &Area, base: Rank, faces: &Faces) -> Node {
    let (rect, name) = (area.rect, pile.pile.to_string());
    let class = [
        ("pile", true),
        ("thick", pile.face_down > 0),
        ("target", pile.is_target),
        ("hinted", pile.is_hinted),
    ];
    let style = format!(
        "left:{}px;top:{}px;width:{}px;height:{}px",
        rect.x, rect.y, rect.width, rect.height
    );
    // The cards are in a layer of their own, but a screen reader finds them in their piles.
    let mut owned = String::new();
    for placed in area.cards.iter().filter(|placed| !placed.covered) {
        owned = owned + &card_id(placed.card) + " ";
    }
    let unspoken = |tag, text: &str| node(tag).attr("aria-hidden", "true").text(text);
    let mut drawn = (node("div").key(&name).attr("data-pile", &name))
        .class(&classes(&class, pile.worth))
        .attr("style", &style)
        .attr("role", "group")
        .attr("aria-label", &pile.name)
        .attr("aria-owns", &owned)
        .child(place(pile, base, faces))
        .child(unspoken("span", &pile.caption));
    if !pile.badge.is_empty() {
        drawn = drawn.child(unspoken("b", &pile.badge));
    }
    drawn
}

impl Board {
    pub(super) fn draw_piles(&mut self, faces: &Faces) {
        let Some(table) = &self.table else { return };
        self.root.set("aria-label", table.name);
        let areas = table.piles.iter().zip(&self.geometry.areas);
        let piles = areas.map(|(scene, area)| pile(scene, area, table.base, faces));
        self.piles.patch(node("div").children(piles.collect()));
    }

    pub(super) fn place_element(&self, pile: Pile) -> Option<crate::dom::El> {
        let found = self
            .root
            .query_selector(&format!("[data-pile='{pile}'] .place"));
        Some(found?.into())
    }
}
