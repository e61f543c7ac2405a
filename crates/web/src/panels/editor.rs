//! Entering a position card by card.

use fairdeal_draw::suit_icon;
use fairdeal_engine::{Card, Layout, Pile, Rank, Suit};
use fairdeal_player::{Draft, words};
use leptos::prelude::*;

use crate::screen::widgets::button;

fn pile_name(pile: Pile) -> String {
    match pile {
        Pile::Foundation(_) => "Foundations".into(),
        _ => words::title(pile),
    }
}

/// A card's index as HTML.
fn index(card: Card) -> String {
    let rank = if card.rank().name() == "10" {
        "10".into()
    } else {
        card.rank().to_string()
    };
    rank + &suit_icon(card.suit())
}

fn pile_tab(draft: RwSignal<Draft>, pile: Pile) -> impl IntoView {
    let label = if matches!(pile, Pile::Column(_)) {
        pile.to_string()
    } else {
        pile_name(pile)
    };
    view! {
        <button
            type="button"
            aria-label=format!("Add to {}", pile_name(pile))
            aria-pressed=move || (draft.read().target == pile).to_string()
            on:click=move |_| draft.write().target = pile
        >
            {label}
        </button>
    }
}

fn target(draft: &Draft) -> impl IntoView + use<> {
    let chip = |&card: &Card| {
        view! { <span class=format!("chip {}", card.suit().name()) role="img" aria-label=card.name() inner_html=index(card) /> }
    };
    let how = match (draft.target, draft.rules().layout()) {
        (Pile::Foundation(_), Layout::Canfield) => "the base card first, then any top cards",
        (Pile::Foundation(_), _) => "the top card of each",
        (Pile::Stock, _) => "ending with the next card to turn",
        _ => "ending with its exposed card",
    };
    view! {
        <p class="aside">{format!("{}, {how}:", pile_name(draft.target))}</p>
        <div class="chips">{draft.cards(draft.target).iter().map(chip).collect_view()}</div>
    }
}

/// The editor. It calls `changed` after each card placed or taken back.
pub fn editor(draft: RwSignal<Draft>, changed: impl Fn() + Copy + Send + 'static) -> impl IntoView {
    let edit = move |change: &dyn Fn(&mut Draft)| {
        change(&mut draft.write());
        changed();
    };
    let piles = Memo::new(move |_| draft.read().piles());
    // A used card stays focusable, so that the keyboard does not lose its place.
    let key = move |card: Card| {
        view! {
            <button
                type="button"
                class=format!("chip {}", card.suit().name())
                aria-label=card.name()
                aria-disabled=move || draft.read().is_used(card).to_string()
                inner_html=index(card)
                on:click=move |_| edit(&|draft| draft.place(card))
            />
        }
    };
    let suit_keys = |suit| {
        let keys = (0..13).map(|step| key(Card::new(Rank::ACE.up(step), suit)));
        view! { <div class="suit">{keys.collect_view()}</div> }
    };
    view! {
        <div class="editor">
            <div class="row tabs">{move || piles.get().into_iter().map(|pile| pile_tab(draft, pile)).collect_view()}</div>
            {move || target(&draft.read())}
            <div class="deck" role="group" aria-label="Unused cards">{Suit::ALL.map(suit_keys)}</div>
            <div class="row">
                {button("Take back a card", move || edit(&Draft::take_back)).view()}
                {button("Clear", move || edit(&|draft| *draft = Draft::new(draft.rules()))).view()}
                <span role="status">{move || format!("{} unused", words::count(draft.read().unused(), "card"))}</span>
            </div>
        </div>
    }
}
