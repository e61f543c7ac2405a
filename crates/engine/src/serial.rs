//! Serde support. Whatever is read is checked as strictly as its canonical text.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Card, DealNumber, Game, Move, Position, Rules};

macro_rules! as_canonical_text {
    ($kind:ty, $expected:literal) => {
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(&self.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<$kind, D::Error> {
                let text = String::deserialize(from)?;
                <$kind>::from_canonical(&text)
                    .ok_or_else(|| Error::invalid_value(Unexpected::Str(&text), &$expected))
            }
        }
    };
}

as_canonical_text!(Card, "a card");
as_canonical_text!(Move, "a move");
as_canonical_text!(Position, "a position");

impl Serialize for DealNumber {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u64(self.get())
    }
}

impl<'de> Deserialize<'de> for DealNumber {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<DealNumber, D::Error> {
        let number = u64::deserialize(from)?;
        DealNumber::new(number)
            .ok_or_else(|| Error::invalid_value(Unexpected::Unsigned(number), &"a deal number"))
    }
}

/// The game's ID and then its house rules: `canfield draw=1 redeals=2`.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut words = vec![self.game().id().to_owned()];
        words.extend(self.overrides());
        to.serialize_str(&words.join(" "))
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Rules, D::Error> {
        let text = String::deserialize(from)?;
        read_rules(&text)
            .ok_or_else(|| Error::invalid_value(Unexpected::Str(&text), &"a game and its rules"))
    }
}

fn read_rules(text: &str) -> Option<Rules> {
    let mut words = text.split(' ');
    let mut rules = Game::from_id(words.next()?)?.rules();
    for word in words {
        let (key, value) = word.split_once('=')?;
        rules = rules.with_value(key, value)?;
    }
    Some(rules)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_come_back_as_they_went_and_nothing_else_is_read() {
        let rules = Game::Canfield.rules().with("draw=1").unwrap();
        let position = Position::deal(rules, DealNumber::MAX);
        let all = (rules, DealNumber::MAX, position.legal_moves(), position);
        let json = serde_json::to_string(&all).unwrap();
        assert!(json.starts_with(r#"["canfield draw=1",9007199254740991,["#));
        assert_eq!(serde_json::from_str(&json).ok(), Some(all));

        assert!(serde_json::from_str::<Card>(r#""1H""#).is_err());
        assert!(serde_json::from_str::<DealNumber>("0").is_err());
        assert!(serde_json::from_str::<Rules>(r#""canister draw=1""#).is_err());
    }
}
