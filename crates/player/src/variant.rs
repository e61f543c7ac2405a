//! The kinds of game that have winnable deals and statistics of their own.

use std::fmt;

use fairdeal_bank::{banked_rules, shelves};
use fairdeal_engine::{Game, Rules};

const DRAW_ONE: &str = "-draw-1";

/// A game, with draw-one Canfield counted as one apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub game: Game,
    pub draw_one: bool,
}

impl Variant {
    /// The length of a table that [`Variant::slot`] indexes.
    pub(crate) const SLOTS: usize = 2 * Game::COUNT;

    pub fn of(rules: Rules) -> Variant {
        Variant {
            game: rules.game(),
            draw_one: rules.game() == Game::Canfield && rules.draw() == 1,
        }
    }

    /// Those that the bank has lists for, game by game.
    pub fn all() -> Vec<Variant> {
        let mut all: Vec<Variant> = banked_rules().map(Variant::of).collect();
        all.sort_by_key(|variant| variant.slot());
        all
    }

    /// The inverse of `to_string`.
    pub(crate) fn from_id(id: &str) -> Option<Variant> {
        let draw_one = id.strip_suffix(DRAW_ONE);
        let variant = Variant {
            game: Game::from_id(draw_one.unwrap_or(id))?,
            draw_one: draw_one.is_some(),
        };
        variant.exists().then_some(variant)
    }

    /// False for draw one of any game but Canfield.
    pub(crate) fn exists(self) -> bool {
        Variant::of(self.rules()) == self
    }

    pub(crate) fn slot(self) -> usize {
        2 * self.game.index() + usize::from(self.draw_one)
    }

    /// The variant whose lists hold deals for these rules, if one does.
    pub fn listed(rules: Rules) -> Option<Variant> {
        let has_lists = !shelves(rules).is_empty();
        has_lists.then(|| Variant::of(rules))
    }

    pub fn rules(self) -> Rules {
        let standard = self.game.rules();
        let one = standard.with_value("draw", "1").filter(|_| self.draw_one);
        one.unwrap_or(standard)
    }
}

/// The name in storage keys, which never changes: `canfield-draw-1`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let suffix = if self.draw_one { DRAW_ONE } else { "" };
        write!(f, "{}{suffix}", self.game)
    }
}

/// Whether the first releases lack the game.
pub(crate) fn is_later_game(game: Game) -> bool {
    game > Game::Canister
}

/// Whether an override is one that the first releases cannot read.
pub(crate) fn is_later_rule(rule: &str) -> bool {
    rule.starts_with("reserve=") || rule.starts_with("refill=")
}

/// A game's rules with overrides such as `draw=1,redeals=2`.
pub(crate) fn with_overrides(game: Game, overrides: &str) -> Option<Rules> {
    let mut settings = overrides.split(',').filter(|setting| !setting.is_empty());
    settings.try_fold(game.rules(), |rules, setting| {
        let (key, value) = setting.split_once('=')?;
        rules.with_value(key, value)
    })
}
