//! Buttons, fields and lines of text.

use fairdeal_engine::Game;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use super::icons;
use crate::browser;
use crate::view::*;

impl El {
    /// Gives a fuller name for screen readers. It should contain the text on show.
    pub fn named(self, name: &str) -> El {
        self.attr("aria-label", name)
    }

    pub fn enabled(self, test: impl Fn() -> bool + 'static) -> El {
        self.live(move |button| button.set_property("disabled", (!test()).into()))
    }
}

pub fn plain_button(action: impl Fn() + 'static) -> El {
    el("button")
        .attr("type", "button")
        .on("click", move |_| action())
}

pub fn button(text: &str, action: impl Fn() + 'static) -> El {
    plain_button(action).text(text)
}

pub fn icon_button(text: &str, path: &str, action: impl Fn() + 'static) -> El {
    plain_button(action)
        .attr("title", text)
        .children([icon(path), label(text)])
}

pub fn icon(path: &str) -> El {
    el("span").class("icon").svg(&icons::svg(path))
}

/// The text beside an icon, which styles hide where there is no room.
pub fn label(text: &str) -> El {
    el("span").class("label").text(text)
}

pub fn aside(text: &str) -> El {
    el("p").class("aside").text(text)
}

/// A line that screen readers say when it changes.
pub fn status(text: impl Fn() -> String + 'static) -> El {
    el("p").role("status").live_text(text)
}

pub fn problem_line(problem: RwSignal<String>) -> El {
    status(move || problem.get()).class("problem").role("alert")
}

fn id_for(kind: &str, text: &str) -> String {
    format!("{kind}-{}", text.replace(' ', "-"))
}

pub fn field(text: &str, input: El) -> El {
    let id = id_for("field", text);
    div("field").children([
        el("label").attr("for", &id).text(text),
        input.attr("id", &id),
    ])
}

/// One choice in a menu: its value, and what the player reads.
pub type Choice = (String, String);

/// Makes a menu list `choices`. Options that stay are left alone, as new ones are slow to make.
fn relist(select: &El, listed: &mut Vec<(Choice, El)>, choices: Vec<Choice>) {
    for (_, option) in listed.extract_if(.., |(choice, _)| !choices.contains(choice)) {
        option.remove();
    }
    let count = choices.len();
    for (index, choice) in choices.into_iter().enumerate() {
        let next = listed.get(index);
        if next.is_none_or(|(there, _)| *there != choice) {
            let option = el("option").text(&choice.1);
            _ = option.set_attribute("value", &choice.0);
            _ = select.insert_before(&option, next.map(|(_, option)| option.as_ref()));
            listed.insert(index, (choice, option));
        }
    }
    for (_, option) in listed.drain(count..) {
        option.remove();
    }
}

pub fn menu(
    text: &str,
    choices: impl Fn() -> Vec<Choice> + 'static,
    chosen: impl Fn() -> String + 'static,
    choose: impl Fn(String) + 'static,
) -> El {
    let mut listed = Vec::new();
    let select = el("select").live(move |select| {
        relist(select, &mut listed, choices());
        select.set_property("value", chosen().into());
    });
    field(
        text,
        select.on("change", move |select| choose(select.value())),
    )
}

pub fn game_menu(chosen: impl Fn() -> Game + 'static, choose: impl Fn(Game) + 'static) -> El {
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

fn toggle(kind: &str, is_on: impl Fn() -> bool + 'static) -> El {
    (el("input").attr("type", kind))
        .live(move |input| input.set_property("checked", is_on().into()))
}

pub fn checkbox(
    text: &str,
    detail: &str,
    is_on: impl Fn() -> bool + 'static,
    set: impl Fn(bool) + 'static,
) -> El {
    let id = id_for("about", text);
    let input = (toggle("checkbox", is_on).attr("aria-describedby", &id))
        .on("change", move |input| set(input.is_checked()));
    div("option").children([
        el("label").child(input).text(text),
        el("small").attr("id", &id).text(detail),
    ])
}

/// A frame for radio buttons.
pub fn choices(legend: &str) -> El {
    el("fieldset")
        .class("choices")
        .child(el("legend").text(legend))
}

pub fn radio(
    group: &str,
    text: &str,
    is_on: impl Fn() -> bool + 'static,
    choose: impl Fn() + 'static,
) -> El {
    let input = toggle("radio", is_on)
        .attr("name", group)
        .on("change", move |_| choose());
    div("option").child(el("label").child(input).text(text))
}

/// Text to pass on, with a button that copies it.
pub fn copyable(name: &str, text: &str) -> El {
    let area = el("textarea")
        .attr("readonly", "readonly")
        .attr("rows", "2")
        .text(text);
    let outcome = el("small").role("status");
    let (source, report) = (area.clone(), outcome.clone());
    let copy = button("Copy", move || {
        let (text, report) = (source.value(), report.clone());
        spawn_local(async move {
            let copied = browser::copy(&text).await;
            report.set_text(if copied {
                "Copied."
            } else {
                "Select the text and copy it yourself."
            });
        });
    });
    let copy = copy.named(&format!("Copy {}", name.to_ascii_lowercase()));
    field(name, area)
        .class("copyable")
        .children([copy, outcome])
}

/// A button that opens a file of at most `limit` bytes, and passes on its text.
pub fn file_button(
    text: &str,
    limit: usize,
    read: impl Fn(Result<String, String>) + Copy + 'static,
) -> El {
    let input = el("input")
        .class("unseen")
        .attr("type", "file")
        .on("change", move |input| {
            let text = browser::read_chosen_file((**input).clone().unchecked_into(), limit);
            spawn_local(async move { read(text.await) });
        });
    el("label").class("button").text(text).child(input)
}
