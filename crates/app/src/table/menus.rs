//! The menu of games.

use fairdeal_player::Variant;
use fairdeal_words::say;

use crate::intent::Intent;
use crate::messages::titles;
use crate::scene::widget::{Kind, Widget, option};

pub fn variants(
    offered: Vec<Variant>,
    chosen: impl Into<Option<Variant>>,
    intent: fn(Variant) -> Intent,
) -> Widget {
    let chosen = chosen.into();
    let mut menu = Widget::new(Kind::Menu, say!(game)).style("unlabelled");
    for variant in offered {
        let name = titles::variant(variant);
        menu.add(option(
            name,
            variant,
            Some(variant) == chosen,
            intent(variant),
        ));
    }
    menu
}
