//! The four things that can have the table. Each has private state, and reaches nothing but the
//! services that it is lent. To hand over the table, it gives back what it wants opened.

mod analyse;
mod current;
mod learn;
mod mode;
mod play;
mod watch;

pub use analyse::Analyse;
pub use current::{Guest, Modes};
pub use learn::Learn;
pub use mode::{Shared, Tools};
pub use play::Play;
pub use watch::Watch;
