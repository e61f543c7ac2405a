//! What a command comes to.

/// An exit status. Of two, the greater is the one to report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    IllegalMove = 1,
    /// The cause has been reported already.
    Failed = 2,
    #[cfg(unix)]
    HungUp = 129,
    Interrupted = 130,
    #[cfg(unix)]
    Terminated = 143,
}

/// What a command returns. An error is printed, and the status is then 2.
pub type Outcome = anyhow::Result<Status>;
