//! The rules of British Canister, Canfield and their siblings.
//!
//! A [`Position`] exists only by validation or by a legal move, so an impossible one cannot.
//!
//! ```
//! use fairdeal_engine::{DealNumber, Game, Move, Position};
//!
//! let deal = Position::deal(Game::Canfield.rules(), DealNumber::new(1).unwrap());
//! let next = deal.play(Move::Draw)?;
//! assert_eq!(next.waste().len(), 3);
//! assert_eq!(next.to_string().parse::<Position>()?, next);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canonical;
mod card;
mod deal;
mod game;
mod illegal;
mod knowledge;
mod moves;
mod play;
mod position;
mod read;
mod rules;
mod settings;
mod setup;
mod stack;
mod text;
mod view;
mod write;

pub use card::{Card, Rank, Suit};
pub use deal::{BadDealNumber, DealNumber, shuffle};
pub use game::Game;
pub use illegal::{IllegalMove, MoveCause};
pub use knowledge::Knowledge;
pub use moves::Move;
pub use position::{Pile, Position};
pub use read::{
    BadCard, BadMove, Entry, MAX_LINE_BYTES, MAX_POSITION_BYTES, ReadError, Readable, Reader,
    RuleError, decode,
};
pub use rules::Rules;
pub use settings::{Build, Groups, Layout, Spaces};
pub use setup::{Impossible, Setup};
pub use view::PlayerView;
