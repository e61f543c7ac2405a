//! The cards that a sentence names can be found. Pointing at one, or tapping it,
//! lights it wherever it is shown, and a strip scrolls to a card that is named.

use web_sys::Event;

use crate::dom::El;

#[derive(Default)]
pub struct Mentions {
    pointed: Option<El>,
    lit: Vec<El>,
    revealed: Option<El>,
}

/// Unlike `scrollIntoView`, this never moves the window.
fn scroll_strip_to(chip: &El) {
    if let Some(strip) = chip.offset_parent() {
        let above = (strip.client_height() - chip.offset_height()) / 2;
        strip.set_scroll_top(chip.offset_top() - above);
    }
}

impl Mentions {
    pub fn follow(&mut self, event: &Event) {
        self.pointed = El::around(event, "[data-mention]");
        self.refresh();
        if let Some(chip) = self.lit.iter().find(|lit| lit.has_attribute("data-seen")) {
            scroll_strip_to(chip);
        }
    }

    /// Only a change scrolls, so that the player can look along the strip in peace.
    pub fn reveal_in_strip(&mut self) {
        let marked = El::root().find(".open-cards .marked");
        if marked != self.revealed
            && let Some(chip) = &marked
        {
            scroll_strip_to(chip);
        }
        self.revealed = marked;
    }

    /// The sentence or the table may have changed under a pointer that has not moved.
    pub fn refresh(&mut self) {
        for element in self.lit.drain(..) {
            element.set_flag("data-lit", false);
        }
        if let Some(mention) = &self.pointed
            && mention.is_connected()
            && let Some(card) = mention.get_attribute("data-mention")
        {
            self.lit = El::root().find_all(&format!("[data-card='{card}'], [data-seen='{card}']"));
            self.lit.push(mention.clone());
        }
        for element in &self.lit {
            element.set_flag("data-lit", true);
        }
    }
}
