//! Every result, and the one place where each figure is worked out from them.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::hash_map::Entry;

use fairdeal_bank::Difficulty;
use rustc_hash::FxHashMap;

use crate::attempt::Attempt;
use crate::daily::DailyWins;
use crate::result::{DealResult, casino_score};
use crate::statistics::{Records, Statistics, Summary};
use crate::variant::Variant;

/// What a won game on the table counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    /// It is its deal's win.
    Counted {
        aided: bool,
        records: Records,
    },
    EarlierWinStands,
    /// Someone else made every move.
    Shared,
    /// Its result has been removed, or it is not won.
    Uncounted,
}

/// The last thing that happened in a variant: a deal was taken up, or won.
#[derive(Clone, Copy)]
pub(crate) struct Latest {
    pub deal: u64,
    pub at: u64,
}

/// What has been worked out for one variant since its results last changed.
#[derive(Default)]
struct Derived {
    summary: OnceCell<Summary>,
    bankroll: OnceCell<i64>,
    daily_wins: OnceCell<DailyWins>,
    latest: OnceCell<Option<Latest>>,
    recent: OnceCell<Vec<bool>>,
    /// Places in `Figures::results`.
    removable: OnceCell<Vec<usize>>,
}

/// A view that is always current. A figure is worked out when it is first asked for, and kept.
#[derive(Default)]
pub struct Figures {
    results: Vec<DealResult>,
    /// Each deal's place in `results`.
    places: FxHashMap<u64, usize>,
    derived: [Derived; Variant::SLOTS],
}

impl Figures {
    pub fn statistics(&self, variant: Variant) -> Statistics {
        self.summary(variant).all
    }

    /// The statistics of one grade, or of the deals that have none.
    pub fn statistics_at(&self, variant: Variant, grade: Option<Difficulty>) -> Statistics {
        self.summary(variant).at(grade)
    }

    /// The casino scores of all the deals that have one, the game on the table included.
    pub fn bankroll(&self, variant: Variant) -> i64 {
        *self.derived(variant).bankroll.get_or_init(|| {
            let stakes = self.played(variant).filter_map(|result| result.cards_up);
            stakes.map(|up| i64::from(casino_score(up))).sum()
        })
    }

    pub fn daily_wins(&self, variant: Variant) -> &DailyWins {
        self.derived(variant).daily_wins.get_or_init(|| {
            let dates = self.played(variant).flat_map(|result| &result.dailies);
            DailyWins::new(dates.copied().collect())
        })
    }

    /// `None` if the deal has had no move, or its result has been removed.
    pub fn result(&self, deal: u64) -> Option<&DealResult> {
        self.known(deal).filter(|result| result.played)
    }

    pub fn credit(&self, attempt: &Attempt) -> Credit {
        if !attempt.is_won() {
            return Credit::Uncounted;
        }
        if !attempt.is_played() {
            return Credit::Shared;
        }
        let Some(result @ DealResult { win: Some(win), .. }) = self.result(attempt.deal()) else {
            return Credit::Uncounted;
        };
        if win.moves as usize != attempt.history().cursor() || win.seconds != attempt.seconds() {
            return Credit::EarlierWinStands;
        }
        let records = self.summary(result.variant).records.get(&result.deal);
        Credit::Counted {
            aided: result.aided,
            records: records.copied().unwrap_or_default(),
        }
    }

    /// A variant's results: those that hold a record, and then the rest, latest first.
    pub fn removable(&self, variant: Variant) -> impl Iterator<Item = &DealResult> {
        let places = self.derived(variant).removable.get_or_init(|| {
            let summary = self.summary(variant);
            let mut order = Vec::new();
            for (place, result) in self.results.iter().enumerate() {
                if result.played && result.variant == variant {
                    order.push((holds_record(result, summary), result.at(), place));
                }
            }
            order.sort_by_key(|&(holds_record, at, _)| Reverse((holds_record, at)));
            order.into_iter().map(|(_, _, place)| place).collect()
        });
        places.iter().map(|&place| &self.results[place])
    }

    /// Whether each of a variant's latest 200 deals was won, oldest first.
    pub fn recent_wins(&self, variant: Variant) -> &[bool] {
        const RECENT: usize = 200;
        self.derived(variant).recent.get_or_init(|| {
            let mut latest: Vec<&DealResult> = Vec::new();
            for result in self.played(variant) {
                let place = latest.partition_point(|other| other.at() > result.at());
                latest.insert(place, result);
                latest.truncate(RECENT);
            }
            latest.iter().rev().map(|it| it.win.is_some()).collect()
        })
    }

    pub(crate) fn latest(&self, variant: Variant) -> Option<Latest> {
        *self.derived(variant).latest.get_or_init(|| {
            let results = self.played(variant);
            let latest = results.max_by_key(|result| (result.last_event(), result.deal))?;
            Some(Latest {
                deal: latest.deal,
                at: latest.last_event(),
            })
        })
    }

    /// All that is known of a deal, whether or not it counts.
    pub(crate) fn known(&self, deal: u64) -> Option<&DealResult> {
        self.places.get(&deal).map(|&place| &self.results[place])
    }

    pub(crate) fn all_known(&self) -> &[DealResult] {
        &self.results
    }

    /// What is known of `account`'s deal once it is taken in, if that is anything new.
    pub(crate) fn news(&self, account: DealResult) -> Option<DealResult> {
        let Some(known) = self.known(account.deal) else {
            return Some(account);
        };
        Some(known.clone().merged(account)).filter(|merged| merged != known)
    }

    /// Takes in accounts of deals, beside what is known of them.
    pub(crate) fn absorb(&mut self, accounts: Vec<DealResult>) {
        self.derived = Default::default();
        for account in accounts {
            match self.places.entry(account.deal) {
                Entry::Occupied(place) => {
                    let known = &mut self.results[*place.get()];
                    *known = known.clone().merged(account);
                }
                Entry::Vacant(place) => {
                    place.insert(self.results.len());
                    self.results.push(account);
                }
            }
        }
    }

    pub(crate) fn reserve(&mut self, more: usize) {
        self.results.reserve(more);
        self.places.reserve(more);
    }

    fn derived(&self, variant: Variant) -> &Derived {
        &self.derived[variant.slot()]
    }

    fn summary(&self, variant: Variant) -> &Summary {
        let summary = &self.derived(variant).summary;
        summary.get_or_init(|| Summary::of(self.played(variant)))
    }

    fn played(&self, variant: Variant) -> impl Iterator<Item = &DealResult> {
        let results = self.results.iter();
        results.filter(move |result| result.played && result.variant == variant)
    }
}

/// Whatever holds a record for the whole variant holds it for its own grade too.
fn holds_record(result: &DealResult, summary: &Summary) -> bool {
    let Some(win) = result.win.filter(|win| win.ranked) else {
        return false;
    };
    let best = summary.at(result.grade);
    best.best_seconds == Some(win.seconds) || best.fewest_moves == Some(win.moves)
}
