//! The elements for each kind of widget.

use fairdeal_app::{Intent, Kind, Widget};

use super::icons::icon;
use super::tree::{Action, Node, node};
use crate::deck::Faces;

pub fn nodes(widgets: &[Widget], faces: &Faces) -> Vec<Node> {
    widgets
        .iter()
        .map(|widget| draw(widget, "", faces))
        .collect()
}

fn flag(is_on: bool) -> &'static str {
    if is_on { "true" } else { "" }
}

/// `node` with the widget's icon, text, detail and children in it.
fn filled(mut node: Node, widget: &Widget, faces: &Faces) -> Node {
    let detail = if matches!(widget.kind, Kind::Link) {
        ""
    } else {
        &widget.detail
    };
    if widget.icon.is_none() && detail.is_empty() && widget.children.is_empty() {
        return node.text(&widget.text);
    }
    if let Some(which) = widget.icon {
        node = node.child(icon(which, faces));
    }
    for (tag, text) in [("span", &*widget.text), ("small", detail)] {
        if !text.is_empty() {
            node = node.child(super::tree::node(tag).text(text));
        }
    }
    node.children(nodes(&widget.children, faces))
}

fn labelled(widget: &Widget, control: Node) -> Node {
    let control = control.attr("aria-label", &widget.text);
    node("label")
        .child(node("span").text(&widget.text))
        .child(control)
}

fn menu(widget: &Widget) -> Node {
    let (mut menu, mut options) = (node("select"), Vec::new());
    for option in &widget.children {
        let value = &*option.detail;
        menu = menu.child(node("option").attr("value", value).text(&option.text));
        if option.is_on {
            menu = menu.value(value);
        }
        options.extend(option.intent.clone().map(|intent| (value.into(), intent)));
    }
    labelled(widget, menu.action(Some(Action::Choose(options))))
}

fn graph(percentages: &[u8]) -> String {
    let mut points = String::new();
    for (index, percent) in percentages.iter().enumerate() {
        points += &format!("{index} {} ", 100u8.saturating_sub(*percent));
    }
    let last = percentages.len().saturating_sub(1).max(1);
    format!(
        r#"<svg viewBox="0 0 {last} 100" preserveAspectRatio="none"><path d="M0 100 {points}V100z"/><path d="M{points}"/></svg>"#
    )
}

fn swatch_attribute(kind: &str) -> &'static str {
    match kind {
        "deck" => "data-deck",
        "back" => "data-back",
        _ => "data-cloth",
    }
}

fn seek(value: String) -> Intent {
    Intent::Seek(value.parse().unwrap_or(0))
}

/// `group` names the set that a radio button is in.
fn draw(widget: &Widget, group: &str, faces: &Faces) -> Node {
    let plain = |tag| filled(node(tag), widget, faces).attr("aria-label", &widget.name);
    let input = |kind| node("input").attr("type", kind);
    let switch = |input: Node| {
        let input = input.attr("aria-label", &widget.text).checked(widget.is_on);
        let label = node("label").child(input.action(widget.intent.clone().map(Action::Toggle)));
        label.child(filled(node("div"), widget, faces))
    };
    // A disabled button would drop the focus, so one that can do nothing only says so.
    let button = || {
        (plain("button").attr("aria-disabled", flag(widget.intent.is_none())))
            .action(widget.intent.clone().map(Action::Press))
    };
    let drawn = match &widget.kind {
        Kind::Group if widget.name.is_empty() => plain("div"),
        Kind::Group => plain("div").attr("role", "group"),
        Kind::Scroller => plain("div").attr("role", "group").attr("tabindex", "0"),
        Kind::Text => plain("p"),
        Kind::Status => plain("p").attr("role", "status"),
        Kind::Timer => plain("p").attr("role", "timer"),
        Kind::Alert => plain("div").attr("role", "alert"),
        Kind::Heading(1) => plain("h1"),
        Kind::Heading(2) => plain("h2").attr("tabindex", "-1"),
        Kind::Heading(_) => plain("h3"),
        Kind::Picture => plain("div").attr("role", "img"),
        Kind::Button => button(),
        Kind::Disclosure => {
            button().attr("aria-expanded", if widget.is_on { "true" } else { "false" })
        }
        Kind::Link => plain("a")
            .attr("href", &widget.detail)
            .attr("rel", "noreferrer"),
        Kind::Checkbox => switch(input("checkbox").attr("aria-description", &widget.detail)),
        Kind::Radio => switch(input("radio").attr("name", group)),
        Kind::Choices => {
            let radios = widget
                .children
                .iter()
                .map(|radio| draw(radio, &widget.text, faces));
            (node("fieldset").child(node("legend").text(&widget.text))).children(radios.collect())
        }
        Kind::Menu | Kind::Option => menu(widget),
        Kind::Field(None) => labelled(
            widget,
            node("textarea")
                .attr("readonly", "true")
                .attr("rows", "2")
                .value(&widget.detail),
        ),
        Kind::Field(Some(intent)) => {
            let field = input("text")
                .attr("inputmode", "numeric")
                .attr("autocomplete", "off");
            labelled(
                widget,
                field
                    .value(&widget.detail)
                    .action(Some(Action::Type(*intent))),
            )
        }
        Kind::TextArea(intent) => {
            let area = node("textarea")
                .attr("rows", "8")
                .attr("spellcheck", "false")
                .attr("autocapitalize", "off");
            labelled(
                widget,
                area.value(&widget.detail)
                    .action(Some(Action::Type(*intent))),
            )
        }
        Kind::File(intent, limit) => labelled(
            widget,
            input("file").action(Some(Action::Open(*intent, *limit))),
        ),
        Kind::Details => (node("details").child(node("summary").text(&widget.text)))
            .children(nodes(&widget.children, faces)),
        Kind::List => plain("ul"),
        Kind::Item => plain("li"),
        Kind::Table => plain("table"),
        Kind::Row => plain("tr"),
        Kind::RowHeading => plain("th").attr("scope", "row"),
        Kind::ColumnHeading => plain("th").attr("scope", "col"),
        Kind::Cell => plain("td"),
        Kind::Bar(percent) => node("i").attr("style", &format!("width:{percent}%")),
        Kind::Slider(place, length) => (input("range").attr("aria-label", &widget.name))
            .attr("aria-valuetext", &widget.detail)
            .attr("max", &length.to_string())
            .value(&place.to_string())
            .action(Some(Action::Type(seek))),
        Kind::Graph(percentages) => (node("figure")
            .attr("role", "img")
            .attr("aria-label", &widget.name))
        .markup(graph(percentages)),
        Kind::Swatch(kind, id) => node("i").attr(swatch_attribute(kind), id),
    };
    let key = match widget.kind {
        _ if !widget.key.is_empty() => widget.key,
        Kind::Button | Kind::Link if !widget.name.is_empty() => &widget.name,
        Kind::Button | Kind::Link | Kind::Checkbox | Kind::Radio | Kind::Menu | Kind::Details => {
            &widget.text
        }
        Kind::Choices | Kind::Field(_) | Kind::TextArea(_) | Kind::File(..) => &widget.text,
        _ => widget.style,
    };
    drawn.class(widget.style).key(key)
}
