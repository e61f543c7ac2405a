use fairdeal_player::Address;
use proptest::prelude::*;

use crate::{mv, scene, seeded};

#[test]
fn every_form_round_trips() {
    let shared = Address::Position(Box::new(scene("refill")), vec![mv("QS-2"), mv("draw")]);
    assert_eq!(shared.to_string().parse(), Ok(shared));
    for text in [
        "#canfield",
        "#canfield/12345",
        "#british-canister/easy/17",
        "#canister/daily/2026-12-25",
        "#canfield/7&moves=draw,7H-F",
        "#canfield/demo",
        "#analysis",
    ] {
        assert_eq!(text.parse::<Address>().unwrap().to_string(), text);
    }
}

#[test]
fn a_bad_address_names_its_cause() {
    let too_long = "x".repeat(Address::LIMIT + 1);
    for (text, cause) in [
        ("#klondike", "no such game"),
        ("#canfield/0", "from 1 to"),
        ("#canfield/9007199254740992", "from 1 to"),
        ("#canfield/easy/0", "a place in the bank"),
        ("#canfield/daily/2026-02-30", "YYYY-MM-DD"),
        ("#canfield/1&moves=sideways", "not a move"),
        ("#canfield&moves=draw", "no deal"),
        ("#position=%FF", "UTF-8"),
        ("#position=Game:%20canister%0A1:%201X", "line 2"),
        (&too_long, "longer than"),
    ] {
        let error = text.parse::<Address>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_read_is_written_back_alike(text in "canfield(/(easy|daily|[0-9]{1,3}|%41)){0,2}(&moves=draw)?") {
        if let Ok(address) = text.parse::<Address>() {
            prop_assert_eq!(address.to_string().parse(), Ok(address));
        }
    }
}
