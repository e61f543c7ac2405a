//! Draws a scene, and sees that the focus is never left on nothing.

use fairdeal_app::{Intent, Panel, Scene};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement};

use crate::board::Board;
use crate::browser::document;
use crate::deck::Faces;
use crate::dom::{Action, El, Node, node, nodes};
use crate::inbox::{Inbox, Input};

/// Where the focus goes when what had it is gone, if not to the table.
const REFUGES: [&str; 3] = [
    "dialog[open] .body",
    ".win h2",
    ".watching .controls button",
];

pub struct Screen {
    pub board: Board,
    root: Node,
    dialog: El,
    panel: Option<Panel>,
    is_backdrop_pressed: bool,
    spoken: El,
    has_result: bool,
}

fn apply_appearance(scene: &Scene, own_game: &str) {
    let root = El::root();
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
    pub fn new(inbox: &Inbox) -> Screen {
        let dialog = El::new("dialog");
        for name in ["pointerdown", "click", "cancel"] {
            inbox.listen(&dialog, name, Input::Dialog);
        }
        let spoken = El::new("p");
        spoken.set("class", "unseen");
        spoken.set("role", "status");
        spoken.set("aria-live", "polite");
        let app = El::root().find("#app").unwrap_or_else(|| El::new("div"));
        app.set_inner_html("");
        Screen {
            board: Board::new(inbox),
            root: node("div").adopting(&app),
            dialog,
            panel: None,
            is_backdrop_pressed: false,
            spoken,
            has_result: false,
        }
    }

    pub fn action_of(&self, control: &El) -> Option<Action> {
        self.root.action_of(control)
    }

    /// Only a whole click on the backdrop closes a dialog, not a selection of text that ends there.
    pub fn hear_dialog(&mut self, event: &Event, inbox: &Inbox) {
        let is_own = event.target().as_ref() == Some(&self.dialog);
        match &*event.type_() {
            "pointerdown" => self.is_backdrop_pressed = is_own,
            "click" if !self.is_backdrop_pressed => {}
            // A file chooser's own cancel event bubbles up to here too.
            _ if is_own => inbox.send(Intent::ClosePanel),
            _ => {}
        }
    }

    pub fn say(&self, mut text: String) {
        // A live region is silent when its text stays the same.
        if self.spoken.text_content().as_ref() == Some(&text) {
            text.push('\u{a0}');
        }
        self.spoken.set_text_content(Some(&text));
    }

    fn tree(&self, scene: &Scene, faces: &Faces) -> Node {
        let felt = (node("div").class("felt"))
            .child(node("table").adopting(self.board.root()))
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
        let had_focus = El::focused().is_some();
        apply_appearance(&scene, own_game);
        self.root.patch(self.tree(&scene, faces));
        let panel = scene.dialog.as_ref().map(|dialog| dialog.panel);
        let is_new_panel = std::mem::replace(&mut self.panel, panel) != panel;
        let dialog: &HtmlDialogElement = self.dialog.unchecked_ref();
        if panel.is_some() && !dialog.open() {
            _ = dialog.show_modal();
        } else if panel.is_none() && is_new_panel {
            dialog.close();
        }
        let had_result = std::mem::replace(&mut self.has_result, scene.result.is_some());
        self.board
            .draw(scene.table, scene.settings.left_handed, faces);

        let is_lost =
            El::focused().is_none() || (panel.is_none() && self.dialog.has_focus_within());
        let is_called_away = (is_new_panel && panel.is_some()) || (self.has_result && !had_result);
        if is_new_panel && let Some(contents) = self.dialog.find(".body") {
            contents.set_scroll_top(0);
        }
        if is_called_away || (had_focus && is_lost) {
            match REFUGES.iter().find_map(|refuge| El::root().find(refuge)) {
                Some(refuge) => refuge.take_focus(),
                None => self.board.take_focus(),
            }
        }
    }
}
