//! Placed cards as text: a position's own form, complete or not, with `??` for each unseen card.

use std::fmt::Write;

use fairdeal_engine::{Card, Game, Layout, Pile};

use super::placement::{Entered, Placement};

/// Names the pile that takes the next card. It is stored, and left out of what is shared.
const TARGET: &str = "Next";

fn label(pile: Pile) -> String {
    match pile {
        Pile::Column(_) => pile.to_string(),
        Pile::Foundation(_) => "Foundations".into(),
        Pile::Reserve => "Reserve".into(),
        Pile::Stock => "Stock".into(),
        Pile::Waste => "Waste".into(),
    }
}

pub fn shared(placement: &Placement) -> String {
    let rules = placement.rules;
    let mut lines = vec![format!("Game: {}", rules.game())];
    if rules != rules.game().rules() {
        lines.push(format!("Rules: {}", rules.overrides().join(" ")));
    }
    if rules.layout() == Layout::Canfield {
        lines.push(format!("Base: {}", placement.base));
    }
    let (columns, others) = placement.piles.split_at(rules.column_count());
    for Entered { pile, cards } in others.iter().chain(columns) {
        let mut line = format!("{}:", label(*pile));
        for card in cards {
            match card {
                Some(card) => write!(line, " {card}").expect("a string takes any text"),
                None => line += " ??",
            }
        }
        lines.push(line);
        if *pile == Pile::Waste && placement.redeals_used > 0 {
            lines.push(format!("Redeals used: {}", placement.redeals_used));
        }
    }
    lines.join("\n") + "\n"
}

pub fn stored(placement: &Placement) -> String {
    let target = label(placement.target());
    format!("{}{TARGET}: {target}\n", shared(placement))
}

/// The inverse of [`stored`].
pub fn read(text: &str) -> Option<Placement> {
    let value = |label: &str| {
        let mut lines = text.lines();
        lines.find_map(|line| Some(line.strip_prefix(label)?.strip_prefix(':')?.trim()))
    };
    let mut rules = Game::from_id(value("Game")?)?.rules();
    for setting in value("Rules").unwrap_or_default().split_ascii_whitespace() {
        let (key, value) = setting.split_once('=')?;
        rules = rules.with_value(key, value)?;
    }
    let mut placement = Placement::new(rules);
    if let Some(base) = value("Base") {
        placement.base = Card::from_canonical(&format!("{base}C"))?.rank();
    }
    if let Some(used) = value("Redeals used") {
        placement.redeals_used = used.parse().ok()?;
    }
    for Entered { pile, cards } in &mut placement.piles {
        let words = value(&label(*pile))?.split_ascii_whitespace();
        cards.extend(words.map(Card::from_canonical));
    }
    let is_target = |entered: &Entered| value(TARGET) == Some(&label(entered.pile));
    match placement.piles.iter().position(is_target) {
        Some(target) => placement.target = target,
        None => placement.aim_at_short_pile(),
    }
    Some(placement)
}
