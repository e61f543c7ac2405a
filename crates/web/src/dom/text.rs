//! Running text, in which a card is a small face.

use fairdeal_engine::Card;
use fairdeal_words::{Phrase, Span, names};

use super::tree::{Node, node};
use crate::faces::suit_class;
use crate::kit::Kit;

/// `parent` with `phrase` in it.
pub fn prose(parent: Node, phrase: &Phrase, kit: Kit) -> Node {
    let spans = kit.words.spans(phrase);
    if let [Span::Text(text)] = &spans[..] {
        return parent.text(text);
    }
    let draw = |span: &Span| match span {
        Span::Text(text) => node("span").text(text),
        Span::Card(card) => mention(*card, kit),
    };
    parent.children(spans.iter().map(draw).collect())
}

/// The face is drawn by the styles, so the card's name is its only text: that is what is spoken,
/// copied and translated.
fn mention(card: Card, kit: Kit) -> Node {
    let face = node("i")
        .flag("aria-hidden", true)
        .attr("data-rank", &kit.plain(&names::rank_mark(card.rank())))
        .markup(kit.faces.suit_icon(card.suit()));
    let name = node("span")
        .class("unseen")
        .text(&kit.plain(&names::card(card)));
    node("span")
        .key("mention")
        .class(suit_class(card.suit()))
        .attr("data-mention", &card.to_string())
        .child(face)
        .child(name)
}
