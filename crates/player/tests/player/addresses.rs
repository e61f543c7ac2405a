use fairdeal_player::Address;
use proptest::prelude::*;

use crate::{mv, scene, seeded};

#[test]
fn every_form_round_trips() {
    let shared = Address::Position(scene("refill").to_string(), vec![mv("QS-2"), mv("draw")]);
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
        "#canfield/demo",
        "#analysis",
    ] {
        assert_eq!(text.parse::<Address>().unwrap().to_string(), text);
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
