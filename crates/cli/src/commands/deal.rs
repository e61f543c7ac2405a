//! `fairdeal deal`

mod format;
mod search;
mod supply;

use std::time::Duration;

use anyhow::{Context, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use fairdeal_bank::{Date, Difficulty, shelves};
use fairdeal_engine::{DealNumber, Game};
use serde::Serialize;

use self::format::Format;
pub(super) use self::supply::today;
use self::supply::{Deals, Dealt, Proof};
use crate::exit::{Outcome, Status};
use crate::options::{self, GameName, HouseRules, Json};
use crate::output::{self, Output};
use crate::units;

/// Print deals: numbered, random, proven winnable or daily
///
/// Winnable deals come from the bank of graded deals, which covers each game's own rules and
/// draw-one Canfield. Under other house rules, shuffles are searched until one is proven.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal deal canfield 12345
  fairdeal deal british-canister --winnable --difficulty easy --count 3
  fairdeal deal canfield --winnable --rule draw=1 --rule redeals=2
  fairdeal deal canfield --daily 2026-12-25 --json
  fairdeal deal canfield --daily --draw-one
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
    /// How long to search for each winnable deal, under rules that the bank does not cover
    #[arg(long, value_name = "T", default_value = "5s", requires = "winnable", value_parser = units::duration)]
    time: Duration,
    /// The daily deal of a date, or of today
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "difficulty")]
    daily: Option<Option<Date>>,
    /// With --daily, the deal of draw-one Canfield
    #[arg(long, requires = "daily", conflicts_with_all = ["number", "difficulty"])]
    draw_one: bool,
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
        ensure!(
            self.daily.is_none() || self.rules.settings.is_empty(),
            "--rule cannot go with --daily: those deals are proven for the standard rules only"
        );
        let mut rules = self.rules.apply(self.game.rules())?;
        if self.draw_one {
            rules = rules
                .with_value("draw", "1")
                .filter(|&rules| !shelves(rules).is_empty())
                .context("--draw-one goes only with canfield")?;
        }
        let is_banked = !shelves(rules).is_empty();
        ensure!(
            is_banked || self.difficulty.is_none(),
            "deals of {} have no grades; ask for --winnable without --difficulty",
            options::spelt(rules)
        );
        output::explain_canister(rules);
        let is_proven = self.winnable || self.difficulty.is_some();
        match (self.number, self.daily) {
            (Some(first), _) => supply::numbered(rules, first, self.count),
            (_, Some(date)) => supply::daily(rules, date, self.count),
            _ if is_proven && is_banked => supply::banked(rules, self.difficulty, self.count),
            _ if is_proven => supply::searched(rules, self.time, self.count),
            _ => Ok(supply::random(rules, self.count)),
        }
    }
}

pub fn run(args: Args) -> Outcome {
    ensure!(
        !args.json.wanted || args.format == Format::Text,
        "--json always holds the text form, so it cannot go with --format"
    );
    args.format.check(args.game)?;
    let mut out = Output::default();
    // Whoever asked for one deal by its number knows which it is.
    let is_labelled = args.number.is_none() || args.count > 1;
    for (index, dealt) in args.deals()?.enumerate() {
        let dealt = dealt?;
        if args.json.wanted {
            out.json(&DealJson::of(&dealt))?;
        } else {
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
        if dealt.proof == Proof::Searched {
            // The next may be long in coming.
            out.flush()?;
        }
    }
    out.flush()?;
    Ok(Status::Done)
}

#[derive(Serialize)]
struct DealJson {
    number: Option<u64>,
    position: String,
    /// There for every winnable deal, and null for one that has no grade.
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Option<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
}

impl DealJson {
    fn of(dealt: &Dealt) -> DealJson {
        DealJson {
            number: dealt.number.map(DealNumber::get),
            position: dealt.position.to_string(),
            difficulty: match dealt.proof {
                Proof::None => None,
                Proof::Searched => Some(None),
                Proof::Banked(grade) => Some(Some(grade.id())),
            },
            date: dealt.date.map(|date| date.to_string()),
        }
    }
}
