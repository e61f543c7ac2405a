//! The table itself. It knows no rules. Its cards stay in one layer, and move only by transform.

mod cards;
mod cursor;
mod motion;
mod piles;
mod pointer;

use fairdeal_app::{Scene, Table};
use fairdeal_draw::{Geometry, Heap, Room};
use fairdeal_engine::{Card, Pile};
use fairdeal_player::{Deck, Status};

use crate::browser::{self, property};
use crate::deck::Faces;
use crate::dom::{El, Node, node};
use crate::page::with_page;
use crate::sys::ResizeObserver;
use cards::CardNode;
use motion::Motion;
use pointer::Pointer;

/// A pile, and a card in it unless the pile as a whole is meant.
type Spot = (Pile, Option<Card>);

/// What is on screen now. `draw` makes it match a scene, whatever it showed before.
pub struct Board {
    pub root: El,
    piles: Node,
    layer: El,
    /// What was last drawn, and with what.
    table: Option<Table>,
    are_piles_behind: bool,
    heaps: Vec<Heap>,
    room: Room,
    deck: Option<Deck>,
    geometry: Geometry,
    /// The table's size as last observed. Reading it afresh would force a layout on every move.
    size: Option<(i32, i32)>,
    cards: [Option<CardNode>; 52],
    /// The one spot in the tab order.
    cursor: Spot,
    tab_stop: Option<El>,
    pointer: Pointer,
}

fn with_board(action: &mut dyn FnMut(&mut Board)) {
    with_page(&mut |page| {
        page.screen
            .iter_mut()
            .for_each(|screen| action(&mut screen.board))
    });
}

fn heaps(table: &Table) -> Vec<Heap> {
    let heap = |pile: &fairdeal_app::PileScene| Heap {
        pile: pile.pile,
        cards: pile.cards.iter().map(|shown| shown.card).collect(),
        face_down: pile.face_down,
    };
    table.piles.iter().map(heap).collect()
}

impl Board {
    pub fn new() -> Board {
        let (root, piles, layer) = (El::new("div"), El::new("div"), El::new("div"));
        root.set("role", "group");
        root.append(&piles);
        root.append(&layer);
        pointer::listen(&root);
        cursor::listen(&root);
        let on_resize = browser::callback(|entries| {
            let rect = property(&property(&entries, "0"), "contentRect");
            let side = |name| property(&rect, name).as_f64().unwrap_or(0.0) as i32;
            with_board(&mut |board| board.size = Some((side("width"), side("height"))));
            with_page(&mut |page| page.draw());
        });
        if let Ok(observer) = ResizeObserver::new(&on_resize) {
            observer.observe(&root);
        }
        root.set("class", "table");
        Board {
            root,
            piles: node("div").adopting(&piles),
            layer,
            table: None,
            are_piles_behind: false,
            heaps: Vec::new(),
            room: Room::default(),
            deck: None,
            geometry: Geometry::default(),
            size: None,
            cards: [const { None }; 52],
            cursor: (Pile::Column(0), None),
            tab_stop: None,
            pointer: Pointer::default(),
        }
    }

    pub fn is_narrow(&self) -> bool {
        self.geometry.is_narrow
    }

    fn motion(&self, table: &Table, room: Room) -> Motion {
        let is_new_deal = self.table.as_ref().is_none_or(|was| was.deal != table.deal);
        match () {
            () if room.width != self.room.width && self.table.is_some() => Motion::None,
            () if browser::matches_media("(prefers-reduced-motion: reduce)") => Motion::None,
            // A first visit shows its cards at once.
            () if is_new_deal && table.is_fresh && self.table.is_some() => Motion::Deal,
            () if is_new_deal => Motion::None,
            () => Motion::Glide,
        }
    }

    /// Moves the cards and no more, if the piles can wait for the next frame. Says whether they can.
    pub fn draw_move(&mut self, table: Table, faces: &Faces) -> bool {
        let is_same_game = self
            .table
            .as_ref()
            .is_some_and(|was| was.deal == table.deal);
        if !is_same_game
            || table.status == Status::Won
            || heaps(&table) == self.heaps
            || self.has_focus()
        {
            return false;
        }
        let card_width = self.geometry.card_width;
        self.draw_cards(table, self.room.left_handed, faces);
        card_width == self.geometry.card_width
    }

    pub fn draw(&mut self, scene: Scene, faces: &Faces) {
        let had_focus = self.has_focus();
        if self.table.is_some() && self.deck == Some(faces.deck) {
            self.prepare_cards(faces);
        }
        self.draw_cards(scene.table, scene.settings.left_handed, faces);
        if std::mem::take(&mut self.are_piles_behind) {
            self.draw_piles(faces);
            self.place_cursor(self.cursor, had_focus);
        }
    }

    fn draw_cards(&mut self, table: Table, left_handed: bool, faces: &Faces) {
        let root = &self.root;
        let (width, height) = *self
            .size
            .get_or_insert_with(|| (root.client_width(), root.client_height()));
        let room = Room {
            width,
            height,
            left_handed,
            large_print: faces.deck == Deck::LargePrint,
        };
        let is_new_deck = self.deck.replace(faces.deck) != Some(faces.deck);
        if self.table.as_ref() == Some(&table) && room == self.room && !is_new_deck {
            return;
        }
        root.set("data-status", table.status.id());
        root.set("data-outlook", table.outlook.id());
        root.set(
            "data-hint",
            &table.hint.map(|mv| mv.to_string()).unwrap_or_default(),
        );

        let heaps = heaps(&table);
        let has_moved = heaps != self.heaps;
        if has_moved || room != self.room || is_new_deck {
            let motion = self.motion(&table, room);
            let was = std::mem::replace(
                &mut self.geometry,
                Geometry::new(table.layout, &heaps, room),
            );
            let is_new_face = is_new_deck || was.is_narrow != self.geometry.is_narrow;
            if was.card_width != self.geometry.card_width || is_new_face {
                let has_big_index = self.geometry.is_narrow || room.large_print;
                self.root.set(
                    "class",
                    if has_big_index {
                        "table big-index"
                    } else {
                        "table"
                    },
                );
                self.root
                    .set_style("--card-width", &format!("{}px", self.geometry.card_width));
                self.root
                    .set_style("--card-height", &format!("{}px", self.geometry.card_height));
            }
            self.lay_cards(&heaps, &was, motion, faces, is_new_face);
            (self.heaps, self.room) = (heaps, room);
        }
        self.mark_cards(&table);
        (self.table, self.are_piles_behind) = (Some(table), true);
        self.check_press(has_moved);
        self.cursor.1.take_if(|_| has_moved);
    }
}
