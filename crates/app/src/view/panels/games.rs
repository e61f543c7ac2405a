//! Choosing a game, a grade, a deal number or house rules.

use fairdeal_bank::Difficulty;
use fairdeal_engine::{Game, Layout, Rules};
use fairdeal_player::{Address, SavedAttempt, Variant};

use super::lists::{action, attempt_row, attempts, confirmed, paged};
use crate::intent::{Choice, Intent, Removal};
use crate::model::Model;
use crate::scene::widget::*;
use crate::words;

fn choose(rules: Rules, key: &str, value: &str) -> Intent {
    Intent::Set(Choice::Rules(rules.with_value(key, value).unwrap_or(rules)))
}

fn custom(model: &Model, rules: Rules) -> Widget {
    let mut fields = group("fields");
    for (key, chosen) in rules.settings().filter(|(key, _)| *key != "draw") {
        let mut menu = Widget::new(Kind::Menu, words::rule_label(key));
        for value in rules.values(key) {
            menu.add(option(
                &words::rule_value(value),
                value,
                value == chosen,
                choose(rules, key, value),
            ));
        }
        fields.add(menu);
    }
    let number = Widget::new(Kind::Field(Some(Intent::TypeNumber)), words::DEAL_NUMBER);
    (Widget::new(Kind::Details, words::CUSTOM)
        .with(fields.with(number.detail(&model.dialogs.number))))
    .with(aside(words::NUMBERED_IS_PLAIN))
    .with(button(words::DEAL_CUSTOM, Intent::DealCustom))
}

fn unfinished(model: &Model, saved: &SavedAttempt) -> Option<Widget> {
    (saved.is_worth_keeping() && !saved.won && saved.id != model.attempt.id()).then(|| {
        let (row, title) = attempt_row(model, saved);
        let removal = Removal::Attempt(saved.id);
        let resume = action(words::RESUME, &title, Intent::Resume(saved.id));
        let row = row.with_if(model.dialogs.confirming != Some(removal), resume);
        confirmed(
            model,
            row,
            removal,
            (words::DISCARD, words::REALLY_DISCARD),
            &title,
        )
    })
}

pub fn panel(model: &Model, body: Widget) -> Widget {
    let (rules, chosen_grade) = (model.chosen_rules(), model.settings.difficulty);
    let mut games = group("games");
    for &game in Game::ALL {
        let choice =
            button(game.name(), Intent::Open(Address::Game(game))).detail(words::blurb(game));
        games.add(choice.style(if game == rules.game() { "current" } else { "" }));
    }
    let draws = Widget::new(Kind::Choices, words::CARDS_TURNED)
        .with(radio(
            words::DRAW_THREE,
            rules.draw() == 3,
            choose(rules, "draw", "3"),
        ))
        .with(radio(
            words::DRAW_ONE,
            rules.draw() == 1,
            choose(rules, "draw", "1"),
        ));
    let mut grades = Widget::new(Kind::Choices, words::DIFFICULTY);
    for grade in Difficulty::ALL.map(Some).into_iter().chain([None]) {
        let choose = Intent::Set(Choice::Grade(grade));
        grades.add(radio(
            &words::grade_name(grade),
            grade == chosen_grade,
            choose,
        ));
    }
    let standard = Intent::Set(Choice::Rules(Variant::of(rules).rules()));
    let house_rules = (group("house-rules").with(text(&words::rules_in_full(rules))))
        .with(button(words::STANDARD_RULES, standard));
    let mut rows = attempts(model)
        .iter()
        .filter_map(|saved| unfinished(model, saved));
    body.with(games)
        .with_if(rules.layout() == Layout::Canfield, draws)
        .with(grades)
        .with(aside(&words::promise(rules, chosen_grade)))
        .with(
            primary(
                &words::deal_game(rules.game()),
                Intent::DealAt(chosen_grade),
            )
            .key("deal"),
        )
        .with(custom(model, rules))
        .with_if(Variant::listed(rules).is_none(), house_rules)
        .with(heading(words::UNFINISHED))
        .with(paged(model, words::NO_UNFINISHED, &mut rows))
}
