//! The whole application, with no browser in it.
//!
//! [`Model::update`] is the only way that anything changes. It takes an [`Intent`] and gives the
//! [`Effect`]s for the page to carry out, whose outcomes come back as more intents.
//! [`Model::scene`] gives all that is on screen, as plain data.
//!
//! Each module uses only those before it: `intent`, `message`, `state`, `words`, `scene`, `model`,
//! `view`.

mod intent;
mod message;
mod model;
mod scene;
mod state;
mod view;
mod words;

pub use intent::{
    Choice, Effect, FileFault, Intent, Key, Moment, Panel, Removal, Site, Sound, Source, Switch,
};
pub use model::Model;
pub use scene::{CardScene, Dialog, Icon, Kind, PileScene, Scene, Table, Widget};
pub use state::Outlook;
pub use words::card_name;
