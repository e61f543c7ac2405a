//! Any text gives an address that survives being written, or a short error.
#![no_main]

use fairdeal_player::Address;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Address>() {
        Ok(address) => assert_eq!(address.to_string().parse().as_ref(), Ok(&address)),
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 1500 && !message.contains(char::is_control));
        }
    }
});
