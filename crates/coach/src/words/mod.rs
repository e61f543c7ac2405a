//! Every sentence that the coach says. Nothing here decides anything.

pub mod hints;
mod page;
mod plan;
mod refutation;
mod review;
mod step;

use fairdeal_engine::{Card, Pile};

pub use self::page::{losing_move, numbered};
pub use self::plan::{chance, plan, purpose};
pub use self::refutation::{better, dead_end, refutation};
pub use self::review::{finding, summary};
pub use self::step::{idea, instruction, sentence};
use crate::{Landing, Sighted};

/// Goes with a hint that was chosen by looking at unseen cards.
pub const PEEKED: &str = "This hint peeked at cards you have not seen.";

/// `the Queen of hearts`.
fn the(card: Card) -> String {
    format!("the {}", card.name())
}

/// A card, and where to look for it if that is not a column: `the reserve's 5 of hearts`.
fn located(Sighted { card, pile }: Sighted) -> String {
    match pile {
        Pile::Reserve => format!("the reserve's {}", card.name()),
        Pile::Stock | Pile::Waste => format!("{} in {}", the(card), pile.name()),
        Pile::Foundation(_) => format!("{} from its foundation", the(card)),
        Pile::Column(_) => the(card),
    }
}

/// `column 3`.
fn column(index: u8) -> String {
    Pile::Column(index).name()
}

/// What follows "goes": `on the 7 of hearts`.
fn whither(to: Landing) -> String {
    match to {
        Landing::Foundation => "to its foundation".into(),
        Landing::On { host, .. } => format!("on {}", the(host)),
        Landing::Space { .. } => "into the empty column".into(),
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().map(|letter| letter.to_ascii_uppercase());
    first.into_iter().chain(letters).collect()
}
