//! The checking player: a fixed order of rules of thumb, with ties broken by chance.
//!
//! It has no say in which deals are kept, so its results are independent evidence for the grades.

use fairdeal_engine::{Move, Position};

use super::face_up::{self, FaceUp, Source};
use crate::dice::Dice;

/// The rules of thumb, most pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rule {
    PlayUp,
    PlayReserve,
    BuildOnTidyColumn,
    Build,
    FreeCardToPlayUp,
    PlayWaste,
    FillSpace,
    Draw,
}

fn rule(face_up: FaceUp, mv: Move) -> Option<Rule> {
    let (card, target) = match mv {
        Move::Draw => return Some(Rule::Draw),
        Move::ToFoundation(_) => return Some(Rule::PlayUp),
        Move::ToColumn(card, to) => (card, face_up.column(to)),
    };
    match face_up.source(card) {
        Source::Foundation => None,
        Source::Reserve => Some(Rule::PlayReserve),
        Source::Waste => Some(Rule::PlayWaste),
        Source::Column(&[.., under]) if face_up.builds_on(card, under) => {
            let rule = if target.is_empty() {
                Rule::FillSpace
            } else {
                Rule::FreeCardToPlayUp
            };
            (face_up.wait(under) == 0).then_some(rule)
        }
        Source::Column(rest) if target.is_empty() => (!rest.is_empty()).then_some(Rule::FillSpace),
        Source::Column(_) if target.is_sorted_by(|a, b| a.rank() >= b.rank()) => {
            Some(Rule::BuildOnTidyColumn)
        }
        Source::Column(_) => Some(Rule::Build),
    }
}

/// Whether the checking player wins one game of `deal`, with no undo. `seed` breaks its ties.
pub fn simple_player_wins(deal: &Position, seed: u64) -> bool {
    let mut dice = Dice::new(!seed);
    face_up::wins(deal, |face_up, moves| {
        let ruled = (moves.iter()).filter_map(|&mv| Some((rule(face_up, mv)?, dice.bits(), mv)));
        let (.., mv) = ruled.min_by_key(|&(rule, luck, _)| (rule, luck))?;
        Some(mv)
    })
}
