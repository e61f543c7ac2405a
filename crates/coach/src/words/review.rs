//! The review of a Canfield game.

use fairdeal_words::Catalogue;

use super::refutation::{better, harm};
use super::{chance, the};
use crate::{Finding, Kind, Source, Summary};

/// One mistake or stroke of luck. The move itself is "this".
pub fn finding(finding: &Finding) -> String {
    let change = format!(
        "from {} to {}",
        fairdeal_words::Catalogue::english().plain(&chance(finding.before)),
        fairdeal_words::Catalogue::english().plain(&chance(finding.after))
    );
    match &finding.kind {
        Kind::Mistake {
            harm: done,
            better: step,
        } => {
            let cost = format!("This cut your chance {change}.");
            let why = done.map(|done| Catalogue::english().plain(&harm(done)));
            let parts: Vec<String> = [Some(cost), why, Some(better(step))]
                .into_iter()
                .flatten()
                .collect();
            parts.join(" ")
        }
        Kind::Luck { card } => {
            let what = card.map_or("what the stock showed".into(), |card| {
                format!("{} turned up in the reserve, and that", the(card))
            });
            match finding.after < finding.before {
                true => format!("Bad luck: {what} cut your chance {change}."),
                false => format!("Good luck: {what} raised your chance {change}."),
            }
        }
    }
}

/// The game as a whole.
pub fn summary(summary: Summary) -> String {
    let pile = |source| match source {
        Source::Reserve => "reserve",
        Source::Stock => "stock",
    };
    let moves = |count: usize| match count {
        1 => "one move".into(),
        _ => format!("{count} moves"),
    };
    match summary {
        Summary::Won { mistakes: 0 } => "You won, and the coach finds no mistake.".into(),
        Summary::Won { mistakes } => {
            format!("You won, though {} cut your chance.", moves(mistakes))
        }
        Summary::Mistakes { mistakes, unlucky } => {
            let luck = unlucky.map(|source| format!(" The {} was against you too.", pile(source)));
            let (moves, luck) = (moves(mistakes), luck.unwrap_or_default());
            format!("From what you had seen, you could have done better at {moves}.{luck}")
        }
        Summary::Unlucky(source) => {
            format!(
                "You played this well, and the {} was against you.",
                pile(source)
            )
        }
        Summary::Hopeless => "There was little chance in this game from the start.".into(),
        Summary::Open => "The coach finds no mistake so far, and the game is still open.".into(),
        Summary::Unclear => "No single move stands out as a mistake.".into(),
    }
}
