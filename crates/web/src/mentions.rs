//! Pointing at a card in a sentence, or tapping it, lights that card wherever it is shown.

use web_sys::Event;

use crate::dom::El;

#[derive(Default)]
pub struct Mentions {
    pointed: Option<El>,
    lit: Vec<El>,
}

impl Mentions {
    pub fn follow(&mut self, event: &Event) {
        self.pointed = El::around(event, "[data-mention]");
        self.refresh();
        if let Some(chip) = self.lit.iter().find(|lit| lit.has_attribute("data-seen")) {
            chip.centre_in_scroller();
        }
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
