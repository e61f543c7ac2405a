//! How the fair coach fared: its wins, its speed, and how true its chances were.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use fairdeal_coach::{Effort, Plan, Purpose};
use fairdeal_engine::Rules;
use indicatif::HumanCount;
use serde::Serialize;

use crate::interval::{in_percent, wilson};
use crate::options::Json;
use crate::output::Output;

pub struct Played {
    pub won: bool,
    pub decisions: Vec<PlanTaken>,
}

/// One plan. What would flatter the coach is left out.
pub struct PlanTaken {
    /// Unless the solver proved it.
    chance: Option<f32>,
    /// Unless the plan was a free look at the stock, which takes no choosing.
    time: Option<Duration>,
}

impl PlanTaken {
    pub fn of(plan: &Plan, time: Duration) -> PlanTaken {
        let proven = matches!(plan.purpose, Purpose::Win | Purpose::Lost);
        PlanTaken {
            chance: (!proven).then_some(plan.chance),
            time: (plan.purpose != Purpose::Look { free: true }).then_some(time),
        }
    }
}

/// The plans whose chance fell in one fifth of the scale.
#[derive(Clone, Copy, Default, Serialize)]
struct Fifth {
    plans: u64,
    /// Their mean chance.
    shown: f64,
    /// The share of them after which the game was won.
    won: f64,
}

#[derive(Serialize)]
pub struct CoachRecord {
    game: &'static str,
    rules: Vec<String>,
    player: &'static str,
    effort: u32,
    from: u64,
    pub deals: u64,
    pub won: u64,
    low: f64,
    high: f64,
    pub seconds: f64,
    /// The processor time within which half of the decisions were made, and 95 in 100.
    median_ms: u64,
    p95_ms: u64,
    calibration: [Fifth; 5],
    #[serde(skip_serializing_if = "Option::is_none")]
    winners: Option<Vec<u64>>,
    /// How many decisions took each number of milliseconds, rounded up.
    #[serde(skip)]
    times: BTreeMap<u64, u64>,
}

impl CoachRecord {
    pub fn new(rules: Rules, effort: Effort, from: u64, lists: bool) -> CoachRecord {
        CoachRecord {
            game: rules.game().id(),
            rules: rules.overrides(),
            player: "coach",
            effort: effort.get(),
            from,
            deals: 0,
            won: 0,
            low: 0.0,
            high: 1.0,
            seconds: 0.0,
            median_ms: 0,
            p95_ms: 0,
            calibration: Default::default(),
            winners: lists.then(Vec::new),
            times: BTreeMap::new(),
        }
    }

    /// Adds the next deal of the range.
    pub fn add(&mut self, played: &Played) {
        if let Some(winners) = self.winners.as_mut().filter(|_| played.won) {
            winners.push(self.from + self.deals);
        }
        self.deals += 1;
        self.won += u64::from(played.won);
        for time in played.decisions.iter().filter_map(|decision| decision.time) {
            *self
                .times
                .entry(time.as_micros().div_ceil(1000) as u64)
                .or_default() += 1;
        }
        for chance in played
            .decisions
            .iter()
            .filter_map(|decision| decision.chance)
        {
            let fifth = &mut self.calibration[((chance * 5.0) as usize).min(4)];
            fifth.plans += 1;
            fifth.shown += (f64::from(chance) - fifth.shown) / fifth.plans as f64;
            fifth.won += (f64::from(played.won) - fifth.won) / fifth.plans as f64;
        }
    }

    fn percentile(&self, percent: u64) -> u64 {
        let wanted = (self.times.values().sum::<u64>() * percent).div_ceil(100);
        let mut counted = 0;
        let reached = self.times.iter().find(|(_, count)| {
            counted += **count;
            counted >= wanted
        });
        reached.map_or(0, |(&time, _)| time)
    }

    pub fn print(mut self, json: Json) -> io::Result<()> {
        [self.low, self.high] = wilson(self.won, self.deals);
        self.median_ms = self.percentile(50);
        self.p95_ms = self.percentile(95);
        let mut out = Output::default();
        if json.wanted {
            out.json(&self)?;
        } else {
            self.print_readable(&mut out)?;
        }
        out.flush()
    }

    fn print_readable(&self, out: &mut Output) -> io::Result<()> {
        let rules: String = self.rules.iter().map(|r| format!(" --rule {r}")).collect();
        let CoachRecord {
            game,
            effort,
            from,
            seconds,
            median_ms,
            p95_ms,
            ..
        } = self;
        let (deals, won) = (HumanCount(self.deals), HumanCount(self.won));
        let [low, high] = in_percent([self.low, self.high]);
        out.line(format_args!(
            "{game}{rules}, played by the coach at effort {effort}, from deal {from} ({seconds:.2} s)\n\
             Won {won} of {deals}: {low}% to {high}% (95% interval)\n\
             Processor time a decision: median {median_ms} ms, 95% within {p95_ms} ms\n\
             Chance     plans  shown  then won"
        ))?;
        for (low, fifth) in (0..)
            .step_by(20)
            .zip(self.calibration)
            .filter(|(_, f)| f.plans > 0)
        {
            let range = format!("{low}-{}%", low + 20);
            let (plans, shown, won) = (fifth.plans, 100.0 * fifth.shown, 100.0 * fifth.won);
            out.line(format_args!("{range:<8}{plans:>8}{shown:>6.1}%{won:>9.1}%"))?;
        }
        if let Some(winners) = self.winners.as_ref().filter(|list| !list.is_empty()) {
            out.line("Winners:")?;
            winners.iter().try_for_each(|number| out.line(number))?;
        }
        Ok(())
    }
}
