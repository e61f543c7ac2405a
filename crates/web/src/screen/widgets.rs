//! Buttons and fields. Their handlers are boxed, so each is compiled once however often it is used.

use fairdeal_engine::Game;
use leptos::prelude::*;

use super::icons;
use crate::browser;

type Action = Box<dyn Fn()>;
type Test = Box<dyn Fn() -> bool + Send>;

pub struct Button {
    label: String,
    action: Action,
    class: &'static str,
    icon: Option<&'static str>,
    enabled: Test,
    /// A fuller name for screen readers, which contains the label.
    name: Option<String>,
}

pub fn button(label: impl Into<String>, action: impl Fn() + 'static) -> Button {
    Button {
        label: label.into(),
        action: Box::new(action),
        class: "",
        icon: None,
        enabled: Box::new(|| true),
        name: None,
    }
}

impl Button {
    pub fn class(self, class: &'static str) -> Button {
        Button { class, ..self }
    }

    pub fn icon(self, path: &'static str) -> Button {
        Button {
            icon: Some(path),
            ..self
        }
    }

    pub fn named(self, name: String) -> Button {
        Button {
            name: Some(name),
            ..self
        }
    }

    pub fn enabled(self, test: impl Fn() -> bool + Send + 'static) -> Button {
        Button {
            enabled: Box::new(test),
            ..self
        }
    }

    pub fn view(self) -> AnyView {
        let Button {
            label,
            action,
            class,
            icon,
            enabled,
            name,
        } = self;
        let tooltip = icon.map(|_| label.clone());
        view! {
            <button
                type="button"
                class=class
                aria-label=name
                title=tooltip
                disabled=move || !enabled()
                on:click=move |_| action()
            >
                {icon.map(self::icon)}
                <span class="label">{label}</span>
            </button>
        }
        .into_any()
    }
}

pub fn icon(path: &'static str) -> AnyView {
    view! { <span class="icon" inner_html=icons::svg(path) /> }.into_any()
}

/// One choice in a menu: its value, and what the player reads.
pub type Choice = (String, String);

pub fn menu(
    label: &str,
    choices: impl Fn() -> Vec<Choice> + Send + 'static,
    chosen: impl Fn() -> String + Send + 'static,
    choose: impl Fn(String) + 'static,
) -> AnyView {
    boxed_menu(
        label,
        Box::new(move || (choices(), chosen())),
        Box::new(choose),
    )
}

fn boxed_menu(
    label: &str,
    state: Box<dyn Fn() -> (Vec<Choice>, String) + Send>,
    choose: Box<dyn Fn(String)>,
) -> AnyView {
    let options = move || {
        let (choices, chosen) = state();
        let option = |(value, text): Choice| {
            let selected = value == chosen;
            view! { <option value=value prop:selected=selected>{text}</option> }
        };
        choices.into_iter().map(option).collect_view()
    };
    let id = format!("menu-{}", label.replace(' ', "-"));
    view! {
        <div class="field">
            <label for=id.clone()>{label.to_owned()}</label>
            <select id=id on:change=move |event| choose(event_target_value(&event))>{options}</select>
        </div>
    }
    .into_any()
}

pub fn game_menu(
    chosen: impl Fn() -> Game + Send + 'static,
    choose: impl Fn(Game) + 'static,
) -> AnyView {
    let choices = || {
        Game::ALL
            .iter()
            .map(|game| (game.id().into(), game.name().into()))
            .collect()
    };
    menu(
        "Game",
        choices,
        move || chosen().id().into(),
        move |id| _ = id.parse().map(&choose),
    )
}

/// A checkbox, or with a `group` a radio button, with a line of explanation.
pub fn option(
    group: Option<&'static str>,
    label: &str,
    detail: &str,
    is_on: Test,
    set: Box<dyn Fn(bool)>,
) -> AnyView {
    let id = format!("about-{}", label.replace([' ', '\''], "-"));
    let described = (!detail.is_empty()).then(|| id.clone());
    view! {
        <div class="option">
            <label>
                <input
                    type=if group.is_some() { "radio" } else { "checkbox" }
                    name=group
                    aria-describedby=described
                    prop:checked=move || is_on()
                    on:change=move |event| set(event_target_checked(&event))
                />
                {label.to_owned()}
            </label>
            <small id=id>{detail.to_owned()}</small>
        </div>
    }
    .into_any()
}

/// Text to pass on, with a button that copies it.
pub fn copyable(label: &'static str, text: String) -> AnyView {
    let outcome = RwSignal::new("");
    let copied = text.clone();
    let copy = move || {
        let text = copied.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let done = browser::copy(&text).await;
            outcome.try_set(if done {
                "Copied."
            } else {
                "Select the text and copy it yourself."
            });
        });
    };
    let id = format!("text-{}", label.replace(' ', "-"));
    view! {
        <div class="copyable">
            <label for=id.clone()>{label}</label>
            <textarea id=id readonly rows="2" prop:value=text />
            {button("Copy", copy).named(format!("Copy {}", label.to_lowercase())).view()}
            <small role="status">{move || outcome.get()}</small>
        </div>
    }
    .into_any()
}

/// A button that opens a file of at most `limit` bytes, and passes on its text.
pub fn file_button(
    label: &'static str,
    limit: usize,
    read: impl Fn(Result<String, String>) + Copy + 'static,
) -> AnyView {
    let chosen = move |event: web_sys::Event| {
        let text = browser::read_chosen_file(event_target(&event), limit);
        wasm_bindgen_futures::spawn_local(async move { read(text.await) });
    };
    view! { <label class="button">{label} <input class="unseen" type="file" on:change=chosen /></label> }.into_any()
}
