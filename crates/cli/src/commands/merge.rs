//! `fairdeal merge`

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use crate::exit::{Outcome, Status};
use crate::options::Json;
use crate::output;
use crate::tally::Tally;

/// Add up the results of survey --json
///
/// The results must be for the same game and rules, and must not share a deal. What merge --json
/// prints can be merged again.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal merge shard-*.json
  cat monday.json tuesday.json | fairdeal merge - --json")]
pub struct Args {
    /// Files of one or more results, or - for standard input
    #[arg(value_name = "FILE", required = true, value_hint = clap::ValueHint::FilePath)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    json: Json,
}

#[derive(Default)]
struct Sum {
    total: Option<Tally>,
    /// For the first deal of each range so far, its last deal and the file that holds it.
    ranges: BTreeMap<u64, (u64, String)>,
    has_seen_lists: bool,
}

pub fn run(args: Args) -> Outcome {
    let mut sum = Sum::default();
    for file in &args.files {
        sum.add_file(file)?;
    }
    let mut total = sum.total.context("there is nothing to merge")?;
    total.sort();
    if sum.has_seen_lists && total.winners.is_none() {
        output::note("The winners are left out, as only some of the results list theirs.");
    }
    if let [[_, before], [after, _], ..] = total.ranges[..] {
        let (first, last) = (before + 1, after - 1);
        output::note(format_args!(
            "The ranges do not all join up: the first gap is deals {first}-{last}."
        ));
    }
    total.print(args.json)?;
    Ok(Status::Done)
}

impl Sum {
    fn add_file(&mut self, path: &Path) -> anyhow::Result<()> {
        let (name, source): (String, Box<dyn Read>) = if path.as_os_str() == "-" {
            ("standard input".into(), Box::new(io::stdin()))
        } else {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
            (name, Box::new(file))
        };
        let mut count = 0;
        for result in serde_json::Deserializer::from_reader(BufReader::new(source)).into_iter() {
            count += 1;
            let tally = match result {
                Ok(tally) => tally,
                Err(error) if error.is_io() => bail!("cannot read {name}: {error}"),
                Err(error) => bail!("{name} is not the output of survey --json: {error}"),
            };
            (self.add(tally, &name)).with_context(|| format!("{name}, result {count}"))?;
        }
        // A shard that failed leaves an empty file, which must not pass unnoticed.
        ensure!(count > 0, "{name} holds no survey result");
        Ok(())
    }

    fn add(&mut self, tally: Tally, name: &str) -> anyhow::Result<()> {
        tally.check()?;
        let rules = tally.rules()?;
        let total = self.total.get_or_insert_with(|| Tally::new(rules, true));
        ensure!(
            total.rules()? == rules,
            "mixed rules: it is for {}, but those before it are for {}",
            tally.title(),
            total.title()
        );
        for &[first, last] in &tally.ranges {
            if let Some((&start, (end, other))) = self.ranges.range(..=last).next_back()
                && *end >= first
            {
                let (first, last) = (first.max(start), last.min(*end));
                bail!("its range overlaps one in {other}, on deals {first}-{last}");
            }
            self.ranges.insert(first, (last, name.into()));
        }
        self.has_seen_lists |= tally.winners.is_some();
        total.add(tally);
        Ok(())
    }
}
