//! The controls of a solution, a review or a demonstration.

use fairdeal_player::{History, Outlook};
use leptos::prelude::*;

use super::icons;
use super::widgets::{button, icon};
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

fn timeline(app: App) -> impl IntoView {
    let marks = Memo::new(move |_| marks(app));
    let cursor = move || app.with_history(History::cursor);
    let seek = move |event| {
        let count = event_target_value(&event).parse().unwrap_or(0);
        app.travel(|history| history.seek(count));
    };
    view! {
        <div class="timeline">
            <div class="marks">
                {move || marks.get().into_iter().map(|class| view! { <i class=class /> }).collect_view()}
            </div>
            <input
                type="range"
                aria-label="Timeline"
                min="0"
                max=move || app.with_history(History::len).to_string()
                prop:value=move || cursor().to_string()
                aria-valuetext=move || format!("After move {}. {}", cursor(), app.outlook.get().name())
                on:input=seek
            />
        </div>
    }
}

pub fn controls(app: App) -> impl IntoView {
    let playing = Memo::new(move |_| {
        app.viewer
            .read()
            .as_ref()
            .is_some_and(|viewer| viewer.playing)
    });
    let step = move |by: isize| app.travel(|h| h.seek(h.cursor().saturating_add_signed(by)));
    view! {
        <div class="playback" role="group" aria-label="Playback">
            {timeline(app)}
            <div class="row">
                {button("Step back", move || step(-1)).icon(icons::BACK).class("round").view()}
                <button
                    type="button"
                    class="round"
                    aria-label=move || if playing.get() { "Pause" } else { "Play" }
                    on:click=move |_| app.toggle_playback()
                >
                    {move || icon(if playing.get() { icons::PAUSE } else { icons::PLAY })}
                </button>
                {button("Step forward", move || step(1)).icon(icons::FORWARD).class("round").view()}
                {button("Play from here", move || app.play_from_here()).class("primary").view()}
                {button("Close", move || app.stop_watching()).view()}
            </div>
        </div>
    }
}
