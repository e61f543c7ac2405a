//! `fairdeal replay`

use std::collections::BTreeMap;

use fairdeal_engine::{Card, Layout, Move, Pile, Position, Suit};
use serde::Serialize;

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

#[derive(Serialize)]
struct PositionJson {
    position: String,
    won: bool,
    cards_up: u8,
    piles: BTreeMap<String, Vec<String>>,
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
        if report.json {
            return report.out.json(&PositionJson {
                position: position.to_string(),
                won: position.is_won(),
                cards_up: position.cards_up(),
                piles: piles(&position),
            });
        }
        if !std::mem::take(&mut is_first) {
            report.out.line("")?;
        }
        report.out.cards(position.to_string().trim_end())?;
        if position.is_won() {
            report.out.line("# won")?;
        }
        Ok(())
    })
}

/// The cards of every pile that the layout has, bottom first, under the pile's short name.
fn piles(position: &Position) -> BTreeMap<String, Vec<String>> {
    let rules = position.rules();
    let mut piles: Vec<Pile> = (0..rules.column_count() as u8).map(Pile::Column).collect();
    piles.extend(Suit::ALL.map(Pile::Foundation));
    if rules.layout() == Layout::Canfield {
        piles.extend([Pile::Reserve, Pile::Stock, Pile::Waste]);
    }
    let cards = |pile| position.cards(pile).iter().map(Card::to_string).collect();
    let named = piles
        .into_iter()
        .map(|pile| (pile.to_string(), cards(pile)));
    named.collect()
}
