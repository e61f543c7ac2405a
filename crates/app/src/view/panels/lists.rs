//! Long lists, and the second press that anything irreversible takes.

use fairdeal_player::SavedAttempt;

use crate::intent::{Intent, Removal};
use crate::model::Model;
use crate::scene::widget::*;
use crate::words;

const FIRST_PAGE: usize = 8;
const LATER_PAGES: usize = 50;

pub fn attempts(model: &Model) -> &[SavedAttempt] {
    model.library.attempts()
}

/// As many of `rows` as have been asked for.
pub fn paged(model: &Model, empty: &str, rows: &mut dyn Iterator<Item = Widget>) -> Widget {
    let mut list = Widget::new(Kind::List, "").style("list");
    for row in rows.take(FIRST_PAGE + model.dialogs.pages * LATER_PAGES) {
        list.add(row);
    }
    let shown = if list.children.is_empty() {
        aside(empty)
    } else {
        list
    };
    (group("flow").with(shown)).with_if(
        rows.next().is_some(),
        button(words::SHOW_MORE, Intent::ShowMore),
    )
}

pub fn row(title: &str, detail: &str) -> Widget {
    Widget::new(Kind::Item, "").with(text(title).detail(detail))
}

pub fn action(label: &str, title: &str, intent: Intent) -> Widget {
    button(label, intent).named(&words::action_on(label, title))
}

pub fn attempt_row(model: &Model, saved: &SavedAttempt) -> (Widget, String) {
    let title = words::attempt_title(saved.origin, saved.rules());
    let detail = words::attempt_detail(saved, model.now.date_at(saved.touched));
    (row(&title, &detail), title)
}

/// Adds a button that asks first. Keep then takes its place, so a double click removes nothing.
pub fn confirmed(
    model: &Model,
    row: Widget,
    removal: Removal,
    labels: (&str, &str),
    title: &str,
) -> Widget {
    if model.dialogs.confirming != Some(removal) {
        return row.with(
            action(labels.0, title, Intent::Confirm(Some(removal)))
                .key("ask")
                .style("asks"),
        );
    }
    row.with(action(labels.1, title, Intent::Remove(removal)).style("danger"))
        .with(
            action(words::KEEP, title, Intent::Confirm(None))
                .key("ask")
                .style("asks"),
        )
}
