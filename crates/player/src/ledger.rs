//! Keeps the results in storage, in packs.
//!
//! A pack is never changed. A tab writes a new one under a name of its own, and only then removes
//! those that the new one holds all of. So tabs that write at one instant lose nothing: a deal may
//! be in several packs, and its accounts are merged as they are read.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::attempt::SavedAttempt;
use crate::figures::Figures;
use crate::format::stable_id;
use crate::key::{Key, PackName};
use crate::pack::{pack, unpack};
use crate::record::Record;
use crate::result::DealResult;
use crate::store::{Entry, Store};

/// How many results fill a pack. Only a pack with fewer is written again.
pub(crate) const FULL_PACK: usize = 256;
/// How many of version 2's records stay in place, for a tab of that release that is still open.
const OLD_RECORDS_LEFT: usize = 50;

pub(crate) struct Ledger {
    tab: u32,
    figures: Figures,
    /// The packs that have been read, with the deals in each one that is not full.
    packs: FxHashMap<PackName, Vec<u64>>,
    /// The deals whose results storage does not have yet.
    unsaved: FxHashSet<u64>,
    /// Old records that can go once `unsaved` has been stored.
    spent: Vec<Key>,
}

impl Ledger {
    pub fn new(tab: u32) -> Ledger {
        Ledger {
            tab,
            figures: Figures::default(),
            packs: FxHashMap::default(),
            unsaved: FxHashSet::default(),
            spent: Vec::new(),
        }
    }

    pub fn figures(&self) -> &Figures {
        &self.figures
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Reads the packs among `keys` that have not been read.
    pub fn read_packs(&mut self, store: &mut Store, keys: &[Key]) {
        let mut found = Vec::new();
        for key in keys {
            let Key::Pack(name) = *key else { continue };
            if self.packs.contains_key(&name) {
                continue;
            }
            let Some(text) = store.read::<String>(key) else {
                continue;
            };
            match unpack(&text, name.variant) {
                Some(results) if stable_id(&text) == name.hash => {
                    self.packs.insert(name, open_deals(results.iter()));
                    found.push(results);
                }
                _ => store.refuse(key),
            }
        }
        found.sort_by_key(|results| results.last().map(|result| result.began));
        self.figures.reserve(found.iter().map(Vec::len).sum());
        for results in found {
            self.figures.absorb(results);
        }
    }

    /// Moves into packs the records among `keys`, which versions 1 and 2 wrote one to a key.
    pub fn read_old_records(&mut self, store: &mut Store, keys: &[Key], games: &[SavedAttempt]) {
        let mut found = Vec::new();
        for key in keys.iter().filter(|key| matches!(key, Key::OldRecord(_))) {
            let Some(record) = store.read::<Record>(key) else {
                continue;
            };
            match record.result() {
                Some(result) => found.push((key, result)),
                None => store.refuse(key),
            }
        }
        if found.is_empty() {
            return;
        }
        found.sort_by_key(|(_, result)| Reverse(result.at()));
        let spent = found.iter().skip(OLD_RECORDS_LEFT);
        self.spent = spent.map(|&(key, _)| key.clone()).collect();
        let mut results: Vec<DealResult> = found.into_iter().map(|(_, result)| result).collect();
        complete_from_games(&mut results, games);
        for result in results.into_iter().rev() {
            match self.figures.result(result.deal) {
                // Version 2 removes a result by marking it unplayed, and leaves its time as it was.
                Some(known) if !result.played && known.at() == result.at() => {
                    self.add(known.clone().struck());
                }
                _ => self.add(result),
            }
        }
        self.save(store);
    }

    /// Takes in an account of a deal, for `save` to store if it is news.
    pub fn add(&mut self, account: DealResult) {
        if let Some(result) = self.figures.news(account) {
            self.unsaved.insert(result.deal);
            self.figures.absorb(vec![result]);
        }
    }

    /// Stores what is unsaved, together with the packs that it can fill up.
    pub fn save(&mut self, store: &mut Store) {
        if self.unsaved.is_empty() && self.spent.is_empty() {
            return;
        }
        let mut deals = self.unsaved.clone();
        let changed = self
            .unsaved
            .iter()
            .filter_map(|&deal| self.figures.known(deal));
        let variants: FxHashSet<_> = changed.map(|result| result.variant).collect();
        let mut folded = Vec::new();
        for (name, open) in &self.packs {
            if !open.is_empty() && variants.contains(&name.variant) {
                deals.extend(open);
                folded.push(*name);
            }
        }
        let results = deals.iter().filter_map(|&deal| self.figures.known(deal));
        let packs = packed(results.collect(), self.tab);

        let mut old = self.spent.clone();
        old.extend(folded.iter().copied().map(Key::Pack));
        let entries: Vec<Entry> = packs.iter().map(Packed::entry).collect();
        if store.exchange(&old, &entries) {
            self.packs.retain(|name, _| !folded.contains(name));
            self.packs
                .extend(packs.into_iter().map(|pack| (pack.name, pack.open)));
            self.unsaved.clear();
            self.spent.clear();
        }
    }

    /// The entries that would add `accounts` to storage. Nothing changes until they are read.
    pub fn entries_adding(&self, accounts: Vec<DealResult>) -> Vec<Entry> {
        let news = accounts
            .into_iter()
            .filter_map(|account| self.figures.news(account));
        let news: Vec<DealResult> = news.collect();
        let packs = packed(news.iter().collect(), self.tab);
        packs.iter().map(Packed::entry).collect()
    }
}

/// Gives old results what their versions kept only in the game: its origin, and whether it was draw one.
pub(crate) fn complete_from_games(results: &mut [DealResult], games: &[SavedAttempt]) {
    let games = games.iter().filter(|saved| !saved.is_casino());
    let by_deal: FxHashMap<u64, &SavedAttempt> = games.map(|saved| (saved.deal(), saved)).collect();
    for result in results {
        if let Some(saved) = by_deal.get(&result.deal) {
            result.origin = result.origin.or(saved.origin);
            result.variant = saved.variant();
        }
    }
}

struct Packed {
    name: PackName,
    text: String,
    open: Vec<u64>,
}

impl Packed {
    fn entry(&self) -> Entry {
        Entry::new(Key::Pack(self.name), &self.text)
    }
}

/// The deals of a pack that has room for more, and none of a full one.
fn open_deals<'a>(results: impl ExactSizeIterator<Item = &'a DealResult>) -> Vec<u64> {
    if results.len() >= FULL_PACK {
        return Vec::new();
    }
    results.map(|result| result.deal).collect()
}

fn packed(mut results: Vec<&DealResult>, tab: u32) -> Vec<Packed> {
    results.sort_by_key(|result| (result.variant.slot(), result.began, result.deal));
    let by_variant = results.chunk_by(|one, next| one.variant == next.variant);
    let mut packs = Vec::new();
    for chunk in by_variant.flat_map(|results| results.chunks(FULL_PACK)) {
        let text = pack(chunk);
        let name = PackName {
            variant: chunk[0].variant,
            tab,
            hash: stable_id(&text),
        };
        let open = open_deals(chunk.iter().copied());
        packs.push(Packed { name, text, open });
    }
    packs
}
