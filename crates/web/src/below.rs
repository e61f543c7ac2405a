//! What lies below the table, and the document's title. They belong to the game on the table and the
//! language in use, so when either changes they are taken from that page.

use fairdeal_app::Event;
use fairdeal_engine::Game;
use fairdeal_words::{Catalogue, say};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{
    Document, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit, Url,
};

use crate::browser::history::SitePage;
use crate::browser::{self, Host, document};
use crate::dom::{El, node};
use crate::inbox::{Inbox, Input};

/// The parts of one page that are not the table.
struct Leaf {
    page: SitePage,
    title: String,
    contents: El,
}

pub struct Below {
    holder: El,
    /// The page that is wanted. A link stands in for it until it is among the leaves.
    page: SitePage,
    leaves: Vec<Leaf>,
    root: String,
    inbox: Inbox,
}

/// Makes the links in `part` lead where they do from `address`, whatever the address bar shows.
fn anchor_links(part: &El, address: &str) {
    let linking = [
        ("a[href]:not([href^='#'])", "href"),
        ("link[rel*=icon], link[rel=manifest]", "href"),
        ("img", "src"),
    ];
    for (selector, attribute) in linking {
        for element in part.find_all(selector) {
            let link = element.get_attribute(attribute).unwrap_or_default();
            if let Ok(whole) = Url::new_with_base(&link, address) {
                element.set(attribute, &whole.href());
            }
        }
    }
}

impl Leaf {
    /// `None` if `document` is not that page, as when a host answers with its front page.
    fn of(page: SitePage, document: &Document, address: &str) -> Option<Leaf> {
        let html = El::from(document.document_element()?);
        let game = html.find("#site")?.get_attribute("data-game")?;
        if Game::from_id(&game) != page.game || html.get_attribute("lang")? != page.language.tag() {
            return None;
        }
        anchor_links(&html, address);
        Some(Leaf {
            page,
            title: document.title(),
            contents: html.find("#below > div")?,
        })
    }
}

/// The table counts as in view until what lies below it reaches the middle of the window.
fn watch_scrolling(holder: &El, inbox: &Inbox) {
    let inbox = inbox.clone();
    let on_crossing = browser::callback(move |entries| {
        for entry in entries.unchecked_into::<Array>() {
            let entry: IntersectionObserverEntry = entry.unchecked_into();
            inbox.send(Event::TableInView(!entry.is_intersecting()));
        }
    });
    let options = IntersectionObserverInit::new();
    options.set_root_margin("0px 0px -50% 0px");
    if let Ok(observer) = IntersectionObserver::new_with_options(&on_crossing, &options) {
        observer.observe(holder);
    }
}

impl Below {
    /// Must be made before the address changes, while the page's own links are still right.
    pub fn new(host: &Host, inbox: &Inbox) -> Below {
        let holder = El::root().find("#below").unwrap_or_else(|| El::new("div"));
        watch_scrolling(&holder, inbox);
        let page = SitePage {
            language: host.language(),
            game: host.game(),
        };
        let address = page.address(&host.root());
        Below {
            holder,
            page,
            leaves: Vec::from_iter(Leaf::of(page, &document(), &address)),
            root: host.root(),
            inbox: inbox.clone(),
        }
    }

    fn leaf(&self) -> Option<&Leaf> {
        self.leaves.iter().find(|leaf| leaf.page == self.page)
    }

    pub fn turn_to(&mut self, page: SitePage, words: &Catalogue) {
        if self.page != page {
            self.page = page;
            self.show(words);
            self.fetch_if_missing();
        }
    }

    pub fn fetch_if_missing(&self) {
        if self.leaf().is_some() {
            return;
        }
        let page = self.page;
        let address = page.address(&self.root);
        self.inbox.send_later(async move {
            let document = browser::fetch_document(&address).await.ok();
            Input::Page { page, document }
        });
    }

    /// Says whether it is now on screen.
    pub fn receive(&mut self, page: SitePage, document: &Document, words: &Catalogue) -> bool {
        if self.leaves.iter().any(|leaf| leaf.page == page) {
            return false;
        }
        let address = page.address(&self.root);
        self.leaves.extend(Leaf::of(page, document, &address));
        let is_wanted = self.leaf().is_some_and(|leaf| leaf.page == page);
        if is_wanted {
            self.show(words);
        }
        is_wanted
    }

    fn show(&self, words: &Catalogue) {
        let stand_in;
        let leaf = match self.leaf() {
            Some(leaf) => leaf,
            None => {
                stand_in = self.stand_in(words);
                &stand_in
            }
        };
        document().set_title(&leaf.title);
        self.holder.replace_children_with_node_1(&leaf.contents);
    }

    fn stand_in(&self, words: &Catalogue) -> Leaf {
        let link = |label, address: &str| {
            let label = words.plain(&label);
            node("a").class("action").attr("href", address).text(&label)
        };
        let mut title = say!(below_front_title);
        let mut contents = node("div");
        if let Some(game) = self.page.game {
            title = say!(below_game_title, game);
            let folder = self.page.language.folder();
            let rules_alone = format!("{}{folder}rules/{game}.html", self.root);
            let links = node("div")
                .class("lead-in")
                .child(link(say!(below_how_to_play, game), &rules_alone))
                .child(link(say!(below_back_to_table), &format!("#{game}")));
            contents = node("article")
                .class("reading")
                .attr("id", "rules")
                .attr("tabindex", "-1")
                .child(links);
        }
        Leaf {
            page: self.page,
            title: words.plain(&title),
            contents: contents.build(),
        }
    }

    /// Takes the window and the focus to the rules.
    pub fn go_to_rules(&self) {
        if let Some(rules) = self.holder.find("#rules") {
            rules.scroll_into_view();
            rules.take_focus();
        }
    }
}
