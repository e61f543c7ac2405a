//! Long lists, and the second press that anything irreversible takes.

use fairdeal_player::{Outcome, SavedAttempt};
use fairdeal_words::{Phrase, names, say};

use crate::intent::{DialogIntent, Intent, Removal};
use crate::messages::{figures, titles};
use crate::scene::widget::*;
use crate::services::Services;

const FIRST_PAGE: usize = 8;
const LATER_PAGES: usize = 50;

#[derive(Default)]
pub struct Listing {
    /// How many more pages have been asked for.
    pages: usize,
    confirming: Option<Removal>,
}

/// The labels of a button that removes something, before and after it has asked.
pub struct Labels {
    pub ask: Phrase,
    pub confirm: Phrase,
}

impl Listing {
    /// Gives the removal that the player has now confirmed, if they have.
    pub fn update(&mut self, intent: &DialogIntent) -> Option<Removal> {
        match *intent {
            DialogIntent::ShowMore => self.pages += 1,
            DialogIntent::Confirm(removal) => self.confirming = removal,
            // Only what has just been asked about is removed.
            DialogIntent::Remove(removal) => return self.confirming.take_if(|r| *r == removal),
            _ => {}
        }
        None
    }

    pub fn is_confirming(&self, removal: Removal) -> bool {
        self.confirming == Some(removal)
    }

    /// As many of `rows` as have been asked for.
    pub fn page(&self, if_empty: Phrase, rows: &mut dyn Iterator<Item = Widget>) -> Widget {
        let shown = rows.take(FIRST_PAGE + self.pages * LATER_PAGES);
        let list = Widget::bare(Kind::List).style("list").with_all(shown);
        if list.children.is_empty() {
            return group("flow").with(aside(if_empty));
        }
        let more = button(say!(show_more), DialogIntent::ShowMore);
        group("flow")
            .with(list)
            .with_if(rows.next().is_some(), more)
    }

    /// A button that asks first. Keep then takes its place, so a double click removes nothing.
    pub fn removal_buttons(&self, removal: Removal, labels: Labels, of: &Phrase) -> Vec<Widget> {
        let asks = |label, removal| {
            action(label, of, DialogIntent::Confirm(removal))
                .key("ask")
                .style("asks")
        };
        if !self.is_confirming(removal) {
            return vec![asks(labels.ask, Some(removal))];
        }
        let confirm = action(labels.confirm, of, DialogIntent::Remove(removal));
        vec![confirm.style("danger"), asks(say!(keep), None)]
    }
}

pub fn row(title: &Phrase, detail: Phrase) -> Widget {
    Widget::bare(Kind::Item).with(text(title.clone()).detail(detail))
}

/// A button whose name says which row it is in, for someone who cannot see that.
pub fn action(label: Phrase, of: &Phrase, intent: impl Into<Intent>) -> Widget {
    let name = say!(action_on_row, action = label.clone(), row = of.clone());
    button(label, intent).named(name)
}

pub fn attempt_title(saved: &SavedAttempt) -> Phrase {
    titles::game_and_deal(saved.origin, saved.rules())
}

pub fn attempt_row(saved: &SavedAttempt, services: &Services) -> Widget {
    let outcome = match saved.outcome() {
        Outcome::Unfinished => say!(attempt_unfinished),
        Outcome::Ended => say!(attempt_ended),
        Outcome::Won => say!(attempt_won),
        Outcome::SharedWin => say!(attempt_shared),
    };
    let date = names::short_date(services.clock.date_at(saved.touched));
    let detail = Phrase::facts([outcome, figures::moves(saved.cursor), date]);
    row(&attempt_title(saved), detail)
}
