//! The site's files: lists of deals, lessons, puzzles and other languages. Each is fetched once,
//! when it is first needed, and one that does not come is asked for again the next time.

use fairdeal_bank::{Difficulty, List, Shelf, as_banked, data, file_name};
use fairdeal_engine::{Game, Position, Rules};
use fairdeal_learn::Asset;
use fairdeal_player::{Origin, Variant};
use rustc_hash::FxHashMap;

use super::outbox::Outbox;
use crate::effect::Effect;
use crate::messages::{Delay, Failure};

/// A file that has taken this long is given up, so that a stalled connection locks nobody out.
const PATIENCE: u64 = 15_000;

const EASY: Shelf = Shelf::Graded(Difficulty::Easy);

const fn first_easy_deals(game: Game) -> [u8; 120] {
    *data(game, EASY)
        .first_chunk()
        .expect("the easy list has begun")
}

/// The start of a main game's easy list is built in, so that a first visit waits for no file.
fn built_in(rules: Rules, shelf: Shelf) -> &'static [u8] {
    if shelf != EASY || as_banked(rules) != rules.game().rules() {
        return &[];
    }
    match rules.game() {
        Game::BritishCanister => &const { first_easy_deals(Game::BritishCanister) },
        Game::Canfield => &const { first_easy_deals(Game::Canfield) },
        _ => &[],
    }
}

/// The cards of a deal, and its grade if it has one.
pub struct Dealt {
    pub position: Position,
    pub grade: Option<Difficulty>,
}

enum File {
    Needed,
    Coming {
        since: u64,
    },
    /// Only for the update in which that is learnt.
    Failed,
    Here(Vec<u8>),
}

#[derive(Default)]
pub struct Assets(FxHashMap<String, File>);

impl Assets {
    fn bytes(&mut self, name: String) -> Result<&[u8], Delay> {
        match self.0.entry(name).or_insert(File::Needed) {
            File::Here(bytes) => Ok(bytes),
            File::Failed => Err(Failure::NotFetched.into()),
            File::Needed | File::Coming { .. } => Err(Delay::Fetching),
        }
    }

    pub fn text(&mut self, name: String) -> Result<&str, Delay> {
        str::from_utf8(self.bytes(name)?).map_err(|_| Failure::NotFetched.into())
    }

    /// A file of lessons, puzzles or a demonstration, as `read` reads it.
    pub fn read<T>(&mut self, asset: Asset, read: fn(&str) -> Option<T>) -> Result<T, Delay> {
        read(self.text(asset.name())?).ok_or(Failure::NotFetched.into())
    }

    pub fn deal(&mut self, rules: Rules, origin: Origin) -> Result<Dealt, Delay> {
        let listed = match origin {
            Origin::Numbered(number) | Origin::Casino(number) => {
                return Ok(Dealt {
                    position: Position::deal(rules, number),
                    grade: None,
                });
            }
            Origin::Bank { grade, place } => {
                let (shelf, index) = (Shelf::Graded(grade), place as usize - 1);
                match List::under(rules, shelf, built_in(rules, shelf)).get(index) {
                    None => self.list(rules, shelf)?.get(index),
                    found => found,
                }
            }
            Origin::Daily(date) => self.list(rules, Shelf::Daily)?.on(date),
        };
        let game = rules.game();
        let deal = listed.ok_or(Failure::NoSuchDeal { game, origin })?;
        Ok(Dealt {
            position: deal.position,
            grade: Some(deal.difficulty),
        })
    }

    fn list(&mut self, rules: Rules, shelf: Shelf) -> Result<List<'_>, Delay> {
        let bytes = self.bytes(file_name(rules, shelf))?;
        Ok(List::under(rules, shelf, bytes))
    }

    /// Sends for the list that New game will deal from, so that it need not wait.
    pub fn fetch_ahead(&mut self, rules: Rules, grade: Option<Difficulty>) {
        if let Some(grade) = grade
            && Variant::listed(rules).is_some()
        {
            let name = file_name(rules, Shelf::Graded(grade));
            self.0.entry(name).or_insert(File::Needed);
        }
    }

    pub fn receive(&mut self, name: String, bytes: Option<Vec<u8>>) {
        let file = match bytes {
            Some(bytes) if !bytes.is_empty() => File::Here(bytes),
            // A request that was given up may fail after a later one has brought the file.
            _ if matches!(self.0.get(&name), Some(File::Here(_))) => return,
            _ => File::Failed,
        };
        self.0.insert(name, file);
    }

    pub fn give_up_on_late_files(&mut self, now: u64) {
        for file in self.0.values_mut() {
            if matches!(*file, File::Coming { since } if now >= since + PATIENCE) {
                *file = File::Failed;
            }
        }
    }

    /// Ends an update: sends for what is needed, and forgets what has failed.
    pub fn send(&mut self, now: u64, outbox: &mut Outbox) {
        self.0.retain(|_, file| !matches!(file, File::Failed));
        for (name, file) in &mut self.0 {
            if matches!(file, File::Needed) {
                *file = File::Coming { since: now };
                outbox.push(Effect::Fetch(name.clone()));
            }
        }
    }

    pub fn due(&self) -> Option<u64> {
        let deadlines = self.0.values().filter_map(|file| match file {
            File::Coming { since } => Some(since + PATIENCE),
            _ => None,
        });
        deadlines.min()
    }
}
