//! All of a player's data as one file.

use std::collections::HashSet;

use fairdeal_bank::Difficulty;
use fairdeal_engine::Game;
use serde::{Deserialize, Serialize};

use crate::library::{SETTINGS, game_key, record_key, seen_key};
use crate::record::stable_id;
use crate::store::{SET_ASIDE, VERSION, encode, is_newer};
use crate::text::one;
use crate::{Library, Record, SavedGame, Settings};

const FORMAT: &str = "fairdeal";
/// About 200,000 moves, in characters. Replaying many more would exhaust a phone's memory.
const LONGEST_GAME: usize = 1_000_000;

/// Why a file was not imported. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadArchive {
    #[error("it is larger than {} MB", Archive::LIMIT / 1_000_000)]
    TooLarge,
    #[error("it is from a newer version of Fairdeal")]
    Newer,
    #[error("it is not a Fairdeal export ({0})")]
    Unreadable(String),
    #[error("its game {0} is damaged: {1}")]
    BadGame(usize, String),
    #[error("this browser's storage is full or blocked")]
    NoRoom,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Seen {
    #[serde(with = "one")]
    game: Game,
    #[serde(with = "one")]
    grade: Difficulty,
    places: Vec<u32>,
}

/// An export whose every game has been replayed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Archive {
    format: String,
    version: u32,
    settings: Settings,
    games: Vec<SavedGame>,
    records: Vec<Record>,
    seen: Vec<Seen>,
    /// Stored text that could not be read, with its key.
    set_aside: Vec<(String, String)>,
}

impl Archive {
    /// The largest file that is read, in bytes. Browsers store less than this.
    pub const LIMIT: usize = 20_000_000;

    pub fn read(text: &str) -> Result<Archive, BadArchive> {
        if text.len() > Archive::LIMIT {
            return Err(BadArchive::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        if is_newer(text) {
            return Err(BadArchive::Newer);
        }
        let archive: Archive = serde_json::from_str(text)
            .map_err(|why| BadArchive::Unreadable(why.to_string().chars().take(200).collect()))?;
        if archive.format != FORMAT || archive.version != VERSION {
            return Err(BadArchive::Unreadable("unknown format".into()));
        }
        for (saved, number) in archive.games.iter().zip(1..) {
            if saved.moves.len() > LONGEST_GAME {
                let why = format!("its moves run past {LONGEST_GAME} characters");
                return Err(BadArchive::BadGame(number, why));
            }
            (saved.replay()).map_err(|why| BadArchive::BadGame(number, why))?;
        }
        Ok(archive)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an archive is plain data")
    }

    /// How many deals it has results for.
    pub fn deals_played(&self) -> usize {
        self.records.len()
    }
}

impl Library {
    pub fn export(&mut self) -> Archive {
        let mut games = self.games();
        games.retain(|saved| self.load(saved.id).is_some());
        let mut seen = Vec::new();
        for &game in Game::ALL {
            for grade in Difficulty::ALL {
                let places = self.seen(game, grade);
                seen.extend((!places.is_empty()).then_some(Seen {
                    game,
                    grade,
                    places,
                }));
            }
        }
        let (settings, records) = (self.settings(), self.records());
        let keys = self.store.keys(SET_ASIDE);
        let set_aside = (keys.iter())
            .filter_map(|key| Some((key[SET_ASIDE.len()..].into(), self.store.text(key)?)))
            .chain(self.store.protected())
            .collect();
        Archive {
            format: FORMAT.into(),
            version: VERSION,
            settings,
            games,
            records,
            seen,
            set_aside,
        }
    }

    /// Adds the archive to what is here, whole or not at all. Only settings are replaced.
    pub fn import(&mut self, archive: Archive) -> Result<(), BadArchive> {
        // Reading first protects settings that are damaged or newer.
        self.settings();
        let mut entries = vec![(SETTINGS.to_owned(), encode(&archive.settings))];
        for saved in archive.games {
            entries.extend(self.placed(saved).map(|s| (game_key(s.id), encode(&s))));
        }
        for record in archive.records {
            entries.push((record_key(&record), encode(&self.merged(record))));
        }
        for Seen {
            game,
            grade,
            mut places,
        } in archive.seen
        {
            let here = self.seen(game, grade);
            let known: HashSet<u32> = here.iter().copied().collect();
            places.retain(|place| !known.contains(place));
            places.splice(..0, here);
            entries.push((seen_key(game, grade), encode(&places)));
        }
        for (key, text) in archive.set_aside {
            entries.push((format!("{SET_ASIDE}{key}"), text));
        }
        (self.store.write_together(&entries).then_some(())).ok_or(BadArchive::NoRoom)
    }

    /// An imported game as it should be stored, unless it is here already. One that has gone
    /// a different way from its namesake is kept beside it.
    fn placed(&mut self, mut incoming: SavedGame) -> Option<SavedGame> {
        match self.store.read::<SavedGame>(&game_key(incoming.id)) {
            None => Some(incoming),
            Some(here) if here.continues(&incoming) => None,
            Some(here) if incoming.continues(&here) => {
                incoming.revision = here.revision.wrapping_add(1);
                Some(incoming)
            }
            Some(_) => {
                incoming.id = stable_id(&format!("{} {}", incoming.id, incoming.moves));
                self.placed(incoming)
            }
        }
    }
}
