//! All of a player's data as one file.

use fairdeal_bank::Difficulty;
use fairdeal_engine::Game;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::attempt::SavedAttempt;
use crate::casino::{CasinoResult, results_in};
use crate::dealt::Dealt;
use crate::format::{VERSION, decode, is_default, to_json};
use crate::history::BadLine;
use crate::key::Key;
use crate::learning::Learning;
use crate::record::Record;
use crate::settings::Settings;
use crate::training::Training;
use crate::variant::Variant;
use crate::workbench::Workbench;

pub(crate) const FORMAT: &str = "fairdeal";

/// Why a file was not imported. Nothing has changed. Games are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadArchive {
    TooLarge,
    Newer,
    NotAnExport,
    /// It starts as an export does, and ends too soon.
    CutShort,
    /// It is an export, with something in it that no release writes.
    Damaged,
    /// A game runs past [`Archive::LONGEST_GAME`].
    LongGame {
        number: usize,
    },
    BadGame {
        number: usize,
        cause: BadLine,
    },
    NoRoom,
}

/// The places dealt in one list of the bank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeenList {
    #[serde(with = "As::<DisplayFromStr>")]
    pub game: Game,
    #[serde(default, skip_serializing_if = "is_default")]
    pub draw_one: bool,
    #[serde(with = "As::<DisplayFromStr>")]
    pub grade: Difficulty,
    #[serde(flatten)]
    pub dealt: Dealt,
}

impl SeenList {
    pub fn variant(&self) -> Variant {
        Variant {
            game: self.game,
            draw_one: self.draw_one,
        }
    }
}

/// An export whose every game has been replayed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Archive {
    pub(crate) format: String,
    pub(crate) version: u32,
    pub(crate) settings: Settings,
    pub(crate) games: Vec<SavedAttempt>,
    pub(crate) records: Vec<Record>,
    pub(crate) seen: Vec<SeenList>,
    /// One for each game, in the order of `Game::ALL`.
    #[serde(default)]
    pub(crate) learning: Vec<Learning>,
    #[serde(default)]
    pub(crate) workbench: Workbench,
    /// Stored text that could not be read, with its key.
    pub(crate) set_aside: Vec<(String, String)>,
    /// Entries that the first releases do not know, with their keys.
    #[serde(default)]
    pub(crate) other: Vec<(String, String)>,
}

/// Checks that `text` says it is an export, in a version that this release reads.
fn check_heading(text: &str) -> Result<(), BadArchive> {
    #[derive(Deserialize)]
    struct Heading {
        #[serde(default)]
        format: String,
        version: u32,
    }
    let opening: String = text.chars().take(100).collect();
    let opens_as_export = opening.contains(&format!("\"{FORMAT}\""));
    match serde_json::from_str::<Heading>(text) {
        Ok(heading) if heading.format != FORMAT => Err(BadArchive::NotAnExport),
        Ok(heading) if heading.version > VERSION => Err(BadArchive::Newer),
        Ok(heading) if heading.version == 0 => Err(BadArchive::Damaged),
        Ok(_) => Ok(()),
        Err(_) if !opens_as_export => Err(BadArchive::NotAnExport),
        Err(why) if why.is_eof() => Err(BadArchive::CutShort),
        Err(_) => Err(BadArchive::Damaged),
    }
}

/// The attempt that an entry holds, if it holds the one that its key names.
pub(crate) fn attempt_in(key: &Key, text: &str) -> Option<SavedAttempt> {
    if !matches!(key, Key::Attempt(Some(_), _)) {
        return None;
    }
    decode(text).filter(|saved: &SavedAttempt| saved.key() == *key)
}

impl Archive {
    /// The largest file that is read, in bytes. What fills a browser's storage exports to less.
    pub const LIMIT: usize = 100_000_000;
    /// About 200,000 moves, in characters. Replaying many more would exhaust a phone's memory.
    pub const LONGEST_GAME: usize = 1_000_000;

    pub fn read(text: &str) -> Result<Archive, BadArchive> {
        if text.len() > Archive::LIMIT {
            return Err(BadArchive::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        check_heading(text)?;
        let mut archive: Archive = serde_json::from_str(text).map_err(|_| BadArchive::Damaged)?;
        if archive
            .records
            .iter()
            .any(|record| record.result().is_none())
        {
            return Err(BadArchive::Damaged);
        }
        for (name, text) in &archive.other {
            if matches!(Key::read(name), Key::Training(_)) && decode::<Training>(text).is_none() {
                return Err(BadArchive::Damaged);
            }
        }
        let later_games = archive.later_games();
        for (saved, number) in archive.games.iter().chain(&later_games).zip(1..) {
            if saved.moves.len() > Archive::LONGEST_GAME {
                return Err(BadArchive::LongGame { number });
            }
            if let Err(cause) = saved.replay() {
                return Err(BadArchive::BadGame { number, cause });
            }
        }
        archive.version = VERSION;
        archive.learning.resize(Game::COUNT, Learning::default());
        Ok(archive)
    }

    /// The attempts that are carried in `other`.
    pub(crate) fn later_games(&self) -> Vec<SavedAttempt> {
        let entries = self.other.iter();
        entries
            .filter_map(|(name, text)| attempt_in(&Key::read(name), text))
            .collect()
    }

    pub fn to_json(&self) -> String {
        to_json(self)
    }

    /// How many deals it has results for.
    pub fn deals_played(&self) -> usize {
        let played = self.records.iter().filter(|record| !record.unplayed);
        let entries = self.other.iter();
        let casino = entries.filter_map(|(name, text)| results_in(&Key::read(name), text));
        played.count() + casino.flatten().filter(CasinoResult::counts).count()
    }
}
