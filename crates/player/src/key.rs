//! The names of entries in storage.

use std::fmt;

use fairdeal_bank::Difficulty;
use fairdeal_engine::Game;

use crate::casino::CASINO;
use crate::format::VERSION;
use crate::variant::{Variant, is_later_game};

/// The kind of an attempt at one of the first games, under the rule `reserve` or `refill`.
pub(crate) const RESERVE_RULES: &str = "reserve-rules";

/// The kinds of attempt that the first releases cannot read, each of which has keys of its own.
fn later_kinds() -> impl Iterator<Item = &'static str> {
    let games = Game::ALL.iter().filter(|&&game| is_later_game(game));
    [CASINO, RESERVE_RULES]
        .into_iter()
        .chain(games.map(|game| game.id()))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Profile(Profile),
    /// A second copy of a profile entry, with the fields that a tab of version 2 would drop.
    Whole(Profile),
    /// An attempt's id, after its kind if that is one of [`later_kinds`].
    Attempt(Option<&'static str>, u64),
    Pack(PackName),
    CasinoPack {
        tab: u32,
        hash: u64,
    },
    Dealt(Variant, Difficulty),
    Workbench,
    Training(Game),
    SetAside(String),
    /// What versions 1 and 2 kept in place of packs, `Dealt` and `Workbench`.
    OldRecord(u64),
    OldSeen(Variant, Difficulty),
    OldWorkbench,
    /// Something that a later release has added.
    Other(String),
}

/// The entries that describe the player rather than a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Profile {
    Settings,
    Learning(Game),
}

/// No two packs with different contents or writers have the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PackName {
    pub variant: Variant,
    pub tab: u32,
    pub hash: u64,
}

fn list(name: &str) -> Option<(Variant, Difficulty)> {
    let (variant, grade) = name.split_once('/')?;
    Some((Variant::from_id(variant)?, grade.parse().ok()?))
}

fn pack(name: &str) -> Option<PackName> {
    let mut parts = name.splitn(3, ':');
    Some(PackName {
        variant: Variant::from_id(parts.next()?)?,
        tab: parts.next()?.parse().ok()?,
        hash: parts.next()?.parse().ok()?,
    })
}

fn attempt(name: &str) -> Option<Key> {
    let Some((kind, id)) = name.split_once('/') else {
        return Some(Key::Attempt(None, name.parse().ok()?));
    };
    let kind = later_kinds().find(|&known| known == kind)?;
    Some(Key::Attempt(Some(kind), id.parse().ok()?))
}

fn casino_pack(name: &str) -> Option<Key> {
    let (tab, hash) = name.split_once(':')?;
    Some(Key::CasinoPack {
        tab: tab.parse().ok()?,
        hash: hash.parse().ok()?,
    })
}

fn profile(text: &str) -> Option<Profile> {
    if text == "settings" {
        return Some(Profile::Settings);
    }
    Game::from_id(text.strip_prefix("learning:")?).map(Profile::Learning)
}

impl Key {
    pub fn read(text: &str) -> Key {
        let known = match text.split_once(':').unwrap_or((text, "")) {
            ("settings" | "learning", _) => profile(text).map(Key::Profile),
            ("whole", name) => profile(name).map(Key::Whole),
            ("game", name) => attempt(name),
            (CASINO, name) => casino_pack(name),
            ("results", name) => pack(name).map(Key::Pack),
            ("dealt", name) => list(name).map(|(variant, grade)| Key::Dealt(variant, grade)),
            ("workbench", "") => Some(Key::Workbench),
            ("training", game) => Game::from_id(game).map(Key::Training),
            ("set-aside", name) => Some(Key::SetAside(name.into())),
            ("record", deal) => deal.parse().ok().map(Key::OldRecord),
            ("seen", name) => list(name).map(|(variant, grade)| Key::OldSeen(variant, grade)),
            ("analysis", "") => Some(Key::OldWorkbench),
            _ => None,
        };
        known.unwrap_or_else(|| Key::Other(text.into()))
    }

    /// Every key that the attempt with this id could have.
    pub fn for_attempt(id: u64) -> impl Iterator<Item = Key> {
        let kinds = [None].into_iter().chain(later_kinds().map(Some));
        kinds.map(move |kind| Key::Attempt(kind, id))
    }

    /// The version that its entry is marked with. A tab of version 2 cannot save over a later one,
    /// so the entries that such a tab still writes stay at 2.
    pub fn version(&self) -> u32 {
        match self {
            Key::Profile(_) | Key::Attempt(None, _) => 2,
            _ => VERSION,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Key::Profile(Profile::Settings) => f.write_str("settings"),
            Key::Profile(Profile::Learning(game)) => write!(f, "learning:{game}"),
            Key::Whole(profile) => write!(f, "whole:{}", Key::Profile(*profile)),
            Key::Attempt(None, id) => write!(f, "game:{id}"),
            Key::Attempt(Some(kind), id) => write!(f, "game:{kind}/{id}"),
            Key::CasinoPack { tab, hash } => write!(f, "{CASINO}:{tab}:{hash}"),
            Key::Pack(PackName { variant, tab, hash }) => {
                write!(f, "results:{variant}:{tab}:{hash}")
            }
            Key::Dealt(variant, grade) => write!(f, "dealt:{variant}/{grade}"),
            Key::Workbench => f.write_str("workbench"),
            Key::Training(game) => write!(f, "training:{game}"),
            Key::SetAside(name) => write!(f, "set-aside:{name}"),
            Key::OldRecord(deal) => write!(f, "record:{deal}"),
            Key::OldSeen(variant, grade) => write!(f, "seen:{variant}/{grade}"),
            Key::OldWorkbench => f.write_str("analysis"),
            Key::Other(name) => f.write_str(name),
        }
    }
}
