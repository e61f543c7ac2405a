//! Highlights: the selection and where it can go, a hint, and blocked cards.

use crate::view::*;
use fairdeal_engine::{Card, Move, Pile};

use super::Board;
use crate::game::App;

pub struct Marks {
    selected: Option<Card>,
    featured: Option<Move>,
    blocked: Vec<Card>,
}

impl Marks {
    pub fn of(app: App) -> Marks {
        let advice = app.advice.get();
        let featured = match &*app.viewer.read() {
            Some(viewer) => viewer.featured_move(&app.findings.read()),
            None => advice.as_ref().and_then(|advice| advice.mv),
        };
        Marks {
            selected: app.selected.get(),
            featured,
            blocked: advice.map(|advice| advice.blocked).unwrap_or_default(),
        }
    }
}

impl Board {
    pub(super) fn mark(&self, marks: &Marks) {
        let mut moves = self.position.legal_moves();
        moves.retain(|mv| marks.selected.is_some() && mv.card() == marks.selected);
        let featured_pile = marks.featured.map(|mv| match mv {
            Move::Draw => Pile::Stock,
            _ => mv.destination(),
        });
        for (area, nodes) in self.table.areas.iter().zip(&self.piles) {
            let is_target = moves.iter().any(|mv| mv.destination() == area.pile);
            nodes.root.set_class("target", is_target);
            nodes
                .root
                .set_class("hinted", featured_pile == Some(area.pile));
            // A card carries those that lie on it.
            let (mut selected, mut hinted) = (false, false);
            for card in area.cards.iter().map(|placed| placed.card) {
                selected |= marks.selected == Some(card);
                hinted |= marks.featured.and_then(Move::card) == Some(card);
                if let Some(node) = self.card_node(card) {
                    node.mark([selected, hinted, marks.blocked.contains(&card)]);
                }
            }
        }
    }
}
