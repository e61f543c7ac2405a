//! The line under the table: the one thing that the player most needs to know now.

use crate::view::*;
use fairdeal_player::Status;

use super::widgets::{button, status};
use crate::game::{App, Request};

const TIP: &str = "Drag a card, or tap it and then its new place. Tap twice to send it up.";

#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Nothing,
    WayBack,
    WayBackOrReview,
    DismissTip,
}

fn message(app: App) -> (String, Offer) {
    if let Some(note) = app.note.get() {
        return (note, Offer::Nothing);
    }
    if let Some(viewer) = &*app.viewer.read() {
        return (viewer.caption(&app.findings.read()), Offer::Nothing);
    }
    if let Some(advice) = app.advice.get() {
        return (
            advice.text,
            if advice.way_back {
                Offer::WayBack
            } else {
                Offer::Nothing
            },
        );
    }
    let moves = app.sitting.read().history.cursor();
    let wants_tip = !app.settings.get().tip_dismissed && !app.settings.get().outlook;
    let (text, offer) = match app.status.get() {
        _ if app.request.get().is_some() => ("Thinking…", Offer::Nothing),
        Status::Stuck if moves == 0 => (
            "You are stuck: no move makes progress. Try a new game.",
            Offer::Nothing,
        ),
        Status::Stuck => (
            "You are stuck: no move makes progress. Undo, reset or start a new game.",
            Offer::WayBackOrReview,
        ),
        Status::Playing if wants_tip && app.finish.read().is_none() => (TIP, Offer::DismissTip),
        _ => ("", Offer::Nothing),
    };
    (text.into(), offer)
}

fn offered(app: App, offer: Offer) -> Vec<El> {
    let way_back = || {
        button("Back to the last winnable position", move || {
            app.ask(Request::WayBack)
        })
    };
    match offer {
        Offer::Nothing => Vec::new(),
        Offer::WayBack => vec![way_back()],
        Offer::WayBackOrReview => vec![way_back(), button("Review", move || app.review())],
        Offer::DismissTip => {
            let dismiss = move || app.change_settings(|settings| settings.tip_dismissed = true);
            vec![button("Got it", dismiss)]
        }
    }
}

fn alerts(app: App) -> Vec<El> {
    let text = app.alerts.read().join(" ");
    if text.is_empty() {
        return Vec::new();
    }
    let dismiss = button("Dismiss", move || app.alerts.set(Vec::new()));
    vec![div("message alert").children([el("p").text(&text), dismiss])]
}

pub fn messages(app: App) -> El {
    let message = Memo::new(move |_| message(app));
    let can_finish = move || app.finish.read().is_some() && !app.is_viewing();
    let offers = Memo::new(move |_| (message.read().1, can_finish()));
    let buttons = move || {
        let (offer, can_finish) = offers.get();
        let mut buttons = offered(app, offer);
        buttons.extend(
            can_finish
                .then(|| button("Auto-complete", move || app.auto_complete()).class("primary")),
        );
        buttons
    };
    let line = div("message")
        .live(move |line| line.set_class("quiet", message.read().0.is_empty()))
        .children([
            status(move || message.get().0),
            div("row").live_children(buttons),
        ]);
    div("messages").children([
        el("div").role("alert").live_children(move || alerts(app)),
        line,
    ])
}
