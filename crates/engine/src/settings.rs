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

/// A value for every [`Setting`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Choices {
    pub build: Build,
    pub groups: Groups,
    pub spaces: Spaces,
    pub returns: bool,
    pub draw: u8,
    pub build_on_base: bool,
    pub redeals: Option<u8>,
    pub open_reserve: bool,
    pub refills: bool,
}

impl Choices {
    /// These choices with one changed, if `value` is one of the setting's.
    pub fn with(mut self, setting: Setting, value: &str) -> Option<Choices> {
        match (setting, value) {
            (Setting::Build, "alternate") => self.build = Build::Alternate,
            (Setting::Build, "any-suit") => self.build = Build::AnySuit,
            (Setting::Groups, "single") => self.groups = Groups::Single,
            (Setting::Groups, "run") => self.groups = Groups::Run,
            (Setting::Groups, "top-or-column") => self.groups = Groups::TopOrColumn,
            (Setting::Groups, "column") => self.groups = Groups::Column,
            (Setting::Spaces, "any") => self.spaces = Spaces::Any,
            (Setting::Spaces, "kings") => self.spaces = Spaces::Kings,
            (Setting::Spaces, "waste") => self.spaces = Spaces::Waste,
            (Setting::Returns, "yes" | "no") => self.returns = value == "yes",
            (Setting::Draw, "1" | "3") => self.draw = value.parse().ok()?,
            (Setting::BuildOnBase, "yes" | "no") => self.build_on_base = value == "yes",
            (Setting::Redeals, "unlimited") => self.redeals = None,
            (Setting::Redeals, "0" | "1" | "2") => self.redeals = value.parse().ok(),
            (Setting::Reserve, "hidden" | "open") => self.open_reserve = value == "open",
            (Setting::Refill, "yes" | "no") => self.refills = value == "yes",
            _ => return None,
        }
        Some(self)
    }

    /// The name of the setting's value: the one that would change nothing.
    pub fn value(self, setting: Setting) -> &'static str {
        let mut values = setting.values().iter();
        let value = values.find(|value| self.with(setting, value) == Some(self));
        value.expect("a game's row gives each setting one of its values")
    }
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
    Reserve,
    Refill,
}

impl Setting {
    /// In the order of the text form.
    pub const ALL: [Setting; 9] = [
        Setting::Build,
        Setting::Groups,
        Setting::Spaces,
        Setting::Returns,
        Setting::Draw,
        Setting::BuildOnBase,
        Setting::Redeals,
        Setting::Reserve,
        Setting::Refill,
    ];

    pub fn from_key(key: &str) -> Option<Setting> {
        Setting::ALL.into_iter().find(|s| s.key() == key)
    }

    pub fn key(self) -> &'static str {
        match self {
            Setting::Build => "build",
            Setting::Groups => "groups",
            Setting::Spaces => "spaces",
            Setting::Returns => "returns",
            Setting::Draw => "draw",
            Setting::BuildOnBase => "build-on-base",
            Setting::Redeals => "redeals",
            Setting::Reserve => "reserve",
            Setting::Refill => "refill",
        }
    }

    pub fn values(self) -> &'static [&'static str] {
        match self {
            Setting::Build => &["alternate", "any-suit"],
            Setting::Groups => &["single", "run", "top-or-column", "column"],
            Setting::Spaces => &["any", "kings", "waste"],
            Setting::Returns | Setting::BuildOnBase | Setting::Refill => &["yes", "no"],
            Setting::Draw => &["1", "3"],
            Setting::Redeals => &["unlimited", "0", "1", "2"],
            Setting::Reserve => &["hidden", "open"],
        }
    }

    /// Whether `value` means anything in `layout`.
    pub fn suits(self, value: &str, layout: Layout) -> bool {
        match (layout, self) {
            (Layout::Canfield, _) => true,
            (Layout::Canister, Setting::Build | Setting::Groups | Setting::Returns) => true,
            (Layout::Canister, Setting::Spaces) => value != "waste",
            (Layout::Canister, Setting::Draw | Setting::BuildOnBase | Setting::Redeals) => false,
            (Layout::Canister, Setting::Reserve | Setting::Refill) => false,
        }
    }
}
