//! How the grading player weighs a move in Canfield.

use fairdeal_engine::{Card, Move, Position};

use super::face_up::{self, FaceUp, Source};
use super::mood::Mood;
use crate::dice::Dice;

pub(super) fn wins(deal: &Position, mood: Mood, dice: &mut Dice) -> bool {
    // A patient player may draw instead of moving, and whim alone should seldom make it.
    let whim = if mood.patient {
        mood.whim / 3
    } else {
        mood.whim
    };
    face_up::wins(deal, |face_up, moves| {
        let weighed = moves.iter().filter_map(|&mv| {
            let appeal = worth(face_up, mv)? + dice.roll(whim) as i32;
            Some(((mood.patient || mv != Move::Draw, appeal), mv))
        });
        Some(weighed.max_by_key(|&(appeal, _)| appeal)?.1)
    })
}

/// What a move is worth, against 0 for a draw; `None` if it leads nowhere.
fn worth(face_up: FaceUp, mv: Move) -> Option<i32> {
    let Some(card) = mv.card() else {
        return Some(0);
    };
    let source = face_up.source(card);
    let leaving = match source {
        Source::Foundation => return None,
        Source::Reserve => 50,
        Source::Column([]) if face_up.reserve_top().is_some() => 50,
        Source::Column([]) => 25,
        Source::Column(&[.., under]) => 30 * i32::from(is_wanted(face_up, under)),
        Source::Waste => 15,
    };
    let parent = i32::from(is_wanted(face_up, card));
    let Move::ToColumn(_, to) = mv else {
        return Some(leaving + 30 - 35 * parent);
    };
    let arriving = match (source, face_up.column(to).last()) {
        // Shifting a top card between twins only helps to send up the card beneath.
        (Source::Column(&[.., under]), Some(&top)) => {
            return (face_up.wait(under) == 0 && face_up.wait(top) > 0).then_some(25);
        }
        // The same goes for a space, in which a whole column would be no better off.
        (Source::Column(&[.., under]), None) => return (face_up.wait(under) == 0).then_some(25),
        (Source::Column([]), None) => return None,
        // A space beside the reserve is for the reserve, or for a card that others can go on.
        (Source::Waste, None) if parent == 0 && face_up.reserve_top().is_some() => return None,
        (Source::Reserve, None) => -20,
        (_, Some(&top)) if face_up.wait(top) == 0 => -10,
        (_, Some(_)) => 5,
        (_, None) => 2 * i32::from(face_up.step(card)) - 10,
    };
    Some(leaving + arriving + 30 * parent)
}

/// Whether the reserve's top or a whole column is waiting to be built on `parent`.
fn is_wanted(face_up: FaceUp, parent: Card) -> bool {
    let bottoms = face_up
        .columns()
        .filter_map(|column| column.first().copied());
    (bottoms.chain(face_up.reserve_top())).any(|card| face_up.builds_on(card, parent))
}
