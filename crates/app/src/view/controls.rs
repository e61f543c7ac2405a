//! The toolbar, and the buttons and menus that move cards without pointing at them.

use fairdeal_engine::{Layout, Pile, Suit};

use super::frame::main_games;
use crate::intent::{Choice, Intent, Panel, Source, Switch};
use crate::model::{Model, move_to, sources};
use crate::scene::widget::*;
use crate::state::{Mode, Stage};
use crate::words;

pub fn toolbar(model: &Model) -> Widget {
    let (history, is_placing) = (model.history(), model.is_placing());
    let can_rewind = history.cursor() > 0 && !is_placing;
    let can_undo = match model.analysis() {
        Some(analysis) if is_placing => analysis.placement.missing() < 52,
        Some(analysis) => can_rewind || analysis.stage != Stage::Exploring,
        None => can_rewind,
    };
    let can_redo = history.cursor() < history.len() && !is_placing;
    let tool = |label, icon, intent| button(label, intent).icon(icon);
    group("toolbar")
        .with(tool(words::UNDO, Icon::Undo, Intent::Undo).enabled(can_undo))
        .with(tool(words::REDO, Icon::Redo, Intent::Redo).enabled(can_redo))
        .with(tool(words::HINT, Icon::Hint, Intent::Hint).enabled(model.can_hint()))
        .with(
            tool(words::COACH, Icon::Coach, Intent::Show(Panel::Coach)).enabled(model.is_playing()),
        )
        .with(tool(words::RESET, Icon::Reset, Intent::Reset).enabled(can_rewind))
        .with(tool(words::NEW_GAME, Icon::New, Intent::NewGame))
}

/// Whether the selected card can go to `pile`.
pub fn is_target(model: &Model, pile: Pile) -> bool {
    let mv = model
        .hand
        .selected()
        .and_then(|card| move_to(card, pile).ok());
    mv.is_some_and(|mv| model.history().position().play(mv).is_ok())
}

fn columns(model: &Model) -> impl Iterator<Item = Pile> {
    (0..model.game().rules().column_count() as u8).map(Pile::Column)
}

fn pile_buttons(model: &Model) -> Widget {
    let mut pad = group("pad").named(words::PILES);
    for pile in columns(model).chain(Suit::ALL.map(Pile::Foundation)) {
        let key = match pile {
            Pile::Foundation(suit) => button("", Intent::TapPile(pile)).icon(Icon::Suit(suit)),
            _ => button(&pile.to_string(), Intent::TapPile(pile)),
        };
        let style = if is_target(model, pile) { "target" } else { "" };
        pad.add(key.named(&words::pile_title(pile)).style(style));
    }
    pad
}

fn menus(model: &Model) -> Widget {
    let (position, hand) = (model.history().position(), &model.hand);
    let source = |label: &str, value: &str, source| {
        option(
            label,
            value,
            hand.source == source,
            Intent::ChooseSource(source),
        )
    };
    let mut from =
        Widget::new(Kind::Menu, words::FROM).with(source(words::CHOOSE, "none", Source::Nothing));
    for card in sources(position) {
        from.add(source(
            &words::source(position, card),
            &card.to_string(),
            Source::Card(card),
        ));
    }
    if position.rules().layout() == Layout::Canfield {
        from.add(source(words::STOCK_DRAW, "draw", Source::Stock));
    }
    let target = |label: &str, value: &str, column| {
        option(
            label,
            value,
            hand.target == column,
            Intent::ChooseTarget(column),
        )
    };
    let mut to = Widget::new(Kind::Menu, words::TO).with(target(words::FOUNDATION, "F", None));
    for (pile, index) in columns(model).zip(0..) {
        to.add(target(
            &words::pile_title(pile),
            &pile.to_string(),
            Some(index),
        ));
    }
    (group("menus").with(from).with(to)).with(button(words::MOVE, Intent::MoveByMenu))
}

pub fn mover(model: &Model) -> Vec<Widget> {
    let is_open = model.settings.move_controls;
    let toggle = Widget::new(Kind::Disclosure, words::MOVE_BY_MENU)
        .sends(Intent::Set(Choice::Switch(Switch::MoveByMenu, !is_open)))
        .style("by-menu")
        .on(is_open);
    if matches!(model.mode, Mode::Watching(_)) {
        return Vec::new();
    }
    let mut widgets = vec![toggle];
    if is_open {
        let mover = group("mover").with(pile_buttons(model));
        widgets.push(if model.is_placing() {
            mover
        } else {
            mover.with(menus(model))
        });
    }
    widgets.extend(main_games(model));
    widgets
}
