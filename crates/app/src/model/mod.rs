//! The one model. It routes each intent to a mode, a dialog or a service, and switches modes.

mod routing;
mod state;
mod switching;
mod view;

pub use state::Model;
