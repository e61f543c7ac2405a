//! Making room when storage is full. It says what would go, and drops nothing unasked.

use fairdeal_player::{Room, Spare};
use fairdeal_words::{Phrase, say};

use super::contents::{Behind, Contents};
use super::listing::{Labels, Listing, row};
use crate::intent::{DialogIntent, NoticeIntent, Removal};
use crate::place::Wanted;
use crate::scene::widget::*;
use crate::services::Services;

#[derive(Default)]
pub struct RoomDialog {
    listing: Listing,
}

impl RoomDialog {
    fn offer(&self, room: Room) -> Widget {
        let count = room.count;
        let title = match room.kind {
            Spare::OldWins => say!(spare_wins, count),
            Spare::OldUnfinished => say!(spare_unfinished, count),
            Spare::BoardSteps => say!(spare_board_steps, count),
            Spare::SetAside => say!(spare_set_aside, count),
        };
        let labels = Labels {
            ask: say!(remove),
            confirm: say!(really_remove),
        };
        let buttons = self
            .listing
            .removal_buttons(Removal::Spare(room), labels, &title);
        let frees = say!(frees_kilobytes, kilobytes = room.bytes.div_ceil(1000));
        row(&title, frees).with_all(buttons)
    }
}

impl Contents for RoomDialog {
    fn title(&self) -> Phrase {
        say!(make_room)
    }

    fn update(&mut self, intent: DialogIntent, services: &mut Services) -> Option<Wanted> {
        if let Some(Removal::Spare(room)) = self.listing.update(&intent) {
            services.saves.library.make_room(room);
            let is_saving = services.saves.library.is_saving();
            services.notices.tell(say!(room_made, is_saving));
        }
        None
    }

    fn view(&self, _: &Behind, services: &Services) -> Vec<Widget> {
        let offers = services.saves.library.room_to_make().into_iter();
        let mut rows = offers.map(|room| self.offer(room));
        vec![
            text(say!(about_making_room)),
            button(say!(export_first), NoticeIntent::Export),
            self.listing.page(say!(nothing_to_spare), &mut rows),
        ]
    }
}
