use fairdeal_engine::{Move, Pile, Position};
use fairdeal_layout::{Geometry, Laying, Motion, Path, Plan};

use crate::{card, on_a_phone, position};

fn after(position: &Position, mv: &str) -> Position {
    position.play(mv.parse().unwrap()).unwrap()
}

fn plan(before: &Position, now: &Position) -> Plan {
    Plan::new(&on_a_phone(before), &on_a_phone(now), Motion::Glide)
}

fn flying(plan: &Plan) -> Vec<Laying> {
    let flying = plan.cards.iter().filter(|laying| laying.flight.is_some());
    flying.copied().collect()
}

#[test]
fn a_moved_card_glides_from_its_old_place_over_all_others() {
    let before = position("return");
    let plan = plan(&before, &after(&before, "KS-6"));
    let [king] = flying(&plan)[..] else {
        panic!("{plan:?}");
    };
    let flight = king.flight.unwrap();
    assert_eq!((king.card, flight.path), (card("KS"), Path::Glide));
    let was = on_a_phone(&before).find(king.card).unwrap();
    assert_eq!(flight.from, was.rect.corner());
    let is_lower = |other: &Laying| other.card == king.card || other.layer < king.layer;
    assert!(plan.cards.iter().all(is_lower));
}

#[test]
fn drawn_cards_turn_over_one_after_another_from_the_stock() {
    let before = position("refill");
    let stock = on_a_phone(&before).area(Pile::Stock).unwrap().rect;
    let plan = plan(&before, &after(&before, "draw"));
    let flights = plan.cards.iter().filter_map(|laying| laying.flight);
    let turning: Vec<_> = flights.filter(|flight| flight.path == Path::Turn).collect();
    assert_eq!(Vec::from_iter(turning.iter().map(|f| f.order)), [0, 1, 2]);
    assert!(turning.iter().all(|flight| flight.from == stock.corner()));
    assert_eq!(plan.redeal, None);
}

#[test]
fn only_a_redeal_brings_the_stock_back_and_it_takes_the_waste_out_of_the_page() {
    let mut before = position("refill");
    while !before.cards(Pile::Stock).is_empty() {
        let next = after(&before, "draw");
        assert_eq!(plan(&before, &next).redeal, None);
        before = next;
    }
    let plan = plan(&before, &after(&before, "draw"));
    assert!(plan.redeal.is_some_and(|from| from.x > 0 && from.y == 0));
    let waste = before.cards(Pile::Waste);
    assert!(plan.cards.iter().all(|laid| !waste.contains(&laid.card)));
}

#[test]
fn a_finish_sends_each_suit_up_in_order() {
    let before = position("finish-british");
    let mut won = before.clone();
    let goes_up = |mv: &Move| mv.to_string().ends_with("-F");
    while let Some(mv) = won.legal_moves().into_iter().find(goes_up) {
        won = won.play(mv).unwrap();
    }
    let flying = flying(&plan(&before, &won));
    assert_eq!(flying.len(), 52 - before.cards_up() as usize);
    for pair in flying.windows(2) {
        let [lower, higher] = [pair[0], pair[1]].map(|laying| laying.flight.unwrap());
        assert!(matches!(lower.path, Path::GoUp { turns: false, old_layer } if old_layer > 0));
        assert!(pair[0].at != pair[1].at || lower.order < higher.order);
    }
}

#[test]
fn at_rest_the_page_holds_the_cards_on_show_and_one_more_under_each_pile() {
    let table = on_a_phone(&position("return"));
    let plan = Plan::new(&Geometry::default(), &table, Motion::None);
    assert_eq!(flying(&plan), []);
    for area in &table.areas {
        let is_laid = |card| plan.cards.iter().any(|laying| laying.card == card);
        let laid = area.cards.iter().filter(|placed| is_laid(placed.card));
        let wanted = area.cards.len().min(area.on_show().count() + 1);
        assert_eq!(laid.count(), wanted, "{area:?}");
    }
    let dealt = Plan::new(&Geometry::default(), &table, Motion::Deal);
    assert_eq!(flying(&dealt).len(), plan.cards.len());
}
