//! How values cross between the page and its worker, which are always of one release.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("postcard can write every question and reply")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// What the worker says of the question that it has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// How far it has come, in the question's own units.
    Working(u32),
    /// The reply, which only its question can read.
    Done(Vec<u8>),
}

impl Report {
    pub fn to_bytes(&self) -> Vec<u8> {
        encode(self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Report> {
        decode(bytes)
    }
}
