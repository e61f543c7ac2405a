//! What the coach can do for the player's game.

use fairdeal_words::{Phrase, say};

use super::casino;
use super::contents::{Behind, Contents};
use super::settings::checkbox;
use crate::intent::{PlayIntent, Switch};
use crate::scene::widget::*;
use crate::services::Services;

pub struct CoachDialog;

impl Contents for CoachDialog {
    fn title(&self) -> Phrase {
        say!(coach)
    }

    fn view(&self, behind: &Behind, services: &Services) -> Vec<Widget> {
        if behind.attempt.is_casino() {
            return casino::coaching(behind.attempt, services);
        }
        let history = behind.attempt.history();
        let (cursor, is_open) = (history.cursor(), !behind.attempt.is_won());
        let solution = |label, after| button(label, PlayIntent::Solution { after });
        let offers = group("stack")
            .with(button(say!(way_back), PlayIntent::WayBack).enabled(is_open && cursor > 0))
            .with(button(say!(review_this_game), PlayIntent::Review).enabled(!history.is_empty()))
            .with(solution(say!(solution_from_here), cursor).enabled(is_open))
            .with(solution(say!(solution_from_the_deal), 0))
            .with(button(say!(analyse_this_position), PlayIntent::Analyse));
        let mut about = vec![say!(about_help)];
        if history.knowledge().unseen().next().is_some() {
            about.push(say!(solutions_peek));
        }
        let switches = [
            Switch::Outlook,
            Switch::TwoStepHints,
            Switch::NoPeeking,
            Switch::ShowStock,
        ];
        let mut widgets = vec![offers, aside(Phrase::sentences(about))];
        widgets.extend(switches.map(|switch| checkbox(switch, services.settings())));
        widgets
    }
}
