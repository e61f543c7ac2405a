//! The dialog that is open, and the frame around its contents.

use fairdeal_engine::Rules;
use fairdeal_words::{Phrase, say};

use super::coach::CoachDialog;
use super::contents::{Behind, Contents};
use super::daily::DailyDialog;
use super::games::GamesDialog;
use super::learn::LearnDialog;
use super::more::{KeysDialog, MoreDialog, PauseDialog};
use super::paste::PasteDialog;
use super::room::RoomDialog;
use super::settings::SettingsDialog;
use super::share::ShareDialog;
use super::statistics::StatisticsDialog;
use crate::intent::{DialogIntent, Intent, LearnScreen, Panel};
use crate::place::Wanted;
use crate::scene::DialogScene;
use crate::scene::widget::*;
use crate::services::Services;

pub struct Dialog {
    panel: Panel,
    contents: Box<dyn Contents>,
}

impl Dialog {
    /// `rules` are those of the cards on the table.
    pub fn open(panel: Panel, rules: Rules, services: &Services) -> Dialog {
        let game = rules.game();
        let contents: Box<dyn Contents> = match panel {
            Panel::Games => Box::new(GamesDialog::new(game)),
            Panel::Daily => Box::new(DailyDialog::new(rules)),
            Panel::Learn => Box::new(LearnDialog::new(game, LearnScreen::Front, rules)),
            Panel::LearnAt { game, screen } => Box::new(LearnDialog::new(game, screen, rules)),
            Panel::Coach => Box::new(CoachDialog),
            Panel::Statistics => Box::new(StatisticsDialog::new(rules)),
            Panel::Settings => Box::new(SettingsDialog),
            Panel::More => Box::new(MoreDialog { game }),
            Panel::Share => Box::new(ShareDialog),
            Panel::Keys => Box::new(KeysDialog),
            Panel::Paste => Box::new(PasteDialog::new(rules, services)),
            Panel::Pause => Box::new(PauseDialog),
            Panel::Room => Box::new(RoomDialog::default()),
        };
        Dialog { panel, contents }
    }

    pub fn panel(&self) -> Panel {
        self.panel
    }

    pub fn update(&mut self, intent: DialogIntent, services: &mut Services) -> Option<Wanted> {
        self.contents.update(intent, services)
    }

    pub fn settle(&mut self, services: &mut Services) {
        self.contents.settle(services);
    }

    /// The `notices` come inside it, since it would hide them.
    pub fn view(&self, behind: &Behind, notices: Widget, services: &Services) -> DialogScene {
        let title = self.contents.title();
        let parent = self.contents.parent();
        let head = group("heading")
            .with_all(parent.map(|panel| round(say!(back), Icon::Back, panel)))
            .with(Widget::new(Kind::Heading { level: 2 }, title.clone()))
            .with(round(say!(close), Icon::Close, Intent::Uncover));
        let body = Widget::bare(Kind::Scroller)
            .named(say!(contents))
            .style("body")
            .with_all(self.contents.view(behind, services));
        let note = Phrase::sentences([self.contents.note(), services.notices.note().clone()]);
        let foot = Widget::new(Kind::Status, note).style("note");
        DialogScene {
            panel: self.panel,
            title,
            widgets: vec![head, body, notices, foot],
        }
    }
}
