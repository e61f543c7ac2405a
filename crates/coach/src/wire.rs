//! How questions and replies cross between the page and its worker, which are of one release.

use std::fmt::Display;

use fairdeal_engine::{Card, Move, Position};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::{DeserializeAs, SerializeAs};

pub fn encode<T: Serialize>(message: &T) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// Carries a card, a move or a position as its canonical text.
pub(crate) struct Text;

impl<T: Display> SerializeAs<T> for Text {
    fn serialize_as<S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&value.to_string())
    }
}

macro_rules! read_canonically {
    ($($kind:ty),*) => {$(
        impl<'a> DeserializeAs<'a, $kind> for Text {
            fn deserialize_as<D: Deserializer<'a>>(from: D) -> Result<$kind, D::Error> {
                <$kind>::from_canonical(<&str>::deserialize(from)?).ok_or(Error::custom(""))
            }
        }
    )*};
}

read_canonically!(Card, Move, Position);
