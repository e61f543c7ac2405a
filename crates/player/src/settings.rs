//! What a player can choose.

use fairdeal_bank::Difficulty;
use serde::{Deserialize, Serialize};

use crate::text::optional;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Light,
    Dark,
    HighContrast,
}

impl Theme {
    pub const ALL: [Theme; 3] = [Theme::Light, Theme::Dark, Theme::HighContrast];

    pub fn id(self) -> &'static str {
        ["light", "dark", "high-contrast"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Light", "Dark", "High contrast"][self as usize]
    }
}

/// A setting that a save does not mention takes its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    pub theme: Theme,
    /// The grade that New game deals; `None` is a plain shuffle.
    #[serde(with = "optional")]
    pub difficulty: Option<Difficulty>,
    pub four_colours: bool,
    pub left_handed: bool,
    pub one_tap: bool,
    pub auto_play: bool,
    pub timer: bool,
    pub sounds: bool,
    pub casino_score: bool,
    pub outlook: bool,
    pub move_controls: bool,
    pub shortcuts: bool,
    pub tip_dismissed: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: Theme::Light,
            difficulty: Some(Difficulty::Easy),
            four_colours: false,
            left_handed: false,
            one_tap: false,
            auto_play: false,
            timer: true,
            sounds: false,
            casino_score: false,
            outlook: false,
            move_controls: true,
            shortcuts: true,
            tip_dismissed: false,
        }
    }
}
