//! Settings, and the player's data as a file.

use fairdeal_player::{Archive, Back, Cloth, Deck, Settings, Speed, Theme};
use fairdeal_words::{Language, Phrase, say};
use strum::VariantArray;

use super::contents::{Behind, Contents};
use crate::intent::{Choice, DialogIntent, FileFault, Intent, NoticeIntent, Switch};
use crate::messages::{bad_archive, file_fault};
use crate::place::{Seat, Wanted};
use crate::scene::widget::*;
use crate::services::{Services, is_on};

const PLAYING: [Switch; 10] = [
    Switch::OneTap,
    Switch::AutoPlay,
    Switch::NoPeeking,
    Switch::ShowStock,
    Switch::TwoStepHints,
    Switch::LeftHanded,
    Switch::Timer,
    Switch::Sounds,
    Switch::CasinoScore,
    Switch::Shortcuts,
];

pub struct SettingsDialog;

pub fn checkbox(switch: Switch, settings: &Settings) -> Widget {
    let (label, detail) = match switch {
        Switch::OneTap => (say!(one_tap), say!(about_one_tap)),
        Switch::AutoPlay => (say!(auto_play), say!(about_auto_play)),
        Switch::NoPeeking => (say!(no_peeking), say!(about_no_peeking)),
        Switch::ShowStock => (say!(show_stock), say!(about_show_stock)),
        Switch::TwoStepHints => (say!(two_step_hints), say!(about_two_step_hints)),
        Switch::Outlook => (say!(show_outlook), say!(about_outlook)),
        Switch::FourColours => (say!(four_colours), say!(about_four_colours)),
        Switch::LeftHanded => (say!(left_handed), say!(about_left_handed)),
        Switch::Timer => (say!(timer), say!(about_timer)),
        Switch::Sounds => (say!(sounds), say!(about_sounds)),
        Switch::CasinoScore => (say!(casino_score), say!(about_casino_score)),
        Switch::Shortcuts => (say!(shortcuts), say!(about_shortcuts)),
        Switch::MoveByMenu => (say!(move_by_menu), Phrase::default()),
        Switch::WelcomeDismissed => (say!(got_it), Phrase::default()),
    };
    let is_checked = is_on(settings, switch);
    Widget::new(Kind::Checkbox { is_checked }, label)
        .detail(detail)
        .sends(Choice::Switch(switch, !is_checked))
}

/// A look, with a picture of it.
fn pictured(look: Look, settings: &Settings) -> Widget {
    let choice = match look {
        Look::Deck(deck) => {
            let name = say!(deck_name, deck = deck.id());
            radio(name, deck == settings.deck, Choice::Deck(deck))
        }
        Look::Back(back) => {
            let name = say!(back_name, back = back.id());
            radio(name, back == settings.back, Choice::Back(back))
        }
        Look::Cloth(cloth) => {
            let name = say!(cloth_name, cloth = cloth.id());
            radio(name, cloth == settings.cloth, Choice::Cloth(cloth))
        }
    };
    choice.with(Widget::bare(Kind::Swatch(look)))
}

fn looks<T: Copy>(title: Phrase, all: &[T], look: fn(T) -> Look, settings: &Settings) -> Widget {
    let choices = all.iter().map(|&one| pictured(look(one), settings));
    Widget::new(Kind::Choices, title)
        .style("pictures")
        .with_all(choices)
}

fn themes(chosen: Theme) -> Widget {
    let choice = |&theme: &Theme| {
        let name = say!(theme_name, theme = theme.id());
        radio(name, theme == chosen, Choice::Theme(theme))
    };
    Widget::new(Kind::Choices, say!(theme)).with_all(Theme::VARIANTS.iter().map(choice))
}

fn languages(chosen: Language) -> Widget {
    let choice = |language: Language| {
        let name = Phrase::verbatim(language.name());
        radio(name, language == chosen, Intent::Speak(language)).in_language(language)
    };
    // The key keeps the focus here as the label changes its language.
    Widget::new(Kind::Choices, say!(language))
        .key("languages")
        .style("languages")
        .with_all(Language::all().map(choice))
}

fn speeds(chosen: Speed) -> Widget {
    let choice = |&speed: &Speed| {
        let name = say!(speed_name, speed = speed.id());
        radio(name, speed == chosen, Choice::Speed(speed))
    };
    Widget::new(Kind::Choices, say!(animation)).with_all(Speed::VARIANTS.iter().map(choice))
}

/// Adds a file to the player's data, and gives the id of the game that was in progress in it.
fn import(file: Result<String, FileFault>, services: &mut Services) -> Result<Option<u64>, Phrase> {
    let archive = Archive::read(&file.map_err(file_fault)?).map_err(|why| bad_archive(&why))?;
    let count = archive.deals_played();
    let library = &mut services.saves.library;
    let in_progress = library.import(archive).map_err(|why| bad_archive(&why))?;
    services.notices.tell(say!(imported, count));
    Ok(in_progress)
}

impl Contents for SettingsDialog {
    fn title(&self) -> Phrase {
        say!(settings)
    }

    fn update(&mut self, intent: DialogIntent, services: &mut Services) -> Option<Wanted> {
        let DialogIntent::OpenFile(file) = intent else {
            return None;
        };
        match import(file, services) {
            Ok(in_progress) => Some(Wanted {
                leaves_dialog_open: true,
                ..Wanted::game(Seat::Saved(in_progress?))
            }),
            Err(why) => {
                let note = Phrase::sentences([say!(not_imported), why]);
                services.notices.tell(note);
                None
            }
        }
    }

    fn view(&self, _: &Behind, services: &Services) -> Vec<Widget> {
        let settings = services.settings();
        let mut widgets = vec![
            languages(services.words.coming()),
            aside(say!(about_language)),
            looks(say!(deck), Deck::VARIANTS, Look::Deck, settings),
            looks(say!(card_back), Back::VARIANTS, Look::Back, settings),
            looks(say!(cloth), Cloth::VARIANTS, Look::Cloth, settings),
            themes(settings.theme),
            speeds(settings.speed),
            checkbox(Switch::FourColours, settings),
            heading(say!(playing)),
        ];
        widgets.extend(PLAYING.map(|switch| checkbox(switch, settings)));
        let file = Kind::File {
            most_bytes: Archive::LIMIT,
            on_open: |file| DialogIntent::OpenFile(file).into(),
        };
        widgets.extend([
            heading(say!(your_data)),
            aside(say!(about_data)),
            group("row")
                .with(button(say!(export), NoticeIntent::Export))
                .with(Widget::new(file, say!(import))),
        ]);
        widgets
    }
}
