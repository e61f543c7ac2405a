//! The elements for each kind of widget.

use fairdeal_app::{Icon, Kind, Look, Widget};
use fairdeal_words::{Language, Phrase};

use super::action::Action;
use super::fields::{self, input, labelled};
use super::icons::icon;
use super::text::prose;
use super::tree::{Node, node};
use crate::kit::Kit;

pub fn nodes(widgets: &[Widget], kit: Kit) -> Vec<Node> {
    let draw = |widget| Drawing::new(widget, kit).node("");
    widgets.iter().map(draw).collect()
}

/// Whether it is known by its label, in which a card is its name.
fn is_control(kind: &Kind) -> bool {
    matches!(
        kind,
        Kind::Button
            | Kind::DailyButton { .. }
            | Kind::Disclosure { .. }
            | Kind::Link { .. }
            | Kind::Checkbox { .. }
            | Kind::Choices
            | Kind::Radio { .. }
            | Kind::Menu
            | Kind::NumberField { .. }
            | Kind::TextArea { .. }
            | Kind::Copyable { .. }
            | Kind::File { .. }
            | Kind::Details
    )
}

fn graph(percentages: &[u8]) -> String {
    let mut points = String::new();
    for (index, percent) in percentages.iter().enumerate() {
        points += &format!("{index} {} ", 100u8.saturating_sub(*percent));
    }
    let last = percentages.len().saturating_sub(1).max(1);
    let area = format!(r#"<path class="under-curve" d="M0 100 {points}V100z"/>"#);
    let curve = format!(r#"<path class="curve" d="M{points}"/>"#);
    format!(r#"<svg viewBox="0 0 {last} 100" preserveAspectRatio="none">{area}{curve}</svg>"#)
}

fn swatch(look: Look) -> Node {
    match look {
        Look::Deck(deck) => node("i").attr("data-deck", deck.id()),
        Look::Back(back) => node("i").attr("data-back", back.id()),
        Look::Cloth(cloth) => node("i").attr("data-cloth", cloth.id()),
    }
}

/// One widget, on its way to being a node.
struct Drawing<'a> {
    widget: &'a Widget,
    kit: Kit<'a>,
    /// A control's text. Anything else has running text, and no label.
    label: String,
    name: String,
}

impl<'a> Drawing<'a> {
    fn new(widget: &'a Widget, kit: Kit<'a>) -> Drawing<'a> {
        let mut label = String::new();
        if is_control(&widget.kind) {
            label = kit.plain(&widget.text);
        }
        Drawing {
            widget,
            kit,
            label,
            name: kit.plain(&widget.name),
        }
    }

    /// What makes it the same element as in the last scene.
    fn key(&self) -> &str {
        if !self.widget.key.is_empty() {
            self.widget.key
        } else if !is_control(&self.widget.kind) {
            self.widget.style
        } else if !self.name.is_empty() {
            &self.name
        } else {
            &self.label
        }
    }

    fn with_text(&self, parent: Node) -> Node {
        if is_control(&self.widget.kind) {
            parent.text(&self.label)
        } else {
            prose(parent, &self.widget.text, self.kit)
        }
    }

    fn small(&self, detail: &Phrase) -> Node {
        if is_control(&self.widget.kind) {
            node("small").text(&self.kit.plain(detail))
        } else {
            prose(node("small"), detail, self.kit)
        }
    }

    /// An element with the widget's icon, text, detail and children in it.
    fn filled(&self, tag: &'static str) -> Node {
        let widget = self.widget;
        let mut filled = node(tag).attr("aria-label", &self.name);
        if widget.icon.is_none() && widget.detail.is_empty() && widget.children.is_empty() {
            return self.with_text(filled);
        }
        if let Some(which) = widget.icon {
            filled = filled.child(icon(which, self.kit.faces));
        }
        // Beside a suit, the text is a rank.
        if matches!(widget.icon, Some(Icon::Suit(_))) {
            filled = filled.attr("translate", "no");
        }
        if !widget.text.is_empty() {
            filled = filled.child(self.with_text(node("span")));
        }
        if !widget.detail.is_empty() {
            filled = filled.child(self.small(&widget.detail));
        }
        filled.children(nodes(&widget.children, self.kit))
    }

    fn with_role(&self, tag: &'static str, role: &str) -> Node {
        self.filled(tag).attr("role", role)
    }

    /// A disabled button would drop the focus, so one that can do nothing only says so.
    fn button(&self) -> Node {
        let intent = self.widget.intent.clone();
        self.filled("button")
            .flag("aria-disabled", intent.is_none())
            .flag("data-repeats", self.widget.repeats)
            .action(intent.map(Action::Press))
    }

    fn switch(&self, input: Node, is_checked: bool) -> Node {
        let input = input
            .attr("aria-label", &self.label)
            .attr("aria-description", &self.kit.plain(&self.widget.detail))
            .checked(is_checked)
            .action(self.widget.intent.clone().map(Action::Toggle));
        node("label").child(input).child(self.filled("div"))
    }

    fn choices(&self) -> Node {
        let radio = |radio| Drawing::new(radio, self.kit).node(&self.label);
        node("fieldset")
            .child(node("legend").text(&self.label))
            .children(self.widget.children.iter().map(radio).collect())
    }

    /// `group` names the set that a radio button is in.
    fn node(&self, group: &str) -> Node {
        let Drawing { widget, kit, .. } = *self;
        let drawn = match &widget.kind {
            Kind::Group if widget.name.is_empty() => self.filled("div"),
            Kind::Group => self.with_role("div", "group"),
            Kind::Scroller => self
                .with_role("div", "group")
                .attr("tabindex", "0")
                .flag("data-scrolls", true),
            Kind::Text => self.filled("p"),
            Kind::Status => self.with_role("p", "status"),
            Kind::Timer => self.with_role("p", "timer"),
            Kind::Alert => self.with_role("div", "alert"),
            Kind::Heading { level: 1 } => self.filled("h1"),
            Kind::Heading { level: 2 } => self.filled("h2").attr("tabindex", "-1"),
            Kind::Heading { .. } => self.filled("h3"),
            Kind::Picture => self.with_role("div", "img"),
            Kind::SeenCard(card) => self
                .with_role("div", "img")
                .attr("data-seen", &card.to_string()),
            Kind::Button => self.button(),
            Kind::DailyButton { state, description } => self
                .button()
                .attr("data-daily", state.into())
                .attr("aria-description", &kit.plain(description)),
            Kind::Disclosure { is_open } => {
                self.button().attr("aria-expanded", &is_open.to_string())
            }
            Kind::Link { to } => self
                .filled("a")
                .attr("href", to)
                .attr("rel", "noreferrer")
                .action(widget.intent.clone().map(Action::Follow)),
            Kind::Checkbox { is_checked } => self.switch(input("checkbox"), *is_checked),
            Kind::Radio { is_checked } => {
                self.switch(input("radio").attr("name", group), *is_checked)
            }
            Kind::Choices => self.choices(),
            Kind::Menu => labelled(&self.label, fields::menu(&widget.children, kit)),
            Kind::Option { .. } => self.filled("option"),
            Kind::NumberField { value, on_input } => {
                let field = fields::number(value, *on_input, widget.intent.clone());
                labelled(&self.label, field)
            }
            Kind::TextArea { value, on_input } => {
                labelled(&self.label, fields::text_area(value, *on_input))
            }
            Kind::Copyable { value } => labelled(&self.label, fields::copyable(&kit.plain(value))),
            &Kind::File {
                most_bytes,
                on_open,
            } => {
                let open = Action::Open {
                    most_bytes,
                    on_open,
                };
                labelled(&self.label, input("file").action(open))
            }
            Kind::Details => node("details")
                .child(node("summary").text(&self.label))
                .children(nodes(&widget.children, kit)),
            Kind::List => self.filled("ul"),
            Kind::Item => self.filled("li"),
            Kind::Table => self.filled("table"),
            Kind::Row => self.filled("tr"),
            Kind::RowHeading => self.filled("th").attr("scope", "row"),
            Kind::ColumnHeading => self.filled("th").attr("scope", "col"),
            Kind::Cell => self.filled("td"),
            Kind::Bar { percent } => node("i").attr("style", &format!("width:{percent}%")),
            Kind::Slider {
                place,
                length,
                spoken_place,
                on_slide,
            } => input("range")
                .attr("aria-label", &self.name)
                .attr("aria-valuetext", &kit.plain(spoken_place))
                .attr("max", &length.to_string())
                .value(&place.to_string())
                .action(Action::Slide(*on_slide)),
            // One with no name is an ornament, or part of a picture that has one.
            Kind::Graph { percentages } if widget.name.is_empty() => node("figure")
                .attr("aria-hidden", "true")
                .markup(graph(percentages)),
            Kind::Graph { percentages } => {
                self.with_role("figure", "img").markup(graph(percentages))
            }
            Kind::Swatch(look) => swatch(*look),
        };
        drawn
            .class(widget.style)
            .attr("lang", widget.language.map_or("", Language::tag))
            .flag("data-message", widget.key == "messages")
            .key(self.key())
    }
}
