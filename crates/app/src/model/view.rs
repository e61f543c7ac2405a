//! Puts the scene together from the mode, the frame and the dialog. Nothing here changes anything.

use super::state::{Front, Model};
use crate::dialogs::Behind;
use crate::frame;
use crate::scene::{Scene, TableScene};
use crate::services::Notice;

impl Model {
    /// All that is on screen. There is none until the first game has been opened.
    pub fn scene(&self) -> Option<Scene> {
        let (modes, services) = (self.modes.as_ref()?, &self.services);
        let (mode, settings) = (modes.current(), services.settings());
        let game = mode.rules().game();
        let view = mode.view(services);
        let is_welcoming = modes.guest.is_none() && !settings.tip_dismissed;

        let mut before = Vec::new();
        if let Some(unfolded) = view.mover {
            before.extend(frame::move_by_menu(unfolded, services));
        }
        if is_welcoming {
            before.push(frame::greeting(game, self.came_to_front_page, services));
        }

        let mut message = view.message;
        let mut standing = services.notices.standing().to_vec();
        if view.result.is_some() {
            standing.retain(|notice| *notice != Notice::MayBeCleared);
        }
        let mut notices = frame::notices(&standing, services);
        let mut dialog = None;
        if let Front::Dialog(open) = &self.front {
            let behind = Behind {
                attempt: modes.play.attempt(),
                shared: mode.shared(),
            };
            dialog = Some(open.view(&behind, notices, services));
            notices = frame::notices(&[], services);
        } else if let Some(opening) = &self.opening {
            message = frame::waiting(opening.question.as_ref(), services);
        } else if !services.notices.note().is_empty() {
            message.text = services.notices.note().clone();
        }

        let mut after = vec![
            frame::meter(view.meter, services),
            frame::message_area(message, notices, is_welcoming),
        ];
        after.extend(view.controls);
        after.push(frame::toolbar(view.tools));
        Some(Scene {
            page: self.page(),
            shows_rules: matches!(self.front, Front::Rules),
            settings: settings.clone(),
            mode: view.style,
            header: frame::header(game, view.subtitle),
            before,
            table: view.table,
            result: view.result,
            after,
            navigation: frame::navigation(mode.rules(), services),
            dialog,
        })
    }

    /// The scene's table alone, which is quicker to make.
    pub fn table(&self) -> Option<TableScene> {
        Some(self.modes.as_ref()?.current().table(&self.services))
    }
}
