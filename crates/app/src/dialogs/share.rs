//! Links to whatever is on show.

use fairdeal_engine::Position;
use fairdeal_player::{Address, Attempt, Origin};
use fairdeal_words::{Phrase, say};

use super::contents::{Behind, Contents};
use crate::effect::Effect;
use crate::intent::DialogIntent;
use crate::messages::figures;
use crate::modes::Shared;
use crate::place::Wanted;
use crate::scene::widget::*;
use crate::services::Services;

pub struct ShareDialog;

/// `copy` names its button.
fn copyable(label: Phrase, copy: Phrase, value: Phrase) -> Widget {
    let button = button(say!(copy), DialogIntent::Copy(value.clone())).named(copy);
    group("copyable")
        .with(Widget::new(Kind::Copyable { value }, label))
        .with(button)
}

fn link_to(address: &Address, services: &Services) -> String {
    format!("{}{address}", services.site.root)
}

/// How a daily deal went, with nothing in it about the cards.
fn daily_result(attempt: &Attempt, shown: &Position, services: &Services) -> Option<Phrase> {
    let Some(Origin::Daily(date)) = attempt.origin else {
        return None;
    };
    let (game, date) = (attempt.rules().game(), date.to_string());
    let link = link_to(&attempt.address(0), services);
    let result = services.saves.library.figures().result(attempt.deal());
    if let Some(result) = result
        && let Some(win) = result.win
    {
        let (aided, time, count) = (result.aided, figures::time(win.seconds), win.moves);
        return Some(say!(daily_result_won, game, date, aided, time, count, link));
    }
    Some(say!(
        daily_result_open,
        game,
        date,
        count = shown.cards_up(),
        link
    ))
}

impl Contents for ShareDialog {
    fn title(&self) -> Phrase {
        say!(share)
    }

    fn update(&mut self, intent: DialogIntent, services: &mut Services) -> Option<Wanted> {
        if let DialogIntent::Copy(text) = intent {
            services.outbox.push(Effect::Copy(text));
        }
        None
    }

    fn view(&self, behind: &Behind, services: &Services) -> Vec<Widget> {
        let link = |address: &Address| Phrase::verbatim(link_to(address, services));
        let mut widgets = Vec::new();
        match &behind.shared {
            Shared::Exercise(address) => {
                widgets.push(copyable(
                    say!(task_link),
                    say!(copy_task_link),
                    link(address),
                ));
            }
            Shared::Position { text, is_whole } => {
                let written = Phrase::verbatim(text);
                widgets.push(copyable(
                    say!(position_text),
                    say!(copy_position_text),
                    written,
                ));
                if *is_whole {
                    let (text, moves) = (text.clone(), Vec::new());
                    let to_it = link(&Address::Position { text, moves });
                    widgets.push(copyable(
                        say!(position_link),
                        say!(copy_position_link),
                        to_it,
                    ));
                }
            }
            Shared::Game {
                attempt,
                so_far,
                position,
            } => {
                if let Some(result) = daily_result(attempt, position, services) {
                    widgets.push(copyable(
                        say!(daily_result),
                        say!(copy_daily_result),
                        result,
                    ));
                }
                let to_deal = link(&attempt.address(0));
                widgets.push(copyable(say!(deal_link), say!(copy_deal_link), to_deal));
                if link_to(so_far, services).len() <= Address::LIMIT {
                    widgets.push(copyable(
                        say!(game_link),
                        say!(copy_game_link),
                        link(so_far),
                    ));
                } else {
                    widgets.push(aside(say!(too_long_to_share)));
                }
            }
        }
        widgets
    }
}
