//! The geometry of every reference scene, from a small phone to 4K, and drags across it.

use fairdeal_cases::{cases, scene};
use fairdeal_draw::{Geometry, Heap, Point, Press, Rect, Release, Room};
use fairdeal_engine::{Card, Layout, Pile, Position, Suit};

const SIZES: [Point; 8] = [
    (320, 250),
    (360, 460),
    (390, 660),
    (470, 300),
    (610, 390),
    (820, 980),
    (1066, 718),
    (3400, 2000),
];

fn laid_out(position: &Position, (width, height): Point, left_handed: bool) -> Geometry {
    let layout = position.rules().layout();
    let mut piles = Suit::ALL.map(Pile::Foundation).to_vec();
    piles.extend((0..position.columns().len() as u8).map(Pile::Column));
    if layout == Layout::Canfield {
        piles.extend([Pile::Reserve, Pile::Stock, Pile::Waste]);
    }
    let heap = |pile| {
        let mut cards = position.cards(pile);
        let face_down = match pile {
            Pile::Stock => cards.len(),
            Pile::Reserve => cards.len().saturating_sub(1),
            _ => 0,
        };
        Heap {
            pile,
            cards: cards.split_off(face_down),
            face_down,
        }
    };
    let heaps: Vec<Heap> = piles.into_iter().map(heap).collect();
    Geometry::new(
        layout,
        &heaps,
        Room {
            width,
            height,
            left_handed,
            large_print: false,
        },
    )
}

fn tables() -> impl Iterator<Item = (Geometry, Point)> {
    cases("scenes.txt").into_iter().flat_map(|case| {
        let position: Position = case.text.parse().unwrap();
        let hands =
            [false, true].map(|left| SIZES.map(|size| (laid_out(&position, size, left), size)));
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
                    placed.rect.y + table.card_width * if table.is_narrow { 35 } else { 30 } / 100
                        - 1,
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
fn canfield_lies_as_its_players_expect() {
    let position: Position = scene("space").parse().unwrap();
    for size in [(360, 460), (390, 660), (820, 980), (1066, 718)] {
        let table = laid_out(&position, size, false);
        let at = |pile| table.area(pile).unwrap().rect;
        for (suit, index) in Suit::ALL.into_iter().zip(0..) {
            let (foundation, column) = (at(Pile::Foundation(suit)), at(Pile::Column(index)));
            assert!(
                foundation.x == column.x
                    && foundation.y < column.y
                    && at(Pile::Reserve).x < column.x
            );
        }
        assert_eq!(at(Pile::Stock).y > at(Pile::Reserve).y, size.0 < size.1);
        let fan = &table.area(Pile::Waste).unwrap().cards;
        assert!(
            fan.windows(2)
                .all(|pair| pair[0].rect.y == pair[1].rect.y && pair[0].rect.x < pair[1].rect.x)
        );
    }
}

/// Presses `card`, and lets go after each of `path`'s offsets in turn. `legal` would take it.
fn drag(table: &Geometry, card: &str, path: &[Point], legal: u8) -> Release {
    let card: Card = card.parse().unwrap();
    let (pile, placed) = table.find(card).unwrap();
    let start = (placed.rect.x + 9, placed.rect.y + 9);
    let mut press = Press::new(start, pile, Some(card));
    path.iter()
        .for_each(|(x, y)| _ = press.move_to((start.0 + x, start.1 + y)));
    press.release(table, &|pile| pile == Pile::Column(legal))
}

#[test]
fn a_drop_means_the_pile_under_the_card_unless_it_is_a_near_miss() {
    let table = laid_out(&scene("return").parse().unwrap(), (360, 460), false);
    let x = |column| {
        table.area(Pile::Column(column)).unwrap().rect.x
            - table.area(Pile::Column(1)).unwrap().rect.x
    };
    let on = |column| Release::Drop("KS".parse().unwrap(), Pile::Column(column));
    assert_eq!(drag(&table, "KS", &[(x(4) + 4, 0)], 5), on(4));
    assert_eq!(
        drag(&table, "KS", &[(x(4) + (x(5) - x(4)) * 2 / 5, 0)], 5),
        on(5)
    );
    assert_eq!(drag(&table, "KS", &[(x(5), 200)], 5), on(5));
    assert_eq!(drag(&table, "KS", &[(0, 900)], 5), Release::Nothing);
}

#[test]
fn a_card_put_back_stays_and_a_shaky_tap_is_a_tap() {
    let table = laid_out(&scene("refill").parse().unwrap(), (360, 460), false);
    assert_eq!(drag(&table, "QS", &[(8, 22)], 1), Release::Nothing);
    assert_eq!(drag(&table, "QS", &[(90, 0), (1, 1)], 1), Release::Nothing);
    assert_eq!(drag(&table, "QS", &[(16, 12)], 1), Release::Tap);
}
