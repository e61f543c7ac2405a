//! Draws a scene, and sees that the focus is never left on nothing.

use fairdeal_app::{Intent, Panel, Scene};

use crate::board::Board;
use crate::browser::{call, listen, property, set_property};
use crate::deck::Faces;
use crate::dom::{Action, El, Node, node, nodes};
use crate::page::dispatch;
use crate::sys::{Element, Event, document};

/// Where the focus goes when what had it is gone, if not to the table.
const REFUGES: &str = "dialog[open] .body, .win h2, .watching .controls button";

pub struct Screen {
    pub board: Board,
    root: Node,
    dialog: El,
    panel: Option<Panel>,
    spoken: El,
    has_result: bool,
}

/// Only a whole click on the backdrop closes a dialog, not a selection of text that ends there.
fn on_dialog(event: Event) {
    let dialog = property(&event, "currentTarget");
    let is_own = property(&event, "target") == dialog;
    match &*event.kind() {
        "pointerdown" => set_property(&dialog, "isBackdropPressed", &is_own.into()),
        "click" if property(&dialog, "isBackdropPressed").is_falsy() => {}
        // A file chooser's own cancel event bubbles up to here too.
        _ if is_own => dispatch(Intent::ClosePanel),
        _ => {}
    }
}

fn focus_first(selector: &str) -> bool {
    let found = document().query_selector(selector);
    found
        .map(|element| El::from(element).take_focus())
        .is_some()
}

fn apply_appearance(scene: &Scene, own_game: &str) {
    let root = El::from(document().root());
    let (settings, is_own) = (&scene.settings, own_game == scene.game.id());
    root.set("data-theme", settings.theme.id());
    root.set("data-back", settings.back.id());
    root.set("data-cloth", settings.cloth.id());
    root.set_flag("data-four-colours", settings.four_colours);
    root.set_flag("data-left-handed", settings.left_handed);
    root.set_flag("data-elsewhere", !is_own && !own_game.is_empty());
    // A game's own page keeps the title that people search for.
    if !is_own && !own_game.is_empty() && document().title() != scene.title {
        document().set_title(&scene.title);
    }
}

impl Screen {
    pub fn new() -> Screen {
        let (dialog, spoken) = (El::new("dialog"), El::new("p"));
        for name in ["pointerdown", "click", "cancel"] {
            listen(&dialog, name, on_dialog);
        }
        spoken.set("class", "unseen");
        spoken.set("role", "status");
        spoken.set("aria-live", "polite");
        let app = document()
            .query_selector("#app")
            .map_or_else(|| El::new("div"), El::from);
        app.set_inner_html("");
        Screen {
            board: Board::new(),
            root: node("div").adopting(&app),
            dialog,
            panel: None,
            spoken,
            has_result: false,
        }
    }

    pub fn action_of(&self, control: &Element) -> Option<Action> {
        self.root.action_of(control)
    }

    pub fn say(&self, mut text: String) {
        // A live region is silent when its text stays the same.
        if self.spoken.text_content() == text {
            text.push('\u{a0}');
        }
        self.spoken.set_text_content(&text);
    }

    fn tree(&self, scene: &Scene, faces: &Faces) -> Node {
        let felt = (node("div").class("felt"))
            .child(node("table").adopting(&self.board.root))
            .children(nodes(scene.result.as_slice(), faces));
        let main = (node("main")
            .children(nodes(&scene.before, faces))
            .child(felt))
        .children(nodes(&scene.after, faces))
        .child(node("spoken").adopting(&self.spoken));
        let navigation = node("nav").attr("aria-label", &scene.navigation.name);
        let mut dialog = node("dialog").adopting(&self.dialog);
        if let Some(open) = &scene.dialog {
            dialog = dialog
                .attr("aria-label", open.title)
                .children(nodes(&open.widgets, faces));
        }
        (node("div").class(scene.mode))
            .child(node("header").children(nodes(&scene.header, faces)))
            .child(main)
            .child(navigation.children(nodes(&scene.navigation.children, faces)))
            .child(dialog)
    }

    pub fn draw(&mut self, scene: Scene, faces: &Faces, own_game: &str) {
        let body = document().body();
        let had_focus = document().active_element() != body;
        apply_appearance(&scene, own_game);
        self.root.patch(self.tree(&scene, faces));
        let panel = scene.dialog.as_ref().map(|dialog| dialog.panel);
        let is_new_panel = std::mem::replace(&mut self.panel, panel) != panel;
        let dialog = &self.dialog;
        match panel {
            None if is_new_panel => _ = call(dialog, "close", &[]),
            Some(_) if property(dialog, "open").is_falsy() => _ = call(dialog, "showModal", &[]),
            _ => {}
        }
        let had_result = std::mem::replace(&mut self.has_result, scene.result.is_some());
        self.board.draw(scene, faces);

        let focused = document().active_element();
        let is_lost =
            focused == body || (panel.is_none() && self.dialog.contains(focused.as_ref()));
        let is_called_away = (is_new_panel && panel.is_some()) || (self.has_result && !had_result);
        if is_new_panel && let Some(contents) = dialog.query_selector(".body") {
            set_property(&contents, "scrollTop", &0.into());
        }
        if (is_called_away || (had_focus && is_lost)) && !REFUGES.split(", ").any(focus_first) {
            self.board.take_focus();
        }
    }
}
