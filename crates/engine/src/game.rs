//! The games, each one row of data.

use std::fmt;

use crate::settings::{Build, Choices, Groups, Layout, Spaces};

/// A game's row: all that the engine knows about it.
pub(crate) struct Definition {
    id: &'static str,
    name: &'static str,
    /// What else people call it, in lower case.
    pub other_name: Option<&'static str>,
    layout: Layout,
    pub choices: Choices,
}

/// Canfield's rules, which a relative varies.
const CANFIELD: Choices = Choices {
    build: Build::Alternate,
    groups: Groups::TopOrColumn,
    spaces: Spaces::Waste,
    returns: false,
    draw: 3,
    build_on_base: true,
    redeals: None,
    open_reserve: false,
    refills: true,
};

/// British Canister's rules. Those of the stock, reserve and base have no effect in its layout.
const CANISTER: Choices = Choices {
    groups: Groups::Single,
    spaces: Spaces::Kings,
    returns: true,
    ..CANFIELD
};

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
            pub(crate) const fn definition(self) -> Definition {
                match self {
                    $(Game::$game => $row,)*
                }
            }
        }
    };
}

games! {
    /// One card moves at a time, and only a King fills a space.
    BritishCanister => Definition {
        id: "british-canister",
        name: "British Canister",
        other_name: Some("british"),
        layout: Layout::Canister,
        choices: CANISTER,
    },
    /// Also called Demon.
    Canfield => Definition {
        id: "canfield",
        name: "Canfield",
        other_name: Some("demon"),
        layout: Layout::Canfield,
        choices: CANFIELD,
    },
    /// Runs move together, and any card fills a space.
    AmericanCanister => Definition {
        id: "american-canister",
        name: "American Canister",
        other_name: Some("american"),
        layout: Layout::Canister,
        choices: Choices {
            groups: Groups::Run,
            spaces: Spaces::Any,
            ..CANISTER
        },
    },
    /// American Canister, building in any suit.
    Canister => Definition {
        id: "canister",
        name: "Canister",
        other_name: None,
        layout: Layout::Canister,
        choices: Choices {
            build: Build::AnySuit,
            groups: Groups::Run,
            spaces: Spaces::Any,
            ..CANISTER
        },
    },
    /// Canfield with the reserve face up, and spaces that any card may fill.
    SuperiorCanfield => Definition {
        id: "superior-canfield",
        name: "Superior Canfield",
        other_name: Some("superior"),
        layout: Layout::Canfield,
        choices: Choices {
            spaces: Spaces::Any,
            open_reserve: true,
            refills: false,
            ..CANFIELD
        },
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
    /// let mut wins = [0; Game::COUNT];
    /// wins[Game::Canfield.index()] += 1;
    /// assert_eq!(wins[..2], [0, 1]);
    /// ```
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name in files, commands and addresses: `british-canister`.
    pub fn id(self) -> &'static str {
        self.definition().id
    }

    /// The inverse of [`Game::id`]. `parse` takes looser spellings.
    pub fn from_id(id: &str) -> Option<Game> {
        Game::ALL.iter().copied().find(|game| game.id() == id)
    }

    /// The name that players see: `British Canister`.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// How the game's cards lie at the start.
    #[inline]
    pub const fn layout(self) -> Layout {
        self.definition().layout
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}
