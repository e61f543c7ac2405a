//! The buttons and menus that move cards without pointing at them.

use fairdeal_engine::{Card, Layout, Pile, Position, Rules, Suit};
use fairdeal_words::{Phrase, names, say};

use super::hand::Hand;
use crate::intent::{Gesture, Source};
use crate::scene::widget::*;
use crate::services::Services;

fn columns(rules: Rules) -> impl Iterator<Item = Pile> {
    (0..rules.column_count() as u8).map(Pile::Column)
}

/// A button for each pile that takes cards.
pub fn pile_buttons(rules: Rules, is_target: impl Fn(Pile) -> bool) -> Widget {
    let mut pad = group("pad").named(say!(piles));
    for pile in columns(rules).chain(Suit::ALL.map(Pile::Foundation)) {
        let key = match pile {
            Pile::Foundation(suit) => Widget::bare(Kind::Button).icon(Icon::Suit(suit)),
            _ => Widget::new(Kind::Button, Phrase::verbatim(pile.to_string())),
        };
        pad.add(
            key.sends(Gesture::TapPile(pile))
                .repeating()
                .named(names::pile(pile))
                .style(if is_target(pile) { "target" } else { "" }),
        );
    }
    pad
}

/// Every card that can be picked up, whether or not it has somewhere to go.
fn liftable(position: &Position) -> Vec<Card> {
    let mut cards: Vec<Card> = Vec::new();
    for column in position.columns() {
        cards.extend(column.iter().rev());
    }
    let others = [Pile::Reserve, Pile::Waste].into_iter();
    for pile in others.chain(Suit::ALL.map(Pile::Foundation)) {
        cards.extend(position.top(pile));
    }
    cards.retain(|&card| position.can_lift(card).is_ok());
    cards
}

fn from_menu(hand: &Hand, position: &Position) -> Widget {
    let choice = |label, value: &str, source| {
        let is_chosen = hand.source() == source;
        option(label, value, is_chosen, Gesture::ChooseSource(source))
    };
    let mut menu = Widget::new(Kind::Menu, say!(from_menu));
    menu.add(choice(say!(choose_a_card), "none", Source::Nothing));
    for card in liftable(position) {
        // The suit comes before anything that a narrow menu might cut off.
        let label = Phrase::list([names::card(card), names::pile(position.locate(card).0)]);
        menu.add(choice(label, &card.to_string(), Source::Card(card)));
    }
    if position.rules().layout() == Layout::Canfield {
        menu.add(choice(say!(stock_draw), "draw", Source::Stock));
    }
    menu
}

fn to_menu(hand: &Hand, rules: Rules) -> Widget {
    let choice = |label, value: &str, column| {
        let is_chosen = hand.target() == column;
        option(label, value, is_chosen, Gesture::ChooseTarget(column))
    };
    let mut menu = Widget::new(Kind::Menu, say!(to_menu));
    menu.add(choice(say!(any_foundation), "F", None));
    for (pile, index) in columns(rules).zip(0..) {
        menu.add(choice(names::pile(pile), &pile.to_string(), Some(index)));
    }
    menu
}

/// The buttons and menus, or nothing while they are folded away.
pub fn unfolded(hand: &Hand, position: &Position, services: &Services) -> Vec<Widget> {
    if !services.settings().move_controls {
        return Vec::new();
    }
    let menus = group("menus")
        .with(from_menu(hand, position))
        .with(to_menu(hand, position.rules()))
        .with(button(say!(make_move), Gesture::MoveByMenu).repeating());
    let is_target = |pile| hand.can_drop_on(pile, position);
    vec![pile_buttons(position.rules(), is_target), menus]
}
