//! How much work and memory a search may use.

/// The limits of a search. Reaching either gives [`Verdict::Unknown`](crate::Verdict::Unknown).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(crate) states: u64,
    pub(crate) memory: u64,
}

impl Budget {
    /// Up to `states` states, in up to 1 GiB.
    pub const fn states(states: u64) -> Budget {
        Budget {
            states,
            memory: 1 << 30,
        }
    }

    /// This budget with another limit on the bytes that the search holds at its peak.
    #[must_use]
    pub const fn memory(self, bytes: u64) -> Budget {
        Budget {
            memory: bytes,
            ..self
        }
    }
}
