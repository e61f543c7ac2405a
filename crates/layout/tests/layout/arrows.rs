use fairdeal_engine::{Pile, Suit};
use fairdeal_layout::{Arrow, Spot};

use crate::{card, on_a_phone, position};

#[test]
fn an_arrow_runs_from_the_part_of_a_card_that_shows_to_the_top_of_its_pile() {
    let table = on_a_phone(&position("refill"));
    for name in ["QS", "TC"] {
        for to in [Pile::Column(1), Pile::Foundation(Suit::Hearts)] {
            let arrow = Arrow::of_card(&table, card(name), to).unwrap();
            assert_eq!(table.hit(arrow.from).unwrap().card, Some(card(name)));
            assert_eq!(table.hit(arrow.to), Some(table.top_of(to)));
            assert!(arrow.outline().contains(&arrow.to));
        }
    }
}

#[test]
fn a_draw_points_to_the_waste_and_a_redeal_to_the_stock() {
    let mut position = position("refill");
    let stock = Some(Spot::whole(Pile::Stock));
    let table = on_a_phone(&position);
    let arrow = Arrow::of_draw(&table).unwrap();
    assert_eq!(table.hit(arrow.from), stock);
    assert_eq!(table.hit(arrow.to).unwrap().pile, Pile::Waste);

    while !position.cards(Pile::Stock).is_empty() {
        position = position.play("draw".parse().unwrap()).unwrap();
    }
    let table = on_a_phone(&position);
    assert_eq!(table.hit(Arrow::of_draw(&table).unwrap().to), stock);
}
