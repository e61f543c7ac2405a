//! The geometry of every reference scene, from a small phone to 4K.

use fairdeal_cases::{cases, scene};
use fairdeal_draw::{Rect, Table};
use fairdeal_engine::{Pile, Position};

const SIZES: [(i32, i32); 6] = [
    (320, 360),
    (360, 430),
    (470, 300),
    (768, 800),
    (1920, 880),
    (3840, 1900),
];

fn tables() -> impl Iterator<Item = (Table, (i32, i32))> {
    cases("scenes.txt").into_iter().flat_map(|case| {
        let position: Position = case.text.parse().unwrap();
        let hands =
            [false, true].map(|left| SIZES.map(|size| (Table::new(&position, size, left), size)));
        hands.into_iter().flatten()
    })
}

#[test]
fn piles_fit_the_table_and_never_overlap() {
    for (table, (width, height)) in tables() {
        let whole = Rect {
            x: 0,
            y: 0,
            width,
            height,
        };
        for (index, area) in table.areas.iter().enumerate() {
            for rect in area
                .cards
                .iter()
                .map(|placed| placed.rect)
                .chain([area.rect])
            {
                assert_eq!(rect.overlap(whole), rect.width * rect.height, "{area:?}");
            }
            for other in &table.areas[..index] {
                assert_eq!(area.rect.overlap(other.rect), 0, "{area:?} {other:?}");
            }
        }
    }
}

#[test]
fn every_index_shows_and_can_be_hit() {
    for (table, _) in tables() {
        for area in &table.areas {
            for placed in area.cards.iter().filter(|placed| !placed.covered) {
                let foot_of_index = (
                    placed.rect.x + 3,
                    placed.rect.y + table.card_width * 33 / 100 - 1,
                );
                assert_eq!(
                    table.hit(foot_of_index),
                    Some((area.pile, Some(placed.card)))
                );
            }
        }
    }
}

#[test]
fn a_drop_goes_to_the_legal_pile_that_it_overlaps_most() {
    let table = Table::new(&scene("return").parse().unwrap(), (1280, 600), false);
    let mut held = table.area(Pile::Column(1)).unwrap().cards[0].rect;
    held.x += table.card_width / 3;
    assert_eq!(table.drop_target(held, |_| true), Some(Pile::Column(1)));
    assert_eq!(
        table.drop_target(held, |pile| pile != Pile::Column(1)),
        Some(Pile::Column(2))
    );
    assert_eq!(
        table.drop_target(held, |pile| pile == Pile::Column(5)),
        None
    );
}
