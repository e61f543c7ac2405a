//! The kinds of game that have winnable deals and statistics of their own.

use std::fmt;

use fairdeal_engine::{Game, Layout, Rules};

/// A game, with draw-one Canfield counted as one apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub game: Game,
    pub draw_one: bool,
}

impl Variant {
    pub fn of(rules: Rules) -> Variant {
        Variant {
            game: rules.game(),
            draw_one: rules.draw() == 1,
        }
    }

    pub fn all() -> Vec<Variant> {
        let mut all = Vec::new();
        for &game in Game::ALL {
            all.push(Variant::of(game.rules()));
            if game.layout() == Layout::Canfield {
                all.push(Variant {
                    game,
                    draw_one: true,
                });
            }
        }
        all
    }

    /// The variant whose lists hold deals for exactly these rules, if one does.
    pub fn listed(rules: Rules) -> Option<Variant> {
        Some(Variant::of(rules)).filter(|variant| variant.rules() == rules)
    }

    pub fn rules(self) -> Rules {
        let standard = self.game.rules();
        let one = standard.with_value("draw", "1").filter(|_| self.draw_one);
        one.unwrap_or(standard)
    }
}

/// The name in storage keys and in the bank's files: `canfield-draw-1`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let suffix = if self.draw_one { "-draw-1" } else { "" };
        write!(f, "{}{suffix}", self.game)
    }
}

/// A game's rules with overrides such as `draw=1,redeals=2`.
pub(crate) fn with_overrides(game: Game, overrides: &str) -> Option<Rules> {
    let mut settings = overrides.split(',').filter(|setting| !setting.is_empty());
    settings.try_fold(game.rules(), |rules, setting| {
        let (key, value) = setting.split_once('=')?;
        rules.with_value(key, value)
    })
}
