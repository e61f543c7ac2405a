use fairdeal_engine::Pile;
use fairdeal_layout::{Direction, Geometry, Point, Press, Release, Tap};

use crate::{card, on_a_phone, position};

/// Takes `name` by a point `grip` pixels from its left edge, and lets go after each of `path`'s
/// offsets in turn. The `legal` columns would take it.
fn drag(table: &Geometry, name: &str, grip: i32, path: &[(i32, i32)], legal: &[u8]) -> Release {
    let start = table.find(card(name)).unwrap().rect.corner() + Point::new(grip, 9);
    let mut press = Press::new(start, table.hit(start).unwrap());
    for &(x, y) in path {
        press.move_to(start + Point::new(x, y));
    }
    let legal: Vec<Pile> = legal.iter().copied().map(Pile::Column).collect();
    press.release(table, &legal)
}

fn king_on(column: u8) -> Release {
    Release::Drop {
        card: card("KS"),
        on: Pile::Column(column),
    }
}

/// How far a column is to the right of the King of spades.
fn offset(table: &Geometry, column: u8) -> i32 {
    table.area(Pile::Column(column)).unwrap().rect.x - table.find(card("KS")).unwrap().rect.x
}

#[test]
fn a_drop_means_the_pile_under_the_finger_unless_it_is_a_near_miss() {
    let table = on_a_phone(&position("return"));
    let x = |column| offset(&table, column);
    let drop_at = |x, y| drag(&table, "KS", table.card_width / 2, &[(x, y)], &[5]);
    assert_eq!(drop_at(x(4) + 4, 0), king_on(4));
    assert_eq!(drop_at(x(4) + (x(5) - x(4)) * 2 / 5, 0), king_on(5));
    assert_eq!(drop_at(x(5), 200), king_on(5));
    assert_eq!(drop_at(0, 900), Release::Nothing);
}

#[test]
fn a_card_held_by_its_edge_lands_under_the_finger_and_not_on_a_neighbour() {
    let table = on_a_phone(&position("return"));
    let width = table.card_width;
    for grip in [1, width - 2] {
        for finger in [2, width / 2, width - 3] {
            let path = [(offset(&table, 6) + finger - grip, 0)];
            assert_eq!(drag(&table, "KS", grip, &path, &[5, 6, 7]), king_on(6));
        }
        let to_the_middle = [(offset(&table, 6) + width / 2 - grip, 0)];
        assert_eq!(
            drag(&table, "KS", grip, &to_the_middle, &[5, 7]),
            king_on(6)
        );
    }
}

#[test]
fn a_card_put_back_stays_and_a_shaky_tap_is_a_tap() {
    let table = on_a_phone(&position("refill"));
    let queen = |path: &[_]| drag(&table, "QS", 9, path, &[1]);
    assert_eq!(queen(&[(8, 22)]), Release::Nothing);
    assert_eq!(queen(&[(90, 0), (1, 1)]), Release::Nothing);
    assert_eq!(queen(&[(16, 12)]), Release::Tap);
}

#[test]
fn a_double_tap_is_soon_and_near() {
    let tap = |x, millis| Tap {
        at: Point::new(x, 0),
        millis,
    };
    assert!(tap(10, 200.0).follows(tap(0, 0.0)));
    assert!(!tap(10, 600.0).follows(tap(0, 0.0)));
    assert!(!tap(60, 200.0).follows(tap(0, 0.0)));
}

#[test]
fn the_arrow_keys_reach_every_pile_and_every_card_of_a_column() {
    let table = on_a_phone(&position("refill"));
    let start = table.top_of(Pile::Column(0));
    let mut spot = start;
    for steps in 1..=table.areas.len() {
        let next = table.step(spot, Direction::Right).unwrap();
        assert_eq!(table.step(next, Direction::Left), Some(spot));
        assert_eq!(next == start, steps == table.areas.len());
        spot = next;
    }
    for name in ["JH", "QS"] {
        spot = table.step(spot, Direction::Up).unwrap();
        assert_eq!(spot.card, Some(card(name)));
    }
    let above = table.step(spot, Direction::Up).unwrap();
    assert!(matches!(above.pile, Pile::Foundation(_)));
    assert_eq!(table.step(above, Direction::Down), Some(start));
}
