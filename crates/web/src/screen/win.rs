//! What a win looks like.

use crate::view::*;
use fairdeal_draw::suit_icon;
use fairdeal_engine::Suit;
use fairdeal_player::words;

use super::widgets::button;
use crate::game::{App, Panel};

fn confetti() -> El {
    let piece = |index: usize| {
        let suit = Suit::ALL[index % 4];
        // Steps that share no factor with the range scatter the pieces evenly.
        (el("i").class(suit.name()).svg(&suit_icon(suit)))
            .style("left", &format!("{}%", index * 37 % 97))
            .style("animation-delay", &format!("{}ms", index * 211 % 1700))
    };
    div("confetti").children((0..40).map(piece))
}

fn banner(app: App) -> El {
    let summary = move || {
        let sitting = app.sitting.read();
        let mut summary = words::count(sitting.history.cursor(), "move");
        if app.settings.get().timer {
            summary += &format!(" in {}", words::clock(sitting.seconds()));
        }
        summary + if sitting.aided { "." } else { ", unaided." }
    };
    el("section").class("win").named("Result").children([
        el("h2").text("You won!"),
        el("p").live_text(summary),
        div("row").children([
            button("Deal again", move || app.new_game()).class("primary"),
            button("Review", move || app.review()),
            button("Share", move || app.show(Panel::Share)),
        ]),
    ])
}

pub fn celebration(app: App) -> El {
    let won = Memo::new(move |_| app.shown.read().is_won() && !app.is_viewing());
    el("div").live_children(move || {
        if won.get() {
            vec![confetti(), banner(app)]
        } else {
            Vec::new()
        }
    })
}
