//! Any text gives an address that survives being written, or a short error.
#![no_main]

use fairdeal_player::{Address, BadAddress};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Address>() {
        Ok(address) => assert_eq!(address.to_string().parse().as_ref(), Ok(&address)),
        Err(BadAddress::Part(message)) => {
            assert!(message.len() < 1500 && !message.contains(char::is_control));
        }
        Err(_) => {}
    }
});
