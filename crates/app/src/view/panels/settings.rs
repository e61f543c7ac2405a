//! Settings, and the player's data as a file.

use fairdeal_player::{Archive, Back, Cloth, Deck, Theme};
use strum::VariantArray;

use crate::intent::{Choice, Intent, Switch};
use crate::model::Model;
use crate::scene::widget::*;
use crate::words;

const PLAYING: [Switch; 9] = [
    Switch::OneTap,
    Switch::AutoPlay,
    Switch::NoPeeking,
    Switch::TwoStepHints,
    Switch::LeftHanded,
    Switch::Timer,
    Switch::Sounds,
    Switch::CasinoScore,
    Switch::Shortcuts,
];

pub fn switch(model: &Model, switch: Switch) -> Widget {
    let (is_on, (label, detail)) = (
        *switch.of(&mut model.settings.clone()),
        words::switch(switch),
    );
    let flip = Intent::Set(Choice::Switch(switch, !is_on));
    Widget::new(Kind::Checkbox, label)
        .detail(detail)
        .on(is_on)
        .sends(flip)
}

/// One of a kind of look, with a picture of it.
fn pictured(kind: &'static str, id: &'static str, is_on: bool, choice: Choice) -> Widget {
    radio(&words::look(id), is_on, Intent::Set(choice))
        .with(Widget::new(Kind::Swatch(kind, id), ""))
}

pub fn panel(model: &Model, mut body: Widget) -> Widget {
    let settings = &model.settings;
    let pictures = |title| Widget::new(Kind::Choices, title).style("pictures");
    let (mut decks, mut backs) = (pictures(words::DECK), pictures(words::CARD_BACK));
    let (mut cloths, mut themes) = (
        pictures(words::CLOTH),
        Widget::new(Kind::Choices, words::THEME),
    );
    for &deck in Deck::VARIANTS {
        decks.add(pictured(
            "deck",
            deck.id(),
            deck == settings.deck,
            Choice::Deck(deck),
        ));
    }
    for &back in Back::VARIANTS {
        backs.add(pictured(
            "back",
            back.id(),
            back == settings.back,
            Choice::Back(back),
        ));
    }
    for &cloth in Cloth::VARIANTS {
        cloths.add(pictured(
            "cloth",
            cloth.id(),
            cloth == settings.cloth,
            Choice::Cloth(cloth),
        ));
    }
    for &theme in Theme::VARIANTS {
        let choose = Intent::Set(Choice::Theme(theme));
        themes.add(radio(
            &words::look(theme.id()),
            theme == settings.theme,
            choose,
        ));
    }
    body = body.with(decks).with(backs).with(cloths).with(themes);
    body = body
        .with(switch(model, Switch::FourColours))
        .with(heading(words::PLAYING));
    for setting in PLAYING {
        body.add(switch(model, setting));
    }
    let import = Widget::new(Kind::File(Intent::Import, Archive::LIMIT), words::IMPORT);
    body.with(heading(words::YOUR_DATA))
        .with(aside(words::ABOUT_DATA))
        .with(
            group("row")
                .with(button(words::EXPORT, Intent::Export))
                .with(import),
        )
}
