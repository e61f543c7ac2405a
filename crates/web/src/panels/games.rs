//! Choosing a game, a grade, a deal number or house rules.

use fairdeal_bank::Difficulty;
use fairdeal_engine::{DealNumber, Game, Rules};
use fairdeal_player::{Address, words};
use leptos::prelude::*;

use super::saved;
use crate::game::App;
use crate::screen::rules_page;
use crate::screen::widgets::{button, menu, option};

/// The share of plain shuffles that can be won, from `docs/winnability.md`.
fn odds(game: Game) -> &'static str {
    match game {
        Game::BritishCanister => "ODDS",
        Game::Canfield => "ODDS",
        Game::AmericanCanister => "ODDS",
        _ => "ODDS",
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

fn game_row(app: App, game: Game) -> impl IntoView {
    let class = if game == app.game() {
        "choice current"
    } else {
        "choice"
    };
    view! {
        <li>
            <div>
                {button(game.name(), move || app.open(Address::Game(game))).class(class).view()}
                <small>{blurb(game)}</small>
            </div>
            <a href=rules_page(game) aria-label=format!("Rules of {}", game.name())>"Rules"</a>
        </li>
    }
}

fn grades(app: App) -> impl IntoView {
    let choice = |grade: Option<Difficulty>| {
        let label = grade.map_or("Any deal".into(), |grade| words::capitalised(grade.id()));
        let is_on = move || app.settings.get().difficulty == grade;
        let choose = move |_| app.change_settings(|settings| settings.difficulty = grade);
        option(Some("grade"), &label, "", Box::new(is_on), Box::new(choose))
    };
    let game = app.game();
    view! {
        <fieldset class="choices">
            <legend>"Difficulty"</legend>
            {Difficulty::ALL.map(Some).map(choice)}
            {choice(None)}
        </fieldset>
        <p class="aside">
            "Easy, medium and hard deals are proven winnable. Any deal is a plain shuffle, and in "
            {format!("{} {} of those can be won.", game.name(), odds(game))}
        </p>
        {button(format!("Deal {}", game.name()), move || app.deal(game)).class("primary").view()}
    }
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

fn rule_menu(rules: RwSignal<Rules>, key: &'static str) -> AnyView {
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

fn custom(app: App) -> impl IntoView {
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
    view! {
        <details>
            <summary>"Custom game: house rules or a deal number"</summary>
            <div class="fields">
                {rules.get().settings().map(|(key, _)| rule_menu(rules, key)).collect_view()}
                <div class="field">
                    <label for="deal-number">"Deal number (optional)"</label>
                    <input
                        id="deal-number"
                        inputmode="numeric"
                        autocomplete="off"
                        on:input=move |event| number.set(event_target_value(&event))
                    />
                </div>
            </div>
            <p class="problem" role="alert">{problem}</p>
            <p class="aside">"A custom game is a plain shuffle, and may not be winnable."</p>
            {button("Deal a custom game", deal).view()}
        </details>
    }
}

pub fn panel(app: App) -> impl IntoView {
    view! {
        <ul class="list games">{Game::ALL.iter().map(|&game| game_row(app, game)).collect_view()}</ul>
        {grades(app)}
        {custom(app)}
        <h3>"Unfinished games"</h3>
        {saved::unfinished(app)}
    }
}
