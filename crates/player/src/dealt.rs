//! Which places in one list of the bank the player has been dealt.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::format::is_default;

/// A list is mostly played in order, so this stays small however long the list is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dealt {
    /// Every place from 1 to this one has been dealt.
    #[serde(default, skip_serializing_if = "is_default")]
    through: u32,
    /// The later places that have, by links.
    places: BTreeSet<u32>,
}

impl Dealt {
    pub fn first_unseen(&self) -> u32 {
        self.through.saturating_add(1)
    }

    pub fn add(&mut self, places: impl IntoIterator<Item = u32>) {
        self.places.extend(places);
        self.places.retain(|&place| place > self.through);
        while self.places.remove(&self.first_unseen()) {
            self.through += 1;
        }
    }

    pub fn absorb(&mut self, other: Dealt) {
        self.through = self.through.max(other.through);
        self.add(other.places);
    }
}
