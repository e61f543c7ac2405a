//! The games, each one row of data.

use std::fmt;

use crate::settings::{Build, Groups, Layout, Spaces};

/// All that the engine knows about a game.
pub(crate) struct Row {
    id: &'static str,
    name: &'static str,
    /// What else people call it, in lower case.
    pub other_name: Option<&'static str>,
    layout: Layout,
    pub build: Build,
    pub groups: Groups,
    pub spaces: Spaces,
    pub returns: bool,
}

/// Declares the enum, its list and its rows together, so that none of them can miss a game.
macro_rules! games {
    ($($(#[$doc:meta])* $game:ident => $row:expr,)*) => {
        /// A named game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Game {
            $($(#[$doc])* $game,)*
        }

        impl Game {
            /// Every game. A new one goes at the end.
            pub const ALL: &[Game] = &[$(Game::$game),*];

            #[inline]
            pub(crate) const fn row(self) -> Row {
                match self {
                    $(Game::$game => $row,)*
                }
            }
        }
    };
}

games! {
    /// One card moves at a time, and only a King fills a space.
    BritishCanister => Row {
        id: "british-canister",
        name: "British Canister",
        other_name: Some("british"),
        layout: Layout::Canister,
        build: Build::Alternate,
        groups: Groups::Single,
        spaces: Spaces::Kings,
        returns: true,
    },
    /// Also called Demon.
    Canfield => Row {
        id: "canfield",
        name: "Canfield",
        other_name: Some("demon"),
        layout: Layout::Canfield,
        build: Build::Alternate,
        groups: Groups::TopOrColumn,
        spaces: Spaces::Waste,
        returns: false,
    },
    /// Runs move together, and any card fills a space.
    AmericanCanister => Row {
        id: "american-canister",
        name: "American Canister",
        other_name: Some("american"),
        layout: Layout::Canister,
        build: Build::Alternate,
        groups: Groups::Run,
        spaces: Spaces::Any,
        returns: true,
    },
    /// American Canister, building in any suit.
    Canister => Row {
        id: "canister",
        name: "Canister",
        other_name: None,
        layout: Layout::Canister,
        build: Build::AnySuit,
        groups: Groups::Run,
        spaces: Spaces::Any,
        returns: true,
    },
}

impl Game {
    /// How many games there are. It grows when a game is added.
    pub const COUNT: usize = Game::ALL.len();

    /// The game's place in [`Game::ALL`], which never changes.
    ///
    /// A table of [`Game::COUNT`] rows stops compiling when a game is added, where a `match` would
    /// fall into its wildcard. Code that must survive a new release should `match`.
    ///
    /// ```
    /// use fairdeal_engine::Game;
    ///
    /// const COLOURS: [&str; Game::COUNT] = ["green", "red", "blue", "grey"];
    /// assert_eq!(COLOURS[Game::Canfield.index()], "red");
    /// ```
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name in files, commands and addresses: `british-canister`.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// The inverse of [`Game::id`]. `parse` takes looser spellings.
    pub fn from_id(id: &str) -> Option<Game> {
        Game::ALL.iter().copied().find(|game| game.id() == id)
    }

    /// The name that players see: `British Canister`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// How the game's cards lie at the start.
    #[inline]
    pub const fn layout(self) -> Layout {
        self.row().layout
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}
