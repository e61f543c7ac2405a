//! The idea that a solution rests on, and the lesson that teaches it.

use fairdeal_engine::{Card, Game, Layout, Move, Pile, Position};

use super::clash::{Clash, Place, Step, clash};
use super::natural::draw_until;

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    Parents,
    Bury,
    Space,
    Swap,
    HoldBack,
    TakeBack,
    TopCard,
    Threes,
    Leave,
}

impl Theme {
    /// The themes of a game, in the order of their lessons.
    pub fn of(game: Game) -> &'static [Theme] {
        use Theme::*;
        match game.layout() {
            Layout::Canister => &[Parents, Bury, Space, Swap, HoldBack, TakeBack],
            Layout::Canfield => &[Bury, TopCard, HoldBack, Threes, Leave],
        }
    }

    /// The name in files and commands.
    pub fn id(self) -> &'static str {
        match self {
            Theme::Parents => "parents",
            Theme::Bury => "bury",
            Theme::Space => "space",
            Theme::Swap => "swap",
            Theme::HoldBack => "hold-back",
            Theme::TakeBack => "take-back",
            Theme::TopCard => "top-card",
            Theme::Threes => "threes",
            Theme::Leave => "leave",
        }
    }

    /// The number of the lesson that teaches it. The lessons on the rules come first.
    pub(super) fn lesson(self, game: Game) -> u8 {
        let first = match game.layout() {
            Layout::Canister => 2,
            Layout::Canfield => 3,
        };
        let mut numbered = (first..).zip(Theme::of(game));
        (numbered.find(|(_, theme)| **theme == self)).map_or(0, |(number, _)| number)
    }
}

/// A theme as it shows in one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Idea {
    /// The solution avoids what the trap spoils.
    Avoid(Clash),
    /// `card` stays in the waste, so that `wanted` comes round.
    Leave { card: Card, wanted: Card },
    /// `card` enters an empty column.
    Space { card: Card },
    /// `card` goes from the parent `off` to another.
    Swap { card: Card, off: Card },
    /// `card` comes down from its foundation.
    TakeBack { card: Card },
    /// `wanted` comes round only because other cards have left the waste.
    Regroup { wanted: Card },
}

impl Idea {
    /// The idea of `solution`, which wins where `trap` loses.
    pub fn of(start: &Position, trap: Move, solution: &[Move]) -> Option<Idea> {
        let steps = Step::all(start, solution);
        let clash = clash(start, trap, solution);
        let avoid = clash.map(Idea::Avoid);
        let swap = steps.iter().find_map(|&step| {
            let (card, off) = (step.card, step.off?);
            (step.changes_parent(start)).then_some(Idea::Swap { card, off })
        });
        if let Some(Clash::ParentGone { .. }) = clash {
            return avoid;
        }
        if start.rules().layout() == Layout::Canister {
            let back = (steps.iter().find(|s| matches!(s.from, Pile::Foundation(_))))
                .map(|step| Idea::TakeBack { card: step.card });
            let space = (steps.iter().find(|step| step.to == Place::Space))
                .map(|step| Idea::Space { card: step.card });
            return back.or(space).or(swap).or(avoid);
        }
        match (clash, trap.card()) {
            (Some(Clash::OutOfReach { card: wanted }), Some(card))
                if is_drawn_past(start, solution, card) =>
            {
                Some(Idea::Leave { card, wanted })
            }
            (Some(Clash::OutOfReach { .. }), _) => avoid,
            (Some(Clash::Covered { .. }), _) => swap.or(avoid),
            _ => swap.or(regrouping(start, solution)).or(avoid),
        }
    }

    /// Its theme, unless the game has no lesson on it.
    pub fn theme(self, game: Game) -> Option<Theme> {
        let theme = match self {
            Idea::Avoid(Clash::ParentGone { .. }) => Theme::HoldBack,
            Idea::Avoid(Clash::PlaceTaken { .. }) => Theme::Parents,
            Idea::Avoid(Clash::Covered { .. }) => Theme::Bury,
            Idea::Avoid(Clash::OutOfReach { .. }) | Idea::Regroup { .. } => Theme::Threes,
            Idea::Leave { .. } => Theme::Leave,
            Idea::Space { .. } => Theme::Space,
            Idea::Swap { .. } if game.layout() == Layout::Canfield => Theme::TopCard,
            Idea::Swap { .. } => Theme::Swap,
            Idea::TakeBack { .. } => Theme::TakeBack,
        };
        Theme::of(game).contains(&theme).then_some(theme)
    }
}

/// Whether `card` is on top of the waste, and `line` draws before it plays it.
fn is_drawn_past(start: &Position, line: &[Move], card: Card) -> bool {
    let mut before = line.iter().take_while(|mv| mv.card() != Some(card));
    start.top(Pile::Waste) == Some(card) && before.any(|&mv| mv == Move::Draw)
}

/// The first card that `line` draws and plays, and that draws alone would never have shown.
fn regrouping(start: &Position, line: &[Move]) -> Option<Idea> {
    let drawn = (line.windows(2).filter(|pair| pair[0] == Move::Draw))
        .filter_map(|pair| pair[1].card())
        .filter(|&card| matches!(start.locate(card).0, Pile::Stock | Pile::Waste));
    let mut hidden =
        drawn.filter(|&card| draw_until(start, |now| now.top(Pile::Waste) == Some(card)).is_none());
    hidden.next().map(|wanted| Idea::Regroup { wanted })
}
