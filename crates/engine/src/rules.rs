//! Games as data: a layout and a few settings.

use std::fmt;

/// How the cards lie at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// Eight open columns, and foundations from the Ace.
    Canister,
    /// Four columns that wrap, a reserve, a stock, and a dealt base rank.
    Canfield,
}

/// A named game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Game {
    BritishCanister,
    Canfield,
    AmericanCanister,
    Canister,
}

impl Game {
    pub const ALL: &[Game] = &[
        Game::BritishCanister,
        Game::Canfield,
        Game::AmericanCanister,
        Game::Canister,
    ];

    /// The name in files, commands and addresses: `british-canister`.
    pub fn id(self) -> &'static str {
        match self {
            Game::BritishCanister => "british-canister",
            Game::Canfield => "canfield",
            Game::AmericanCanister => "american-canister",
            Game::Canister => "canister",
        }
    }

    /// The name that players see: `British Canister`.
    pub fn name(self) -> &'static str {
        match self {
            Game::BritishCanister => "British Canister",
            Game::Canfield => "Canfield",
            Game::AmericanCanister => "American Canister",
            Game::Canister => "Canister",
        }
    }

    #[inline]
    pub const fn layout(self) -> Layout {
        match self {
            Game::Canfield => Layout::Canfield,
            _ => Layout::Canister,
        }
    }

    /// The game's rules with no overrides.
    pub const fn rules(self) -> Rules {
        let (build, groups, spaces, returns) = match self {
            Game::BritishCanister => (Build::Alternate, Groups::Single, Spaces::Kings, true),
            Game::Canfield => (Build::Alternate, Groups::TopOrColumn, Spaces::Waste, false),
            Game::AmericanCanister => (Build::Alternate, Groups::Run, Spaces::Any, true),
            Game::Canister => (Build::AnySuit, Groups::Run, Spaces::Any, true),
        };
        Rules {
            game: self,
            build,
            groups,
            spaces,
            returns,
            draw: 3,
            build_on_base: true,
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// Which suits may be built on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Build {
    Alternate,
    AnySuit,
}

/// What may move from one column to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Groups {
    Single,
    Run,
    TopOrColumn,
    Column,
}

/// What may enter an empty column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spaces {
    Any,
    Kings,
    Waste,
}

/// A game, a setting or a value that does not exist, or does not suit the layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RuleError(pub(crate) String);

/// Each setting with its values, in the order of the matching enum's variants.
pub(crate) const SETTINGS: [(&str, &[&str]); 6] = [
    ("build", &["alternate", "any-suit"]),
    ("groups", &["single", "run", "top-or-column", "column"]),
    ("spaces", &["any", "kings", "waste"]),
    ("returns", &["yes", "no"]),
    ("draw", &["1", "3"]),
    ("build-on-base", &["yes", "no"]),
];

/// A game with its house rules, if it has any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    game: Game,
    build: Build,
    groups: Groups,
    spaces: Spaces,
    returns: bool,
    draw: u8,
    build_on_base: bool,
}

impl Rules {
    #[inline]
    pub fn game(self) -> Game {
        self.game
    }

    #[inline]
    pub fn layout(self) -> Layout {
        self.game.layout()
    }

    #[inline]
    pub fn build(self) -> Build {
        self.build
    }

    #[inline]
    pub fn groups(self) -> Groups {
        self.groups
    }

    #[inline]
    pub fn spaces(self) -> Spaces {
        self.spaces
    }

    /// Whether a foundation's top card may come back to a column.
    #[inline]
    pub fn returns(self) -> bool {
        self.returns
    }

    /// How many cards a draw turns.
    #[inline]
    pub fn draw(self) -> usize {
        usize::from(self.draw)
    }

    /// Whether a base-rank card in a column may be built on.
    #[inline]
    pub fn build_on_base(self) -> bool {
        self.build_on_base
    }

    #[inline]
    pub fn column_count(self) -> usize {
        match self.layout() {
            Layout::Canister => 8,
            Layout::Canfield => 4,
        }
    }

    /// These rules with `key` set to its value at place `choice` in [`SETTINGS`].
    pub(crate) fn set(mut self, key: &str, choice: usize) -> Rules {
        match key {
            "build" => self.build = [Build::Alternate, Build::AnySuit][choice],
            "groups" => {
                use Groups::*;
                self.groups = [Single, Run, TopOrColumn, Column][choice];
            }
            "spaces" => self.spaces = [Spaces::Any, Spaces::Kings, Spaces::Waste][choice],
            "returns" => self.returns = choice == 0,
            "draw" => self.draw = [1, 3][choice],
            _ => self.build_on_base = choice == 0,
        }
        self
    }

    pub(crate) fn suits_layout(self, key: &str, value: &str) -> bool {
        self.layout() == Layout::Canfield
            || !(matches!(key, "draw" | "build-on-base") || value == "waste")
    }

    /// Each setting that the layout has, as its key and present value.
    pub fn settings(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let choices = [
            self.build as usize,
            self.groups as usize,
            self.spaces as usize,
            usize::from(!self.returns),
            usize::from(self.draw == 3),
            usize::from(!self.build_on_base),
        ];
        (SETTINGS.into_iter().zip(choices))
            .map(|((key, values), choice)| (key, values[choice]))
            .filter(move |(key, value)| self.suits_layout(key, value))
    }

    /// The values that `key` can take in this layout.
    pub fn values(self, key: &str) -> Vec<&'static str> {
        (SETTINGS.iter().filter(|(name, _)| *name == key))
            .flat_map(|(_, values)| values.iter().copied())
            .filter(|value| self.suits_layout(key, value))
            .collect()
    }

    /// The settings that differ from the game's own, each as `key=value`.
    pub fn overrides(self) -> Vec<String> {
        (self.settings().zip(self.game.rules().settings()))
            .filter(|(ours, standard)| ours != standard)
            .map(|((key, value), _)| format!("{key}={value}"))
            .collect()
    }

    /// The rules of the columns and foundations, in one line for a player.
    pub fn summary(self) -> String {
        let build = match self.build {
            Build::Alternate => "in alternating colours",
            Build::AnySuit => "in any suit",
        };
        let groups = match self.groups {
            Groups::Single => "one card moves at a time",
            Groups::Run => "runs move together",
            Groups::TopOrColumn => "a top card or a whole column moves",
            Groups::Column => "only whole columns move",
        };
        let spaces = match self.spaces {
            Spaces::Any => "any card fills a space",
            Spaces::Kings => "only a King fills a space",
            Spaces::Waste => "the reserve, then the waste, fills a space",
        };
        let returns = if self.returns { "may" } else { "never" };
        format!("Build down {build}; {groups}; {spaces}; foundation cards {returns} come back.")
    }
}
