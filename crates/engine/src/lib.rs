#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod canonical;
mod card;
mod deal;
mod game;
mod illegal;
mod impossible;
mod knowledge;
mod moves;
mod play;
mod position;
mod read;
mod rules;
mod serial;
mod settings;
mod setup;
mod view;
mod write;

pub use card::{Card, Rank, Suit};
pub use deal::{BadDealNumber, DealNumber, shuffle};
pub use game::Game;
pub use illegal::{IllegalMove, MoveCause};
pub use impossible::{Impossible, SetupCause};
pub use knowledge::Knowledge;
pub use moves::Move;
pub use position::{Pile, Position};
pub use read::{
    BadCard, BadMove, Decoder, Entry, MAX_LINE_BYTES, MAX_POSITION_BYTES, ReadCause, ReadDetail,
    ReadError, Readable, Reader, RuleCause, RuleError, decode,
};
pub use rules::Rules;
pub use settings::{Build, Groups, Layout, Spaces};
pub use setup::Setup;
pub use view::PlayerView;
