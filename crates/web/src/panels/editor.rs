//! Entering a position card by card.

use crate::view::*;
use fairdeal_draw::suit_icon;
use fairdeal_engine::{Card, Layout, Pile, Rank, Suit};
use fairdeal_player::{Draft, words};

use crate::screen::widgets::{aside, button, plain_button, status};

fn pile_name(pile: Pile) -> String {
    match pile {
        Pile::Foundation(_) => "Foundations".into(),
        _ => words::title(pile),
    }
}

/// Makes `element` a small picture of a card's index.
fn chip(element: El, card: Card) -> El {
    let name = card.rank().name();
    let rank = if name == "10" { name } else { &name[..1] };
    (element
        .class(&format!("chip {}", card.suit().name()))
        .named(&card.name()))
    .text(rank)
    .svg(&suit_icon(card.suit()))
}

fn pile_tab(draft: RwSignal<Draft>, pile: Pile) -> El {
    let label = if matches!(pile, Pile::Column(_)) {
        pile.to_string()
    } else {
        pile_name(pile)
    };
    button(&label, move || draft.write().target = pile)
        .named(&format!("Add to {}", pile_name(pile)))
        .live_attr("aria-pressed", move || {
            (draft.read().target == pile).to_string()
        })
}

fn target(draft: &Draft) -> Vec<El> {
    let how = match (draft.target, draft.rules().layout()) {
        (Pile::Foundation(_), Layout::Canfield) => "the base card first, then any top cards",
        (Pile::Foundation(_), _) => "the top card of each",
        (Pile::Stock, _) => "ending with the next card to turn",
        _ => "ending with its exposed card",
    };
    let cards = draft.cards(draft.target).iter();
    vec![
        aside(&format!("{}, {how}:", pile_name(draft.target))),
        div("chips").children(cards.map(|&card| chip(el("span").role("img"), card))),
    ]
}

/// The editor. It calls `changed` after each card placed or taken back.
pub fn editor(draft: RwSignal<Draft>, changed: impl Fn() + Copy + 'static) -> El {
    let edit = move |change: &dyn Fn(&mut Draft)| {
        change(&mut draft.write());
        changed();
    };
    let piles = Memo::new(move |_| draft.read().piles());
    // A used card stays focusable, so that the keyboard does not lose its place.
    let key = move |card: Card| {
        chip(plain_button(move || edit(&|draft| draft.place(card))), card)
            .live_attr("aria-disabled", move || {
                draft.read().is_used(card).to_string()
            })
    };
    let suit_keys =
        |suit| div("suit").children((0..13).map(|step| key(Card::new(Rank::ACE.up(step), suit))));
    div("flow").children([
        div("row tabs").live_children(move || {
            piles
                .get()
                .into_iter()
                .map(|pile| pile_tab(draft, pile))
                .collect()
        }),
        el("div").live_children(move || target(&draft.read())),
        div("deck")
            .labelled("group", "Unused cards")
            .children(Suit::ALL.map(suit_keys)),
        div("row").children([
            button("Take back a card", move || edit(&Draft::take_back)),
            button("Clear", move || {
                edit(&|draft| *draft = Draft::new(draft.rules()))
            }),
            status(move || format!("{} unused", words::count(draft.read().unused(), "card"))),
        ]),
    ])
}
