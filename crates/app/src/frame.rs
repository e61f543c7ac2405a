//! What surrounds every mode: the header, the message area, the notices, the toolbar and the menu.

use fairdeal_engine::{Game, Rules};
use fairdeal_learn::has_lessons;
use fairdeal_player::{Address, DailyState, Trouble};
use fairdeal_questions::Question;
use fairdeal_words::{Phrase, names, say};

use crate::daily;
use crate::intent::{Choice, Intent, NoticeIntent, Open, Panel, Switch, TableIntent};
use crate::messages::{Failure, titles};
use crate::modes::Tools;
use crate::scene::widget::*;
use crate::services::{Notice, Services};
use crate::table::Message;

pub fn header(game: Game, subtitle: Phrase) -> Vec<Widget> {
    let picker = button(names::game(game), Panel::Games)
        .named(say!(choose_a_game, game))
        .key("picker");
    let title = group("title")
        .with(Widget::bare(Kind::Heading { level: 1 }).with(picker))
        .with(text(subtitle));
    vec![text(say!(site_name)).style("brand"), title]
}

/// What a first visit offers: the browser's language and, on the front page, both main games.
pub fn greeting(on_table: Game, is_front_page: bool, services: &Services) -> Widget {
    let mut greeting = group("greeting");
    if let Some(language) = services.words.on_offer(&services.site, services.settings()) {
        let invitation = Phrase::verbatim(language.invitation());
        let offer = button(invitation, Intent::Speak(language));
        greeting.add(offer.in_language(language).style("invitation"));
    }
    greeting.with_if(is_front_page, main_games(on_table))
}

fn main_games(on_table: Game) -> Widget {
    let mut games = group("main-games").named(say!(main_games));
    for &game in Game::ALL.iter().filter(|&&game| has_lessons(game)) {
        let choice = button(names::game(game), Open::Address(Address::Game(game)));
        let style = if game == on_table { "current" } else { "" };
        games.add(choice.detail(titles::blurb(game)).style(style));
    }
    games
}

pub fn move_by_menu(unfolded: Vec<Widget>, services: &Services) -> Vec<Widget> {
    let is_open = services.settings().move_controls;
    let toggle = Widget::new(Kind::Disclosure { is_open }, say!(move_by_menu))
        .sends(Choice::Switch(Switch::MoveByMenu, !is_open))
        .style("by-menu");
    if is_open {
        return vec![toggle, group("mover").with_all(unfolded)];
    }
    vec![toggle]
}

pub fn meter(figures: Vec<Widget>, services: &Services) -> Widget {
    let meter = group("meter").with_all(figures);
    if services.saves.library.is_saving() {
        return meter;
    }
    meter.with(button(say!(not_being_saved), Panel::Room).style("warning"))
}

/// What is said in place of the mode's message while something is being opened.
pub fn waiting(question: Option<&Question>, services: &Services) -> Message {
    let text = match question {
        Some(Question::FindDeal(_)) => {
            say!(looking_for_a_deal, tried = services.coach.worker.progress())
        }
        _ => say!(loading),
    };
    Message::new(text).offering(button(say!(cancel), TableIntent::Cancel))
}

/// With `is_roomy`, it keeps the welcome's room while other messages come and go, so that the
/// cards keep still.
pub fn message_area(message: Message, notices: Widget, is_roomy: bool) -> Widget {
    let line = group(message.style())
        .key("message")
        .with(Widget::new(Kind::Status, message.text))
        .with(group("offers").with_all(message.offers));
    let style = if is_roomy {
        "messages roomy"
    } else {
        "messages"
    };
    group(style).key("messages").with(notices).with(line)
}

fn notice_phrase(notice: &Notice) -> Phrase {
    match notice {
        Notice::NotOpened(failure) => Phrase::sentences([say!(not_opened), failure.phrase()]),
        Notice::Trouble(Trouble::Damaged) => say!(damaged_save),
        Notice::Trouble(Trouble::Newer) => say!(newer_save),
        Notice::NotSaving => say!(not_saving),
        Notice::MayBeCleared => say!(may_be_cleared),
        Notice::UpdateWaiting => say!(update_waiting),
        Notice::DeckMissing => say!(deck_missing),
        Notice::LanguageMissing(_) => say!(language_missing),
    }
}

fn remedies(notice: &Notice, services: &Services) -> Vec<Widget> {
    let export = button(say!(export), NoticeIntent::Export);
    match notice {
        Notice::MayBeCleared => vec![export, button(say!(keep_data), NoticeIntent::KeepData)],
        Notice::NotSaving => vec![primary(say!(make_room), Panel::Room), export],
        Notice::UpdateWaiting => {
            let update = primary(say!(update_now), NoticeIntent::Update);
            vec![update.enabled(services.saves.library.is_saving())]
        }
        Notice::DeckMissing => vec![button(say!(try_again), NoticeIntent::FetchDeck)],
        Notice::LanguageMissing(language) => {
            vec![button(say!(try_again), Intent::Speak(*language))]
        }
        Notice::NotOpened(Failure::TooRare(rules)) => {
            vec![primary(say!(plain_shuffle), Open::Shuffle(*rules))]
        }
        Notice::NotOpened(failure) if failure.may_pass() => {
            vec![primary(say!(try_again), Open::Again)]
        }
        Notice::NotOpened(_) | Notice::Trouble(_) => Vec::new(),
    }
}

/// The place for notices. It is there even when empty, so that what comes into it is read out.
pub fn notices(standing: &[Notice], services: &Services) -> Widget {
    let place = Widget::bare(Kind::Alert);
    if standing.is_empty() {
        return place;
    }
    let offers = group("offers")
        .with_all(
            standing
                .iter()
                .flat_map(|notice| remedies(notice, services)),
        )
        .with(button(say!(dismiss), NoticeIntent::Dismiss));
    let said = Phrase::sentences(standing.iter().map(notice_phrase));
    place.with(group("message notice").with(text(said)).with(offers))
}

pub fn toolbar(tools: Tools) -> Widget {
    let tool = |label, icon, intent: TableIntent, is_enabled| {
        button(label, intent).icon(icon).enabled(is_enabled)
    };
    let coach = button(say!(coach), Panel::Coach).icon(Icon::Coach);
    group("toolbar")
        .with(tool(say!(undo), Icon::Undo, TableIntent::Undo, tools.can_undo).repeating())
        .with(tool(say!(redo), Icon::Redo, TableIntent::Redo, tools.can_redo).repeating())
        .with(tool(say!(hint), Icon::Hint, TableIntent::Hint, tools.can_hint).repeating())
        .with(coach.enabled(tools.has_coach))
        .with(tool(
            say!(reset),
            Icon::Reset,
            TableIntent::Reset,
            tools.can_reset,
        ))
        .with(button(say!(new_game), Open::NewGame).icon(Icon::New))
}

fn daily_button(on_table: Rules, services: &Services) -> Widget {
    let state = daily::state_today(daily::variant_for(on_table), services);
    let description = say!(daily_state, state = <&str>::from(state));
    let icon = match state {
        DailyState::New | DailyState::Started => Icon::Daily,
        DailyState::Won => Icon::DailyWon,
    };
    Widget::new(Kind::DailyButton { state, description }, say!(daily))
        .icon(icon)
        .sends(Panel::Daily)
}

pub fn navigation(on_table: Rules, services: &Services) -> Widget {
    let game = on_table.game();
    let (root, folder) = (&services.site.root, services.words.language().folder());
    let rules = link(say!(rules), format!("{root}{folder}{game}/#rules"));
    let opener = |label, icon, panel: Panel| button(label, panel).icon(icon);
    group("")
        .named(say!(site_menu))
        .with(rules.icon(Icon::Rules).sends(Intent::ShowRules))
        .with(daily_button(on_table, services))
        .with(opener(say!(learn), Icon::Learn, Panel::Learn))
        .with(opener(say!(statistics), Icon::Statistics, Panel::Statistics).style("wide-only"))
        .with(opener(say!(settings), Icon::Settings, Panel::Settings))
        .with(opener(say!(more), Icon::More, Panel::More))
}
