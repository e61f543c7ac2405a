//! What a player can choose.

use std::fmt;
use std::str::FromStr;

use fairdeal_bank::Difficulty;
use fairdeal_engine::{Game, Rules};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::variant::with_overrides;

/// An enum whose variants are stored, and named in the styles, by their ids.
macro_rules! choice {
    ($name:ident { $($variant:ident $id:literal),* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),* }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant),*];

            pub fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(self.id())
            }
        }

        impl FromStr for $name {
            type Err = &'static str;

            fn from_str(id: &str) -> Result<$name, &'static str> {
                ($name::ALL.iter().copied().find(|known| known.id() == id)).ok_or("unknown choice")
            }
        }
    };
}

choice!(Theme { Light "light", Dark "dark", HighContrast "high-contrast" });
choice!(Deck { Classic "classic", LargePrint "large-print" });
choice!(Back { Lattice "lattice", Fan "fan", Tartan "tartan", Star "star" });
choice!(Cloth { Green "green", Blue "blue", Wine "wine", Slate "slate" });

/// A setting that a save does not mention takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    #[serde(with = "As::<DisplayFromStr>")]
    pub theme: Theme,
    #[serde(with = "As::<DisplayFromStr>")]
    pub deck: Deck,
    #[serde(with = "As::<DisplayFromStr>")]
    pub back: Back,
    #[serde(with = "As::<DisplayFromStr>")]
    pub cloth: Cloth,
    /// The grade that New game deals; `None` is a plain shuffle.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub difficulty: Option<Difficulty>,
    /// The rules chosen for each game, such as `canfield:draw=1,redeals=2`.
    house_rules: Vec<String>,
    pub four_colours: bool,
    pub left_handed: bool,
    pub one_tap: bool,
    pub auto_play: bool,
    pub timer: bool,
    pub sounds: bool,
    pub casino_score: bool,
    pub outlook: bool,
    pub no_peeking: bool,
    pub two_step_hints: bool,
    pub move_controls: bool,
    pub shortcuts: bool,
    pub tip_dismissed: bool,
    pub storage_warned: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: Theme::Light,
            deck: Deck::Classic,
            back: Back::Lattice,
            cloth: Cloth::Green,
            difficulty: Some(Difficulty::Easy),
            house_rules: Vec::new(),
            four_colours: false,
            left_handed: false,
            one_tap: false,
            auto_play: false,
            timer: true,
            sounds: false,
            casino_score: false,
            outlook: false,
            no_peeking: false,
            two_step_hints: false,
            move_controls: false,
            shortcuts: true,
            tip_dismissed: false,
            storage_warned: false,
        }
    }
}

fn overrides_for(entry: &str, game: Game) -> Option<&str> {
    entry.strip_prefix(game.id())?.strip_prefix(':')
}

impl Settings {
    /// The rules that the player has chosen for `game`, if they ever have.
    pub fn rules_for(&self, game: Game) -> Option<Rules> {
        let mut entries = self.house_rules.iter();
        with_overrides(game, entries.find_map(|e| overrides_for(e, game))?)
    }

    pub fn choose_rules(&mut self, rules: Rules) {
        let game = rules.game();
        (self.house_rules).retain(|entry| overrides_for(entry, game).is_none());
        (self.house_rules).push(format!("{game}:{}", rules.overrides().join(",")));
    }
}
