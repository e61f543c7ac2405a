//! `fairdeal deal`

mod format;
mod source;

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::{DealNumber, Game};
use serde::Serialize;

use self::format::Format;
use self::source::{Deals, Dealt};
use crate::exit::{Outcome, Status};
use crate::options::{GameName, HouseRules, Json};
use crate::output::{self, Output};

/// Print deals: numbered, random, proven winnable or daily
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal deal canfield 12345
  fairdeal deal british-canister --winnable --difficulty easy --count 3
  fairdeal deal canfield --daily 2026-12-25 --json
  fairdeal deal american-canister 1 --format fc-solve")]
pub struct Args {
    /// The game
    #[arg(value_parser = GameName)]
    game: Game,
    /// The first deal's number, from 1 to 2^53 - 1 [default: random deals]
    #[arg(conflicts_with_all = ["winnable", "difficulty", "daily"])]
    number: Option<DealNumber>,
    /// How many deals to print
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Pick distinct deals that are proven winnable
    #[arg(long)]
    winnable: bool,
    /// Pick winnable deals of this grade only
    #[arg(long, ignore_case = true, value_parser = difficulty())]
    difficulty: Option<Difficulty>,
    /// The daily deal of a date, or of today
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "difficulty")]
    daily: Option<Option<Date>>,
    /// The form to print
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    rules: HouseRules,
    #[command(flatten)]
    json: Json,
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    let ids = Difficulty::ALL.iter().map(|difficulty| difficulty.id());
    PossibleValuesParser::new(ids).try_map(|id| id.to_lowercase().parse::<Difficulty>())
}

impl Args {
    fn deals(&self) -> anyhow::Result<Deals> {
        let is_proven = self.winnable || self.difficulty.is_some() || self.daily.is_some();
        ensure!(
            !is_proven || self.rules.settings.is_empty(),
            "--rule cannot go with --winnable or --daily: those deals are proven for the standard rules only"
        );
        let rules = self.rules.apply(self.game.rules())?;
        output::explain_canister(rules);
        match (self.number, self.daily) {
            (Some(first), _) => source::numbered(rules, first, self.count),
            (_, Some(date)) => source::daily(self.game, date, self.count),
            _ if is_proven => source::winnable(self.game, self.difficulty, self.count),
            _ => Ok(source::random(rules, self.count)),
        }
    }
}

pub fn run(args: Args) -> Outcome {
    ensure!(
        !args.json.wanted || args.format == Format::Text,
        "--json always holds the text form, so it cannot go with --format"
    );
    args.format.check(args.game)?;
    let mut out = Output::new();
    // Whoever asked for one deal by its number knows which it is.
    let is_labelled = args.number.is_none() || args.count > 1;
    for (index, dealt) in args.deals()?.enumerate() {
        let dealt = dealt?;
        if args.json.wanted {
            out.json(&Row::of(&dealt))?;
            continue;
        }
        if index > 0 && args.format != Format::Solvitaire {
            out.line("")?;
        }
        let mut text = args.format.write(&dealt.position);
        if is_labelled && args.format == Format::Text {
            text = text.replacen("\n", &format!("\n# {}\n", dealt.label()), 1);
        } else if is_labelled && args.count == 1 {
            // The other programs take no comments.
            output::note(dealt.label());
        }
        out.cards(text.trim_end())?;
    }
    out.flush()?;
    Ok(Status::Done)
}

#[derive(Serialize)]
struct Row {
    number: Option<u64>,
    position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
}

impl Row {
    fn of(dealt: &Dealt) -> Row {
        Row {
            number: dealt.number.map(DealNumber::get),
            position: dealt.position.to_string(),
            difficulty: dealt.difficulty.map(Difficulty::id),
            date: dealt.date.map(|date| date.to_string()),
        }
    }
}
