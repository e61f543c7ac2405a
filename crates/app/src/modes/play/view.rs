//! The game's message, its running figures and its table.

use fairdeal_engine::{Build, Layout};
use fairdeal_learn::teacher;
use fairdeal_player::{Address, Variant, safe_moves};
use fairdeal_words::{Phrase, say};

use super::offers::{self, review, way_back};
use super::state::{Note, Play, Request};
use super::{casino, invitation, win, yardstick};
use crate::intent::{Choice, Open, Panel, PlayIntent, Switch};
use crate::messages::{Failure, figures, titles};
use crate::modes::mode::{ModeView, Tools};
use crate::scene::widget::*;
use crate::scene::{LongPress, Outlook, Status, TableScene};
use crate::services::Services;
use crate::table::{Adviser, Message, cards, meter, mover, strips};

pub fn view(play: &Play, services: &Services) -> ModeView {
    let (attempt, history) = (&play.attempt, play.history());
    let finish = primary(say!(auto_complete), PlayIntent::AutoComplete);
    let message = message(play, services).offering_if(play.finish(services).is_some(), finish);
    let mut controls = Vec::new();
    if services.settings().show_stock {
        let (position, seen) = (history.position(), history.seen_so_far());
        controls.extend(strips::seen_stock(position, seen, &message.marks()));
    }
    ModeView {
        style: "playing",
        subtitle: match attempt.casino_deal() {
            // Its number is in the address, and would take a second line on a phone.
            Some(_) => say!(casino_game),
            None => titles::deal(attempt.origin, attempt.rules()),
        },
        table: table(play, &message, services),
        meter: running_figures(play, services),
        message,
        mover: Some(mover::unfolded(&play.hand, history.position(), services)),
        controls,
        result: match attempt.casino_deal() {
            Some(number) => casino::card(attempt, number, services),
            None => win::card(attempt, services),
        },
        tools: Tools {
            can_hint: !attempt.is_over(),
            has_coach: true,
            ..Tools::along(history)
        },
    }
}

pub fn table(play: &Play, message: &Message, services: &Services) -> TableScene {
    let (attempt, history) = (&play.attempt, play.history());
    let hand = Some(&play.hand).filter(|_| !attempt.is_over());
    TableScene {
        status: play.status(services),
        is_fresh: history.is_empty() && attempt.origin.is_some(),
        long_press: long_press(play),
        ..cards::table(history, hand, message, play.adviser(services).outlook())
    }
}

/// With a card in hand, a slow tap on its place still moves it.
fn long_press(play: &Play) -> LongPress {
    if play.attempt.is_over() || play.hand.selected().is_some() {
        LongPress::Tap
    } else if safe_moves(play.history().position()).is_empty() {
        LongPress::Refused
    } else {
        LongPress::SendsUp
    }
}

pub fn message(play: &Play, services: &Services) -> Message {
    let is_idle = play.request.is_none()
        && play.hand.refusal().is_none()
        && matches!(play.note, None | Some(Note::Rules));
    if is_idle && let Some(variant) = invitation::offered(&play.attempt, services) {
        return invitation::message(variant, &play.attempt, services);
    }
    let mut message = match play.request {
        Some(Request::Hint(depth)) => offers::with_hint(play, depth, services),
        Some(Request::WayBack | Request::Solution { .. }) => play.adviser(services).thinking(),
        None => match play.attempt.casino_deal() {
            Some(number) => casino::message(play, number, services),
            None => unasked(play, services),
        },
    };
    let note = play.note.map(|note| note_phrase(note, play));
    if let Some(text) = play.hand.refusal().or(note) {
        // A hint's move stays lit while the player is told why another will not do.
        message.text = text;
        message.offers.clear();
        if matches!(play.note, Some(Note::NeverWinnable | Note::CannotTellWhere)) {
            message.offers.push(review());
        }
    }
    message
}

fn unasked(play: &Play, services: &Services) -> Message {
    let settings = services.settings();
    let is_lost_in_play = play.history().cursor() > 0 && play.adviser(services).is_lost();
    let yardstick = || yardstick::for_loss(&play.attempt, services);
    match play.status(services) {
        Status::Won => Message::default(),
        Status::Stuck if play.history().cursor() == 0 => Message::new(say!(stuck_at_the_deal)),
        Status::Stuck => Message::new(stuck(yardstick()))
            .offering(way_back())
            .offering(review()),
        Status::Playing if play.finish(services).is_some() => Message::default(),
        Status::Playing if settings.outlook && is_lost_in_play => {
            Message::new(yardstick()).offering(review())
        }
        Status::Playing if !settings.tip_dismissed => welcome(play, services),
        Status::Playing if settings.outlook && services.coach.worker.is_down() => {
            Message::new(say!(solver_is_down))
        }
        Status::Playing => Message::default(),
    }
}

/// A phone has room for two lines, so a yardstick takes the place of the explanation.
fn stuck(yardstick: Phrase) -> Phrase {
    if yardstick.is_empty() {
        return say!(stuck);
    }
    Phrase::sentences([say!(stuck_briefly), yardstick])
}

fn welcome(play: &Play, services: &Services) -> Message {
    let rules = play.attempt.rules();
    let alternates = rules.build() == Build::Alternate;
    let goal = match rules.layout() {
        Layout::Canister => say!(welcome_canister, alternates),
        Layout::Canfield => say!(welcome_canfield, alternates),
    };
    let lesson = Open::Address(Address::Lesson {
        game: teacher(rules.game()),
        number: 1,
    });
    let one_tap = button(say!(use_one_tap), Choice::Switch(Switch::OneTap, true));
    let dismissal = Choice::Switch(Switch::WelcomeDismissed, true);
    Message::new(goal)
        .offering_if(!services.settings().one_tap, one_tap)
        .offering(button(say!(first_lesson), lesson))
        .offering(button(say!(got_it), dismissal))
}

fn note_phrase(note: Note, play: &Play) -> Phrase {
    match note {
        Note::Rules => fairdeal_words::rules::summary(play.attempt.rules()),
        Note::StillWinnable => say!(still_winnable),
        Note::WentBack { before, is_exact } => say!(went_back, before, is_exact),
        Note::NeverWinnable => say!(never_winnable),
        Note::CannotTellWhere => say!(cannot_tell_where),
        Note::NoSolution => say!(no_solution),
        Note::CannotTellSolution => say!(cannot_tell_solution),
        Note::NoMoreCards { is_proven } => say!(casino_no_more_cards, is_proven),
        Note::NoSolver => Failure::NoSolver.phrase(),
    }
}

fn running_figures(play: &Play, services: &Services) -> Vec<Widget> {
    let (attempt, settings) = (&play.attempt, services.settings());
    let position = play.history().position();
    let mut shown = vec![meter::moves(play.history())];
    if settings.timer {
        shown.push(Widget::new(Kind::Timer, figures::time(attempt.seconds())));
        let pause = round(say!(pause_the_clock), Icon::Pause, Panel::Pause);
        let is_under_way = attempt.is_played() && !attempt.is_over();
        shown.push(pause.style("round pause").enabled(is_under_way));
    }
    shown.extend(meter::base(position));
    if let Some(number) = attempt.casino_deal() {
        shown.push(casino::score(number, services));
        return shown;
    }
    if settings.casino_score && position.rules().layout() == Layout::Canfield {
        let totals = services.saves.library.figures();
        let score = figures::winnings(position.cards_up());
        let bankroll = figures::money(totals.bankroll(Variant::of(attempt.rules())));
        shown.push(text(say!(score_and_bankroll, score, bankroll)));
    }
    if settings.outlook {
        shown.push(outlook(play.adviser(services)));
    }
    shown
}

fn outlook(adviser: Adviser) -> Widget {
    let status = |label| Widget::new(Kind::Status, label).key("outlook");
    if adviser.is_blind {
        let label = match adviser.chance() {
            Some(percent) => figures::chance(percent),
            None if adviser.is_thinking() => say!(thinking),
            None => meter::outlook_label(Outlook::Unknown),
        };
        return status(label).style("outlook");
    }
    let outlook = adviser.outlook();
    let label = if adviser.was_never_winnable() {
        say!(outlook_never_winnable)
    } else {
        meter::outlook_label(outlook)
    };
    let shown = status(label).style(meter::outlook_style(outlook));
    if adviser.peeks() {
        return shown.detail(say!(sees_hidden_cards));
    }
    shown
}
