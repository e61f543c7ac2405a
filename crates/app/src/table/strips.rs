//! Face-down cards, laid out in rows of small faces.

use fairdeal_engine::{Card, Knowledge, Layout, Position};
use fairdeal_words::{Phrase, names, say};

use crate::scene::widget::*;

/// A card's index as a small picture, or as a button.
pub fn chip(kind: Kind, card: Card) -> Widget {
    Widget::new(kind, names::rank_mark(card.rank()))
        .icon(Icon::Suit(card.suit()))
        .named(names::card(card))
        .style("chip")
}

pub fn unseen_chip(kind: Kind) -> Widget {
    Widget::new(kind, say!(unseen_chip))
        .named(say!(unseen_card))
        .style("chip unseen-card")
}

struct Painter<'a> {
    /// With `None`, every card is shown.
    knowledge: Option<Knowledge>,
    marks: &'a [Card],
}

impl Painter<'_> {
    fn knows(&self, card: Card) -> bool {
        self.knowledge.is_none_or(|known| known.has_seen(card))
    }

    fn chip(&self, kind: Kind, card: Card, is_reached: bool) -> Widget {
        if !self.knows(card) {
            return unseen_chip(Kind::Picture);
        }
        let style = match (is_reached, self.marks.contains(&card)) {
            (true, true) => "chip reached marked",
            (true, false) => "chip reached",
            (false, true) => "chip marked",
            (false, false) => "chip",
        };
        let chip = chip(kind, card).style(style);
        if is_reached {
            return chip.named(say!(reached_card, card));
        }
        chip
    }

    /// Cards in the order drawn, in packets of `draw`. A draw reaches the last of each packet.
    fn talon(&self, name: Phrase, cards: &[Card], draw: usize, kind: fn(Card) -> Kind) -> Widget {
        let mut packets = group("packets");
        for packet in cards.chunks(draw) {
            let mut chips = group(if draw == 3 { "packet three" } else { "packet" });
            for &card in packet {
                let is_reached = draw > 1 && packet.last() == Some(&card);
                chips.add(self.chip(kind(card), card, is_reached));
            }
            packets.add(chips);
        }
        group("strip")
            .named(name.clone())
            .with(aside(name))
            .with(packets)
    }
}

fn next_first(pile: &[Card]) -> Vec<Card> {
    pile.iter().rev().copied().collect()
}

/// What is left of this pass, and the whole of the next.
fn passes(position: &Position, painter: &Painter) -> Vec<Widget> {
    let draw = position.rules().draw();
    let stock = next_first(position.stock());
    let comes_round = !position.waste().is_empty() && position.redeals_left() != Some(0);
    let mut strips = Vec::new();
    if !stock.is_empty() {
        // A card that is in both strips has its hook in the next pass, which has them all.
        let kind = if comes_round {
            |_| Kind::Picture
        } else {
            Kind::SeenCard
        };
        strips.push(painter.talon(say!(pile_stock), &stock, draw, kind));
    }
    if comes_round {
        let next_pass = [position.waste(), &stock].concat();
        strips.push(painter.talon(say!(next_pass), &next_pass, draw, Kind::SeenCard));
    }
    strips
}

fn shelf(name: Phrase, strips: Vec<Widget>) -> Widget {
    let has_cards = !strips.is_empty();
    let shelf = Widget::bare(Kind::Scroller).named(name).style("open-cards");
    shelf
        .with_all(strips)
        .with_if(has_cards, aside(say!(about_strips)))
}

/// Every card that is face down, for an exercise or an analysis in which nothing is a guess.
pub fn all_face_down(position: &Position, marks: &[Card]) -> Option<Widget> {
    let knowledge = None;
    let painter = Painter { knowledge, marks };
    let mut strips = Vec::new();
    if position.reserve().len() > 1 && !position.rules().open_reserve() {
        let reserve = next_first(position.reserve());
        strips.push(painter.talon(say!(pile_reserve), &reserve, 1, |_| Kind::Picture));
    }
    strips.extend(passes(position, &painter));
    if strips.is_empty() {
        return None;
    }
    Some(shelf(say!(face_down_cards), strips))
}

/// The stock, as far as the player has seen it. It stays when empty, so that the piles do not move.
pub fn seen_stock(position: &Position, knowledge: Knowledge, marks: &[Card]) -> Option<Widget> {
    if position.rules().layout() != Layout::Canfield {
        return None;
    }
    let knowledge = Some(knowledge);
    let strips = passes(position, &Painter { knowledge, marks });
    Some(shelf(say!(seen_stock), strips))
}
