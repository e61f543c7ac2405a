//! What each layout's search offers to the [`Solver`](crate::Solver).

use fairdeal_engine::Move;

use crate::Cause;

/// How a search ended.
pub(crate) enum Outcome {
    /// A legal winning line of any length. The solver shortens and replays it.
    Won(Vec<Move>),
    Lost(Cause),
    OutOfMemory,
}

/// The states that searches have visited between them, and how many they may reach for now.
#[derive(Default)]
pub(crate) struct Work {
    pub done: u64,
    pub until: u64,
}

impl Work {
    pub fn is_spent(&self) -> bool {
        self.done >= self.until
    }
}

/// A search that can pause. Where it pauses must not change what it does next.
pub(crate) trait Search: Send {
    /// Searches until it ends, or pauses with `None` once `states()` has reached `until`.
    /// It is not called again after it has ended.
    fn run(&mut self, until: u64) -> Option<Outcome>;

    /// How many states it has visited.
    fn states(&self) -> u64;

    /// How many bytes it holds.
    fn bytes(&self) -> u64;

    /// Tells it that any winning line will do, however long, and any cause of a loss.
    fn want_verdict_only(&mut self) {}
}
