//! Everything that a player keeps: games, records, settings, and which deals they have seen.
//!
//! Each game and each record has a key of its own, so two tabs never write the same entry
//! unless they are playing the same game.

use std::cmp::Reverse;
use std::collections::HashSet;

use fairdeal_bank::Difficulty;
use fairdeal_engine::Game;

use crate::record::stable_id;
use crate::store::{Store, decode};
use crate::{Origin, Record, SavedGame, Settings, Sitting, Storage, Trouble};

pub(crate) const GAME: &str = "game:";
pub(crate) const RECORD: &str = "record:";
pub(crate) const SETTINGS: &str = "settings";

/// How many won games keep their moves. Records and unfinished games are never dropped.
const RECENT_WINS: usize = 50;

pub(crate) fn game_key(id: u64) -> String {
    format!("{GAME}{id}")
}

pub(crate) fn record_key(record: &Record) -> String {
    format!("{RECORD}{}", record.deal)
}

pub(crate) fn seen_key(game: Game, grade: Difficulty) -> String {
    format!("seen:{game}/{grade}")
}

/// A player's data. Times are milliseconds since 1970.
pub struct Library {
    pub(crate) store: Store,
}

impl Library {
    pub fn new(storage: Box<dyn Storage>) -> Library {
        Library {
            store: Store::new(storage),
        }
    }

    /// False while storage is refusing writes. Play goes on from memory.
    pub fn is_saving(&self) -> bool {
        self.store.is_saving()
    }

    /// What has been found wrong in storage during this visit.
    pub fn troubles(&self) -> &[Trouble] {
        &self.store.troubles
    }

    pub fn settings(&mut self) -> Settings {
        self.store.read(SETTINGS).unwrap_or_default()
    }

    /// Changes the stored settings, keeping what another tab has changed.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Settings {
        let mut settings = self.settings();
        change(&mut settings);
        self.store.write(SETTINGS, &settings);
        settings
    }

    /// The saved games, latest first.
    pub fn games(&mut self) -> Vec<SavedGame> {
        let mut games: Vec<SavedGame> = self.store.read_all(GAME);
        games.sort_unstable_by_key(|saved| Reverse(saved.touched));
        games
    }

    /// Every deal played, oldest first.
    pub fn records(&mut self) -> Vec<Record> {
        let mut records: Vec<Record> = self.store.read_all(RECORD);
        records.sort_unstable_by_key(|record| (record.at, record.deal));
        records
    }

    /// Replays a saved game. One that does not replay is set aside.
    pub fn load(&mut self, id: u64) -> Option<Sitting> {
        let saved: SavedGame = self.store.read(&game_key(id))?;
        let sitting = saved.replay().ok().filter(|sitting| sitting.id == id);
        if sitting.is_none() {
            self.store.set_aside(&game_key(id));
        }
        sitting
    }

    /// The latest game of this kind, unless it has been won.
    pub fn in_progress(&mut self, game: Game) -> Option<Sitting> {
        let latest = self.games().into_iter().find(|saved| saved.game == game)?;
        self.load(latest.id).filter(|_| !latest.won)
    }

    /// The unfinished game that `fresh` would repeat, or else `fresh` itself.
    pub fn resumed(&mut self, fresh: Sitting) -> Sitting {
        let wanted = fresh.saved();
        let repeats = |saved: &SavedGame| {
            let same_place = saved.moves == wanted.moves && saved.cursor == wanted.cursor;
            let same_deal = saved.start == wanted.start;
            same_deal
                && if wanted.has_moves() {
                    same_place
                } else {
                    !saved.won
                }
        };
        let found = self.games().into_iter().find(repeats);
        let Some(mut sitting) = found.and_then(|saved| self.load(saved.id)) else {
            return fresh;
        };
        sitting.origin = fresh.origin.or(sitting.origin);
        sitting.grade = fresh.grade.or(sitting.grade);
        sitting
    }

    /// Makes `sitting` the latest game, and clears away untouched deals and old wins.
    pub fn open(&mut self, sitting: &mut Sitting, now: u64) {
        let games = self.games();
        // A clock can stand still or go back, and the order of games must not.
        let after_latest = games.first().map_or(0, |g| g.touched.saturating_add(1));
        sitting.touched = now.max(after_latest);
        let others = || games.iter().filter(|saved| saved.id != sitting.id);
        let untouched = others().filter(|s| s.game == sitting.game() && !s.has_moves());
        for saved in untouched.chain(others().filter(|saved| saved.won).skip(RECENT_WINS)) {
            self.store.remove(&game_key(saved.id));
        }
        if let Some(Origin::Bank(grade, place)) = sitting.origin {
            self.mark_seen(sitting.game(), grade, place);
        }
        self.save(sitting, now);
    }

    /// Stores the game and its record. If another tab has played on in the same game, this one
    /// becomes a game of its own, and both are kept.
    pub fn save(&mut self, sitting: &mut Sitting, now: u64) {
        sitting.touched = sitting.touched.max(now);
        if sitting.played {
            let record = self.merged(Record::of(sitting));
            self.store.write(&record_key(&record), &record);
        }
        let stored: Option<SavedGame> = self.store.read(&game_key(sitting.id));
        let overtaken = stored.is_some_and(|stored| stored.revision != sitting.revision);
        if sitting.revision == 0 || overtaken {
            sitting.id = self.free_id(sitting);
        }
        sitting.revision = sitting.revision.wrapping_add(1);
        self.store.write(&game_key(sitting.id), &sitting.saved());
    }

    /// Stores the time played and nothing else, and only over this sitting's own last save.
    pub fn save_time(&mut self, sitting: &Sitting) {
        if let Some(mut saved) = self.peek(sitting.id)
            && saved.revision == sitting.revision
            && saved.millis < sitting.millis
        {
            saved.millis = sitting.millis;
            self.store.write(&game_key(sitting.id), &saved);
        }
    }

    /// This game as another tab has since left it, if one has played on.
    pub fn played_elsewhere(&mut self, sitting: &Sitting) -> Option<Sitting> {
        let saved = self.peek(sitting.id)?;
        (saved.revision != sitting.revision).then(|| saved.replay().ok())?
    }

    /// Deletes a game's moves. Its record stays.
    pub fn discard(&mut self, id: u64) {
        self.store.remove(&game_key(id));
    }

    /// The first place in a list of the bank that the player has not been dealt.
    pub fn first_unseen(&mut self, game: Game, grade: Difficulty) -> u32 {
        let seen: HashSet<u32> = self.seen(game, grade).into_iter().collect();
        (1..).find(|place| !seen.contains(place)).unwrap_or(1)
    }

    /// Starts a list over, once all of it has been seen.
    pub fn forget_seen(&mut self, game: Game, grade: Difficulty) {
        self.store.remove(&seen_key(game, grade));
    }

    pub(crate) fn seen(&mut self, game: Game, grade: Difficulty) -> Vec<u32> {
        self.store.read(&seen_key(game, grade)).unwrap_or_default()
    }

    fn mark_seen(&mut self, game: Game, grade: Difficulty, place: u32) {
        let mut seen = self.seen(game, grade);
        if !seen.contains(&place) {
            seen.push(place);
            self.store.write(&seen_key(game, grade), &seen);
        }
    }

    pub(crate) fn merged(&mut self, later: Record) -> Record {
        let stored: Option<Record> = self.store.read(&record_key(&later));
        stored.map_or(later, |stored| stored.merged(later))
    }

    fn peek(&self, id: u64) -> Option<SavedGame> {
        decode(&self.store.text(&game_key(id))?)
    }

    /// An id that no game has. The cards go into it, so tabs that deal at once cannot clash.
    fn free_id(&self, sitting: &Sitting) -> u64 {
        let first = stable_id(&format!(
            "{} {}",
            sitting.touched,
            sitting.history.position()
        ));
        let is_free = |id: &u64| self.store.text(&game_key(*id)).is_none();
        (first..).find(is_free).unwrap_or(first)
    }
}
