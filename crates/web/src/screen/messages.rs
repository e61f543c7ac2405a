//! The line under the table: the one thing that the player most needs to know now.

use fairdeal_player::Status;
use leptos::prelude::*;

use super::widgets::button;
use crate::game::{App, Request};

const TIP: &str = "Drag a card, or tap it and then its new place. Tap twice to send it up.";
/// After this many moves a player needs no tip.
const TIP_MOVES: usize = 3;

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
    let wants_tip = !app.settings.get().tip_dismissed && moves < TIP_MOVES;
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

fn offered(app: App, offer: Offer) -> Vec<AnyView> {
    let way_back = || {
        button("Back to the last winnable position", move || {
            app.ask(Request::WayBack)
        })
        .view()
    };
    match offer {
        Offer::Nothing => Vec::new(),
        Offer::WayBack => vec![way_back()],
        Offer::WayBackOrReview => vec![way_back(), button("Review", move || app.review()).view()],
        Offer::DismissTip => {
            let dismiss = move || app.change_settings(|settings| settings.tip_dismissed = true);
            vec![button("Got it", dismiss).view()]
        }
    }
}

fn alerts(app: App) -> impl IntoView {
    let shown = move || {
        let alerts = app.alerts.get();
        (!alerts.is_empty()).then(|| {
            view! {
                <div class="message alert">
                    <p>{alerts.join(" ")}</p>
                    {button("Dismiss", move || app.alerts.set(Vec::new())).view()}
                </div>
            }
        })
    };
    view! { <div role="alert">{shown}</div> }
}

pub fn messages(app: App) -> impl IntoView {
    let message = Memo::new(move |_| message(app));
    let offer = Memo::new(move |_| message.read().1);
    let can_finish = Memo::new(move |_| app.finish.read().is_some() && !app.is_viewing());
    let finish = move || {
        let button = button("Auto-complete", move || app.auto_complete()).class("primary");
        can_finish.get().then(|| button.view())
    };
    view! {
        <div class="messages">
            {alerts(app)}
            <div class="message" class:quiet=move || message.read().0.is_empty()>
                <p role="status">{move || message.get().0}</p>
                <div class="row">{move || offered(app, offer.get())} {finish}</div>
            </div>
        </div>
    }
}
