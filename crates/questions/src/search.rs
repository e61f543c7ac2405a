//! Work that is done in slices, so that a newer question can cut it short.

use serde::Serialize;

use crate::wire::encode;

pub trait Search {
    type Reply: Serialize;

    /// Searches about `work` more positions, and gives the reply once there is one.
    fn step(&mut self, work: u64) -> Option<Self::Reply>;

    /// How far it has come, in the question's own units.
    fn progress(&self) -> u32 {
        0
    }
}

/// A search that is short enough to make in one slice.
pub struct AtOnce<F>(pub F);

impl<R: Serialize, F: FnMut() -> R> Search for AtOnce<F> {
    type Reply = R;

    fn step(&mut self, _: u64) -> Option<R> {
        Some(self.0())
    }
}

/// A search for any question, with its reply as bytes.
pub type AnySearch = Box<dyn Search<Reply = Vec<u8>>>;

pub fn encoded<R>(search: impl Search<Reply = R> + 'static) -> AnySearch {
    Box::new(Encoded(search))
}

struct Encoded<S>(S);

impl<S: Search> Search for Encoded<S> {
    type Reply = Vec<u8>;

    fn step(&mut self, work: u64) -> Option<Vec<u8>> {
        self.0.step(work).map(|reply| encode(&reply))
    }

    fn progress(&self) -> u32 {
        self.0.progress()
    }
}
