//! The dialogs.

mod daily;
mod games;
mod learn;
mod lists;
mod more;
mod settings;
mod statistics;

use crate::intent::{Intent, Panel};
use crate::model::Model;
use crate::scene::Dialog;
use crate::scene::widget::*;
use crate::words;
pub use lists::confirmed;

pub fn dialog(model: &Model, panel: Panel) -> Dialog {
    let (title, contents): (_, fn(&Model, Widget) -> Widget) = match panel {
        Panel::Games => (words::GAMES, games::panel),
        Panel::Daily => (words::DAILY_DEAL, daily::panel),
        Panel::Learn => (words::LEARN, learn::panel),
        Panel::Coach => (words::COACH, learn::coach),
        Panel::Statistics => (words::STATISTICS, statistics::panel),
        Panel::Settings => (words::SETTINGS, settings::panel),
        Panel::More => (words::MORE, more::panel),
        Panel::Share => (words::SHARE, more::share),
        Panel::Keys => (words::KEYS_TITLE, more::keys),
        Panel::Paste => (words::ANALYSIS, learn::paste),
    };
    let head = (group("heading").with(Widget::new(Kind::Heading(2), title))).with(round(
        words::CLOSE,
        Icon::Close,
        Intent::ClosePanel,
    ));
    let body = Widget::new(Kind::Scroller, "")
        .named(words::CONTENTS)
        .style("body");
    let note = model
        .dialogs
        .note
        .as_ref()
        .map(words::note)
        .unwrap_or_default();
    Dialog {
        panel,
        title,
        widgets: vec![
            head,
            contents(model, body),
            Widget::new(Kind::Status, &note).style("note"),
        ],
    }
}
