//! The kinds of puzzle, and the lesson that teaches each.

use fairdeal_engine::{Game, Layout};
use serde::{Deserialize, Serialize};

/// A kind of puzzle, by what its solution does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Theme {
    /// It gives a parent to the twin of the card that the trap puts there.
    Parents,
    /// It moves the card that the trap covers.
    Bury,
    /// It puts a King in an empty column.
    Space,
    /// It moves a card from one parent to the other.
    Swap,
    /// It builds on the card that the trap sends up.
    HoldBack,
    /// It brings a card down from a foundation.
    TakeBack,
    /// It moves a column's top card alone to its other parent.
    TopCard,
    /// It plays a card that the draws bring round only once others have gone.
    Threes,
    /// It draws past the trap's card, to play one that the trap puts out of reach.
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

    pub fn from_id(id: &str) -> Option<Theme> {
        let games = [Game::BritishCanister, Game::Canfield];
        games.into_iter().find_map(|game| Theme::read(game, id))
    }

    /// The theme of `game` that has this name.
    pub(crate) fn read(game: Game, id: &str) -> Option<Theme> {
        let mut themes = Theme::of(game).iter().copied();
        themes.find(|theme| theme.id() == id)
    }

    /// The number of the lesson that teaches it. The lessons on the rules come first.
    pub fn lesson(self, game: Game) -> Option<u8> {
        let first = match game.layout() {
            Layout::Canister => 2,
            Layout::Canfield => 3,
        };
        let place = Theme::of(game).iter().position(|&theme| theme == self)?;
        Some(first + place as u8)
    }
}
