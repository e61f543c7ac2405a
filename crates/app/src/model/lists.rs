//! The files that the model reads: lists of deals, demonstrations, lessons and puzzles.

use fairdeal_bank::{Deal, Difficulty, List, Shelf, data};
use fairdeal_engine::{Game, Rules};
use fairdeal_player::{Origin, Variant};

use super::Model;
use super::opening::Delay;
use crate::intent::Effect;
use crate::message::Failure;

const EASY: Shelf = Shelf::Graded(Difficulty::Easy);

struct Row {
    /// The start of its easy list, built in so that a first visit waits for no more files.
    first_deals: &'static [u8],
    has_lessons: bool,
}

const fn head(game: Game) -> [u8; 120] {
    *data(game, EASY)
        .first_chunk()
        .expect("the easy list has begun")
}

const SIBLING: Row = Row {
    first_deals: &[],
    has_lessons: false,
};

/// In the order of `Game::ALL`.
const ROWS: [Row; Game::COUNT] = [
    Row {
        first_deals: &head(Game::BritishCanister),
        has_lessons: true,
    },
    Row {
        first_deals: &head(Game::Canfield),
        has_lessons: true,
    },
    SIBLING,
    SIBLING,
];

pub fn has_lessons(game: Game) -> bool {
    ROWS[game.index()].has_lessons
}

fn list_name(rules: Rules, shelf: Shelf) -> String {
    format!("{}-{}.bin", Variant::of(rules), shelf.id())
}

impl Model {
    /// An asset's bytes. If it is not here it is sent for, and the opening waits.
    fn file(&mut self, name: String) -> Result<&[u8], Delay> {
        let files = &mut self.opener.files;
        let Some(index) = files.iter().position(|(known, _)| *known == name) else {
            files.push((name.clone(), None));
            self.effects.push(Effect::Fetch(name.clone()));
            return Err(Delay::File(name));
        };
        files[index].1.as_deref().ok_or(Delay::File(name))
    }

    pub(super) fn text_file(&mut self, name: String) -> Result<String, Delay> {
        let text = str::from_utf8(self.file(name)?).map_err(|_| Failure::NotFetched)?;
        Ok(text.into())
    }

    /// A failure is forgotten, so that the file is asked for again when it is next needed.
    pub(super) fn fetched(&mut self, name: String, bytes: Option<Vec<u8>>) {
        self.opener.files.retain(|(known, _)| *known != name);
        match bytes.filter(|bytes| !bytes.is_empty()) {
            Some(bytes) => self.opener.files.push((name, Some(bytes))),
            None if self.opening().is_some_and(|opening| opening.file == name) => {
                self.give_up(Failure::NotFetched);
            }
            None => {}
        }
    }

    /// A deal from the bank or the daily list; `None` if the list has no such place.
    pub(super) fn listed(&mut self, rules: Rules, origin: Origin) -> Result<Option<Deal>, Delay> {
        let (shelf, index) = match origin {
            Origin::Numbered(_) => return Ok(None),
            Origin::Bank { grade, place } => (Shelf::Graded(grade), place as usize - 1),
            Origin::Daily(_) => (Shelf::Daily, 0),
        };
        if shelf == EASY && rules == rules.game().rules() {
            let built_in = List::under(rules, shelf, ROWS[rules.game().index()].first_deals);
            if let Some(deal) = built_in.get(index) {
                return Ok(Some(deal));
            }
        }
        let list = List::under(rules, shelf, self.file(list_name(rules, shelf))?);
        Ok(match origin {
            Origin::Daily(date) => list.on(date),
            _ => list.get(index),
        })
    }

    /// Sends for the list that New game will deal from, so that it need not wait.
    pub(super) fn fetch_ahead(&mut self) {
        let rules = self.chosen_rules();
        if let (Some(grade), Some(_)) = (self.settings.difficulty, Variant::listed(rules)) {
            _ = self.file(list_name(rules, Shelf::Graded(grade)));
        }
    }
}
