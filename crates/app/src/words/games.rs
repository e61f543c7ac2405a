//! The games, their deals and their rules.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_coach::odds;
use fairdeal_engine::{Game, Layout, Rules};
use fairdeal_player::{Origin, Variant};

use super::{capitalised, facts, sentences};

/// In the order of `Game::ALL`.
const BLURBS: [&str; Game::COUNT] = [
    "Every card on show. Pure thought.",
    "Also called Demon. Beat the reserve.",
    "Runs move together, and any card fills a space.",
    "Build down in any suit; runs move together; any card fills a space.",
];

pub fn blurb(game: Game) -> &'static str {
    BLURBS[game.index()]
}

pub fn goal(layout: Layout) -> &'static str {
    match layout {
        Layout::Canister => {
            "Build each suit up from Ace to King. Drag a card, or tap it and then its new place."
        }
        Layout::Canfield => {
            "Build each suit up from the base rank. Drag a card, or tap it and then its new place."
        }
    }
}

pub fn page_title(game: Game) -> String {
    format!("{} Solitaire · Fairdeal", game.name())
}

pub fn choose_a_game(game: Game) -> String {
    format!("{}, choose a game", game.name())
}

pub fn variant_name(variant: Variant) -> String {
    let draw = if variant.draw_one { ", draw one" } else { "" };
    [variant.game.name(), draw].concat()
}

pub fn grade_name(grade: Option<Difficulty>) -> String {
    grade.map_or("Any deal".into(), |grade| capitalised(grade.id()))
}

pub fn deal_name(origin: Option<Origin>) -> String {
    match origin {
        None => "Custom deal".into(),
        Some(Origin::Numbered(number)) => format!("Deal {number}"),
        Some(Origin::Bank { grade, place }) => format!("{} deal {place}", capitalised(grade.id())),
        Some(Origin::Daily(date)) => format!("Daily deal {date}"),
    }
}

/// A deal's name, with what is unusual about its rules.
pub fn deal_title(origin: Option<Origin>, rules: Rules) -> String {
    let draw = if rules.draw() == 1 { "Draw one" } else { "" };
    let house = if Variant::listed(rules).is_none() {
        "House rules"
    } else {
        ""
    };
    facts(&[draw, house, &deal_name(origin)])
}

pub fn attempt_title(origin: Option<Origin>, rules: Rules) -> String {
    format!("{}, {}", rules.game().name(), deal_title(origin, rules))
}

pub fn rules_in_full(rules: Rules) -> String {
    sentences(&[&rules.summary(), &rules.stock_summary().unwrap_or_default()])
}

fn thousands(number: u32) -> String {
    match number {
        1000.. => format!("{},{:03}", thousands(number / 1000), number % 1000),
        _ => number.to_string(),
    }
}

/// What is promised of the next deal.
pub fn promise(rules: Rules, grade: Option<Difficulty>) -> String {
    match (grade, Variant::listed(rules), odds(rules)) {
        (Some(_), Some(_), _) => "Easy, medium and hard deals are all proven winnable.".into(),
        (Some(_), None, _) => "Under house rules deals have no grade. The solver shuffles until it proves one winnable.".into(),
        (None, _, None) => "Any deal is a plain shuffle, and may not be winnable.".into(),
        (None, _, Some(odds)) => format!(
            "Any deal is a plain shuffle, and in {} about {} in {} of those can be won.",
            rules.game().name(),
            odds.about.0,
            thousands(odds.about.1)
        ),
    }
}

pub fn searching(shuffles: u32) -> String {
    format!(
        "Looking for a deal that can be won: {} tried…",
        thousands(shuffles)
    )
}

pub fn deal_game(game: Game) -> String {
    format!("Deal {}", game.name())
}

pub fn rule_label(key: &str) -> &str {
    match key {
        "build" => "Build down in",
        "groups" => "What may move",
        "spaces" => "Empty columns take",
        "returns" => "Cards come back from foundations",
        "draw" => "Cards in a draw",
        "build-on-base" => "Build on the base rank",
        "redeals" => "Redeals",
        other => other,
    }
}

pub fn rule_value(value: &str) -> String {
    capitalised(match value {
        "alternate" => "alternating colours",
        "any-suit" => "any suit",
        "single" => "one card",
        "run" => "any run",
        "top-or-column" => "top card or whole column",
        "column" => "only a whole column",
        "any" => "any card",
        "waste" => "the waste's top card",
        other => other,
    })
}

const MONTHS: &str =
    "January February March April May June July August September October November December";
pub const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub fn month(date: Date) -> String {
    let name = MONTHS.split(' ').nth(usize::from(date.month()) - 1);
    format!("{} {}", name.unwrap_or_default(), date.year())
}

pub fn day(date: Date, won: bool, is_today: bool) -> String {
    let state = match (won, is_today) {
        (true, _) => ", won",
        (false, true) => ", today",
        (false, false) => "",
    };
    format!("{} {}{state}", date.day(), month(date))
}
