//! `fairdeal deal`

use fairdeal_engine::{DealNumber, Game, Position};

use crate::exit::{Outcome, Status};
use crate::options::{self, HouseRules, Json};
use crate::output::{self, Output};

/// Print deals
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  fairdeal deal canfield 12345")]
pub struct Args {
    /// The game
    #[arg(value_parser = options::GameName)]
    game: Game,
    /// The deal's number
    number: DealNumber,
    #[command(flatten)]
    rules: HouseRules,
    #[command(flatten)]
    json: Json,
}

pub fn run(args: Args) -> Outcome {
    let rules = args.rules.apply(args.game.rules())?;
    output::explain_canister(rules);
    let position = Position::deal(rules, args.number).to_string();
    let mut out = Output::new();
    if args.json.wanted {
        out.json(&serde_json::json!({"number": args.number.get(), "position": position}))?;
    } else {
        out.line(position.trim_end())?;
    }
    out.flush()?;
    Ok(Status::Done)
}
