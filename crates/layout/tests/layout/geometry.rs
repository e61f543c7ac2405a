use fairdeal_cases::cases;
use fairdeal_engine::{DealNumber, Game, Pile, Position, Setup, Suit};
use fairdeal_layout::{Geometry, Point, Rect, Room, Spot};

use crate::{laid_out, position, room};

const SIZES: [(i32, i32); 8] = [
    (320, 250),
    (360, 460),
    (390, 660),
    (470, 300),
    (610, 390),
    (820, 980),
    (1066, 718),
    (3400, 2000),
];

fn with_open_reserve(position: &Position) -> Option<Position> {
    let mut setup = Setup::from(position);
    setup.rules = setup.rules.with_value("reserve", "open")?;
    setup.validate().ok()
}

fn open_deal() -> Position {
    with_open_reserve(&Position::deal(Game::Canfield.rules(), DealNumber::MAX)).unwrap()
}

fn tables() -> Vec<Geometry> {
    let mut positions = vec![open_deal()];
    for case in cases("scenes.txt") {
        let position: Position = case.text.parse().unwrap();
        positions.extend(with_open_reserve(&position));
        positions.push(position);
    }
    let mut tables = Vec::new();
    for position in positions {
        for (width, height) in SIZES {
            for (left_handed, is_upright) in [(false, false), (true, false), (false, true)] {
                let room = Room {
                    left_handed,
                    is_upright,
                    ..room(width, height)
                };
                tables.push(laid_out(&position, room));
            }
        }
    }
    tables
}

#[test]
fn piles_fit_the_table_and_never_overlap() {
    for table in tables() {
        let whole = Rect {
            x: 0,
            y: 0,
            width: table.room.width,
            height: table.room.height,
        };
        for (index, area) in table.areas.iter().enumerate() {
            let cards = area.cards.iter().map(|placed| placed.rect);
            for rect in cards.chain([area.rect]) {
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
    for table in tables() {
        let index = table.card_width * if table.is_narrow { 35 } else { 30 } / 100;
        for placed in table.areas.iter().flat_map(|area| area.on_show()) {
            let foot_of_index = placed.rect.corner() + Point::new(3, index - 1);
            let spot = Spot {
                pile: placed.pile,
                card: Some(placed.card),
            };
            assert_eq!(table.hit(foot_of_index), Some(spot));
        }
    }
}

#[test]
fn the_centre_of_a_cards_bare_part_is_on_that_card() {
    for table in tables() {
        for area in &table.areas {
            for placed in area.on_show() {
                let hit = table.hit(area.bare_part(placed).centre());
                assert_eq!(hit.and_then(|spot| spot.card), Some(placed.card));
            }
        }
    }
}

#[test]
fn canfield_lies_as_its_players_expect() {
    for (width, height) in [(360, 460), (390, 660), (820, 980), (1066, 718)] {
        let table = laid_out(&position("space"), room(width, height));
        let at = |pile| table.area(pile).unwrap().rect;
        for (suit, index) in Suit::ALL.into_iter().zip(0..) {
            let foundation = at(Pile::Foundation(suit));
            let column = at(Pile::Column(index));
            assert!(foundation.x == column.x && foundation.y < column.y);
            assert!(at(Pile::Reserve).x < column.x);
        }
        assert_eq!(at(Pile::Stock).y > at(Pile::Reserve).y, width < height);
        for pair in table.area(Pile::Waste).unwrap().cards.windows(2) {
            assert!(pair[0].rect.y == pair[1].rect.y && pair[0].rect.x < pair[1].rect.x);
        }
    }
}

#[test]
fn on_an_upright_screen_the_stock_stays_at_the_foot_while_the_cards_can_be_read() {
    for height in (300..700).step_by(10) {
        let room = Room {
            is_upright: true,
            ..room(360, height)
        };
        let table = laid_out(&position("space"), room);
        let top = |pile| table.area(pile).unwrap().rect.y;
        assert!(top(Pile::Stock) > top(Pile::Reserve), "{height}");
    }
}

#[test]
fn an_open_reserve_shows_all_its_cards_on_a_phone_and_leaves_them_their_size() {
    let hidden = Position::deal(Game::Canfield.rules(), DealNumber::MAX);
    for (width, height) in [(320, 380), (360, 460), (470, 300), (610, 390)] {
        let room = Room {
            is_upright: height > width,
            ..room(width, height)
        };
        let table = laid_out(&open_deal(), room);
        assert_eq!(table.area(Pile::Reserve).unwrap().on_show().count(), 13);
        let usual = laid_out(&hidden, room).card_width;
        assert!(table.card_width * 10 >= usual * 9, "{width}: {table:?}");
    }
}
