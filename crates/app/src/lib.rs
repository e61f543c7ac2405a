//! The whole application, with no browser in it.
//!
//! [`Model::update`] is the only way that anything changes. It takes an [`Intent`] and gives the
//! [`Effect`]s for the page to carry out, whose outcomes come back as [`Event`]s.
//! [`Model::scene`] gives all that is on screen, as plain data.
//!
//! Each module uses only those above it in this list:
//!
//! | Module | Job |
//! |---|---|
//! | `intent`, `effect`, `scene`, `site`, `keys` | what goes in and what comes out |
//! | `messages`, `place` | what can be said, and what can be asked for |
//! | `services` | the clock, the address bar, the assets, the saves, the coach, the notices and the words |
//! | `table` | what the modes share: picking up cards, hints, and how cards are shown |
//! | `daily`, `sharing` | what modes and dialogs share: the calendar, trophies, and the lines for a chat |
//! | `modes`, `dialogs` | what the player sees and does |
//! | `opener`, `frame`, `model` | what has the table, what surrounds it, and the routing |

mod daily;
mod dialogs;
mod effect;
mod frame;
mod intent;
mod keys;
mod messages;
mod model;
mod modes;
mod opener;
mod place;
mod scene;
mod services;
mod sharing;
mod site;
mod table;

pub use effect::{Effect, HistoryEntry, Sound};
pub use intent::{
    AnalyseIntent, Choice, DialogIntent, Event, FileFault, Focus, Gesture, Intent, LearnIntent,
    LearnScreen, NoticeIntent, Open, Panel, PlayIntent, Removal, ReviewIntent, Source, Switch,
    TableIntent, Visit, WatchIntent,
};
pub use keys::Key;
pub use model::Model;
pub use scene::widget::{Icon, Kind, Look, Widget};
pub use scene::{CardScene, DialogScene, LongPress, Outlook, PileScene, Scene, Status, TableScene};
pub use services::Moment;
pub use site::{RoundOdds, Site};
