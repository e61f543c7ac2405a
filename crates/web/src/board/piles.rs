//! The piles' areas, captions and places.

use fairdeal_app::{Outlook, PileScene, Table};
use fairdeal_engine::{Pile, Rank};
use fairdeal_layout::{Area, Geometry};

use super::cards::card_id;
use crate::deck::Faces;
use crate::dom::{Node, node};

pub fn all(table: &Table, geometry: &Geometry, faces: &Faces) -> Node {
    let areas = table.piles.iter().zip(&geometry.areas);
    let piles = areas.map(|(scene, area)| pile(scene, area, table.base, faces));
    node("div").children(piles.collect())
}

/// The outline of an empty pile, or the backs of its face-down cards.
fn place(pile: &PileScene, base: Rank, faces: &Faces) -> Node {
    let mut place = node("div").classes(&[
        ("place", true),
        ("back", pile.face_down > 0 && pile.pile != Pile::Waste),
        ("turn-over", pile.can_turn_over),
    ]);
    if !pile.place_name.is_empty() {
        place = place
            .attr("role", "button")
            .attr("tabindex", "-1")
            .attr("aria-label", &pile.place_name);
    }
    if let Pile::Foundation(suit) = pile.pile
        && pile.cards.is_empty()
    {
        place = place.markup(faces.foundation_mark(base, suit));
    }
    place
}

fn pile(pile: &PileScene, area: &Area, base: Rank, faces: &Faces) -> Node {
    let name = pile.pile.to_string();
    let style = format!(
        "left:{}px;top:{}px;width:{}px;height:{}px",
        area.rect.x, area.rect.y, area.rect.width, area.rect.height
    );
    // The cards are in a layer of their own, but a screen reader finds them in their piles.
    let owned: Vec<String> = area.on_show().map(|placed| card_id(placed.card)).collect();
    let unspoken = |tag, text: &str| node(tag).flag("aria-hidden", true).text(text);
    let mut drawn = node("div")
        .key(&name)
        .attr("data-pile", &name)
        .classes(&[
            ("pile", true),
            ("thick", pile.face_down > 0),
            ("target", pile.is_target),
            ("hinted", pile.is_hinted),
            (pile.worth.map_or("", Outlook::id), pile.worth.is_some()),
        ])
        .attr("style", &style)
        .attr("role", "group")
        .attr("aria-label", &pile.name)
        .attr("aria-owns", &owned.join(" "))
        .child(place(pile, base, faces))
        .child(unspoken("span", &pile.caption));
    if !pile.badge.is_empty() {
        drawn = drawn.child(unspoken("b", &pile.badge));
    }
    drawn
}
