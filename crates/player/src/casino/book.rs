//! Every casino result, its totals, and the packs that keep it. Like those of the
//! [ledger](crate::ledger), a pack is never changed, so tabs that write at once lose nothing.

use std::cell::OnceCell;
use std::collections::BinaryHeap;

use fairdeal_engine::DealNumber;
use rustc_hash::FxHashMap;

use super::result::{CasinoResult, pack, unpack};
use crate::format::{decode, stable_id};
use crate::key::Key;
use crate::ledger::FULL_PACK;
use crate::result::casino_score;
use crate::store::{Entry, Store};

/// The deals that count, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CasinoTotals {
    pub deals: u32,
    pub cards_up: u32,
    pub bankroll: i64,
    /// The deals that paid more than they cost.
    pub in_profit: u32,
    /// The most cards up in one deal.
    pub best: u8,
}

impl CasinoTotals {
    fn add(&mut self, cards_up: u8) {
        let score = casino_score(cards_up);
        self.deals += 1;
        self.cards_up += u32::from(cards_up);
        self.bankroll += i64::from(score);
        self.in_profit += u32::from(score > 0);
        self.best = self.best.max(cards_up);
    }
}

#[derive(Default)]
struct Derived {
    all: CasinoTotals,
    /// The player's and the coach's, over the deals that both have played.
    compared: [CasinoTotals; 2],
}

#[derive(Default)]
pub struct CasinoBook {
    results: Vec<CasinoResult>,
    /// Each deal number's place in `results`.
    places: FxHashMap<u64, usize>,
    /// The keys of the full packs that have been read, and of those with room.
    full_packs: Vec<Key>,
    open_packs: Vec<Key>,
    /// The deals that the next pack is to hold: those of `open_packs`, and those not yet stored.
    open_deals: Vec<u64>,
    has_unsaved: bool,
    derived: OnceCell<Derived>,
}

impl CasinoBook {
    pub fn totals(&self) -> CasinoTotals {
        self.derived().all
    }

    /// The player's totals and the coach's, over the deals that both have played.
    pub fn beside_the_coach(&self) -> [CasinoTotals; 2] {
        self.derived().compared
    }

    /// All that is known of a deal, whether or not it counts.
    pub fn result(&self, number: DealNumber) -> CasinoResult {
        match self.places.get(&number.get()) {
            Some(&place) => self.results[place],
            None => CasinoResult::unplayed(number),
        }
    }

    /// The results that count, latest first.
    pub fn latest(&self) -> impl Iterator<Item = CasinoResult> {
        let mut order = BinaryHeap::new();
        for (place, result) in self.results.iter().enumerate() {
            if result.counts() {
                order.push((result.paid_at, place));
            }
        }
        std::iter::from_fn(move || Some(self.results[order.pop()?.1]))
    }

    fn derived(&self) -> &Derived {
        self.derived.get_or_init(|| {
            let mut derived = Derived::default();
            for result in self.results.iter().filter(|result| result.counts()) {
                derived.all.add(result.cards_up);
                if let Some(coach) = result.coach {
                    derived.compared[0].add(result.cards_up);
                    derived.compared[1].add(coach);
                }
            }
            derived
        })
    }

    /// What is known of `account`'s deal once it is taken in, if that is anything new.
    fn news(&self, account: CasinoResult) -> Option<CasinoResult> {
        let known = self.result(account.number);
        Some(known.merged(account)).filter(|merged| *merged != known)
    }

    /// Says whether it was news.
    fn absorb(&mut self, account: CasinoResult) -> bool {
        let Some(result) = self.news(account) else {
            return false;
        };
        self.derived.take();
        let next = self.results.len();
        let place = *self.places.entry(result.number.get()).or_insert(next);
        if place == next {
            self.results.push(result);
        } else {
            self.results[place] = result;
        }
        true
    }

    pub(crate) fn is_saved(&self) -> bool {
        !self.has_unsaved
    }

    /// Reads the packs among `keys` that have not been read.
    pub(crate) fn read_packs(&mut self, store: &mut Store, keys: &[Key]) {
        for key in keys {
            let is_new_pack = matches!(key, Key::CasinoPack { .. })
                && !self.open_packs.contains(key)
                && !self.full_packs.contains(key);
            if is_new_pack && let Some(text) = store.text(key) {
                match results_in(key, &text) {
                    Some(results) => self.take_in_pack(key, results),
                    None => store.refuse(key),
                }
            }
        }
    }

    fn take_in_pack(&mut self, key: &Key, results: Vec<CasinoResult>) {
        if results.len() < FULL_PACK {
            self.open_packs.push(key.clone());
            self.open_deals
                .extend(results.iter().map(|result| result.number.get()));
        } else {
            self.full_packs.push(key.clone());
        }
        for result in results {
            self.absorb(result);
        }
    }

    /// Takes in an account of a deal, for `save` to store if it is news.
    pub(crate) fn add(&mut self, account: CasinoResult) {
        if self.absorb(account) {
            self.open_deals.push(account.number.get());
            self.has_unsaved = true;
        }
    }

    /// Stores what is unsaved, together with the packs that it can fill up.
    pub(crate) fn save(&mut self, store: &mut Store, tab: u32) {
        if !self.has_unsaved {
            return;
        }
        let entries = packed(&self.in_order(self.open_deals.clone()), tab);
        if store.exchange(&self.open_packs, &entries) {
            self.has_unsaved = false;
            self.open_packs.clear();
            self.open_deals.clear();
            let keys: Vec<Key> = entries.into_iter().map(|entry| entry.key).collect();
            self.read_packs(store, &keys);
        }
    }

    /// What is known of these deals, once each and by number.
    fn in_order(&self, mut deals: Vec<u64>) -> Vec<CasinoResult> {
        deals.sort();
        deals.dedup();
        let places = deals.iter().filter_map(|deal| self.places.get(deal));
        places.map(|&place| self.results[place]).collect()
    }

    /// Packs of all that is known, stored or not, which are the same from any tab.
    pub(crate) fn exported(&self) -> Vec<Entry> {
        packed(&self.in_order(self.places.keys().copied().collect()), 0)
    }

    /// The entries that would add an exported pack to storage, unless it is not a sound one.
    pub(crate) fn entries_adding(&self, key: &Key, text: &str, tab: u32) -> Option<Vec<Entry>> {
        let accounts = results_in(key, text)?.into_iter();
        let news: Vec<CasinoResult> = accounts.filter_map(|account| self.news(account)).collect();
        Some(packed(&news, tab))
    }
}

/// The results in a stored or exported entry, if it is a sound pack.
pub(crate) fn results_in(key: &Key, entry: &str) -> Option<Vec<CasinoResult>> {
    let Key::CasinoPack { hash, .. } = *key else {
        return None;
    };
    let text: String = decode(entry)?;
    unpack(&text).filter(|_| stable_id(&text) == hash)
}

fn packed(results: &[CasinoResult], tab: u32) -> Vec<Entry> {
    let entry = |text: String| {
        let hash = stable_id(&text);
        Entry::new(Key::CasinoPack { tab, hash }, &text)
    };
    results.chunks(FULL_PACK).map(pack).map(entry).collect()
}
