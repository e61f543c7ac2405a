//! The steps of a line.

use fairdeal_engine::Pile;

use super::{capitalised, column, located, the, whither};
use crate::{Action, Effect, Gain, Goal, Landing, Step};

/// The aim without the move, as the first half of a hint: `Try to free the 4 of clubs.`
pub fn idea(step: &Step) -> String {
    let aim = match (step.goal.map(|goal| goal.gain), step.effect) {
        (_, Effect::Looks { .. } | Effect::FetchesUnseen) => "see more of the stock".into(),
        (None | Some(Gain::Up(_)), Effect::Fetches { .. })
            if step.goal.is_none_or(|g| g.direct) =>
        {
            return "A card that you have seen in the stock can be played.".into();
        }
        (Some(Gain::Up(card)), _) => format!("get {} to its foundation", the(card)),
        (Some(Gain::Reserve(card)), _) => format!("play the reserve's {}", card.name()),
        (Some(Gain::Vacancy(index)), _) => format!("empty {}", column(index)),
        (_, Effect::Frees(card) | Effect::Uncovers(card)) => format!("free {}", the(card)),
        (_, Effect::Opens { guest, .. } | Effect::Hosts(guest)) => {
            format!("make a place for {}", located(guest))
        }
        (_, Effect::MakesSpace(_) | Effect::Empties(_) | Effect::Refills { .. }) => {
            "empty a column".into()
        }

        (_, Effect::BringsRound(next) | Effect::Shifts(next)) => {
            format!("make {} come round in the stock", the(next.card))
        }
        (_, Effect::TakesReserve { .. }) => "take a card off the reserve".into(),
        (_, Effect::Finishes) => return "The hard part is over: every card can now go up.".into(),
        _ => return whereabouts(step.action).into(),
    };
    format!("Try to {aim}.")
}

/// The idea of a step that has no aim beyond itself.
fn whereabouts(action: Action) -> &'static str {
    match action {
        Action::Draw { .. } => "Look to the stock.",
        Action::Play { to, from, .. } => match (to, from) {
            (Landing::Foundation, _) => "Look for a card that can go up.",
            (_, Pile::Foundation(_)) => "A card can come back from its foundation.",
            (_, Pile::Waste) => "Look to the waste.",
            _ => "Look for a move between the columns.",
        },
    }
}

/// The move alone, with no full stop: `8 of clubs back from its foundation to column 6`.
pub fn instruction(step: &Step) -> String {
    capitalised(&action(step))
}

/// The move and what it is for.
pub fn sentence(step: &Step) -> String {
    capitalised(&match parts(step) {
        (action, Some(why)) => format!("{action}: {why}."),
        (action, None) => format!("{action}."),
    })
}

/// What to do, and why if that takes a clause of its own.
pub(super) fn parts(step: &Step) -> (String, Option<String>) {
    let goal = step.goal.map_or(String::new(), |goal| onward(step, goal));
    (action(step), effect(step).map(|effect| effect + &goal))
}

fn action(step: &Step) -> String {
    match (step.action, step.effect) {
        (Action::Draw { turns_over }, Effect::Fetches { card, .. }) => match turns_over {
            true => format!("draw to {}, on the next pass", the(card)),
            false => format!("draw to {}", the(card)),
        },
        (Action::Draw { turns_over }, _) => match (step.moves, turns_over) {
            (1, true) => "turn the waste over".into(),
            (1, false) => "draw from the stock".into(),
            (2, false) => "draw twice".into(),
            (draws, false) => format!("draw {draws} times"),
            (_, true) => "draw on into the next pass".into(),
        },
        (
            Action::Play {
                card,
                from,
                to,
                carried,
            },
            _,
        ) => {
            let how = match (from, carried) {
                (Pile::Foundation(_), _) => " back from its foundation",
                (_, 0) => "",
                (_, 1) => " and the card on it",
                _ => " and the cards on it",
            };
            let place = match to {
                Landing::Foundation => "its foundation".into(),
                Landing::On { column: index, .. } => column(index),
                Landing::Space { column: index } => format!("the empty {}", column(index)),
            };
            format!("{}{how} to {place}", card.name())
        }
    }
}

fn effect(step: &Step) -> Option<String> {
    let next_card = |last| match last {
        true => "clears the reserve",
        false => "turns up the next reserve card",
    };
    Some(match step.effect {
        Effect::Frees(card) => format!("it frees {}", the(card)),
        Effect::Opens { host, guest } => {
            format!(
                "it uncovers {} as a place for {}",
                the(host),
                located(guest)
            )
        }
        Effect::Hosts(guest) => format!("it makes a place for {}", located(guest)),
        Effect::MakesSpace(guest) => format!("it empties a column for {}", located(guest)),
        Effect::LetsUp {
            next,
            at_once: true,
        } => format!("it lets {} follow", located(next)),
        Effect::LetsUp { next, .. } => format!("it opens the way for {}", located(next)),
        Effect::BringsRound(next) => {
            format!("it regroups the threes to bring round {}", the(next.card))
        }
        Effect::Shifts(next) => {
            format!(
                "it is a first shift of the threes towards {}",
                the(next.card)
            )
        }
        Effect::Prepares => "it prepares for a card that you have not seen yet".into(),
        Effect::TakesReserve { last } => format!("it {}", next_card(last)),
        Effect::Refills { card, last } => {
            let (card, then) = (card.name(), next_card(last));
            format!("it empties its column for the reserve's {card}, and {then}")
        }
        Effect::FetchesUnseen => "this brings round a card that you have not seen yet".into(),
        Effect::Looks { free: true } => "it costs nothing to see all of it before you play".into(),
        Effect::Looks { free: false } => "this shows cards that you have not seen yet".into(),
        Effect::Finishes => "from here every card goes up".into(),
        Effect::Readies(Some(next)) => format!("the pile is then ready for {}", located(next)),
        Effect::Readies(None) => "the pile is then ready for a card that has yet to turn up".into(),
        Effect::Spare => "no card needs it to build on".into(),
        Effect::Uncovers(card) => format!("it uncovers {}", the(card)),
        Effect::Empties(index) => format!("it empties {}", column(index)),
        Effect::Regroups => "it changes which cards the next pass brings round".into(),
        Effect::Fetches { to, .. } => format!("it can go {}", whither(to)),
        Effect::Advances => return None,
    })
}

/// What the effect leads to, as the end of a sentence.
fn onward(step: &Step, Goal { gain, direct }: Goal) -> String {
    match (gain, direct, step.effect) {
        (Gain::Up(_), true, Effect::Frees(_) | Effect::BringsRound(_) | Effect::Shifts(_)) => {
            " for its foundation".into()
        }
        (Gain::Up(_) | Gain::Reserve(_), true, _) => String::new(),
        (Gain::Vacancy(index), true, _) => format!(", so that {} can be emptied", column(index)),
        (Gain::Up(card), ..) => format!(", on the way to getting {} up", the(card)),
        (Gain::Reserve(card), ..) => {
            format!(", on the way to playing the reserve's {}", card.name())
        }
        (Gain::Vacancy(index), ..) => format!(", on the way to emptying {}", column(index)),
    }
}
