//! The piles' areas, captions and empty slots.

use crate::view::{El, div};
use fairdeal_draw::{Table, foundation_mark};
use fairdeal_engine::{Pile, Position};
use fairdeal_player::words;

use super::Board;

pub struct PileNodes {
    pub pile: Pile,
    pub root: El,
    caption: El,
    /// The outline of an empty pile, or the back of the stock.
    pub slot: El,
}

impl PileNodes {
    fn new(pile: Pile, position: &Position) -> PileNodes {
        let (root, caption, slot) = (div("pile"), div("caption"), div("slot"));
        root.set("data-pile", &pile.to_string());
        root.set("role", "group");
        caption.set("aria-hidden", "true");
        if let Pile::Foundation(suit) = pile {
            slot.set_inner_html(&foundation_mark(position.base(), suit));
        }
        _ = root.append_with_node_2(&caption, &slot);
        PileNodes {
            pile,
            root,
            caption,
            slot,
        }
    }

    fn describe(&self, position: &Position) {
        let (pile, size) = (self.pile, position.cards(self.pile).len());
        let caption = match pile {
            Pile::Column(_) => pile.to_string(),
            Pile::Foundation(_) => String::new(),
            _ => format!("{} {size}", words::title(pile)),
        };
        self.caption.set_text(&caption);
        let slot_name = match (pile, size) {
            (Pile::Stock, 0) if !position.waste().is_empty() => "Turn the waste over".into(),
            (Pile::Stock, 1..) => "Draw from the stock".into(),
            (_, 0) => format!("Empty {}", pile.name().trim_start_matches("the ")),
            _ => String::new(),
        };
        self.slot.expose(&slot_name);
        self.root
            .set("aria-label", &words::pile_label(position, pile));
        let face_down = matches!((pile, size), (Pile::Stock, 1..) | (Pile::Reserve, 2..));
        self.slot.set_class("back", face_down);
        self.slot.set_class(
            "redeal",
            pile == Pile::Stock && size == 0 && !position.waste().is_empty(),
        );
    }
}

impl Board {
    pub(super) fn nodes(&self, pile: Pile) -> Option<&PileNodes> {
        self.piles.iter().find(|nodes| nodes.pile == pile)
    }

    pub(super) fn draw_piles(&mut self, before: &Position, was: &Table) {
        let kind = |position: &Position| (position.rules().layout(), position.base());
        let afresh = self.piles.is_empty() || kind(before) != kind(&self.position);
        if afresh {
            self.root.set_inner_html("");
            self.cards = [const { None }; 52];
            let areas = self.table.areas.iter();
            self.piles = areas
                .map(|area| PileNodes::new(area.pile, &self.position))
                .collect();
            for nodes in &self.piles {
                _ = self.root.append_child(&nodes.root);
            }
        }
        for (nodes, area) in self.piles.iter().zip(&self.table.areas) {
            // What the stock and the reserve hold is not in their areas.
            let is_open = !matches!(area.pile, Pile::Stock | Pile::Reserve);
            if is_open && !afresh && was.area(area.pile) == Some(area) {
                continue;
            }
            nodes.root.set_pixels("left", area.rect.x);
            nodes.root.set_pixels("top", area.rect.y);
            nodes.root.set_pixels("height", area.rect.height);
            nodes.describe(&self.position);
        }
    }
}
