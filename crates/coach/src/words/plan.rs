//! The fair coach's plans and chances.

use super::{column, the, whither};
use crate::{Plan, Prospect, Purpose};

/// A chance, no more exactly than the coach knows it: `about 6 in 10`.
pub fn chance(chance: f32) -> String {
    match (chance * 10.0).round() as u8 {
        _ if chance <= 0.0 => "none".into(),
        _ if chance >= 1.0 => "a sure win".into(),
        0 => "less than 1 in 20".into(),
        10.. => "better than 19 in 20".into(),
        tenths => format!("about {tenths} in 10"),
    }
}

/// What a whole plan is for.
pub fn plan(plan: &Plan) -> String {
    match plan.purpose {
        Purpose::Look { free: true } => {
            "Look through the stock before you play: you can come round again at no cost.".into()
        }
        Purpose::Look { free: false } => "This draws on, to cards that you have not seen.".into(),
        Purpose::Uncover(card) => format!("This plays {} to see what is under it.", the(card)),
        Purpose::Reserve { card, to, next } => {
            let (card, to) = (card.name(), whither(to));
            format!("The reserve's {card} goes {to}, and {}.", prospect(next))
        }
        Purpose::Refill {
            column: index,
            card,
            next,
        } => {
            let (column, card) = (column(index), card.name());
            format!(
                "This empties {column} for the reserve's {card}, and {}.",
                prospect(next)
            )
        }
        Purpose::Win if plan.moves.is_empty() => "The game is won.".into(),
        Purpose::Win => "Every card's place is known, and this line leads to a win.".into(),
        Purpose::Lost => "Every card's place is known, and no line wins.".into(),
        Purpose::Undecided => "Every card's place is known, but the search found no win in its \
                               time, and no proof that there is none."
            .into(),
        Purpose::Stuck => "The coach found no way to turn up another card.".into(),
    }
}

fn prospect(Prospect { playable, unseen }: Prospect) -> String {
    let share = match playable {
        0 => "none".into(),
        _ if playable == unseen => "any".into(),
        _ => playable.to_string(),
    };
    format!("{share} of the {unseen} cards that may turn up next could be played at once")
}
