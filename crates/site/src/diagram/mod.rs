//! The pictures among the rules. Each is a file of its own, so that no game waits for it.

mod sketch;

use fairdeal_engine::{Card, DealNumber, Game, Move, Position};
use fairdeal_words::say;

use crate::art::Deck;
use crate::edition::Edition;
use sketch::Sketch;

/// From the top of one row of piles to the top of the next.
const ROW: f64 = 186.0;

fn names(cards: &[Card]) -> String {
    let names: Vec<String> = cards.iter().map(Card::to_string).collect();
    names.join(" ")
}

fn canister_layout() -> Sketch {
    let deal = Position::deal(Game::BritishCanister.rules(), DealNumber::MAX);
    let mut sketch = Sketch::narrow()
        .foundations((4.0, 0.0), deal.base(), None)
        .label((0.0, ROW), say!(page_diagram_columns));
    for (index, cards) in deal.columns().enumerate() {
        sketch = sketch.column((index as f64, ROW), &names(cards));
    }
    sketch
}

fn canfield_layout(game: Game) -> Sketch {
    let deal = Position::deal(game.rules(), DealNumber::MAX);
    let deal = deal.play(Move::Draw).unwrap_or(deal);
    let started =
        Card::all().find(|card| card.rank() == deal.base() && deal.height(card.suit()) > 0);
    let (sketch, stock, left) = if game.rules().open_reserve() {
        let reserve = Sketch::wide()
            .label((0.0, 0.0), say!(pile_reserve))
            .column((0.0, 0.0), &names(deal.reserve()));
        (reserve, (1.4, 3.0 * ROW), 1.4)
    } else {
        let reserve = Sketch::wide()
            .label((0.0, ROW), say!(pile_reserve))
            .thick((0.0, ROW), &names(&deal.reserve()[12..]));
        (reserve, (0.0, 0.0), 3.1)
    };
    let waste = (stock.0 + 1.1, stock.1);
    let mut sketch = sketch
        .label(stock, say!(pile_stock))
        .thick(stock, "")
        .label(waste, say!(pile_waste))
        .fan(waste, &names(deal.waste()))
        .foundations((left, 0.0), deal.base(), started)
        .label((left, ROW), say!(page_diagram_columns));
    for (index, cards) in deal.columns().enumerate() {
        sketch = sketch.column((left + index as f64, ROW), &names(cards));
    }
    sketch
}

/// Columns side by side, with room between them for arrows.
fn columns(columns: &[&str]) -> Sketch {
    let mut sketch = Sketch::wide();
    for (index, cards) in columns.iter().enumerate() {
        sketch = sketch.column((1.6 * index as f64, 0.0), cards);
    }
    sketch
}

fn reserve_first() -> Sketch {
    Sketch::wide()
        .label((0.0, 0.0), say!(pile_reserve))
        .thick((0.0, 0.0), "8D")
        .label((1.6, 0.0), say!(page_diagram_column))
        .column((1.6, 0.0), "TH 9S")
        .label((3.2, 0.0), say!(pile_waste))
        .fan((3.2, 0.0), "KC 4S 8H")
        .arrow("8D", "9S")
}

fn threes() -> Sketch {
    Sketch::wide()
        .label((0.0, 0.0), say!(page_diagram_this_pass))
        .fan((0.0, 0.0), "4C JD 7H")
        .fan((1.9, 0.0), "2S 9D QC")
        .fan((3.8, 0.0), "5H KS AD")
        .label((0.0, ROW), say!(page_diagram_next_pass))
        .fan((0.0, ROW), "4C JD 7H")
        .fan((1.9, ROW), "2S 9D 5H")
        .fan((3.8, ROW), "KS AD")
}

fn all() -> [(&'static str, Sketch); 9] {
    [
        ("canister", canister_layout()),
        ("canfield", canfield_layout(Game::Canfield)),
        ("superior-canfield", canfield_layout(Game::SuperiorCanfield)),
        ("reserve-first", reserve_first()),
        ("threes", threes()),
        (
            "order",
            columns(&["QC JD 9H", "4H AD 8S", "KD 2C 7D"])
                .arrow("8S", "9H")
                .arrow("7D", "8S"),
        ),
        (
            "twins",
            columns(&["KS TD 9C", "AC 8H 7S", "QH JS 8D"])
                .arrow("7S", "8D")
                .arrow("8H", "9C"),
        ),
        (
            "space",
            columns(&["KH 2D TC", "9H 8S 7D", "AS 3H QD"])
                .arrow("9H", "TC")
                .arrow("QD", "9H"),
        ),
        (
            "parent",
            columns(&["AC 2H TD", "6D 3C 9S", "KD QS TC"]).arrow("9S", "TC"),
        ),
    ]
}

fn file_name(name: &str) -> String {
    format!("diagram-{name}.svg")
}

/// The file name and text of each diagram, and of each deck's sample in Settings.
pub fn files(edition: &Edition) -> impl Iterator<Item = (String, String)> {
    let diagrams = all().map(|(name, sketch)| (file_name(name), sketch));
    let samples = Deck::ALL.map(|deck| (format!("sample-{}.svg", deck.id()), Sketch::sample(deck)));
    diagrams
        .into_iter()
        .chain(samples)
        .map(|(name, sketch)| (name, sketch.draw(edition)))
}

/// The file name of a diagram, and the size at which to show it.
pub fn find(name: &str) -> (String, (f64, f64)) {
    let found = all().into_iter().find(|(known, _)| *known == name);
    let (_, sketch) = found.unwrap_or_else(|| panic!("there is no diagram {name}"));
    (file_name(name), sketch.size())
}
