//! The choices that set one game, or one house rule, apart from another.

/// How the cards lie at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// Eight open columns, and foundations from the Ace.
    Canister,
    /// Four columns that wrap, a reserve, a stock, and a dealt base rank.
    Canfield,
}

/// Which suits may be built on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Build {
    /// Red on black, and black on red.
    Alternate,
    /// Any suit on any.
    AnySuit,
}

/// What may move from one column to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Groups {
    /// The top card alone.
    Single,
    /// Any run, of one card or more.
    Run,
    /// The top card alone, or the whole column.
    TopOrColumn,
    /// The whole column only.
    Column,
}

/// What may enter an empty column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spaces {
    /// Any card that can move.
    Any,
    /// A King.
    Kings,
    /// The waste's top card.
    Waste,
}

/// Something that a house rule can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Build,
    Groups,
    Spaces,
    Returns,
    Draw,
    BuildOnBase,
    Redeals,
}

impl Setting {
    /// In the order of the text form.
    pub const ALL: [Setting; 7] = [
        Setting::Build,
        Setting::Groups,
        Setting::Spaces,
        Setting::Returns,
        Setting::Draw,
        Setting::BuildOnBase,
        Setting::Redeals,
    ];

    pub fn from_key(key: &str) -> Option<Setting> {
        Setting::ALL.into_iter().find(|s| s.key() == key)
    }

    pub fn key(self) -> &'static str {
        self.row().0
    }

    /// Where the setting has an enum, these are in the order of its variants.
    pub fn values(self) -> &'static [&'static str] {
        self.row().1
    }

    fn row(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Setting::Build => ("build", &["alternate", "any-suit"]),
            Setting::Groups => ("groups", &["single", "run", "top-or-column", "column"]),
            Setting::Spaces => ("spaces", &["any", "kings", "waste"]),
            Setting::Returns => ("returns", &["yes", "no"]),
            Setting::Draw => ("draw", &["1", "3"]),
            Setting::BuildOnBase => ("build-on-base", &["yes", "no"]),
            Setting::Redeals => ("redeals", &["unlimited", "0", "1", "2"]),
        }
    }

    /// Whether `value` means anything in `layout`.
    pub fn suits(self, value: &str, layout: Layout) -> bool {
        match (layout, self) {
            (Layout::Canfield, _) => true,
            (Layout::Canister, Setting::Build | Setting::Groups | Setting::Returns) => true,
            (Layout::Canister, Setting::Spaces) => value != "waste",
            (Layout::Canister, Setting::Draw | Setting::BuildOnBase | Setting::Redeals) => false,
        }
    }
}
