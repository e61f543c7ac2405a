//! The result of a survey: what `survey` prints, and what `merge` reads, adds up and prints.

mod against;
mod check;
mod played;
mod player;
mod print;
mod read;
mod scores;

use std::collections::TryReserveError;

use fairdeal_engine::{Game, Rules};
use fairdeal_solver::Verdict;
use serde::{Deserialize, Serialize};

use self::against::Against;
pub use self::player::Player;
pub use self::read::read;
use self::scores::Scores;
pub use self::scores::{Decision, Score};
use crate::options;

/// A verdict, without its proof. For a player, it is whether the deal was won.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Winnable,
    Unwinnable,
    Unknown,
}

impl From<Verdict> for Fate {
    fn from(verdict: Verdict) -> Fate {
        match verdict {
            Verdict::Winnable(_) => Fate::Winnable,
            Verdict::Unwinnable(_) => Fate::Unwinnable,
            Verdict::Unknown => Fate::Unknown,
        }
    }
}

/// What a survey is of. Only results with one subject can be added up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Subject {
    pub rules: Rules,
    /// The rules to compare them with.
    pub against: Option<Rules>,
    /// Who plays the deals, unless they are only decided.
    pub player: Option<Player>,
}

/// As on a command line.
impl std::fmt::Display for Subject {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&options::spelt(self.rules))?;
        if let Some(player) = self.player {
            write!(f, " {player}")?;
        }
        let theirs = self.against.into_iter().flat_map(Rules::settings);
        let mut changes = theirs
            .zip(self.rules.settings())
            .filter(|(new, old)| new != old);
        changes.try_for_each(|((key, value), _)| write!(f, " --against {key}={value}"))
    }
}

/// Deal numbers in order, if they were asked for.
type Numbers = Option<Vec<u64>>;

/// Verdicts on a set of deals, and a player's scores. With a player, `played` writes the JSON.
#[derive(Default, Serialize, Deserialize)]
#[serde(expecting = "a result")]
pub struct Tally {
    game: String,
    /// The house rules, each as `key=value`.
    rules: Vec<String>,
    #[serde(skip_serializing)]
    player: Option<String>,
    #[serde(skip_serializing)]
    goal: Option<String>,
    #[serde(skip_serializing)]
    effort: Option<u32>,
    /// The first and last number of each range.
    #[serde(default, deserialize_with = "read::list")]
    pub ranges: Vec<[u64; 2]>,
    pub deals: u64,
    #[serde(alias = "won")]
    pub winnable: u64,
    #[serde(default, alias = "lost")]
    unwinnable: u64,
    #[serde(default)]
    unknown: u64,
    #[serde(skip_deserializing)]
    low: f64,
    #[serde(skip_deserializing)]
    high: f64,
    pub seconds: f64,
    #[serde(
        default,
        deserialize_with = "read::numbers",
        skip_serializing_if = "Option::is_none"
    )]
    pub winners: Numbers,
    #[serde(
        default,
        deserialize_with = "read::numbers",
        skip_serializing_if = "Option::is_none"
    )]
    undecided: Numbers,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<Against>,
    #[serde(skip_serializing)]
    scores: Option<Scores>,
}

impl Tally {
    pub fn new(subject: Subject, lists: bool) -> Tally {
        let coaching = subject.player.and_then(Player::coaching);
        Tally {
            game: subject.rules.game().id().into(),
            rules: subject.rules.overrides(),
            player: subject.player.map(|player| player.id().into()),
            goal: coaching.map(|(goal, _)| goal.id().into()),
            effort: coaching.map(|(_, effort)| effort.get()),
            scores: subject.player.map(|_| Scores::new()),
            winners: lists.then(Vec::new),
            undecided: lists.then(Vec::new),
            against: subject.against.map(|rules| Against::new(rules, lists)),
            ..Tally::default()
        }
    }

    pub fn subject(&self) -> anyhow::Result<Subject> {
        let game: Game = self.game.parse()?;
        let with = |settings: &[String]| options::with_all(game.rules(), settings);
        let against = self.against.as_ref().map(|against| with(&against.rules));
        let player = |id| Player::read(id, self.goal.as_deref(), self.effort);
        Ok(Subject {
            rules: with(&self.rules)?,
            against: against.transpose()?,
            player: self.player.as_deref().map(player).transpose()?,
        })
    }

    /// Counts the next deal. `other` is its fate under the other rules, if there are any.
    pub fn count(&mut self, number: u64, fate: Fate, other: Fate) {
        self.deals += 1;
        match fate {
            Fate::Winnable => note(&mut self.winnable, &mut self.winners, number),
            Fate::Unknown => note(&mut self.unknown, &mut self.undecided, number),
            Fate::Unwinnable => self.unwinnable += 1,
        }
        if let Some(against) = &mut self.against {
            against.count(number, fate, other);
        }
    }

    /// Counts the next deal that was played.
    pub fn count_score(&mut self, number: u64, score: &Score) {
        self.count(number, score.fate(), score.fate());
        if let Some(scores) = &mut self.scores {
            scores.count(score);
        }
    }

    /// Sets the range. Its deals that were not counted cannot be won, under either rules.
    pub fn close(&mut self, first: u64, last: u64) {
        let uncounted = last - first + 1 - self.deals;
        self.ranges = vec![[first, last]];
        self.deals += uncounted;
        self.unwinnable += uncounted;
        if let Some(against) = &mut self.against {
            against.count_hopeless(uncounted);
        }
    }

    /// Adds a tally of other deals, on the same subject. A list survives only if both have it.
    pub fn add(&mut self, other: Tally) -> Result<(), TryReserveError> {
        self.extend_ranges(other.ranges);
        self.deals += other.deals;
        self.winnable += other.winnable;
        self.unwinnable += other.unwinnable;
        self.unknown += other.unknown;
        self.seconds += other.seconds;
        join(&mut self.winners, other.winners)?;
        join(&mut self.undecided, other.undecided)?;
        if let Some((ours, theirs)) = self.scores.as_mut().zip(other.scores) {
            ours.add(theirs);
        }
        let both = self.against.as_mut().zip(other.against);
        both.map_or(Ok(()), |(ours, theirs)| ours.add(theirs))
    }

    /// Restores the order, after tallies were added out of turn.
    pub fn sort(&mut self) {
        // Each tally's lists were in order, and within its ranges.
        if self.ranges.is_sorted() {
            return;
        }
        let mut ranges = std::mem::take(&mut self.ranges);
        ranges.sort_unstable();
        self.extend_ranges(ranges);
        self.sort_lists();
    }

    fn sort_lists(&mut self) {
        let paired = (self.against.iter_mut()).flat_map(|a| [&mut a.gains, &mut a.losses]);
        let lists = [&mut self.winners, &mut self.undecided]
            .into_iter()
            .chain(paired);
        lists.flatten().for_each(|list| list.sort_unstable());
    }

    fn extend_ranges(&mut self, ranges: Vec<[u64; 2]>) {
        for [first, last] in ranges {
            match self.ranges.last_mut() {
                Some([_, end]) if *end + 1 == first => *end = last,
                _ => self.ranges.push([first, last]),
            }
        }
    }
}

fn note(count: &mut u64, list: &mut Numbers, number: u64) {
    *count += 1;
    if let Some(list) = list {
        list.push(number);
    }
}

fn join(ours: &mut Numbers, theirs: Numbers) -> Result<(), TryReserveError> {
    match (ours.as_mut(), theirs) {
        (Some(list), theirs) if list.is_empty() => *ours = theirs,
        (Some(list), Some(theirs)) => {
            list.try_reserve(theirs.len())?;
            list.extend(theirs);
        }
        _ => *ours = None,
    }
    Ok(())
}
