//! `fairdeal advise`

use std::io;
use std::time::Instant;

use fairdeal_coach::cues::{Cue, CueJob};
use fairdeal_coach::{Effort, Goal, Plan, PlanJob, words};
use fairdeal_engine::PlayerView;
use fairdeal_words::Catalogue;
use serde::Serialize;

use crate::exit::Outcome;
use crate::input::Input;
use crate::options::{self, Json, Threads};
use crate::output::notation;
use crate::pool::{self, Answerer};
use crate::report::Report;

/// Plan the next moves from what a player has seen, without peeking
///
/// Write ?? for each card of the reserve, stock or waste that you have not seen. The reserve below
/// its top is never looked at, even if it is named. The plan ends on the first move that shows an
/// unseen card: play it, fill in the card, and ask again. The chance is how often the coach
/// expects to win from here. With nothing unseen, the plan is the exact solver's. When no win is
/// in sight, the steps get as many cards up as the coach can.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal advise table.txt
  fairdeal deal canfield 1 | fairdeal advise - --effort 50 --json
  fairdeal deal canfield 1 --rule draw=1 --rule redeals=0 | fairdeal advise - --goal cards")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// What to play for: a win, or the most cards up on average
    #[arg(long, default_value = "win", value_parser = options::goal())]
    goal: Goal,
    /// How hard to think, from 1 to 1000; the time taken grows in proportion [default: 15]
    #[arg(long, value_name = "N", value_parser = options::effort)]
    effort: Option<Effort>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    json: Json,
}

pub fn run(args: Args) -> Outcome {
    let coach = Coach(args.goal, args.effort.unwrap_or(Effort::DEFAULT));
    let report = args.input.report(args.json);
    let (positions, threads) = (args.input.open()?, args.threads.count());
    pool::run(positions, report, coach, threads)
}

struct Coach(Goal, Effort);

struct Advice {
    view: PlayerView,
    plan: Plan,
    cues: Vec<Cue>,
    seconds: f64,
}

#[derive(Serialize)]
struct PlanJson {
    moves: Vec<String>,
    /// Where there are no `moves`: a line that gets more cards up all the same.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    salvage: Vec<String>,
    chance: f64,
    /// Whether the chance is proven, or has been checked against games under these rules.
    measured: bool,
    why: String,
    /// The moves in words, each with its reason.
    steps: Vec<String>,
    seconds: f64,
}

impl Answerer for Coach {
    type Given = PlayerView;
    type Answer = Advice;

    fn answer(&self, view: PlayerView, _: bool) -> Advice {
        let start = Instant::now();
        let plan = PlanJob::new(&view, self.1).for_goal(self.0).finish();
        Advice {
            cues: CueJob::for_plan(&view, plan.line(), plan.purpose).finish(),
            plan,
            seconds: start.elapsed().as_micros() as f64 / 1e6,
            view,
        }
    }

    fn print(report: &mut Report, line: usize, advice: &Advice) -> io::Result<()> {
        let Advice {
            view,
            plan,
            cues,
            seconds,
        } = advice;
        let rules = view.position().rules();
        report.introduce(rules)?;
        let english = Catalogue::english();
        let trusted = plan.trusted_chance(rules);
        let json = PlanJson {
            moves: notation(&plan.moves),
            salvage: notation(&plan.salvage),
            measured: trusted.is_some(),
            chance: (f64::from(plan.chance) * 1e3).round() / 1e3,
            why: english.plain(&words::plan(plan)),
            steps: steps(cues, &english),
            seconds: *seconds,
        };
        if report.json {
            return report.out.json(&json);
        }
        let chance = english.plain(&words::chance(trusted));
        let out = &mut report.out;
        out.line(format_args!(
            "Chance: {chance} ({}, line {line}; {seconds:.3} s)",
            rules.game()
        ))?;
        out.line(json.why)?;
        for (number, step) in (1..).zip(json.steps) {
            out.line(format_args!("{number:>4}. {step}"))?;
        }
        Ok(())
    }
}

/// A sentence or two for each card's move, and for each run of draws to a card.
fn steps(cues: &[Cue], english: &Catalogue) -> Vec<String> {
    let is_one_run = |earlier: &Cue, later: &Cue| earlier.fetches() && later.fetches();
    cues.chunk_by(is_one_run)
        .map(|run| english.plain(&words::hints::in_full(&run[0])))
        .collect()
}
