//! The idea that a solution rests on.

use fairdeal_engine::{Card, Game, Layout, Move, Pile, Position};
use serde::{Deserialize, Serialize};

use crate::play::Play;
use crate::theme::Theme;
use fairdeal_coach::Landing;
use fairdeal_coach::drawable;
use fairdeal_coach::refutation::Harm;

/// A theme as it shows in one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    /// The place on `parent` goes to `card`, where the trap gives it to a rival.
    Parent { card: Card, parent: Card },
    /// `card` moves first, where the trap puts `cover` on it.
    Uncovered { card: Card, cover: Card },
    /// `card` enters an empty column.
    Space { card: Card },
    /// `card` goes from `parent` to its other one.
    Swap { card: Card, parent: Card },
    /// `card` is built on `parent`, which the trap sends up.
    HoldBack { card: Card, parent: Card },
    /// `card` comes down from its foundation.
    TakeBack { card: Card },
    /// `wanted` comes round only because other cards have left the waste.
    Regroup { wanted: Card },
    /// `wanted` comes round as the threes stand, and the trap would regroup them.
    KeepInStep { wanted: Card },
    /// `card` is played from the waste, where the trap draws past it.
    BeforeDrawing { card: Card },
    /// `card` stays in the waste, so that `wanted` comes round.
    Leave { card: Card, wanted: Card },
}

impl Idea {
    /// The idea of `solution`, which wins where `trap` loses. Of several, it is the least obvious.
    pub fn of(start: &Position, trap: Move, solution: &[Move]) -> Option<Idea> {
        let plays = Play::all(start, solution);
        let find = |idea: &dyn Fn(Play) -> Option<Idea>| plays.iter().copied().find_map(idea);
        let hold_back = find(&|Play { card, to, .. }| {
            let parent = to
                .parent()
                .filter(|&parent| trap == Move::ToFoundation(parent))?;
            Some(Idea::HoldBack { card, parent })
        });
        let swap = find(&|play| {
            let (card, parent) = (play.card, play.swaps_from()?);
            Some(Idea::Swap { card, parent })
        });
        let avoided = avoided(start, trap, solution);
        if start.rules().layout() == Layout::Canister {
            let take_back = find(&|Play { card, from, .. }| {
                matches!(from, Pile::Foundation(_)).then_some(Idea::TakeBack { card })
            });
            let space = find(&|Play { card, to, .. }| {
                matches!(to, Landing::Space { .. }).then_some(Idea::Space { card })
            });
            return hold_back.or(take_back).or(space).or(swap).or(avoided);
        }
        match avoided {
            Some(
                Idea::Leave { .. }
                | Idea::Regroup { .. }
                | Idea::KeepInStep { .. }
                | Idea::BeforeDrawing { .. },
            ) => avoided,
            Some(Idea::Uncovered { .. }) => swap.or(avoided),
            _ => regrouping(start, solution).or(hold_back).or(swap),
        }
    }

    pub fn theme(self, game: Game) -> Theme {
        match self {
            Idea::Parent { .. } => Theme::Parents,
            Idea::Uncovered { .. } => Theme::Bury,
            Idea::Space { .. } => Theme::Space,
            Idea::Swap { .. } if game.layout() == Layout::Canfield => Theme::TopCard,
            Idea::Swap { .. } => Theme::Swap,
            Idea::HoldBack { .. } => Theme::HoldBack,
            Idea::TakeBack { .. } => Theme::TakeBack,
            Idea::Regroup { .. } | Idea::KeepInStep { .. } | Idea::BeforeDrawing { .. } => {
                Theme::Threes
            }
            Idea::Leave { .. } => Theme::Leave,
        }
    }
}

/// The idea of not doing the harm that `trap` does to `solution`.
fn avoided(start: &Position, trap: Move, solution: &[Move]) -> Option<Idea> {
    Some(match Harm::of(start, trap, solution)? {
        Harm::Regroups { card, wanted } => {
            let wanted = wanted?;
            if is_drawn_past(start, solution, card) {
                Idea::Leave { card, wanted }
            } else if drawable(start).contains(&wanted) {
                Idea::KeepInStep { wanted }
            } else {
                Idea::Regroup { wanted }
            }
        }
        Harm::DrawsPast { card, .. } => Idea::BeforeDrawing { card },
        Harm::Covers { card, covered } => Idea::Uncovered {
            card: covered,
            cover: card,
        },
        Harm::TakesParent { parent, rival, .. } => Idea::Parent {
            card: rival?,
            parent,
        },
        Harm::TakesSpace { .. } | Harm::SendsUpParent { .. } | Harm::Joins { .. } => return None,
    })
}

/// Whether `card` is on top of the waste, and `line` draws before it plays it.
fn is_drawn_past(start: &Position, line: &[Move], card: Card) -> bool {
    let mut before = line.iter().take_while(|mv| mv.card() != Some(card));
    start.top(Pile::Waste) == Some(card) && before.any(|&mv| mv == Move::Draw)
}

/// The first card that `line` draws and plays, and that draws alone would never have shown.
fn regrouping(start: &Position, line: &[Move]) -> Option<Idea> {
    let at_hand = drawable(start);
    (line.windows(2).filter(|pair| pair[0] == Move::Draw))
        .filter_map(|pair| pair[1].card())
        .filter(|&card| matches!(start.locate(card).0, Pile::Stock | Pile::Waste))
        .find(|card| !at_hand.contains(card))
        .map(|wanted| Idea::Regroup { wanted })
}
