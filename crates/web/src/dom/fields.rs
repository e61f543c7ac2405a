//! The controls that hold a value, each with its label.

use fairdeal_app::{Intent, Kind, Widget};

use super::action::{Action, MenuOption};
use super::tree::{Node, node};
use crate::kit::Kit;

pub fn input(kind: &str) -> Node {
    node("input").attr("type", kind)
}

pub fn labelled(label: &str, control: Node) -> Node {
    node("label")
        .child(node("span").text(label))
        .child(control.attr("aria-label", label))
}

pub fn menu(options: &[Widget], kit: Kit) -> Node {
    let mut menu = node("select");
    let mut actions = Vec::new();
    for option in options {
        let Kind::Option { value, is_chosen } = &option.kind else {
            continue;
        };
        let label = kit.plain(&option.text);
        menu = menu.child(node("option").attr("value", value).text(&label));
        if *is_chosen {
            menu = menu.value(value);
        }
        if let Some(intent) = option.intent.clone() {
            let value = value.clone();
            actions.push(MenuOption { value, intent });
        }
    }
    menu.action(Action::Choose(actions))
}

pub fn number(value: &str, on_input: fn(String) -> Intent, on_enter: Option<Intent>) -> Node {
    input("text")
        .attr("inputmode", "numeric")
        .attr("enterkeyhint", "go")
        .attr("autocomplete", "off")
        .value(value)
        .action(Action::Type { on_input, on_enter })
}

pub fn text_area(value: &str, on_input: fn(String) -> Intent) -> Node {
    let on_enter = None;
    node("textarea")
        .attr("rows", "8")
        .attr("spellcheck", "false")
        .attr("autocapitalize", "off")
        .value(value)
        .action(Action::Type { on_input, on_enter })
}

pub fn copyable(value: &str) -> Node {
    node("textarea")
        .flag("readonly", true)
        .attr("rows", &(value.lines().count() + 1).to_string())
        .value(value)
}
