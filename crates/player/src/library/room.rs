//! What could go when storage is full. Nothing goes unless the player says so.

use std::cmp::Reverse;

use super::Library;
use crate::attempt::{Outcome, SavedAttempt};
use crate::format::to_json;
use crate::key::Key;

/// Things that a player may do without. Results are not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spare {
    /// The moves of the older half of the won games.
    OldWins,
    /// The moves of the older half of the unfinished games.
    OldUnfinished,
    /// The older half of what Undo can reach on the analysis board.
    BoardSteps,
    /// All the text that could not be read.
    SetAside,
}

/// An offer to drop `count` things of one kind, which would free about `bytes`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub kind: Spare,
    pub count: usize,
    pub bytes: usize,
}

impl Library {
    /// Each way of making room that would free any, the largest first.
    pub fn room_to_make(&self) -> Vec<Room> {
        let games = |won| self.older_games(won).into_iter().map(SavedAttempt::length);
        let steps = self.workbench.steps[..self.workbench.at / 2].iter();
        let set_aside = self.set_aside_keys();
        let set_aside = set_aside.iter().filter_map(|key| self.store.text(key));
        let mut offers = vec![
            offer(Spare::OldWins, games(true)),
            offer(Spare::OldUnfinished, games(false)),
            offer(Spare::BoardSteps, steps.map(|step| to_json(step).len())),
            offer(Spare::SetAside, set_aside.map(|text| text.len())),
        ];
        offers.retain(|room| room.count > 0);
        offers.sort_by_key(|room| Reverse(room.bytes));
        offers
    }

    /// Drops what was offered, and never more, then stores what was waiting for room.
    pub fn make_room(&mut self, room: Room) {
        match room.kind {
            Spare::OldWins | Spare::OldUnfinished => {
                let games = self.older_games(room.kind == Spare::OldWins);
                let ids: Vec<u64> = games
                    .iter()
                    .take(room.count)
                    .map(|saved| saved.id)
                    .collect();
                for id in ids {
                    self.discard(id);
                }
            }
            Spare::BoardSteps => self.change_workbench(|workbench| {
                let count = room.count.min(workbench.at / 2);
                workbench.steps.drain(..count);
                workbench.at -= count;
            }),
            Spare::SetAside => {
                for key in self.set_aside_keys().iter().take(room.count) {
                    self.store.remove(key);
                }
            }
        }
        self.catch_up();
    }

    /// The older half of the games that are won, or that are not, oldest first.
    fn older_games(&self, won: bool) -> Vec<&SavedAttempt> {
        let oldest_first = self.attempts.iter().rev();
        let mut games: Vec<&SavedAttempt> = oldest_first
            .filter(|saved| saved.won == won && saved.is_worth_keeping())
            .filter(|saved| saved.outcome() != Outcome::Ended)
            .collect();
        games.truncate(games.len() / 2);
        games
    }

    fn set_aside_keys(&self) -> Vec<Key> {
        let mut keys = self.store.keys();
        keys.retain(|key| matches!(key, Key::SetAside(_)));
        keys
    }
}

/// Browsers count two bytes for a character.
fn offer(kind: Spare, lengths: impl Iterator<Item = usize>) -> Room {
    let mut room = Room {
        kind,
        count: 0,
        bytes: 0,
    };
    for length in lengths {
        room.count += 1;
        room.bytes += 2 * length;
    }
    room
}
