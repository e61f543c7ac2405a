//! `fairdeal moves`

use fairdeal_batch::Outcome;
use fairdeal_batch::output::spelt;
use serde_json::json;

use crate::input::Input;
use crate::options::Json;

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
    report.on_each(args.input.open()?, &mut |report, _, position| {
        let moves = spelt(&position.legal_moves());
        if report.json {
            report.out.json_value(&json!({ "moves": moves }))
        } else if moves.is_empty() {
            report.out.line("# no legal move")
        } else {
            report.out.cards(&moves.join(" "))
        }
    })
}
