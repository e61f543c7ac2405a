//! The forms in which a deal is printed.

use anyhow::ensure;
use fairdeal_engine::{Card, Game, Layout, Pile, Position, Suit};
use serde_json::json;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Fairdeal's own
    Text,
    /// A board for Freecell Solver or PySolFC; Canisters only
    FcSolve,
    /// A JSON deal for Solvitaire, one a line
    Solvitaire,
}

impl Format {
    pub fn check(self, game: Game) -> anyhow::Result<()> {
        ensure!(
            self != Format::FcSolve || game.layout() == Layout::Canister,
            "Freecell Solver has no stock or reserve, so it cannot take {}; try --format solvitaire",
            game.name()
        );
        Ok(())
    }

    /// Writes a fresh deal. The other programs' forms have no place for the game or its rules.
    pub fn write(self, deal: &Position) -> String {
        match self {
            Format::Text => deal.to_string(),
            Format::FcSolve => fc_solve(deal),
            Format::Solvitaire => solvitaire(deal),
        }
    }
}

fn fc_solve(deal: &Position) -> String {
    let mut text = String::from("Foundations: H-0 C-0 D-0 S-0\nFreecells:");
    for column in deal.columns() {
        text += "\n:";
        text.extend(column.iter().map(|card| format!(" {card}")));
    }
    text
}

fn solvitaire(deal: &Position) -> String {
    let names = |cards: &[Card]| -> Vec<String> {
        (cards.iter().map(|card| card.to_string().replace('T', "10"))).collect()
    };
    let mut object = json!({ "tableau piles": deal.columns().map(names).collect::<Vec<_>>() });
    if deal.rules().layout() == Layout::Canfield {
        let founded = Suit::ALL.map(|suit| deal.cards(Pile::Foundation(suit)));
        object["foundations"] = names(&founded.concat()).into();
        object["reserve"] = names(deal.reserve()).into();
        object["stock"] = names(deal.stock()).into();
    }
    object.to_string()
}
