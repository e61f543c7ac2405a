//! The reference scenes, laid out on screens from a small phone to 4K.

mod arrows;
mod geometry;
mod input;
mod plans;

use fairdeal_cases::scene;
use fairdeal_engine::{Card, Layout, Pile, Position, Suit};
use fairdeal_layout::{Geometry, Heap, Room};

fn room(width: i32, height: i32) -> Room {
    Room {
        width,
        height,
        ..Room::default()
    }
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

fn position(scene_name: &str) -> Position {
    scene(scene_name).parse().unwrap()
}

fn laid_out(position: &Position, room: Room) -> Geometry {
    let layout = position.rules().layout();
    let mut piles = Suit::ALL.map(Pile::Foundation).to_vec();
    piles.extend((0..position.columns().len() as u8).map(Pile::Column));
    if layout == Layout::Canfield {
        piles.extend([Pile::Reserve, Pile::Stock, Pile::Waste]);
    }
    let heap = |pile| {
        let mut cards = position.cards(pile);
        let is_open_reserve = pile == Pile::Reserve && position.rules().open_reserve();
        let face_down = match pile {
            _ if is_open_reserve => 0,
            Pile::Stock => cards.len(),
            Pile::Reserve => cards.len().saturating_sub(1),
            _ => 0,
        };
        Heap {
            pile,
            cards: cards.split_off(face_down),
            face_down,
            is_open_reserve,
        }
    };
    let heaps: Vec<Heap> = piles.into_iter().map(heap).collect();
    Geometry::new(layout, &heaps, room)
}

fn on_a_phone(position: &Position) -> Geometry {
    laid_out(position, room(360, 460))
}
