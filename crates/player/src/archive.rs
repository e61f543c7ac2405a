//! All of a player's data as one file.

use fairdeal_bank::Difficulty;
use fairdeal_engine::Game;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::library::{RESULT, SETTINGS, attempt_key, learning_key, result_key, seen_key};
use crate::order::sorted;
use crate::store::{SET_ASIDE, VERSION, encode, is_default, is_newer, stable_id};
use crate::{BadLine, DealResult, Learning, Library, SavedAttempt, Settings, Variant};

const FORMAT: &str = "fairdeal";

/// Why a file was not imported. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadArchive {
    TooLarge,
    Newer,
    /// It is not an export, and the JSON reader's account of why.
    Unreadable(String),
    /// The game with this number, from 1, runs past [`Archive::LONGEST_GAME`].
    LongGame(usize),
    BadGame(usize, BadLine),
    NoRoom,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Dealt {
    #[serde(with = "As::<DisplayFromStr>")]
    game: Game,
    #[serde(default, skip_serializing_if = "is_default")]
    draw_one: bool,
    #[serde(with = "As::<DisplayFromStr>")]
    grade: Difficulty,
    places: Vec<u32>,
}

/// An export whose every game has been replayed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Archive {
    format: String,
    version: u32,
    settings: Settings,
    games: Vec<SavedAttempt>,
    records: Vec<DealResult>,
    seen: Vec<Dealt>,
    /// One for each game, in the order of `Game::ALL`.
    #[serde(default)]
    learning: Vec<Learning>,
    /// Stored text that could not be read, with its key.
    set_aside: Vec<(String, String)>,
}

impl Archive {
    /// The largest file that is read, in bytes. Browsers store less than this.
    pub const LIMIT: usize = 20_000_000;
    /// About 200,000 moves, in characters. Replaying many more would exhaust a phone's memory.
    pub const LONGEST_GAME: usize = 1_000_000;

    pub fn read(text: &str) -> Result<Archive, BadArchive> {
        if text.len() > Archive::LIMIT {
            return Err(BadArchive::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        if is_newer(text) {
            return Err(BadArchive::Newer);
        }
        let mut archive: Archive = serde_json::from_str(text)
            .map_err(|why| BadArchive::Unreadable(why.to_string().chars().take(200).collect()))?;
        if archive.format != FORMAT || archive.version == 0 {
            return Err(BadArchive::Unreadable(String::new()));
        }
        for (saved, number) in archive.games.iter().zip(1..) {
            if saved.moves.len() > Archive::LONGEST_GAME {
                return Err(BadArchive::LongGame(number));
            }
            (saved.replay()).map_err(|why| BadArchive::BadGame(number, why))?;
        }
        archive.version = VERSION;
        archive.learning.resize(Game::COUNT, Learning::default());
        Ok(archive)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// How many deals it has results for.
    pub fn deals_played(&self) -> usize {
        self.records.iter().filter(|r| !r.unplayed).count()
    }
}

impl Library {
    pub fn export(&mut self) -> Archive {
        let mut games = self.attempts();
        games.retain_mut(|saved| {
            saved.writers = Default::default();
            self.load(saved.id).is_some()
        });
        let mut seen = Vec::new();
        for variant in Variant::all() {
            for grade in Difficulty::ALL {
                let places = self.seen(variant, grade);
                seen.extend((!places.is_empty()).then_some(Dealt {
                    game: variant.game,
                    draw_one: variant.draw_one,
                    grade,
                    places,
                }));
            }
        }
        let settings = self.settings();
        let records = sorted(self.store.read_all(RESULT), DealResult::began);
        let learning = Game::ALL.iter().map(|&game| self.learning(game)).collect();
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
            learning,
            set_aside,
        }
    }

    /// Adds the archive to what is here, replacing only the settings, and gives the id of the
    /// game that was in progress in it.
    ///
    /// All but the games are stored together or not at all. Games that then find storage full wait
    /// in memory, as they did in the browser that exported them.
    pub fn import(&mut self, archive: Archive) -> Result<Option<u64>, BadArchive> {
        // Reading first protects settings that are damaged or newer.
        self.settings();
        let mut entries = vec![(SETTINGS.to_owned(), encode(&archive.settings))];
        for incoming in archive.records {
            let here = self.result(incoming.deal);
            let result = here.map_or(incoming, |here| here.merged(incoming));
            entries.push((result_key(result.deal), encode(&result)));
        }
        for dealt in archive.seen {
            let Dealt { game, draw_one, .. } = dealt;
            let variant = Variant { game, draw_one };
            let mut places = self.seen(variant, dealt.grade);
            let here = places.clone();
            places.extend(dealt.places.iter().filter(|place| !here.contains(place)));
            entries.push((seen_key(variant, dealt.grade), encode(&places)));
        }
        for (&game, incoming) in Game::ALL.iter().zip(archive.learning) {
            if incoming != Learning::default() {
                let learning = self.learning(game).merged(incoming);
                entries.push((learning_key(game), encode(&learning)));
            }
        }
        for (key, text) in archive.set_aside {
            entries.push((format!("{SET_ASIDE}{key}"), text));
        }
        if !self.store.write_together(&entries) {
            return Err(BadArchive::NoRoom);
        }
        let mut in_progress = None;
        for saved in sorted(archive.games, |saved| !saved.touched) {
            let is_open = !saved.won && saved.is_worth_keeping();
            let id = self.place(saved);
            in_progress = in_progress.or(is_open.then_some(id));
        }
        Ok(in_progress)
    }

    /// Stores an imported attempt unless it is here already, and gives its id. One that has gone
    /// a different way from its namesake is kept beside it.
    fn place(&mut self, mut incoming: SavedAttempt) -> u64 {
        if let Some(here) = self.store.read::<SavedAttempt>(&attempt_key(incoming.id)) {
            let is_later = incoming.touched > here.touched;
            let is_behind = here.continues(&incoming) && (here.won || !incoming.won);
            if incoming.continues(&here) && !here.won && (is_later || !is_behind) {
                incoming.writers = here.writers;
                incoming.writers.add(self.tab);
            } else if is_behind {
                return here.id;
            } else {
                incoming.id = stable_id(&format!("{} {}", incoming.id, incoming.moves));
                return self.place(incoming);
            }
        }
        self.store.write(&attempt_key(incoming.id), &incoming);
        incoming.id
    }
}
