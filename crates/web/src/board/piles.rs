//! The piles' areas, captions and places, and the arrow over them.

use fairdeal_app::{PileScene, TableScene};
use fairdeal_engine::{Move, Pile, Rank};
use fairdeal_layout::{Area, Arrow, Geometry, Point};
use fairdeal_words::Phrase;

use super::cards::card_id;
use crate::dom::{Node, node};
use crate::kit::Kit;

/// Whether the stock's caption has room for more than its count, beside its neighbours'.
fn can_name_stock(geometry: &Geometry) -> bool {
    geometry.card_width >= if geometry.room.is_upright { 46 } else { 56 }
}

pub fn all(table: &TableScene, geometry: &Geometry, kit: Kit) -> Node {
    let areas = table.piles.iter().zip(&geometry.areas);
    let piles = areas.map(|(scene, area)| pile(scene, area, geometry, table.base, kit));
    let arrow = table.arrow.and_then(|mv| arrow(mv, geometry));
    node("div").children(piles.chain(arrow).collect())
}

fn arrow(mv: Move, geometry: &Geometry) -> Option<Node> {
    let arrow = match mv {
        Move::Draw => Arrow::of_draw(geometry),
        Move::ToFoundation(card) => Arrow::of_card(geometry, card, Pile::Foundation(card.suit())),
        Move::ToColumn(card, column) => Arrow::of_card(geometry, card, Pile::Column(column)),
    };
    let corners = arrow?.outline().map(|Point { x, y }| format!("{x},{y}"));
    let points = corners.join(" ");
    let svg = format!(r#"<svg aria-hidden="true"><polygon points="{points}"/></svg>"#);
    let name = mv.to_string();
    Some(node("div").key(&name).attr("data-arrow", &name).markup(svg))
}

/// The outline of an empty pile, or the backs of its face-down cards.
fn place(pile: &PileScene, base: Rank, kit: Kit) -> Node {
    let mut place = node("div").classes(&[
        ("place", true),
        ("back", pile.face_down > 0 && pile.pile != Pile::Waste),
        ("turn-over", pile.can_turn_over),
    ]);
    if !pile.place_name.is_empty() {
        place = place
            .attr("role", "button")
            .attr("tabindex", "-1")
            .attr("aria-label", &kit.plain(&pile.place_name));
    }
    if let Pile::Foundation(suit) = pile.pile
        && pile.cards.is_empty()
    {
        place = place.markup(kit.faces.foundation_mark(base, suit));
    }
    place
}

fn pile(pile: &PileScene, area: &Area, geometry: &Geometry, base: Rank, kit: Kit) -> Node {
    let name = pile.pile.to_string();
    let style = format!(
        "left:{}px;top:{}px;width:{}px;height:{}px",
        area.rect.x, area.rect.y, area.rect.width, area.rect.height
    );
    // The cards are in a layer of their own, but a screen reader finds them in their piles.
    let owned: Vec<String> = area.on_show().map(|placed| card_id(placed.card)).collect();
    let unspoken = |tag, text: &Phrase| node(tag).flag("aria-hidden", true).text(&kit.plain(text));
    let mut caption = pile.caption.clone();
    if pile.pile == Pile::Stock && !can_name_stock(geometry) {
        caption = Phrase::verbatim(pile.face_down.to_string());
    }
    let mut drawn = node("div")
        .key(&name)
        .attr("data-pile", &name)
        .classes(&[
            ("pile", true),
            ("thick", pile.face_down > 0),
            ("target", pile.is_target),
            ("hinted", pile.is_hinted),
            (pile.worth.map_or("", Into::into), pile.worth.is_some()),
        ])
        .attr("style", &style)
        .attr("role", "group")
        .attr("aria-label", &kit.plain(&pile.name))
        .attr("aria-owns", &owned.join(" "))
        .child(place(pile, base, kit))
        .child(unspoken("span", &caption));
    if !pile.badge.is_empty() {
        drawn = drawn.child(unspoken("b", &pile.badge));
    }
    drawn
}
