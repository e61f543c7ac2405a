//! Which daily deal is meant, and how today's stands.

use fairdeal_bank::Date;
use fairdeal_engine::Rules;
use fairdeal_player::{Attempt, DailyState, Origin, Variant};
use fairdeal_words::say;

use crate::intent::Open;
use crate::scene::widget::{Widget, primary};
use crate::services::Services;

/// The variant whose daily deals go with `rules`. Other house rules have none of their own.
pub fn variant_for(rules: Rules) -> Variant {
    let nearest = Variant::listed(Variant::of(rules).rules());
    nearest.unwrap_or(Variant::of(rules.game().rules()))
}

/// The day whose deal this is, if it is a daily.
pub fn date_of(attempt: &Attempt) -> Option<Date> {
    match attempt.origin {
        Some(Origin::Daily(date)) => Some(date),
        _ => None,
    }
}

pub fn state_today(variant: Variant, services: &Services) -> DailyState {
    let library = &services.saves.library;
    library.daily_state(variant, services.clock.today())
}

pub fn todays_button(variant: Variant, services: &Services) -> Widget {
    let label = match state_today(variant, services) {
        DailyState::New => say!(play_todays_deal),
        DailyState::Started => say!(continue_todays_deal),
        DailyState::Won => say!(see_todays_win),
    };
    let date = None;
    primary(label, Open::Daily { variant, date }).key("today")
}
