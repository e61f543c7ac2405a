//! Choosing a game, a grade, a deal number or house rules.

use crate::view::*;
use fairdeal_bank::Difficulty;
use fairdeal_engine::{DealNumber, Game, Rules};
use fairdeal_player::{Address, words};

use super::saved;
use crate::game::App;
use crate::screen::rules_page;
use crate::screen::widgets::{aside, button, choices, field, menu, problem_line, radio};

/// The share of plain shuffles that can be won, from `docs/winnability.md`.
fn odds(game: Game) -> &'static str {
    match game {
        Game::BritishCanister => "about 1 in 400,000",
        Game::Canfield => "about 3 in 4",
        Game::AmericanCanister => "about 1 in 18",
        _ => "about 3 in 4",
    }
}

/// Plain "Canister" is a name that people give to several games, so its rules are spelt out.
fn blurb(game: Game) -> String {
    match game {
        Game::BritishCanister => "Every card on show, one move at a time.".into(),
        Game::Canfield => "Or Demon: clear the reserve, three cards to a draw.".into(),
        Game::AmericanCanister => "Runs move together, and any card fills a space.".into(),
        _ => game.rules().summary(),
    }
}

fn game_row(app: App, game: Game) -> El {
    let class = if game == app.game() {
        "choice current"
    } else {
        "choice"
    };
    let open = button(game.name(), move || app.open(Address::Game(game))).class(class);
    let rules = el("a").attr("href", &rules_page(game)).text("Rules");
    el("li").children([
        el("div").children([open, el("small").text(&blurb(game))]),
        rules.named(&format!("Rules of {}", game.name())),
    ])
}

fn grade(app: App, grade: Option<Difficulty>) -> El {
    let label = grade.map_or("Any deal".into(), |grade| words::capitalised(grade.id()));
    let is_on = move || app.settings.get().difficulty == grade;
    radio("grade", &label, is_on, move || {
        app.change_settings(|settings| settings.difficulty = grade)
    })
}

fn rule_label(key: &str) -> &'static str {
    match key {
        "build" => "Build down in",
        "groups" => "What may move",
        "spaces" => "Empty columns take",
        "returns" => "Cards come back from foundations",
        "draw" => "Cards in a draw",
        _ => "Build on the base rank",
    }
}

fn value_label(value: &str) -> String {
    words::capitalised(match value {
        "alternate" => "alternating colours",
        "any-suit" => "any suit",
        "single" => "one card",
        "run" => "any run",
        "top-or-column" => "the top card or the whole column",
        "column" => "only a whole column",
        "any" => "any card",
        "waste" => "the waste's top card",
        other => other,
    })
}

fn rule_menu(rules: RwSignal<Rules>, key: &'static str) -> El {
    let values = move || {
        rules
            .get()
            .values(key)
            .into_iter()
            .map(|v| (v.into(), value_label(v)))
            .collect()
    };
    let chosen = move || {
        let setting = rules.get().settings().find(|setting| setting.0 == key);
        setting.map(|(_, value)| value.into()).unwrap_or_default()
    };
    let choose = move |value| {
        _ = rules
            .get()
            .with(&format!("{key}={value}"))
            .map(|new| rules.set(new))
    };
    menu(rule_label(key), values, chosen, choose)
}

fn custom(app: App) -> El {
    let rules = RwSignal::new(app.sitting.read().history.position().rules());
    let (number, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let deal = move || {
        let text = number.get();
        let wanted = Some(text.trim())
            .filter(|text| !text.is_empty())
            .map(str::parse::<DealNumber>);
        match wanted.transpose() {
            Ok(number) => app.open_shuffled(rules.get(), number),
            Err(why) => problem.set(words::capitalised(&format!("{why}."))),
        }
    };
    let input = el("input")
        .attr("inputmode", "numeric")
        .attr("autocomplete", "off");
    let input = input.on("input", move |input| number.set(input.value()));
    let menus = rules.get().settings().map(|(key, _)| rule_menu(rules, key));
    el("details").children([
        el("summary").text("Custom game: house rules or a deal number"),
        div("fields")
            .children(menus)
            .child(field("Deal number (optional)", input)),
        problem_line(problem),
        aside("A custom game is a plain shuffle, and may not be winnable."),
        button("Deal a custom game", deal),
    ])
}

pub fn panel(app: App) -> Vec<El> {
    let game = app.game();
    let grades = Difficulty::ALL.map(Some).into_iter().chain([None]);
    vec![
        el("ul")
            .class("list games")
            .children(Game::ALL.iter().map(|&game| game_row(app, game))),
        choices("Difficulty").children(grades.map(|choice| grade(app, choice))),
        aside(&format!(
            "Easy, medium and hard deals are proven winnable. Any deal is a plain shuffle, \
             and in {} {} of those can be won.",
            game.name(),
            odds(game)
        )),
        button(&format!("Deal {}", game.name()), move || app.deal(game)).class("primary"),
        custom(app),
        el("h3").text("Unfinished games"),
        saved::unfinished(app),
    ]
}
