//! Losing moves, and better ones.

use super::{capitalised, step, the, whither};
use crate::{DeadEnd, Harm, Refutation, Step, Trapped};

/// `Better: 8 of clubs back from its foundation to column 6. It makes a place for the 7 of hearts.`
pub fn better(step: &Step) -> String {
    match step::parts(step) {
        (action, Some(why)) => format!("Better: {action}. {}.", capitalised(&why)),
        (action, None) => format!("Better: {action}."),
    }
}

/// Why a move loses, in a sentence or two. The move itself is "it".
pub fn refutation(refutation: &Refutation) -> String {
    let end = dead_end(&refutation.dead_end);
    match refutation.harm {
        Some(done) => format!("{} {end}", harm(done, "the winning line")),
        None => end,
    }
}

/// What a move takes from `line`.
pub(super) fn harm(harm: Harm, line: &str) -> String {
    match harm {
        Harm::Covers(card) => format!("It covers {}, which {line} has to move.", the(card)),
        Harm::TakesPlace { host, guest } => {
            let place = host.map_or("fills the space".into(), |host| {
                format!("takes the place on {}", the(host))
            });
            format!("It {place}, which {line} keeps for {}.", the(guest))
        }
        Harm::LosesHost { host, guest } => {
            let (host, guest) = (the(host), the(guest));
            format!("It puts {host} up too soon: {line} builds {guest} on it.")
        }
        Harm::LosesDraw(card) => {
            format!(
                "It stops {} coming round in the stock when {line} needs it.",
                the(card)
            )
        }
        Harm::Misplaces { card, to } => {
            format!("In {line}, {} goes {} instead.", the(card), whither(to))
        }
    }
}

fn dead_end(end: &DeadEnd) -> String {
    let fate = match end {
        DeadEnd::ShutIn(cards) => shut_in(cards),
        DeadEnd::BuriedBase(card) => {
            format!(
                "{} can never be uncovered to start its foundation",
                the(*card)
            )
        }
        DeadEnd::StuckReserve(card) => format!("{} can never leave the reserve", the(*card)),
        DeadEnd::ReserveStalls => "the reserve can never be emptied".into(),
        DeadEnd::Everywhere => "every line comes to a dead end".into(),
    };
    format!("After that, {fate}.")
}

fn shut_in(cards: &[Trapped]) -> String {
    let pinned = |trapped: &Trapped| Some((the(trapped.card), the(trapped.under?)));
    match cards
        .iter()
        .filter_map(pinned)
        .collect::<Vec<_>>()
        .as_slice()
    {
        [] => {
            let names: Vec<String> = cards.iter().map(|trapped| the(trapped.card)).collect();
            format!("{} can never go up", names.join(" and "))
        }
        [(card, over)] => format!("{card} is shut in for good under {over}"),
        [(first, over), (second, same), ..] if over == same => {
            format!("{first} and {second} are shut in for good under {over}")
        }
        [(first, over), (second, other), ..] => {
            format!("{first} is shut in for good under {over}, and {second} under {other}")
        }
    }
}
