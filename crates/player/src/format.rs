//! The envelope around every stored value, and what the formats of entries have in common.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The format of entries and of exported files. Every earlier one is read as well.
pub(crate) const VERSION: u32 = 3;

/// Fields that a later release has added to an entry. They are written back as they were read.
pub(crate) type Additions = serde_json::Map<String, serde_json::Value>;

/// How many bits [`stable_id`] gives. JSON keeps such a number exactly.
pub(crate) const ID_BITS: u32 = 52;

/// The top bits of the 64-bit FNV-1a hash. It names stored things, so it cannot change.
pub(crate) fn stable_id(text: &str) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for &byte in text.as_bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash >> (u64::BITS - ID_BITS)
}

/// Fields at their defaults are left out, to fit more games in a browser's few megabytes.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// Whether an entry or an export declares a format that this release does not know.
pub(crate) fn is_newer(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    serde_json::from_str::<Versioned>(json).is_ok_and(|found| found.version > VERSION)
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every stored map has text for its keys")
}

pub(crate) fn encode(version: u32, data: &impl Serialize) -> String {
    to_json(&Envelope { version, data })
}

pub(crate) fn decode<T: DeserializeOwned>(json: &str) -> Option<T> {
    let Envelope { version, data } = serde_json::from_str(json).ok()?;
    (1..=VERSION).contains(&version).then_some(data)
}
