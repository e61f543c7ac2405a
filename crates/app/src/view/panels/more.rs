//! The rest of the site, links to what is on the table, and the list of keys.

use fairdeal_player::{Address, Origin};

use crate::intent::{Intent, Panel};
use crate::model::Model;
use crate::scene::widget::*;
use crate::state::{Mode, Purpose};
use crate::words;

pub fn panel(model: &Model, body: Widget) -> Widget {
    let opener = |label, panel| button(label, Intent::Show(panel));
    let feedback = model.site.feedback.as_deref();
    let ways = group("stack")
        .with(opener(words::ALL_GAMES, Panel::Games))
        .with(opener(words::STATISTICS, Panel::Statistics))
        .with(opener(words::SHARE, Panel::Share))
        .with(button(
            words::DEMONSTRATION,
            Intent::Open(Address::Demo(model.game())),
        ))
        .with(opener(words::KEYS_TITLE, Panel::Keys))
        .with_if(
            feedback.is_some(),
            link(words::FEEDBACK, feedback.unwrap_or_default()),
        );
    body.with(ways).with(aside(words::ABOUT_SITE))
}

pub fn keys(_: &Model, body: Widget) -> Widget {
    let mut table = Widget::new(Kind::Table, "").style("keys");
    for (keys, does) in words::KEYS {
        let row = Widget::new(Kind::Row, "").with(Widget::new(Kind::RowHeading, keys));
        table.add(row.with(Widget::new(Kind::Cell, does)));
    }
    body.with(table)
}

fn copyable(label: &str, value: &str) -> Widget {
    let copy = button(words::COPY, Intent::Copy(value.into()));
    (group("copyable").with(Widget::new(Kind::Field(None), label).detail(value)))
        .with(copy.named(&words::action_on(words::COPY, &label.to_ascii_lowercase())))
}

pub fn share(model: &Model, body: Widget) -> Widget {
    let link = |address: Address| format!("{}{address}", model.site.root);
    match &model.mode {
        Mode::Learning(exercise) if exercise.purpose != Purpose::Retry => {
            return body.with(copyable(words::TASK_LINK, &link(model.address())));
        }
        Mode::Analysing(analysis) => {
            if let Some(text) = analysis.as_placement().map(|cards| cards.to_string()) {
                let to_position = link(Address::Position {
                    text: text.clone(),
                    moves: Vec::new(),
                });
                return (body.with(copyable(words::POSITION_TEXT, &text))).with_if(
                    !analysis.blind,
                    copyable(words::POSITION_LINK, &to_position),
                );
            }
        }
        _ => {}
    }
    let (attempt, history, mut body) = (&model.attempt, model.attempt.history(), body);
    let (to_deal, so_far) = (
        link(attempt.address(0)),
        link(attempt.address(history.cursor())),
    );
    if let Some(Origin::Daily(date)) = attempt.origin {
        let (game, deal) = (attempt.rules().game(), attempt.deal());
        let result = model.library.figures().result(deal);
        let line = words::daily_result(game, date, result, history.position().cards_up(), &to_deal);
        body.add(copyable(words::DAILY_RESULT, &line));
    }
    body.with(copyable(words::DEAL_LINK, &to_deal))
        .with(match so_far.len() <= Address::LIMIT {
            true => copyable(words::GAME_LINK, &so_far),
            false => aside(words::TOO_LONG_TO_SHARE),
        })
}
