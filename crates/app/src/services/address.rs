//! The address bar and the browser's history. Back undoes one change of what is on screen: a
//! dialog, the rules, a mode or a deal. Moves add no entry.
//!
//! Each entry stores all that is needed to come back to it, and names the entry below it. So
//! closing a dialog goes back, and leaves no dead entry behind.

use fairdeal_engine::Game;
use serde::{Deserialize, Serialize};

use super::outbox::Outbox;
use crate::effect::{Effect, HistoryEntry};
use crate::intent::{Panel, Visit};
use crate::messages::Failure;
use crate::place::{Place, Subject, Wanted};

/// The address of the rules, below the table on a game's own page.
const RULES_ANCHOR: &str = "#rules";
/// How long to wait for the browser to go back, before taking it that it cannot.
const PATIENCE: u64 = 1000;

/// What lies between the player and the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cover {
    Dialog(Panel),
    Rules,
}

/// All that is on screen, as an entry of the history remembers it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    /// The address of what has the table.
    pub fragment: String,
    /// The id of the player's game.
    pub attempt: u64,
    pub place: Place,
    pub cover: Option<Cover>,
}

/// What tells one stop from another. A stop that changes and keeps its sign keeps its entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Sign {
    fragment: String,
    kind: StopKind,
    cover: Option<Cover>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum StopKind {
    Play,
    Review,
    Playback,
    Analyse,
    Learn,
}

impl Stop {
    fn kind(&self) -> StopKind {
        match &self.place {
            Place::Play => StopKind::Play,
            Place::Watch {
                subject: Subject::Review(_),
                ..
            } => StopKind::Review,
            Place::Watch { .. } => StopKind::Playback,
            Place::Analyse(_) => StopKind::Analyse,
            Place::Learn { .. } => StopKind::Learn,
        }
    }

    fn sign(&self) -> Sign {
        Sign {
            fragment: self.fragment.clone(),
            kind: self.kind(),
            cover: self.cover,
        }
    }

    fn has_same_table(&self, other: &Stop) -> bool {
        self.fragment == other.fragment
            && self.kind() == other.kind()
            && self.attempt == other.attempt
    }

    fn wanted(&self) -> Option<Wanted> {
        let wanted = Wanted::address(self.fragment.parse().ok()?);
        Some(Wanted {
            remembered: Some(self.attempt),
            ..wanted.at(self.place.clone())
        })
    }

    /// What the address bar shows.
    fn anchor(&self) -> &str {
        match self.cover {
            Some(Cover::Rules) => RULES_ANCHOR,
            _ => &self.fragment,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    stop: Stop,
    below: Option<Sign>,
}

/// Where a visit leads.
pub struct Destination {
    /// What to open, unless the table stays as it is.
    pub table: Result<Option<Wanted>, Failure>,
    pub cover: Option<Cover>,
}

enum Current {
    /// An entry that the browser made, for a link or a typed address. It holds no stop yet.
    Blank {
        below: Option<Sign>,
    },
    Written(Entry),
    /// The browser has been asked to go back from this entry, and has yet to.
    Leaving {
        entry: Entry,
        since: u64,
    },
}

pub struct AddressBar {
    current: Current,
    /// The game whose own page the address bar shows, if that is known to be so.
    page: Option<Option<Game>>,
}

impl AddressBar {
    pub fn new() -> AddressBar {
        AddressBar {
            current: Current::Blank { below: None },
            page: None,
        }
    }

    /// Takes note of where the browser is now. `on_screen` is `None` until a first game is open.
    /// There is nowhere to go if the page itself asked to come here.
    pub fn arrive(&mut self, visit: &Visit, on_screen: Option<&Stop>) -> Option<Destination> {
        let state = visit.state.as_deref().unwrap_or_default();
        let entry = serde_json::from_str::<Entry>(state).ok();
        let Some(entry) = entry.filter(|entry| entry.stop.anchor() == visit.fragment) else {
            let below = self.below_link_to(&visit.fragment);
            self.current = Current::Blank { below };
            return Some(by_address(visit));
        };
        // Even if another entry was expected here, closing something must not change the table.
        let was_asked_for = matches!(self.current, Current::Leaving { .. });
        let stop = entry.stop.clone();
        self.current = Current::Written(entry);
        self.page = None;
        if was_asked_for {
            return None;
        }
        let is_on_screen = on_screen.is_some_and(|shown| shown.has_same_table(&stop));
        Some(Destination {
            table: Ok(stop.wanted().filter(|_| !is_on_screen)),
            cover: stop.cover,
        })
    }

    /// What lies below the entry that the browser has just made for a link.
    fn below_link_to(&self, fragment: &str) -> Option<Sign> {
        match &self.current {
            Current::Blank { .. } => None,
            // A link to the address that is showing takes its entry's place.
            Current::Written(entry) if entry.stop.anchor() == fragment => entry.below.clone(),
            Current::Written(entry) => Some(entry.stop.sign()),
            Current::Leaving { entry, .. } => entry.below.clone(),
        }
    }

    /// What was asked for could not be opened, so this entry is to show what is on screen instead.
    pub fn abandon_entry(&mut self) {
        if let Current::Written(entry) = &self.current {
            let below = entry.below.clone();
            self.current = Current::Blank { below };
        }
    }

    /// Makes the address bar and the history agree with what is on screen.
    pub fn show(&mut self, stop: Stop, page: Option<Game>, now: u64, outbox: &mut Outbox) {
        let entry = match &self.current {
            Current::Blank { below } => {
                let below = below.clone();
                return self.write(Entry { stop, below }, page, Effect::ReplaceEntry, outbox);
            }
            Current::Leaving { since, .. } if now < since + PATIENCE => return,
            Current::Leaving { .. } => {
                let below = None;
                return self.write(Entry { stop, below }, page, Effect::ReplaceEntry, outbox);
            }
            Current::Written(entry) if entry.stop == stop && self.page == Some(page) => return,
            Current::Written(entry) => entry.clone(),
        };
        let (sign, was) = (stop.sign(), entry.stop.sign());
        // An entry with a cover may be gone: a link to the same address takes its place.
        if sign != was && sign.cover.is_none() && entry.below.as_ref() == Some(&sign) {
            self.current = Current::Leaving { entry, since: now };
            return outbox.push(Effect::GoBack);
        }
        // One Back leaves a whole series of lessons or puzzles.
        let is_next_exercise =
            was.kind == StopKind::Learn && sign.kind == StopKind::Learn && sign.cover.is_none();
        if sign == was || was.cover.is_some() || is_next_exercise {
            let below = entry.below;
            self.write(Entry { stop, below }, page, Effect::ReplaceEntry, outbox);
        } else {
            let below = Some(was);
            self.write(Entry { stop, below }, page, Effect::PushEntry, outbox);
        }
    }

    fn write(
        &mut self,
        entry: Entry,
        page: Option<Game>,
        effect: fn(HistoryEntry) -> Effect,
        outbox: &mut Outbox,
    ) {
        outbox.push(effect(HistoryEntry {
            page,
            fragment: entry.stop.anchor().into(),
            state: serde_json::to_string(&entry).unwrap_or_default(),
        }));
        self.current = Current::Written(entry);
        self.page = Some(page);
    }

    pub fn due(&self) -> Option<u64> {
        match self.current {
            Current::Leaving { since, .. } => Some(since + PATIENCE),
            _ => None,
        }
    }
}

/// Where an entry leads that has nothing but its address or, from an earlier release, the id of
/// the attempt that it showed.
fn by_address(visit: &Visit) -> Destination {
    let fragment = visit.fragment.as_str();
    if matches!(fragment, "" | "#" | RULES_ANCHOR) {
        return Destination {
            table: Ok(None),
            cover: (fragment == RULES_ANCHOR).then_some(Cover::Rules),
        };
    }
    let table = match fragment.parse() {
        Ok(address) => Ok(Some(Wanted {
            remembered: visit.state.as_ref().and_then(|id| id.parse().ok()),
            ..Wanted::address(address)
        })),
        Err(cause) => Err(Failure::Address(cause)),
    };
    Destination { table, cover: None }
}
