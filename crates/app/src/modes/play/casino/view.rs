//! The message and the score while a casino game is played.

use fairdeal_engine::DealNumber;
use fairdeal_words::say;

use crate::intent::{Choice, PlayIntent, Switch};
use crate::messages::figures;
use crate::modes::play::state::Play;
use crate::scene::widget::*;
use crate::services::Services;
use crate::table::Message;

/// What is said when nothing has been asked.
pub fn message(play: &Play, number: DealNumber, services: &Services) -> Message {
    if play.attempt.is_over() {
        return Message::default();
    }
    if play.history().cursor() == 0 {
        if services.saves.library.casino().result(number).is_closed {
            return Message::new(say!(casino_second_try));
        }
        return Message::new(say!(casino_terms));
    }
    let mut message = Message::default();
    if !services.settings().tip_dismissed {
        let dismissal = Choice::Switch(Switch::WelcomeDismissed, true);
        message = Message::new(say!(welcome_canfield, alternates = true))
            .offering(button(say!(got_it), dismissal));
    }
    message.offering(button(say!(cash_out), PlayIntent::CashOut))
}

/// The score that the bankroll has for this deal, which help leaves where it stood.
pub fn score(number: DealNumber, services: &Services) -> Widget {
    let book = services.saves.library.casino();
    let result = book.result(number);
    let bankroll = figures::money(book.totals().bankroll);
    if result.is_removed {
        return text(say!(casino_no_score, bankroll));
    }
    let (score, is_final) = (figures::winnings(result.cards_up), result.is_closed);
    text(say!(casino_score_and_bankroll, score, is_final, bankroll))
}
