//! A game with its house rules.

use crate::Game;
use crate::settings::{Build, Choices, Groups, Layout, Setting, Spaces};

/// A game with its house rules, if it has any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    game: Game,
    choices: Choices,
}

impl Game {
    /// The game's rules with no overrides.
    pub const fn rules(self) -> Rules {
        Rules {
            game: self,
            choices: self.definition().choices,
        }
    }
}

impl Rules {
    /// The game that these rules are, or vary.
    #[inline]
    pub fn game(self) -> Game {
        self.game
    }

    /// How the cards lie at the start.
    #[inline]
    pub fn layout(self) -> Layout {
        self.game.layout()
    }

    /// Which suits may be built on a card.
    #[inline]
    pub fn build(self) -> Build {
        self.choices.build
    }

    /// What may move from one column to another.
    #[inline]
    pub fn groups(self) -> Groups {
        self.choices.groups
    }

    /// What may enter an empty column.
    #[inline]
    pub fn spaces(self) -> Spaces {
        self.choices.spaces
    }

    /// Whether a foundation's top card may come back to a column.
    #[inline]
    pub fn returns(self) -> bool {
        self.choices.returns
    }

    /// How many cards a draw turns.
    #[inline]
    pub fn draw(self) -> usize {
        usize::from(self.choices.draw)
    }

    /// Whether a base-rank card in a column may be built on.
    #[inline]
    pub fn build_on_base(self) -> bool {
        self.choices.build_on_base
    }

    /// How often the waste may be turned back over. `None` is without limit.
    #[inline]
    pub fn redeals(self) -> Option<u8> {
        self.choices.redeals
    }

    /// Whether the whole reserve lies face up. Even then, only its top can be played.
    #[inline]
    pub fn open_reserve(self) -> bool {
        self.choices.open_reserve
    }

    /// Whether a column that empties takes the reserve's top at once. If not, it stays empty, and
    /// [`Rules::spaces`] says at all times what may enter it.
    #[inline]
    pub fn refills(self) -> bool {
        self.choices.refills
    }

    /// How many columns the layout has.
    #[inline]
    pub fn column_count(self) -> usize {
        match self.layout() {
            Layout::Canister => 8,
            Layout::Canfield => 4,
        }
    }

    /// These rules with `key` set to `value`, if both are spelt as [`Rules::settings`] and
    /// [`Rules::values`] give them. [`Rules::with`] takes looser spellings, and says what is wrong.
    pub fn with_value(mut self, key: &str, value: &str) -> Option<Rules> {
        let setting = Setting::from_key(key).filter(|s| s.suits(value, self.layout()))?;
        self.choices = self.choices.with(setting, value)?;
        Some(self)
    }

    /// Each setting that the layout has, as its key and present value.
    pub fn settings(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        Setting::ALL.into_iter().filter_map(move |setting| {
            let value = self.choices.value(setting);
            let suits = setting.suits(value, self.layout());
            suits.then_some((setting.key(), value))
        })
    }

    /// The values that `key` can take in this layout.
    pub fn values(self, key: &str) -> Vec<&'static str> {
        let Some(setting) = Setting::from_key(key) else {
            return Vec::new();
        };
        let values = setting.values().iter().copied();
        values
            .filter(|value| setting.suits(value, self.layout()))
            .collect()
    }

    /// The settings that differ from the game's own, each as `key=value`.
    pub fn overrides(self) -> Vec<String> {
        self.settings()
            .zip(self.game.rules().settings())
            .filter(|(ours, standard)| ours != standard)
            .map(|((key, value), _)| format!("{key}={value}"))
            .collect()
    }

    /// The rules of the columns and foundations, in one line for a player.
    pub fn summary(self) -> String {
        let build = match self.choices.build {
            Build::Alternate => "in alternating colours",
            Build::AnySuit => "in any suit",
        };
        let groups = match self.choices.groups {
            Groups::Single => "one card moves at a time",
            Groups::Run => "runs move together",
            Groups::TopOrColumn => "a top card or a whole column moves",
            Groups::Column => "only whole columns move",
        };
        let spaces = match self.choices.spaces {
            Spaces::Any => "any card fills a space",
            Spaces::Kings => "only a King fills a space",
            Spaces::Waste if !self.refills() => "only the waste fills a space",
            Spaces::Waste => "the reserve, then the waste, fills a space",
        };
        let returns = if self.choices.returns { "may" } else { "never" };
        format!("Build down {build}; {groups}; {spaces}; foundation cards {returns} come back.")
    }

    /// What [`Rules::summary`] leaves out, for a layout with a stock: the draw, the redeals,
    /// building on the base rank, and whatever is unusual about the reserve.
    pub fn stock_summary(self) -> Option<String> {
        if self.layout() != Layout::Canfield {
            return None;
        }
        let draw = if self.choices.draw == 1 {
            "one"
        } else {
            "three"
        };
        let redeals = match self.choices.redeals {
            None => "unlimited redeals",
            Some(0) => "no redeal",
            Some(1) => "one redeal",
            Some(_) => "two redeals",
        };
        let base = if self.choices.build_on_base {
            "may"
        } else {
            "may not"
        };
        let reserve = match (self.open_reserve(), self.refills()) {
            (false, true) => "",
            (true, true) => " The reserve lies face up.",
            (false, false) => " A space is not refilled.",
            (true, false) => " The reserve lies face up, and a space is not refilled.",
        };
        Some(format!(
            "Draw {draw}, with {redeals}; base-rank cards {base} be built on.{reserve}"
        ))
    }
}
