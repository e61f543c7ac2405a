//! The controls of a solution, a review or a demonstration.

use crate::view::*;
use fairdeal_player::Outlook;

use super::icons;
use super::widgets::{button, icon, icon_button, label, plain_button};
use crate::game::{App, Showing};

/// A longer game shows several moves to a mark.
const MOST_MARKS: usize = 120;

/// The outlook after each move. Outside a review there is one plain mark.
fn marks(app: App) -> Vec<&'static str> {
    let viewer = app.viewer.read();
    let Some(viewer) = viewer.as_ref().filter(|v| v.showing == Showing::Review) else {
        return vec![""];
    };
    let outlooks = app.findings.read().timeline(&viewer.history);
    let mark = |moves: &[Outlook]| moves[moves.len() - 1].id();
    let moves_a_mark = viewer.history.len().div_ceil(MOST_MARKS).max(1);
    outlooks[1..].chunks(moves_a_mark).map(mark).collect()
}

fn timeline(app: App) -> El {
    let marks = Memo::new(move |_| marks(app));
    let draw_marks = move || {
        marks
            .get()
            .into_iter()
            .map(|class| el("i").class(class))
            .collect()
    };
    let slider = (el("input").attr("type", "range").named("Timeline"))
        .live(move |slider| {
            let (cursor, length) = app.with_history(|history| (history.cursor(), history.len()));
            slider.set("max", &length.to_string());
            slider.set_property("value", cursor.to_string().into());
            slider.set(
                "aria-valuetext",
                &format!("After move {cursor}. {}", app.outlook.get().name()),
            );
        })
        .on("input", move |slider| {
            app.travel(|history| history.seek(slider.value().parse().unwrap_or(0)));
        });
    div("timeline").children([div("marks").live_children(draw_marks), slider])
}

pub fn controls(app: App) -> El {
    let playing = Memo::new(move |_| {
        app.viewer
            .read()
            .as_ref()
            .is_some_and(|viewer| viewer.playing)
    });
    let step = move |by: isize| app.travel(|h| h.seek(h.cursor().saturating_add_signed(by)));
    let toggle = plain_button(move || app.toggle_playback()).live_children(move || {
        let (name, path) = if playing.get() {
            ("Pause", icons::PAUSE)
        } else {
            ("Play", icons::PLAY)
        };
        vec![icon(path), label(name)]
    });
    let buttons = div("row").children([
        icon_button("Step back", icons::BACK, move || step(-1)).class("round"),
        toggle.class("round"),
        icon_button("Step forward", icons::FORWARD, move || step(1)).class("round"),
        button("Play from here", move || app.play_from_here()).class("primary"),
        button("Close", move || app.stop_watching()),
    ]);
    div("playback")
        .labelled("group", "Playback")
        .children([timeline(app), buttons])
}
