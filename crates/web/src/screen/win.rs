//! What a win looks like.

use fairdeal_draw::suit_icon;
use fairdeal_engine::Suit;
use fairdeal_player::{Status, words};
use leptos::prelude::*;

use super::widgets::button;
use crate::game::{App, Panel};

fn confetti() -> impl IntoView {
    let piece = |index: usize| {
        let suit = Suit::ALL[index % 4];
        // Steps that share no factor with the range scatter the pieces evenly.
        let (left, delay) = (
            format!("{}%", index * 37 % 97),
            format!("{}ms", index * 211 % 1700),
        );
        view! { <i class=suit.name() style:left=left style:animation-delay=delay inner_html=suit_icon(suit) /> }
    };
    view! { <div class="confetti">{(0..40).map(piece).collect_view()}</div> }
}

fn banner(app: App) -> impl IntoView {
    let summary = move || {
        let sitting = app.sitting.read();
        let mut summary = words::count(sitting.history.cursor(), "move");
        if app.settings.get().timer {
            summary += &format!(" in {}", words::clock(sitting.seconds()));
        }
        summary + if sitting.aided { "." } else { ", unaided." }
    };
    view! {
        {confetti()}
        <section class="win" aria-label="Result">
            <h2>"You won!"</h2>
            <p>{summary}</p>
            <div class="row">
                {button("Deal again", move || app.new_game()).class("primary").view()}
                {button("Review", move || app.review()).view()}
                {button("Share", move || app.show(Panel::Share)).view()}
            </div>
        </section>
    }
}

pub fn celebration(app: App) -> impl IntoView {
    let won = Memo::new(move |_| app.status.get() == Status::Won && !app.is_viewing());
    move || won.get().then(|| banner(app))
}
