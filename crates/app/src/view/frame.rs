//! The game's name, the ways to the dialogs, and the running figures.

use fairdeal_engine::{Game, Layout};
use fairdeal_player::{Address, Variant, casino_score};

use crate::intent::{Intent, Panel};
use crate::model::{Model, has_lessons};
use crate::scene::widget::*;
use crate::state::{Mode, Outlook};
use crate::words;

fn subtitle(model: &Model) -> String {
    match &model.mode {
        Mode::Playing => words::deal_title(model.attempt.origin, model.attempt.rules()),
        Mode::Watching(_) => words::WATCHING.into(),
        Mode::Analysing(_) => words::ANALYSIS.into(),
        Mode::Learning(_) => words::LEARN.into(),
    }
}

pub fn header(model: &Model) -> Vec<Widget> {
    let game = model.game();
    let picker = button(game.name(), Intent::Show(Panel::Games))
        .named(&words::choose_a_game(game))
        .key("picker");
    let title = group("title")
        .with(Widget::new(Kind::Heading(1), "").with(picker))
        .with(text(&subtitle(model)));
    vec![text(words::BRAND).style("brand"), title]
}

/// On a first visit to the root, both main games, side by side.
pub fn main_games(model: &Model) -> Option<Widget> {
    let mut games = group("main-games").named(words::MAIN_GAMES);
    for &game in Game::ALL.iter().filter(|&&game| has_lessons(game)) {
        let choice = button(game.name(), Intent::Open(Address::Game(game)));
        let style = if game == model.game() { "current" } else { "" };
        games.add(choice.detail(words::blurb(game)).style(style));
    }
    let is_wanted = model.opener.is_first_visit && !model.settings.tip_dismissed;
    (is_wanted && model.is_playing()).then_some(games)
}

pub fn rules_link(model: &Model, game: Game) -> Widget {
    link(words::RULES, &format!("{}{game}/#rules", model.site.root))
}

pub fn navigation(model: &Model) -> Widget {
    let opener = |label, icon, panel| button(label, Intent::Show(panel)).icon(icon);
    (group("").named(words::SITE_MENU))
        .with(rules_link(model, model.game()).icon(Icon::Rules))
        .with(opener(words::DAILY, Icon::Daily, Panel::Daily))
        .with(opener(words::LEARN, Icon::Learn, Panel::Learn))
        .with(opener(words::STATISTICS, Icon::Statistics, Panel::Statistics).style("wide-only"))
        .with(opener(words::SETTINGS, Icon::Settings, Panel::Settings))
        .with(opener(words::MORE, Icon::More, Panel::More))
}

/// This deal's casino score, and the bankroll.
fn score(model: &Model) -> String {
    let score = casino_score(model.attempt.history().position().cards_up());
    let bankroll = model
        .library
        .figures()
        .bankroll(Variant::of(model.attempt.rules()));
    words::score(score, bankroll as i32)
}

pub fn outlook_style(outlook: Outlook) -> &'static str {
    match outlook {
        Outlook::Winnable => "outlook winnable",
        Outlook::Unwinnable => "outlook unwinnable",
        Outlook::Thinking | Outlook::Unknown => "outlook",
    }
}

fn outlook(model: &Model) -> Widget {
    let chance = model.guidance().and_then(|plan| plan.guide.chance);
    let status = |text: &str| Widget::new(Kind::Status, text).key("outlook");
    match chance {
        Some(chance) if model.is_blind() => status(&words::chance(chance)).style("outlook"),
        None if model.is_blind() && model.coach.link.is_busy() => {
            status(words::THINKING).style("outlook")
        }
        _ => {
            let peeks = model.has_unseen() && !model.is_blind();
            status(words::outlook(model.outlook()))
                .detail(if peeks { words::SEES_HIDDEN_CARDS } else { "" })
                .style(outlook_style(model.outlook()))
        }
    }
}

pub fn meter(model: &Model) -> Widget {
    let (position, settings) = (model.history().position(), &model.settings);
    let is_canfield = position.rules().layout() == Layout::Canfield;
    let mut meter = group("meter");
    if let Mode::Learning(exercise) = &model.mode {
        let title = crate::state::worded(&fairdeal_learn::words::title(&exercise.task)).0;
        meter.add(text(&title).style("task"));
    } else if !model.is_placing() {
        meter.add(text(&words::moves(model.history().cursor())));
    }
    if let Mode::Watching(show) = &model.mode
        && let Some(&chance) = (show.review()).and_then(|r| r.chances.get(show.history.cursor()))
    {
        meter.add(text(&words::chance(chance)).style("task"));
    } else if model.is_playing() && settings.timer {
        meter.add(Widget::new(
            Kind::Timer,
            &words::clock(model.attempt.seconds()),
        ));
    }
    if is_canfield && !model.is_placing() {
        meter.add(text(&words::base(position.base())));
    }
    if model.is_playing() && settings.casino_score && is_canfield {
        meter.add(text(&score(model)));
    }
    if model.is_playing() && settings.outlook {
        meter.add(outlook(model));
    }
    meter.with_if(
        !model.library.is_saving(),
        text(words::NOT_SAVED).style("warning"),
    )
}
