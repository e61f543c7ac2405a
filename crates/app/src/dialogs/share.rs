//! A message about whatever is on show, and links to it.

use fairdeal_player::Address;
use fairdeal_words::{Phrase, say};

use super::contents::{Behind, Contents};
use crate::effect::Effect;
use crate::intent::{DialogIntent, Intent};
use crate::modes::Shared;
use crate::place::Wanted;
use crate::scene::widget::*;
use crate::services::Services;
use crate::sharing::{self, link_to};

pub struct ShareDialog;

/// `copy` names its button.
fn copyable(label: Phrase, copy: Phrase, value: Phrase) -> Widget {
    let button = button(say!(copy), DialogIntent::Copy(value.clone())).named(copy);
    group("copyable")
        .with(Widget::new(Kind::Copyable { value }, label))
        .with(button)
}

/// Text to send, through the device's share sheet if it has one.
fn sendable(label: Phrase, copy: Phrase, value: Phrase, services: &Services) -> Widget {
    let copy = button(say!(copy), DialogIntent::Copy(value.clone())).named(copy);
    let ways = if services.site.has_share_sheet {
        let send = primary(say!(share_by_device), Intent::Share(value.clone()));
        vec![send, copy]
    } else {
        vec![copy.style("primary")]
    };
    group("flow sendable")
        .with(Widget::new(Kind::Copyable { value }, label))
        .with(group("row fill").with_all(ways))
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
                widgets.push(sendable(
                    say!(task_link),
                    say!(copy_task_link),
                    link(address),
                    services,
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
                let message = sharing::message(attempt, position, services);
                let (label, copy) = (say!(share_message), say!(copy_share_message));
                widgets.push(sendable(label, copy, message, services));

                let to_deal = link(&attempt.address(0));
                let to_game = if link_to(so_far, services).len() <= Address::LIMIT {
                    copyable(say!(game_link), say!(copy_game_link), link(so_far))
                } else {
                    aside(say!(too_long_to_share))
                };
                let links = Widget::new(Kind::Details, say!(more_to_share))
                    .with(copyable(say!(deal_link), say!(copy_deal_link), to_deal))
                    .with(to_game);
                widgets.push(links);
            }
        }
        widgets
    }
}
