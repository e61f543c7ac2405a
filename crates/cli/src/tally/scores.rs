//! How many cards went up in each deal, and how the coach decided. It is all whole counts, so the
//! sum is the same however a survey is split.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::ensure;
use fairdeal_coach::{Plan, Purpose};
use serde::{Deserialize, Serialize};

use super::Fate;
use super::check::total;

const DECK: usize = 52;
/// Chances are added up in these parts of one.
pub const CHANCE_PARTS: u64 = 1_000_000;

/// How one deal went.
pub struct Score {
    pub cards_up: u8,
    /// Above `cards_up` only if the search for the most reached a limit.
    pub at_most: u8,
    pub decisions: Vec<Decision>,
}

impl Score {
    pub fn fate(&self) -> Fate {
        match [self.cards_up, self.at_most].map(usize::from) {
            [DECK, _] => Fate::Winnable,
            [_, DECK] => Fate::Unknown,
            _ => Fate::Unwinnable,
        }
    }
}

/// One plan. What would flatter the coach is left out.
pub struct Decision {
    /// Unless the solver proved it.
    chance: Option<f32>,
    /// Unless the plan was a free look at the stock, which takes no choosing.
    time: Option<Duration>,
}

impl Decision {
    pub fn of(plan: &Plan, time: Duration) -> Decision {
        let proven = matches!(plan.purpose, Purpose::Win | Purpose::Lost);
        Decision {
            chance: (!proven).then_some(plan.chance),
            time: (plan.purpose != Purpose::Look { free: true }).then_some(time),
        }
    }
}

/// The plans whose chance fell in one fifth of the scale.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Fifth {
    pub plans: u64,
    /// The sum of their chances.
    pub chances: u64,
    /// After how many of them the game was won.
    pub wins: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Scores {
    /// How many deals ended with each number of cards up, from none to all.
    pub cards: Vec<u64>,
    /// The same, had each unproven deal reached its ceiling.
    pub at_most: Vec<u64>,
    pub unproven: u64,
    /// How many decisions took each number of milliseconds.
    times: BTreeMap<u64, u64>,
    pub fifths: [Fifth; 5],
}

impl Scores {
    pub fn new() -> Scores {
        Scores {
            cards: vec![0; DECK + 1],
            at_most: vec![0; DECK + 1],
            unproven: 0,
            times: BTreeMap::new(),
            fifths: Default::default(),
        }
    }

    pub fn count(&mut self, score: &Score) {
        self.cards[usize::from(score.cards_up)] += 1;
        self.at_most[usize::from(score.at_most)] += 1;
        self.unproven += u64::from(score.cards_up < score.at_most);
        for decision in &score.decisions {
            if let Some(time) = decision.time {
                *self.times.entry(milliseconds(time)).or_default() += 1;
            }
            if let Some(chance) = decision.chance {
                let fifth = &mut self.fifths[((chance * 5.0) as usize).min(4)];
                fifth.plans += 1;
                fifth.chances += (f64::from(chance) * CHANCE_PARTS as f64).round() as u64;
                fifth.wins += u64::from(score.fate() == Fate::Winnable);
            }
        }
    }

    pub fn add(&mut self, other: Scores) {
        let add = |ours: &mut u64, theirs: u64| *ours = ours.saturating_add(theirs);
        let ours = self.cards.iter_mut().chain(&mut self.at_most);
        for (ours, theirs) in ours.zip(other.cards.into_iter().chain(other.at_most)) {
            add(ours, theirs);
        }
        add(&mut self.unproven, other.unproven);
        for (time, count) in other.times {
            add(self.times.entry(time).or_default(), count);
        }
        for (ours, theirs) in self.fifths.iter_mut().zip(other.fifths) {
            add(&mut ours.plans, theirs.plans);
            add(&mut ours.chances, theirs.chances);
            add(&mut ours.wins, theirs.wins);
        }
    }

    /// Refuses counts that contradict each other, or the result's counts of wins, losses and unknowns.
    pub fn check(&self, [won, lost, unknown]: [u64; 3]) -> anyhow::Result<()> {
        let deals = total([won, lost, unknown]);
        for (counts, wins) in [
            (&self.cards, total([won])),
            (&self.at_most, total([won, unknown])),
        ] {
            ensure!(
                counts.len() == DECK + 1,
                "its scores do not run from 0 to 52 cards"
            );
            let agree = total(counts.iter().copied()) == deals && total([counts[DECK]]) == wins;
            ensure!(agree, "its scores do not match its counts");
        }
        let below = |counts: &[u64], cards| total(counts[..cards].iter().copied());
        ensure!(
            (1..=DECK).all(|cards| below(&self.at_most, cards) <= below(&self.cards, cards)),
            "its scores are above their ceilings"
        );
        ensure!(
            (unknown..=lost + unknown).contains(&self.unproven)
                && (self.unproven == 0) == (self.cards == self.at_most),
            "its count of unproven deals does not match its scores"
        );
        let is_possible = |fifth: &Fifth| {
            fifth.wins <= fifth.plans && fifth.chances.div_ceil(CHANCE_PARTS) <= fifth.plans
        };
        ensure!(
            self.fifths.iter().all(is_possible),
            "its chances do not add up"
        );
        Ok(())
    }

    /// The milliseconds within which so many decisions in 100 were made.
    pub fn percentile(&self, percent: u8) -> u64 {
        let wanted = (total(self.times.values().copied()) * u128::from(percent)).div_ceil(100);
        let mut counted = 0;
        for (&time, &count) in &self.times {
            counted += u128::from(count);
            if counted >= wanted {
                return time;
            }
        }
        0
    }
}

/// Rounded up to three figures, which keeps a result short however long the survey.
fn milliseconds(time: Duration) -> u64 {
    let exact = time.as_micros().div_ceil(1000) as u64;
    exact.next_multiple_of(10u64.pow(exact.max(100).ilog10() - 2))
}
