//! Reads positions and moves as people write them. `docs/formats.md` lists the forms.
//!
//! Each step uses only those after it: `reader` takes `bytes` and cuts them into `lines`; `split`
//! tells which position each belongs to, and the `gap` between two; `draft` collects a position,
//! from text or `json`, and validates it; `line` tells what one line is, and `remark` what prose
//! says of the rules; `cards`, `moves` and `rules` know the words.

mod bytes;
mod cards;
mod detail;
mod draft;
mod error;
mod gap;
mod grid;
mod json;
mod limits;
mod line;
mod lines;
mod moves;
mod reader;
mod remark;
mod rules;
mod split;
mod text;
mod wordings;

pub use bytes::{Decoder, decode};
pub use cards::BadCard;
pub use detail::ReadDetail;
pub use error::{Entry, ReadCause, ReadError};
pub use limits::{MAX_LINE_BYTES, MAX_POSITION_BYTES};
pub use moves::BadMove;
pub use reader::{Readable, Reader};
pub use rules::{RuleCause, RuleError};
