//! The scene of the cards and piles, with whatever is lit up among them.

use fairdeal_engine::{Card, Layout, Move, Pile, Position, Rank, Rules, Suit};
use fairdeal_player::History;
use fairdeal_words::{Phrase, names, say};

use super::hand::Hand;
use super::message::Message;
use crate::messages::moves::pile_label;
use crate::scene::{CardScene, LongPress, Outlook, PileScene, Status, TableScene};

/// Every pile, in reading order.
pub fn piles(rules: Rules) -> Vec<Pile> {
    let mut piles = Suit::ALL.map(Pile::Foundation).to_vec();
    piles.extend((0..rules.column_count() as u8).map(Pile::Column));
    if rules.layout() == Layout::Canfield {
        piles.extend([Pile::Reserve, Pile::Stock, Pile::Waste]);
    }
    piles
}

fn plain_card(card: Card) -> CardScene {
    CardScene {
        card,
        can_lift: false,
        is_selected: false,
        is_hinted: false,
        is_marked: false,
        worth: None,
        description: Phrase::default(),
    }
}

/// What is printed over a pile.
fn caption(pile: Pile, count: usize) -> Phrase {
    match pile {
        Pile::Column(_) => Phrase::verbatim(pile.to_string()),
        Pile::Foundation(_) => Phrase::default(),
        Pile::Reserve | Pile::Stock | Pile::Waste => {
            say!(pile_caption, pile = names::pile(pile), count)
        }
    }
}

fn empty_place(pile: Pile) -> Phrase {
    match pile {
        Pile::Column(index) => say!(empty_column, column = index + 1),
        Pile::Foundation(suit) => say!(empty_foundation, suit),
        Pile::Reserve => say!(empty_reserve),
        Pile::Stock => say!(empty_stock),
        Pile::Waste => say!(empty_waste),
    }
}

/// A pile with nothing lit up. `cards` are all of its cards, with `None` for one not seen.
pub fn plain_pile(
    pile: Pile,
    cards: &[Option<Card>],
    base: Rank,
    is_open_reserve: bool,
) -> PileScene {
    let most_shown = match pile {
        Pile::Stock => 0,
        Pile::Reserve if is_open_reserve => cards.len(),
        Pile::Reserve => 1,
        // Those on show, and as many again that have just been covered.
        Pile::Waste => 6,
        Pile::Column(_) | Pile::Foundation(_) => cards.len(),
    };
    let from_the_top = cards.iter().rev().take(most_shown).map_while(|&card| card);
    let mut shown: Vec<CardScene> = from_the_top.map(plain_card).collect();
    shown.reverse();
    let place_name = if cards.is_empty() {
        empty_place(pile)
    } else if shown.is_empty() {
        names::pile(pile)
    } else {
        Phrase::default()
    };
    PileScene {
        pile,
        face_down: cards.len() - shown.len(),
        is_open_reserve,
        cards: shown,
        name: pile_label(pile, cards.len(), base),
        caption: caption(pile, cards.len()),
        place_name,
        badge: Phrase::default(),
        can_turn_over: false,
        is_target: false,
        is_hinted: false,
        worth: None,
    }
}

/// The pile to point at for `mv`.
pub fn landing(mv: Move) -> Pile {
    match mv {
        Move::Draw => Pile::Stock,
        _ => mv.destination(),
    }
}

fn label_stock(stock: &mut PileScene, position: &Position) {
    let redeals_left = position.redeals_left();
    if let Some(count) = redeals_left {
        stock.badge = say!(redeals_left, count);
        stock.name = Phrase::list([stock.name.clone(), stock.badge.clone()]);
    }
    if !position.stock().is_empty() {
        stock.place_name = say!(draw_from_stock);
    } else if !position.waste().is_empty() && redeals_left != Some(0) {
        stock.can_turn_over = true;
        stock.place_name = say!(turn_waste_over);
    }
}

/// Bare piles, for a mode to fill in.
pub fn plain_table(rules: Rules, base: Rank, piles: Vec<PileScene>) -> TableScene {
    TableScene {
        name: say!(table),
        layout: rules.layout(),
        base,
        piles,
        status: Status::Playing,
        outlook: Outlook::Unknown,
        arrow: None,
        hint: None,
        deal: 0,
        is_fresh: false,
        long_press: LongPress::Tap,
    }
}

/// The position at the cursor. With no `hand`, its cards cannot be picked up.
pub fn table(
    history: &History,
    hand: Option<&Hand>,
    message: &Message,
    outlook: Outlook,
) -> TableScene {
    let (position, knowledge) = (history.position(), history.knowledge());
    let marks = message.marks();
    let selected = hand.and_then(Hand::selected);
    let featured_card = message.featured.and_then(Move::card);

    let mut scenes = Vec::new();
    for pile in piles(position.rules()) {
        let if_seen = |card| knowledge.has_seen(card).then_some(card);
        let cards: Vec<Option<Card>> = position.cards(pile).into_iter().map(if_seen).collect();
        let is_open_reserve = pile == Pile::Reserve && position.rules().open_reserve();
        let mut scene = plain_pile(pile, &cards, position.base(), is_open_reserve);
        // A card carries those that lie on it.
        let mut is_selected = false;
        let mut is_hinted = false;
        for shown in &mut scene.cards {
            is_selected |= selected == Some(shown.card);
            is_hinted |= featured_card == Some(shown.card);
            shown.is_selected = is_selected;
            shown.is_hinted = is_hinted;
            shown.can_lift = hand.is_some() && position.can_lift(shown.card).is_ok();
            shown.is_marked = marks.contains(&shown.card);
        }
        scene.is_target = hand.is_some_and(|hand| hand.can_drop_on(pile, position));
        scene.is_hinted = message.featured.map(landing) == Some(pile);
        if pile == Pile::Stock {
            label_stock(&mut scene, position);
        }
        scenes.push(scene);
    }
    TableScene {
        status: if position.is_won() {
            Status::Won
        } else {
            Status::Playing
        },
        outlook,
        arrow: message.featured,
        hint: message.featured.filter(|_| message.is_hint),
        deal: history.fingerprint_at(0),
        ..plain_table(position.rules(), position.base(), scenes)
    }
}
