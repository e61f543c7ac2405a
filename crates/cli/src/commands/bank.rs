//! `fairdeal bank`

use std::fs::OpenOptions;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use fairdeal_bank::{Difficulty, Shelf, banked_rules, file_name, stem};
use fairdeal_engine::{Game, Rules};
use fairdeal_grader::{Evidence, Lists, Looks};

use crate::exit::{Outcome, Status};
use crate::options::{self, HouseRules};
use crate::output::{self, Output};
use crate::source::Source;

/// How many plain shuffles the report compares the lists with.
const REFERENCE_SHUFFLES: u64 = 2000;

/// In bytes: room for millions of deals.
const LARGEST_LIST: usize = 64 << 20;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// Extend, check or measure the lists of winnable deals
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal bank check
  fairdeal bank report british-canister
  fairdeal bank check canfield --rule draw=1
  fairdeal bank extend canfield easy --to 1500 --dir crates/bank/data")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Add deals to the end of a list; it is safe to interrupt and run again
    Extend(Extension),
    /// Solve, replay and grade the deals again, and look for repeats
    Check {
        #[command(flatten)]
        selection: Selection,
        /// Solve only one deal in N
        #[arg(long, value_name = "N", default_value = "1")]
        every: NonZeroUsize,
    },
    /// Show how often two players win each grade, and how shuffled composed deals look
    Report(Selection),
}

#[derive(clap::Args)]
struct Extension {
    /// The game
    #[arg(value_parser = options::GameName)]
    game: Game,
    /// The list
    #[arg(value_parser = shelf_name())]
    list: Shelf,
    /// How many deals the list should hold; whole weeks for a daily list
    #[arg(long, value_name = "N")]
    to: usize,
    /// The directory that holds the lists
    #[arg(long)]
    dir: PathBuf,
    #[command(flatten)]
    rules: HouseRules,
}

#[derive(clap::Args)]
struct Selection {
    /// The game [default: all]
    #[arg(value_parser = options::GameName)]
    game: Option<Game>,
    /// Read the lists from this directory [default: those built in]
    #[arg(long)]
    dir: Option<PathBuf>,
    #[command(flatten)]
    rules: HouseRules,
}

fn shelf_name() -> impl TypedValueParser<Value = Shelf> {
    let names = PossibleValuesParser::new(Shelf::ALL.map(Shelf::id));
    names.map(|name| name.parse().map_or(Shelf::Daily, Shelf::Graded))
}

impl Selection {
    fn read(&self) -> anyhow::Result<Vec<Lists>> {
        let chosen = match self.game {
            Some(game) => vec![banked(game, &self.rules)?],
            None if self.rules.settings.is_empty() => banked_rules().collect(),
            None => bail!("--rule needs a game, as in `canfield --rule draw=1`"),
        };
        let Some(dir) = &self.dir else {
            return Ok(chosen.into_iter().map(Lists::shipped_under).collect());
        };
        let mut lists = Vec::new();
        for rules in chosen {
            // A folder of every game's lists need not have any for house rules.
            let is_required = self.game.is_some() || rules.overrides().is_empty();
            if (Shelf::ALL.iter()).any(|&shelf| dir.join(file_name(rules, shelf)).exists()) {
                lists.push(read_lists(dir, rules)?);
            } else if is_required {
                bail!("{} has no list for {}", dir.display(), stem(rules));
            }
        }
        Ok(lists)
    }
}

fn banked(game: Game, house: &HouseRules) -> anyhow::Result<Rules> {
    let rules = house.apply(game.rules())?;
    ensure!(
        banked_rules().any(|banked| banked == rules),
        "the bank has no lists for {}",
        options::spelt(rules)
    );
    Ok(rules)
}

/// A list with no file is empty.
fn read_lists(dir: &Path, rules: Rules) -> anyhow::Result<Lists> {
    let mut all: [Vec<u8>; 4] = Default::default();
    for (bytes, shelf) in all.iter_mut().zip(Shelf::ALL) {
        let path = dir.join(file_name(rules, shelf));
        if let Ok(false) = path.try_exists() {
            continue;
        }
        let mut source = Source::open(&path, "a list")?;
        while let piece @ [_, ..] = source.piece()? {
            bytes.extend(piece);
            let (name, limit) = (path.display(), LARGEST_LIST >> 20);
            ensure!(
                bytes.len() <= LARGEST_LIST,
                "{name} is over {limit} MiB, the limit for a list"
            );
        }
    }
    Ok(Lists::under(rules, all)?)
}

pub fn run(args: Args) -> Outcome {
    match args.action {
        Action::Extend(extension) => extend(extension),
        Action::Check { selection, every } => check(&selection.read()?, every.get()),
        Action::Report(selection) => report(&selection.read()?),
    }
}

fn extend(
    Extension {
        game,
        list: shelf,
        to,
        dir,
        rules,
    }: Extension,
) -> Outcome {
    let rules = banked(game, &rules)?;
    ensure!(
        shelf != Shelf::Daily || to.is_multiple_of(7),
        "a daily list holds whole weeks, and {to} is not a multiple of 7"
    );
    let mut lists = read_lists(&dir, rules)?;
    let (path, had) = (dir.join(file_name(rules, shelf)), lists.list(shelf).len());
    let unwritable = || format!("cannot write {}", path.display());
    let opened = OpenOptions::new().create(true).append(true).open(&path);
    let mut file = opened.with_context(unwritable)?;
    let mut size = lists.bytes(shelf).len() as u64;
    let mut records = lists.grow(shelf);
    for count in (had..to).map(|index| index + 1) {
        let record = records.next().context("the deal numbers have run out")?;
        let unchanged = file.metadata()?.len() == size;
        ensure!(unchanged, "something else is changing {}", path.display());
        file.write_all(&record).with_context(unwritable)?;
        size += record.len() as u64;
        if count.is_multiple_of(100) {
            output::note(format_args!(
                "{} {}: {count} of {to}",
                stem(rules),
                shelf.id()
            ));
        }
    }
    let (mut out, has) = (Output::default(), had.max(to));
    out.line(format_args!(
        "{}: {has} deals, {} new",
        path.display(),
        has - had
    ))?;
    out.flush()?;
    Ok(Status::Done)
}

fn check(games: &[Lists], every: usize) -> Outcome {
    let (mut out, mut status) = (Output::default(), Status::Done);
    for lists in games {
        let check = lists.check(every);
        for fault in &check.faults {
            output::error(fault);
            status = Status::Failed;
        }
        out.line(format_args!(
            "{}: {} deals, {} solved, {} faults; at most {} states, {} moves, {} links shared",
            stem(lists.rules()),
            check.deals,
            check.solved,
            check.faults.len(),
            check.most_states,
            check.longest_line,
            check.closest_pair,
        ))?;
        out.flush()?;
    }
    Ok(status)
}

fn report(games: &[Lists]) -> Outcome {
    let mut out = Output::default();
    for lists in games {
        let (game, rules) = (lists.game(), lists.rules());
        let mut rows = vec![(
            "shuffles",
            Evidence::of_shuffles_under(rules, REFERENCE_SHUFFLES),
        )];
        let graded = |grade| lists.evidence(Shelf::Graded(grade), |_| true);
        rows.extend(Difficulty::ALL.map(|grade| (grade.id(), graded(grade))));
        let compared = rows.len();
        rows.extend(WEEKDAYS.into_iter().zip(0..).map(|(name, weekday)| {
            let on_that_day = |index| Shelf::weekday_at(index) == weekday;
            (name, lists.evidence(Shelf::Daily, on_that_day))
        }));
        out.line(format_args!(
            "{game:<18} deals  grading player  checking player",
            game = stem(rules)
        ))?;
        for (name, row) in &rows {
            let (deals, grading, checking) = (row.deals, 100.0 * row.grading, 100.0 * row.checking);
            out.line(format_args!(
                "  {name:<16}{deals:>6}{grading:>15.1}%{checking:>16.1}%"
            ))?;
        }
        if Shelf::ALL.iter().any(|shelf| shelf.is_composed(game)) {
            print_looks(&mut out, &rows[..compared])?;
        }
        out.line("")?;
        out.flush()?;
    }
    Ok(Status::Done)
}

fn print_looks(out: &mut Output, sets: &[(&str, Evidence)]) -> std::io::Result<()> {
    let names: String = sets.iter().map(|set| format!("{:>10}", set.0)).collect();
    out.line(format_args!("\n{:<46}{names}", "mean number of"))?;
    for (index, measure) in Looks::names().into_iter().enumerate() {
        let means = sets
            .iter()
            .map(|set| format!("{:>10.2}", set.1.looks[index]));
        out.line(format_args!("  {measure:<44}{}", means.collect::<String>()))?;
    }
    Ok(())
}
