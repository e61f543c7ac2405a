//! The small dialogs: the rest of the site, the list of keys, and the pause.

use fairdeal_engine::Game;
use fairdeal_player::Address;
use fairdeal_words::{Phrase, say};

use super::contents::{Behind, Contents};
use crate::intent::{Intent, Open, Panel};
use crate::messages::figures;
use crate::scene::widget::*;
use crate::services::Services;

pub struct MoreDialog {
    pub game: Game,
}

impl Contents for MoreDialog {
    fn title(&self) -> Phrase {
        say!(more)
    }

    fn view(&self, _: &Behind, services: &Services) -> Vec<Widget> {
        let demonstration = Open::Address(Address::Demo(self.game));
        let feedback = services.site.feedback.clone();
        let ways = group("stack")
            .with(button(say!(games_and_unfinished), Panel::Games))
            .with(button(say!(statistics), Panel::Statistics))
            .with(button(say!(share), Panel::Share))
            .with(button(say!(watch_demonstration), demonstration))
            .with(button(say!(keyboard_shortcuts), Panel::Keys))
            .with_all(feedback.map(|to| link(say!(send_feedback), to)));
        vec![ways, aside(say!(about_site))]
    }
}

pub struct KeysDialog;

impl Contents for KeysDialog {
    fn title(&self) -> Phrase {
        say!(keyboard_shortcuts)
    }

    fn view(&self, _: &Behind, _: &Services) -> Vec<Widget> {
        let keys = [
            (Phrase::verbatim("← →"), say!(key_piles)),
            (Phrase::verbatim("↑ ↓"), say!(key_cards)),
            (say!(keys_space_enter), say!(key_pick_up)),
            (say!(keys_digits), say!(key_column)),
            (Phrase::verbatim("F"), say!(key_send_up)),
            (Phrase::verbatim("A"), say!(key_send_up_safe)),
            (say!(keys_escape), say!(key_let_go)),
            (Phrase::verbatim("P"), say!(key_read_out)),
            (Phrase::verbatim("D"), say!(key_draw)),
            (say!(keys_undo), say!(undo)),
            (say!(keys_redo), say!(redo)),
            (Phrase::verbatim("H"), say!(hint)),
            (Phrase::verbatim("N"), say!(new_game)),
            (Phrase::verbatim("?"), say!(key_list)),
        ];
        let rows = keys.map(|(keys, does)| {
            Widget::bare(Kind::Row)
                .with(Widget::new(Kind::RowHeading, keys))
                .with(Widget::new(Kind::Cell, does))
        });
        vec![Widget::bare(Kind::Table).style("keys").with_all(rows)]
    }
}

pub struct PauseDialog;

impl Contents for PauseDialog {
    fn title(&self) -> Phrase {
        say!(paused)
    }

    fn view(&self, behind: &Behind, _: &Services) -> Vec<Widget> {
        let time = figures::time(behind.attempt.seconds());
        vec![
            text(say!(clock_stopped, time)),
            primary(say!(resume), Intent::Uncover),
        ]
    }
}
