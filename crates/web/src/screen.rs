//! Draws a scene, and sees that the focus is never left on nothing.

use fairdeal_app::{Intent, Panel, Scene};
use fairdeal_engine::Layout;
use fairdeal_player::Settings;
use fairdeal_words::{Catalogue, Language};
use wasm_bindgen::JsCast;
use web_sys::{Document, Event, HtmlDialogElement};

use crate::below::Below;
use crate::board::Board;
use crate::browser::history::SitePage;
use crate::browser::{Host, window};
use crate::dom::{Action, El, Node, node, nodes};
use crate::inbox::{Inbox, Input};
use crate::kit::Kit;
use crate::mentions::Mentions;
use crate::speech::Speech;

/// Where the focus goes when what had it is gone, if not to the table.
const REFUGES: [&str; 3] = [
    "dialog[open] .body",
    ".win h2",
    ".watching .controls button",
];

/// What each of the small scrolling lists keeps in view.
const FOLLOWED: [&str; 3] = [
    ".open-cards .marked",
    ".move-list label:has(:checked)",
    ".placed > :last-child",
];

pub struct Screen {
    pub board: Board,
    pub below: Below,
    pub mentions: Mentions,
    pub speech: Speech,
    /// `None` while the splash is there.
    root: Option<Node>,
    dialog: El,
    is_backdrop_pressed: bool,
    shown: Covers,
    followed: [Option<El>; FOLLOWED.len()],
    inbox: Inbox,
}

/// What can come between the player and the table, and takes the focus when it does.
#[derive(Clone, Copy, Default)]
struct Covers {
    panel: Option<Panel>,
    result: bool,
    rules: bool,
}

fn apply_settings(settings: &Settings) {
    let root = El::root();
    root.set("data-theme", settings.theme.id());
    root.set("data-back", settings.back.id());
    root.set("data-cloth", settings.cloth.id());
    root.set_flag("data-four-colours", settings.four_colours);
    root.set_flag("data-left-handed", settings.left_handed);
}

fn clear_splash() -> Node {
    let app = El::root().find("#app").unwrap_or_else(|| El::new("div"));
    app.set_inner_html("");
    node("div").adopting(&app)
}

impl Screen {
    pub fn new(host: &Host, inbox: &Inbox) -> Screen {
        let dialog = El::new("dialog");
        for name in ["pointerdown", "click", "cancel"] {
            inbox.listen(&dialog, name, Input::Dialog);
        }
        Screen {
            board: Board::new(inbox),
            below: Below::new(host, inbox),
            mentions: Mentions::default(),
            speech: Speech::new(inbox),
            root: None,
            dialog,
            is_backdrop_pressed: false,
            shown: Covers::default(),
            followed: Default::default(),
            inbox: inbox.clone(),
        }
    }

    pub fn is_up(&self) -> bool {
        self.root.is_some()
    }

    pub fn action_of(&self, control: &El) -> Option<Action> {
        self.root.as_ref()?.action_of(control)
    }

    /// Only a whole click on the backdrop closes a dialog, not a selection of text that ends there.
    pub fn hear_dialog(&mut self, event: &Event) {
        let is_own = event.target().as_ref() == Some(&self.dialog);
        match &*event.type_() {
            "pointerdown" => self.is_backdrop_pressed = is_own,
            "click" if !self.is_backdrop_pressed => {}
            // A file chooser's own cancel event bubbles up to here too.
            _ if is_own => self.inbox.send(Intent::Uncover),
            _ => {}
        }
    }

    pub fn follow_link_from_below(&mut self, click: &Event) {
        // A link to another language is a choice of it, or English would give way to the setting.
        if let Some(link) = El::around(click, "#below a[hreflang]")
            && let Some(language) = link.get_attribute("hreflang")
            && let Some(language) = Language::of(&language)
        {
            click.prevent_default();
            return self.inbox.send(Intent::Speak(language));
        }
        // One that changes only the fragment leads to the table, but scrolls nowhere.
        let Some(link) = El::around(click, "#below a[href^='#']") else {
            return;
        };
        // Its address is for a page with no script, and names the game and not what has the table.
        if link.matches(".lead-in a") == Ok(true) {
            click.prevent_default();
            self.inbox.send(Intent::Uncover);
        }
        self.go_to_table();
    }

    fn go_to_table(&mut self) {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        self.refocus();
    }

    fn refocus(&mut self) {
        match REFUGES.iter().find_map(|refuge| El::root().find(refuge)) {
            Some(refuge) => refuge.take_focus(),
            None => self.board.take_focus(),
        }
    }

    pub fn take_page(&mut self, page: SitePage, document: &Document, words: &Catalogue) {
        if self.below.receive(page, document, words) && self.shown.rules {
            self.below.go_to_rules();
        }
    }

    fn tree(&self, scene: &Scene, kit: Kit) -> Node {
        let felt = node("div")
            .class("felt")
            .child(node("table").adopting(self.board.root()))
            .children(nodes(scene.result.as_slice(), kit));
        let main = node("main")
            .children(nodes(&scene.before, kit))
            .child(felt)
            .children(nodes(&scene.after, kit))
            .child(node("spoken").adopting(&self.speech.region));
        let navigation = node("nav")
            .attr("aria-label", &kit.plain(&scene.navigation.name))
            .children(nodes(&scene.navigation.children, kit));
        let mut dialog = node("dialog").adopting(&self.dialog);
        if let Some(open) = &scene.dialog {
            dialog = dialog
                .classes(&[("opaque", open.panel == Panel::Pause)])
                .attr("aria-label", &kit.plain(&open.title))
                .children(nodes(&open.widgets, kit));
        }
        node("div")
            .class(scene.mode)
            .flag("data-has-stock", scene.table.layout == Layout::Canfield)
            .child(node("header").children(nodes(&scene.header, kit)))
            .child(main)
            .child(navigation)
            .child(dialog)
    }

    pub fn draw(&mut self, scene: Scene, kit: Kit) {
        let had_focus = El::focused().is_some();
        let was = self.shown;
        self.shown = Covers {
            panel: scene.dialog.as_ref().map(|dialog| dialog.panel),
            result: scene.result.is_some(),
            rules: scene.shows_rules,
        };
        apply_settings(&scene.settings);
        self.board.set_speed(scene.settings.speed);
        let tree = self.tree(&scene, kit);
        self.root.get_or_insert_with(clear_splash).patch(tree);
        self.show_dialog(was.panel);
        self.board
            .draw(scene.table, scene.settings.left_handed, kit);
        let page = SitePage {
            language: kit.words.language(),
            game: scene.page,
        };
        self.below.turn_to(page, kit.words);
        self.mentions.refresh();
        self.follow_scrollers();
        self.place_focus(was, had_focus);
    }

    /// Only a change scrolls, so that the player can look along a list in peace.
    fn follow_scrollers(&mut self) {
        for (selector, followed) in FOLLOWED.iter().zip(&mut self.followed) {
            let found = El::root().find(selector);
            if found != *followed
                && let Some(element) = &found
            {
                element.centre_in_scroller();
            }
            *followed = found;
        }
    }

    fn show_dialog(&mut self, was: Option<Panel>) {
        let dialog: &HtmlDialogElement = self.dialog.unchecked_ref();
        if self.shown.panel.is_some() && !dialog.open() {
            self.speech.note_dialog_opening();
            _ = dialog.show_modal();
        }
        if self.shown.panel == was {
            return;
        }
        match self.dialog.find(".body") {
            Some(contents) => contents.set_scroll_top(0),
            None => {
                dialog.close();
                self.speech.hold_while_dialog_closes();
            }
        }
    }

    fn place_focus(&mut self, was: Covers, had_focus: bool) {
        let now = self.shown;
        if now.rules {
            if !was.rules {
                self.below.fetch_if_missing();
                self.below.go_to_rules();
            }
            return;
        }
        if was.rules {
            return self.go_to_table();
        }
        let is_in_closed_dialog = now.panel.is_none() && self.dialog.has_focus_within();
        let is_lost = had_focus && (El::focused().is_none() || is_in_closed_dialog);
        let has_new_panel = now.panel.is_some() && now.panel != was.panel;
        if is_lost || has_new_panel || (now.result && !was.result) {
            self.refocus();
        }
    }
}
