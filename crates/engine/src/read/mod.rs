//! Reads positions and moves as people write them. `docs/formats.md` lists the forms.
//!
//! Each step uses only those after it: `reader` takes `bytes` and cuts them into `lines`; `split`
//! tells which position each belongs to; `draft` collects a position, from text or `json`, and
//! validates it; `line` tells what one line is; `cards`, `moves` and `rules` know the words.

mod bytes;
mod cards;
mod draft;
mod error;
mod grid;
mod json;
mod line;
mod lines;
mod moves;
mod reader;
mod rules;
mod split;
mod text;

pub use bytes::{Decoder, decode};
pub use cards::BadCard;
pub use error::{Entry, ReadCause, ReadError};
pub use lines::{MAX_LINE_BYTES, MAX_POSITION_BYTES};
pub use moves::BadMove;
pub use reader::{Readable, Reader};
pub use rules::{RuleCause, RuleError};
