//! Where deals come from.

use std::time::Duration;

use anyhow::{Context, ensure};
use chrono::Datelike;
use fairdeal_bank::{Date, Deal, Difficulty, List, Shelf, data_under};
use fairdeal_coach::DealSearch;
use fairdeal_engine::{DealNumber, Position, Rules};

use super::search::next_winner;

pub type Deals = Box<dyn Iterator<Item = anyhow::Result<Dealt>>>;

/// How a deal is known to be winnable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proof {
    None,
    Searched,
    Banked(Difficulty),
}

pub struct Dealt {
    pub position: Position,
    pub number: Option<DealNumber>,
    pub proof: Proof,
    pub date: Option<Date>,
}

impl Dealt {
    fn shuffled(rules: Rules, number: DealNumber) -> Dealt {
        Dealt {
            position: Position::deal(rules, number),
            number: Some(number),
            proof: Proof::None,
            date: None,
        }
    }

    fn banked(deal: Option<Deal>, date: Option<Date>) -> anyhow::Result<Dealt> {
        let deal = deal.context("the bank of deals in this build is damaged")?;
        Ok(Dealt {
            position: deal.position,
            number: deal.number,
            proof: Proof::Banked(deal.difficulty),
            date,
        })
    }

    /// Which deal this is, as in `deal 17, winnable, easy`.
    pub fn label(&self) -> String {
        let parts = [
            self.date.map(|date| format!("daily {date}")),
            self.number.map(|number| format!("deal {number}")),
            match self.proof {
                Proof::None => None,
                Proof::Searched => Some("winnable".into()),
                Proof::Banked(grade) => Some(format!("winnable, {grade}")),
            },
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

pub fn numbered(rules: Rules, first: DealNumber, count: u64) -> anyhow::Result<Deals> {
    let last = DealNumber::new(first.get().saturating_add(count - 1))
        .with_context(|| format!("--count runs past the last deal, {}", DealNumber::MAX))?;
    let numbers = (first.get()..=last.get()).filter_map(DealNumber::new);
    Ok(Box::new(
        numbers.map(move |n| Ok(Dealt::shuffled(rules, n))),
    ))
}

pub fn random(rules: Rules, count: u64) -> Deals {
    let deal = move |_| {
        Ok(Dealt::shuffled(
            rules,
            DealNumber::from_random(random_bits()?),
        ))
    };
    Box::new((0..count).map(deal))
}

pub fn searched(rules: Rules, patience: Duration, count: u64) -> anyhow::Result<Deals> {
    let mut search = DealSearch::new(rules, DealNumber::from_random(random_bits()?).get());
    Ok(Box::new((0..count).map(move |_| {
        Ok(Dealt {
            proof: Proof::Searched,
            ..Dealt::shuffled(rules, next_winner(&mut search, rules, patience)?)
        })
    })))
}

pub fn banked(rules: Rules, grade: Option<Difficulty>, count: u64) -> anyhow::Result<Deals> {
    let grades = Difficulty::ALL
        .iter()
        .filter(|&&d| grade.is_none_or(|wanted| wanted == d));
    let lists = grades.map(|&difficulty| list(rules, Shelf::Graded(difficulty)));
    let mut places: Vec<_> = lists
        .flat_map(|list| (0..list.len()).map(move |i| (list, i)))
        .collect();
    let held = places.len();
    ensure!(
        count <= held as u64,
        "the bank has only {held} such deals of {}, so --count can be at most that",
        rules.game().name()
    );
    Ok(Box::new((0..count).map(move |_| {
        let (list, index) = places.swap_remove((random_bits()? % places.len() as u64) as usize);
        Dealt::banked(list.get(index), None)
    })))
}

/// The deals of `count` days, from `first` or today.
pub fn daily(rules: Rules, first: Option<Date>, count: u64) -> anyhow::Result<Deals> {
    let first = first
        .or_else(today)
        .context("the clock's date is out of range")?;
    let list = list(rules, Shelf::Daily);
    let held = list.len();
    ensure!(
        count <= held as u64,
        "the daily deals repeat after {held} days, so --count can be at most that"
    );
    let dates = (0..count as i32).map(move |days| first.plus(days));
    Ok(Box::new(
        dates.map(move |date| Dealt::banked(list.on(date), Some(date))),
    ))
}

fn list(rules: Rules, shelf: Shelf) -> List<'static> {
    List::under(rules, shelf, data_under(rules, shelf).unwrap_or_default())
}

/// The date in the local time zone, as in the page.
pub fn today() -> Option<Date> {
    let now = chrono::Local::now();
    Date::new(now.year(), now.month() as u8, now.day() as u8)
}

fn random_bits() -> anyhow::Result<u64> {
    getrandom::u64().context("the system has no source of random numbers")
}
