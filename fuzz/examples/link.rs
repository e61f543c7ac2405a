//! Any text is refused, or gives an address that survives being written.
#![no_main]

use fairdeal_player::Address;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(address) = text.parse::<Address>() {
        assert_eq!(address.to_string().parse(), Ok(address));
    }
});
