//! The table as far as it has been entered, and the keypad that adds to it.

use fairdeal_engine::{Card, Layout, Pile, Rank, Suit};
use fairdeal_player::Variant;
use fairdeal_words::{Phrase, errors, names, say};

use super::board::Board;
use super::placement::{FOUNDATIONS, Misplacement, Placement, Slot};
use super::state::{Analyse, Note};
use crate::intent::{AnalyseIntent, Open, Panel};
use crate::modes::mode::{ModeView, Tools};
use crate::scene::TableScene;
use crate::scene::widget::*;
use crate::services::Services;
use crate::table::{Message, cards, menus, mover, strips};

pub fn view(analyse: &Analyse, placement: &Placement, services: &Services) -> ModeView {
    let library = &services.saves.library;
    let message = match &analyse.note {
        Some(note) => Message::new(note_phrase(note)),
        None => Message::new(prompt(placement, analyse.selected)),
    };
    let mut unfolded = Vec::new();
    if services.settings().move_controls {
        let is_target = |pile| is_target(placement, pile);
        unfolded.push(mover::pile_buttons(placement.rules, is_target));
    }
    let accepts = |card| match analyse.selected {
        Some(_) => !placement.is_up(card),
        None if placement.target() == FOUNDATIONS => placement.slot_of(card).is_none(),
        None => !placement.is_used(card),
    };
    let controls = group("controls")
        .with_all(face_down_cards(placement, analyse.selected))
        .with(keypad(accepts))
        .with(edits(placement, analyse.selected))
        .with(ways_on(placement));
    ModeView {
        style: "analysing",
        subtitle: say!(analysis_board),
        table: table(placement, analyse.selected),
        meter: Vec::new(),
        message,
        mover: Some(unfolded),
        controls: vec![controls],
        result: None,
        tools: Tools {
            can_undo: Board::has_earlier_step(library),
            can_redo: Board::has_later_step(library),
            ..Tools::default()
        },
    }
}

fn is_target(placement: &Placement, pile: Pile) -> bool {
    match pile {
        Pile::Foundation(_) => placement.target() == FOUNDATIONS,
        _ => placement.target() == pile,
    }
}

fn card_in(placement: &Placement, slot: Slot) -> Option<Card> {
    *placement.cards(slot.pile).get(slot.index)?
}

fn table(placement: &Placement, selected: Option<Slot>) -> TableScene {
    let selected = selected.and_then(|slot| card_in(placement, slot));
    let mut scenes = Vec::new();
    for pile in cards::piles(placement.rules) {
        // The keypad leaves no room to spread a reserve out, so its cards are shown below.
        let mut scene = cards::plain_pile(pile, &placement.cards(pile), placement.base, false);
        scene.is_target = is_target(placement, pile);
        for shown in &mut scene.cards {
            shown.is_selected = selected == Some(shown.card);
        }
        scenes.push(scene);
    }
    cards::plain_table(placement.rules, placement.base, scenes)
}

/// What to do next.
fn prompt(placement: &Placement, selected: Option<Slot>) -> Phrase {
    if let Some(slot) = selected {
        return match card_in(placement, slot) {
            Some(card) => say!(replace_card, card),
            None => say!(replace_unseen_card),
        };
    }
    let count = placement.missing();
    if count == 0 {
        return say!(all_placed);
    }
    let how = match placement.target() {
        Pile::Foundation(_) if placement.rules.layout() == Layout::Canister => say!(place_tops),
        Pile::Foundation(_) if placement.has_cards_in_target() => say!(place_more_tops),
        Pile::Foundation(_) => say!(place_base),
        Pile::Stock => say!(place_stock),
        pile => say!(place_pile, pile = names::pile(pile)),
    };
    Phrase::sentences([how, say!(cards_to_go, count)])
}

pub fn note_phrase(note: &Note) -> Phrase {
    match note {
        Note::Refused(fault) => misplacement(fault),
        Note::Replaced => say!(board_replaced),
        Note::Cleared => say!(board_cleared),
        Note::NameFirst => say!(refuse_name_first),
    }
}

fn misplacement(fault: &Misplacement) -> Phrase {
    match *fault {
        Misplacement::AlsoUp { top, card, pile } => {
            say!(misplaced_also_up, top, card, pile = names::pile(pile))
        }
        Misplacement::TooManyCards => say!(misplaced_too_many),
        Misplacement::NotARun { card, parent } => say!(misplaced_not_a_run, card, parent),
        Misplacement::Space(pile) => say!(misplaced_space, pile = names::pile(pile)),
        Misplacement::UnseenTop(pile) => say!(misplaced_unseen_top, pile = pile.to_string()),
        Misplacement::UnseenFaceUp => say!(misplaced_unseen_face_up),
        Misplacement::UnseenInOpenReserve => say!(read_unseen_in_open_reserve),
        Misplacement::Impossible(ref cause) => errors::impossible(cause),
    }
}

/// A key for each card. Only those that it `accepts` can be pressed.
pub fn keypad(accepts: impl Fn(Card) -> bool) -> Widget {
    let mut keypad = group("keypad").named(say!(unused_cards));
    for suit in Suit::ALL {
        for step in 0..13 {
            let card = Card::new(Rank::ACE.up(step), suit);
            let key = strips::chip(Kind::Button, card).sends(AnalyseIntent::Card(card));
            keypad.add(key.enabled(accepts(card)));
        }
    }
    keypad
}

/// The cards of a pile that the table shows face down, so that any of them can be picked out.
fn face_down_cards(placement: &Placement, selected: Option<Slot>) -> Option<Widget> {
    let pile = placement.target();
    if placement.rules.layout() == Layout::Canister {
        return None;
    }
    // It keeps its room while empty, so that the table stays still.
    let mut row = group("placed");
    if matches!(pile, Pile::Reserve | Pile::Stock | Pile::Waste) {
        row = row.named(say!(placed_cards, pile = names::pile(pile)));
        for (index, card) in placement.cards(pile).into_iter().enumerate() {
            let mut chip = match card {
                Some(card) => strips::chip(Kind::Button, card).named(say!(change_card, card)),
                None => {
                    strips::unseen_chip(Kind::Button).named(say!(change_unseen, place = index + 1))
                }
            };
            if selected == Some(Slot { pile, index }) {
                chip = chip.style("chip selected");
            }
            row.add(chip.sends(AnalyseIntent::Select { pile, index }));
        }
    }
    Some(row)
}

fn edits(placement: &Placement, selected: Option<Slot>) -> Widget {
    let mut row = group("row");
    if placement.rules.layout() == Layout::Canfield {
        let target = placement.target();
        let is_past_base = target == FOUNDATIONS && placement.has_cards_in_target();
        let takes_unseen = placement.hides_cards(if is_past_base { Pile::Reserve } else { target });
        let has_room = placement.missing() > 0;
        row.add(
            button(say!(unseen_mark), AnalyseIntent::Unseen)
                .named(say!(unseen_card))
                .repeating()
                .enabled(takes_unseen && (has_room || selected.is_some())),
        );
        row.add(
            button(say!(fill_unseen), AnalyseIntent::FillUnseen)
                .named(say!(fill_unseen_name))
                .enabled(takes_unseen && has_room && target != Pile::Waste),
        );
    }
    let remove = button(say!(remove), AnalyseIntent::Remove).repeating();
    row.with(button(say!(next_pile), AnalyseIntent::NextPile).repeating())
        .with(remove.enabled(placement.has_cards_in_target()))
        .with(button(say!(clear), AnalyseIntent::Clear).enabled(!placement.is_bare()))
        .with(round(say!(close), Icon::Close, Open::MyGame))
}

fn ways_on(placement: &Placement) -> Widget {
    let games = menus::variants(Variant::all(), Variant::of(placement.rules), |variant| {
        AnalyseIntent::ChooseRules(variant.rules()).into()
    });
    let finish = primary(say!(analyse), AnalyseIntent::FinishPlacing);
    group("row")
        .with(games)
        .with(button(say!(paste), Panel::Paste))
        .with(finish.enabled(placement.missing() == 0))
}
