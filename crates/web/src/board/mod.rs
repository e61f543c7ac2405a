//! The table itself. Cards keep their elements as they travel between piles.

mod cards;
mod focus;
mod marks;
mod motion;
mod piles;
mod pointer;

use std::cell::RefCell;
use std::rc::Rc;

use crate::view::*;
use fairdeal_draw::{Point, Table};
use fairdeal_engine::{Card, Pile, Position};
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

use crate::browser;
use crate::game::App;
use marks::Marks;
use motion::Motion;
use piles::PileNodes;
use pointer::Press;

/// A pile, and a card in it unless the pile as a whole is meant.
type Spot = (Pile, Option<Card>);

/// What is on screen now. `draw` makes it match a position, whatever it showed before.
struct Board {
    root: El,
    position: Position,
    table: Table,
    piles: Vec<PileNodes>,
    cards: [Option<cards::CardNode>; 52],
    /// The one spot in the tab order.
    cursor: Spot,
    press: Option<Press>,
}

type Shared = Rc<RefCell<Board>>;

impl Board {
    fn draw(&mut self, position: Position, size: Point, left_handed: bool, motion: Motion) {
        let had_focus = self.has_focus();
        self.press = None;
        let table = Table::new(&position, size, left_handed);
        let before = std::mem::replace(&mut self.position, position);
        let was = std::mem::replace(&mut self.table, table);
        if was.card_width != self.table.card_width || self.piles.is_empty() {
            self.root.set_pixels("--card-width", self.table.card_width);
            self.root
                .set_pixels("--card-height", self.table.card_height);
        }
        self.draw_piles(&before, &was);
        self.draw_cards(&before, &was, motion);
        self.place_cursor((self.cursor.0, None), had_focus);
    }
}

fn size_of(root: &El) -> Point {
    (root.client_width(), root.client_height())
}

fn attach(app: App, root: El) {
    let position = app.shown.get_untracked();
    let size = RwSignal::new(size_of(&root));
    let board: Shared = Rc::new(RefCell::new(Board {
        table: Table::new(&position, size.get_untracked(), false),
        position,
        root: root.clone(),
        piles: Vec::new(),
        cards: [const { None }; 52],
        cursor: (Pile::Column(0), None),
        press: None,
    }));
    pointer::listen(app, &board);
    focus::listen(app, &board);

    let measured = root.clone();
    let on_resize = Closure::<dyn Fn()>::new(move || size.set(size_of(&measured)));
    if let Ok(observer) = ResizeObserver::new(on_resize.into_js_value().unchecked_ref()) {
        observer.observe(&root);
    }

    let room = Memo::new(move |_| (size.get(), app.settings.get().left_handed));
    let start = Memo::new(move |_| app.with_history(|history| history.at(0).clone()));
    let mut drawn: Option<((Point, bool), Position)> = None;
    effect(move || {
        // The table has no size until it has been laid out.
        if size.get() == (0, 0) {
            return;
        }
        let (room, start, position) = (room.get(), start.get(), app.shown.get());
        let mut board = board.borrow_mut();
        let (resized, redealt) = match &drawn {
            Some((old_room, old_start)) => (*old_room != room, *old_start != start),
            None => (true, true),
        };
        if resized || position != board.position {
            let is_deal = position == start
                && untrack(|| !app.is_viewing() && app.sitting.read().origin.is_some());
            let motion = match redealt {
                _ if resized || browser::prefers_reduced_motion() => Motion::None,
                true if is_deal => Motion::Deal,
                true => Motion::None,
                false => Motion::Glide,
            };
            board.draw(position, room.0, room.1, motion);
        }
        board.mark(&Marks::of(app));
        drawn = Some((room, start));
    });
}

pub fn table(app: App) -> El {
    let hint = move || Some(app.advice.read().as_ref()?.mv?.to_string());
    let root = (div("table").labelled("group", "Table"))
        .live_attr("data-status", move || app.status.get().id().into())
        .live_attr("data-outlook", move || app.outlook.get().id().into())
        .live_attr("data-hint", move || hint().unwrap_or_default());
    attach(app, root.clone());
    root
}
