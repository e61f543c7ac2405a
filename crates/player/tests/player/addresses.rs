use fairdeal_player::{Address, BadAddress};
use proptest::prelude::*;

use crate::{mv, scene, seeded};

#[test]
fn every_form_round_trips() {
    let shared = Address::Position {
        text: scene("refill").to_string(),
        moves: vec![mv("QS-2"), mv("draw")],
    };
    assert_eq!(shared.to_string().parse(), Ok(shared));
    for text in [
        "#canfield",
        "#canfield/12345",
        "#british-canister/easy/17",
        "#canister/daily/2026-12-25",
        "#canfield/7&moves=draw,7H-F",
        "#canfield/easy/3&rules=draw=1&moves=draw",
        "#canfield/9&rules=spaces=any,redeals=2",
        "#canfield/lesson/2",
        "#canfield/puzzle/k3f9",
        "#canfield/puzzle/daily/2026-12-25",
        "#canfield/demo",
        "#canfield/casino",
        "#canfield/casino/7&moves=draw",
        "#analysis",
    ] {
        assert_eq!(text.parse::<Address>().unwrap().to_string(), text);
    }
}

#[test]
fn what_release_2_opened_is_read_and_written_as_it_was() {
    let file = std::fs::read_to_string(fairdeal_cases::path("saves/addresses-2.json")).unwrap();
    for link in serde_json::from_str::<Vec<serde_json::Value>>(&file).unwrap() {
        let text = link["address"].as_str().unwrap();
        let address: Address = text.parse().unwrap();
        assert!(
            address.to_string() == text || matches!(address, Address::Position { .. }),
            "{text}"
        );
    }
}

#[test]
fn a_bad_address_names_the_part_that_is_wrong() {
    for (text, cause) in [
        ("#klondike/1", BadAddress::Game),
        ("#canfield/0", BadAddress::Number),
        ("#canfield/daily/2026-02-30", BadAddress::Date),
        ("#canfield/tricky/1", BadAddress::Grade),
        ("#canfield/easy/0", BadAddress::Place),
        ("#canfield/lesson/first", BadAddress::Lesson),
        ("#canfield/easy/1&rules=redeals=1", BadAddress::Rules),
        (
            "#canfield/1&moves=draw,7X-F",
            BadAddress::Move { number: 2 },
        ),
        ("#canfield&moves=draw", BadAddress::MovesWithoutDeal),
        ("#position=%ff", BadAddress::NotUtf8),
    ] {
        assert_eq!(text.parse::<Address>(), Err(cause), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_read_is_written_back_alike(text in "canfield(/(easy|daily|puzzle|lesson|[0-9]{1,3}|%41)){0,2}(&moves=draw)?") {
        if let Ok(address) = text.parse::<Address>() {
            prop_assert_eq!(address.to_string().parse(), Ok(address));
        }
    }
}
