//! `fairdeal moves`

use serde_json::json;

use crate::exit::Outcome;
use crate::input::Input;
use crate::options::Json;
use crate::output::notation;

/// List the legal moves of each position
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal moves deal.txt
  fairdeal deal canfield 1 | fairdeal moves - --json")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    json: Json,
}

pub fn run(args: Args) -> Outcome {
    let report = args.input.report(args.json);
    report.on_each(args.input.open()?, |report, _, position| {
        let moves = notation(&position.legal_moves());
        if report.json {
            report.out.json(&json!({ "moves": moves }))
        } else if moves.is_empty() {
            report.out.line("# no legal move")
        } else {
            report.out.cards(&moves.join(" "))
        }
    })
}
