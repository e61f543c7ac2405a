//! The buttons that go with a hint.

use fairdeal_coach::cues::Technique;
use fairdeal_coach::words::hints;
use fairdeal_engine::{Card, Game, Layout, Pile, Position};
use fairdeal_learn::{Theme, teacher};
use fairdeal_player::Address;
use fairdeal_words::say;

use super::state::Play;
use crate::intent::{Choice, Open, PlayIntent, Switch};
use crate::scene::widget::*;
use crate::services::Services;
use crate::table::{Depth, Message};

/// So many buttons fit in a row on a phone.
const MOST_OFFERS: usize = 2;
/// So many cards of the waste lie fanned out.
const FANNED: usize = 3;

pub fn way_back() -> Widget {
    button(say!(way_back), PlayIntent::WayBack)
}

pub fn review() -> Widget {
    button(say!(review), PlayIntent::Review)
}

pub fn with_hint(play: &Play, depth: Depth, services: &Services) -> Message {
    let (adviser, history) = (play.adviser(services), play.history());
    let mut message = adviser.hint(depth);
    if adviser.is_thinking() {
        return message;
    }
    let Some(prompt) = adviser.prompt().filter(|_| !adviser.is_lost()) else {
        if play.attempt.is_casino() {
            let cash_out = button(say!(cash_out), PlayIntent::CashOut);
            return message.offering_if(history.cursor() > 0, cash_out);
        }
        let has_ended = history.cursor() > 0 && (adviser.is_lost() || message.featured.is_none());
        let may_go_back = !adviser.is_blind && !adviser.was_never_winnable();
        return message
            .offering_if(has_ended && may_go_back, way_back())
            .offering_if(has_ended, review());
    };

    let position = history.position();
    if depth == Depth::Move && prompt.cue.fetches() && prompt.draws > 1 {
        message = message.offering(primary(say!(draw_to_it), PlayIntent::DrawToIt));
    }
    let names_covered_card = message
        .marks()
        .iter()
        .any(|&card| is_covered(position, card));
    if names_covered_card && !services.settings().show_stock {
        let choice = Choice::Switch(Switch::ShowStock, true);
        message = message.offering(button(say!(offer_the_stock), choice));
    }
    if let Some(technique) = prompt.cue.technique().filter(|_| depth == Depth::Move) {
        let game = teacher(position.rules().game());
        message.offers.extend(lesson(game, technique));
    }
    let for_auto_complete = usize::from(play.finish(services).is_some());
    message.offers.truncate(MOST_OFFERS - for_auto_complete);
    // The button that is pressed most keeps its place, at the end of the row.
    message.offers.reverse();
    message
}

/// Whether only the stock's strip can show `card`.
fn is_covered(position: &Position, card: Card) -> bool {
    let is_in_talon = matches!(position.locate(card).0, Pile::Stock | Pile::Waste);
    let mut fanned = position.waste().iter().rev().take(FANNED);
    is_in_talon && !fanned.any(|&shown| shown == card)
}

fn lesson(game: Game, technique: Technique) -> Option<Widget> {
    let theme = match technique {
        Technique::CountParents => Theme::Parents,
        Technique::LookBeforeCovering => Theme::Bury,
        Technique::MakeSpace => Theme::Space,
        Technique::ChangeParents if game.layout() == Layout::Canister => Theme::Swap,
        Technique::ChangeParents | Technique::MoveColumn => Theme::TopCard,
        Technique::HoldBack => Theme::HoldBack,
        Technique::Park | Technique::TakeBack => Theme::TakeBack,
        Technique::Regroup => Theme::Threes,
        Technique::LeaveInWaste => Theme::Leave,
    };
    let number = theme.lesson(game)?;
    let lesson = Open::Address(Address::Lesson { game, number });
    Some(button(hints::lesson(technique), lesson))
}
