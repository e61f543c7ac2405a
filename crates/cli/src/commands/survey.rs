//! `fairdeal survey`

mod play;
mod worker;

use std::collections::{BTreeMap, TryReserveError};
use std::sync::atomic::AtomicU64;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use fairdeal_coach::{Effort, Goal};
use fairdeal_engine::{DealNumber, Game, Layout, Rules};
use indicatif::HumanCount;

use self::worker::Survey;
use crate::exit::{Outcome, Status};
use crate::options::{self, GameName, HouseRules, Json, Threads};
use crate::output;
use crate::progress::{self, Progress};
use crate::tally::{Player, Subject, Tally};
use crate::{interrupt, units};

/// Decide a range of deals, and estimate the share that can be won
///
/// The estimate is a 95% Wilson interval, which counts unknown deals as lost at its low end and as
/// won at its high end. Ctrl-C prints the result for the range that is finished. Results printed
/// with --json can be added up by merge.
///
/// SIGTERM and SIGHUP act as Ctrl-C does.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal survey british-canister --count 10000000 --list
  fairdeal survey canfield --from 1001 --count 1000 --time 1s --json
  fairdeal survey american-canister --count 10000 --against returns=no
  fairdeal survey canfield --player coach --count 100
  fairdeal survey canfield --rule draw=1 --rule redeals=0 --most-up --count 1000")]
pub struct Args {
    /// The game
    #[arg(value_parser = GameName)]
    game: Game,
    /// The first deal's number
    #[arg(long, value_name = "N", default_value = "1")]
    from: DealNumber,
    /// How many deals
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=DealNumber::MAX.get()))]
    count: u64,
    /// The time allowed for each deal, like 250ms or 2m
    #[arg(long, value_name = "T", default_value = "10s", value_parser = units::duration)]
    time: Duration,
    /// The memory allowed for each thread's search, like 512M
    #[arg(long, value_name = "M", default_value = "1G", value_parser = units::size)]
    memory: u64,
    /// Add the numbers of the winnable deals, and of any left unknown
    #[arg(long)]
    list: bool,
    /// Also decide each deal with this rule changed, and compare; may be given more than once
    #[arg(long, value_name = "KEY=VALUE")]
    against: Vec<String>,
    /// Play each deal, and count the wins, instead of deciding it
    ///
    /// How long the coach thinks is set by --effort.
    #[arg(long, conflicts_with_all = ["against", "time", "memory"])]
    player: Option<BlindPlayer>,
    /// How hard the coach thinks, from 1 to 1000 [default: 15]
    #[arg(long, value_name = "N", requires = "player", value_parser = options::effort)]
    effort: Option<Effort>,
    /// What the coach plays for: the win, or the most cards up on average [default: win]
    #[arg(long, requires = "player", value_parser = options::goal())]
    goal: Option<Goal>,
    /// Find the most cards that can go up in each deal, with every card known, and their mean
    #[arg(long, conflicts_with_all = ["against", "player", "effort", "goal"])]
    most_up: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    rules: HouseRules,
    #[command(flatten)]
    json: Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum BlindPlayer {
    /// The fair Canfield coach, which sees only what a player would
    Coach,
    /// A rule of thumb for Canfield, with no search and no memory
    Thumb,
}

pub fn run(args: Args) -> Outcome {
    let rules = args.rules.apply(args.game.rules())?;
    let changed = options::with_all(rules, &args.against)?;
    let against = (!args.against.is_empty()).then_some(changed);
    ensure!(
        against != Some(rules),
        "--against changes nothing: those are the rules already"
    );
    let (first, max) = (args.from.get(), DealNumber::MAX);
    ensure!(
        first + args.count - 1 <= max.get(),
        "{} deals from {first} on would pass the last deal number, {max}",
        args.count
    );
    let player = player(&args, rules)?;
    output::explain_canister(rules);
    let survey = Survey {
        subject: Subject {
            rules,
            against,
            player,
        },
        next: AtomicU64::new(first),
        end: first + args.count,
        time: args.time,
        memory: args.memory,
        lists: args.list,
        threads: args.threads.count(),
        stop: interrupt::watch(),
    };

    let start = Instant::now();
    let mut tally = thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(survey.threads);
        for sender in std::iter::repeat_n(sender, survey.threads) {
            let work = || survey.work(sender);
            (thread::Builder::new().spawn_scoped(scope, work))
                .context("cannot start that many threads")?;
        }
        collect(&survey, first, &receiver).context("cannot hold the lists")
    })?;
    tally.seconds = start.elapsed().as_secs_f64();

    let done = tally.deals;
    tally.print(args.json)?;
    Ok(status(&args, done))
}

fn player(args: &Args, rules: Rules) -> anyhow::Result<Option<Player>> {
    let player = match args.player {
        None => return Ok(args.most_up.then_some(Player::Solver)),
        Some(BlindPlayer::Coach) => Player::Coach(
            args.goal.unwrap_or_default(),
            args.effort.unwrap_or(Effort::DEFAULT),
        ),
        Some(BlindPlayer::Thumb) => {
            ensure!(
                args.goal.is_none() && args.effort.is_none(),
                "--goal and --effort are for the coach; the rule of thumb does not think"
            );
            Player::RuleOfThumb
        }
    };
    ensure!(
        rules.layout() == Layout::Canfield,
        "{} plays only Canfield; {} hides no card, so survey it without --player",
        player.name(),
        rules.game().name()
    );
    Ok(Some(player))
}

/// How a survey ends that has finished `done` deals. If some are left, it says which.
fn status(args: &Args, done: u64) -> Status {
    if done == args.count {
        return Status::Done;
    }
    let (from, count) = (args.from.get() + done, args.count - done);
    output::note(format_args!(
        "Interrupted. The rest is --from {from} --count {count}"
    ));
    interrupt::status()
}

/// Adds up the workers' results until they stop, and returns the unbroken range from `first`.
fn collect(
    survey: &Survey,
    first: u64,
    results: &Receiver<(u64, Tally)>,
) -> Result<Tally, TryReserveError> {
    let mut progress = Progress::new(survey.end - first);
    let (mut done, mut winnable) = (0, 0);
    let wins = match survey.subject.player {
        Some(_) => "won",
        None => "winnable",
    };
    // Pieces are joined as soon as they touch, so there is at most one for each thread's gap.
    let mut pieces = BTreeMap::from([(first, Tally::new(survey.subject, survey.lists))]);
    loop {
        match results.recv_timeout(progress::TICK) {
            Ok((from, mut piece)) => {
                done += piece.deals;
                winnable += piece.winnable;
                if let Some(later) = pieces.remove(&(from + piece.deals)) {
                    piece.add(later)?;
                }
                match pieces.range_mut(..=from).next_back() {
                    Some((start, earlier)) if start + earlier.deals == from => {
                        earlier.add(piece)?
                    }
                    _ => drop(pieces.insert(from, piece)),
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Ok(pieces.remove(&first).unwrap_or_default());
            }
        }
        progress.show(done, format_args!("{} {wins}", HumanCount(winnable)));
    }
}
