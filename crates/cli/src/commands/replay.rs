//! `fairdeal replay`

use fairdeal_engine::Move;
use serde_json::json;

use crate::exit::{Outcome, Status};
use crate::input::Input;
use crate::options::Json;

/// Play moves, and print the position reached
///
/// An illegal move is named with its reason, and the exit status is 1. In a file of many
/// positions, the same moves are played from each.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal replay deal.txt AC-F 7H-3
  fairdeal deal canfield 1 | fairdeal replay - draw draw")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// draw, 7H-F (to its foundation) or 7H-3 (to column 3)
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    #[command(flatten)]
    json: Json,
}

pub fn run(args: Args) -> Outcome {
    let moves = Move::read_all(&args.moves.join(" "))?;
    let mut is_first = true;
    let report = args.input.report(args.json);
    report.on_each(args.input.open()?, |report, line, mut position| {
        for (&mv, number) in moves.iter().zip(1..) {
            if let Err(why) = position.apply(mv) {
                let error = format!("move {number} ({mv}) is illegal: {why}");
                return report.refuse(Status::IllegalMove, line, &error);
            }
        }
        let (text, won) = (position.to_string(), position.is_won());
        if report.json {
            return report.out.json(&json!({ "position": text, "won": won }));
        }
        if !std::mem::take(&mut is_first) {
            report.out.line("")?;
        }
        report.out.cards(text.trim_end())?;
        if won {
            report.out.line("# won")?;
        }
        Ok(())
    })
}
