//! The dialogs. One native `<dialog>` shows them all, and so traps and restores the focus.

mod analysis;
mod coach;
mod daily;
mod editor;
mod games;
mod more;
mod saved;
mod settings;
mod share;
mod statistics;

use leptos::prelude::*;

use crate::game::{App, Panel};
use crate::screen::icons;
use crate::screen::widgets::button;

fn content(app: App, panel: Panel) -> impl IntoView {
    let (title, body) = match panel {
        Panel::Games => ("Games", games::panel(app).into_any()),
        Panel::Daily => ("Daily deal", daily::panel(app).into_any()),
        Panel::Coach => ("Coach", coach::panel(app).into_any()),
        Panel::Statistics => ("Statistics", statistics::panel(app).into_any()),
        Panel::Settings => ("Settings", settings::panel(app).into_any()),
        Panel::More => ("More", more::panel(app).into_any()),
        Panel::Share => ("Share", share::panel(app).into_any()),
        Panel::Keys => ("Keyboard shortcuts", more::keys().into_any()),
        Panel::Analysis => ("Analysis board", analysis::panel(app).into_any()),
    };
    view! {
        <div class="heading">
            <h2 id="panel-title">{title}</h2>
            {button("Close", move || app.panel.set(None)).icon(icons::CLOSE).class("round").view()}
        </div>
        <div class="body" tabindex="0" role="group" aria-labelledby="panel-title">{body}</div>
    }
}

pub fn dialog(app: App) -> impl IntoView {
    let dialog = NodeRef::<leptos::html::Dialog>::new();
    let panel = Memo::new(move |_| app.panel.get());
    Effect::new(move || {
        let (Some(dialog), wanted) = (dialog.get(), panel.get().is_some()) else {
            return;
        };
        // Opening afresh, once the content is there, gives each panel the focus in turn.
        queue_microtask(move || {
            dialog.close();
            if wanted {
                _ = dialog.show_modal();
            }
        });
    });
    let on_close = move |_| {
        if dialog.get_untracked().is_some_and(|dialog| !dialog.open()) {
            app.panel.set(None);
        }
    };
    let on_backdrop = move |event: web_sys::PointerEvent| {
        if event.target() == event.current_target() {
            app.panel.set(None);
        }
    };
    view! {
        <dialog
            node_ref=dialog
            aria-labelledby="panel-title"
            class:wide=move || panel.get() == Some(Panel::Analysis)
            on:close=on_close
            on:cancel=move |_: web_sys::Event| app.panel.set(None)
            on:pointerdown=on_backdrop
        >
            {move || panel.get().map(|panel| untrack(|| content(app, panel)))}
        </dialog>
    }
}
