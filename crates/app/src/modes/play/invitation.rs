//! Today's deal, offered to a returning player until their first move of the day.

use fairdeal_player::{Attempt, DailyState, Variant};
use fairdeal_words::{Phrase, say};

use crate::daily;
use crate::intent::PlayIntent;
use crate::messages::titles;
use crate::scene::widget::button;
use crate::services::Services;
use crate::table::Message;

fn streak(variant: Variant, services: &Services) -> usize {
    let wins = services.saves.library.figures().daily_wins(variant);
    wins.streak(services.clock.today())
}

/// That of the game on the table, unless the player has a streak going only in others.
fn habit(on_table: Variant, services: &Services) -> Variant {
    if streak(on_table, services) > 0 {
        return on_table;
    }
    let mut others = Variant::all();
    others.retain(|&variant| streak(variant, services) > 0);
    let longest = others.into_iter().max_by_key(|&it| streak(it, services));
    longest.unwrap_or(on_table)
}

/// The variant whose deal is on offer while `attempt` is on the table.
pub fn offered(attempt: &Attempt, services: &Services) -> Option<Variant> {
    let today = Some(services.clock.today());
    let mut earlier = services.saves.library.attempts().iter();
    if services.settings().daily_offered == today
        || daily::date_of(attempt) == today
        || attempt.is_over()
        || !earlier.any(|saved| saved.played)
    {
        return None;
    }
    let variant = habit(daily::variant_for(attempt.rules()), services);
    (daily::state_today(variant, services) != DailyState::Won).then_some(variant)
}

pub fn message(variant: Variant, attempt: &Attempt, services: &Services) -> Message {
    let mut sentences = vec![say!(daily_offer, game = titles::variant(variant))];
    let days = streak(variant, services);
    if days > 0 {
        sentences.push(say!(daily_offer_streak, days));
    }
    if attempt.is_played() {
        sentences.push(say!(game_will_wait));
    }
    Message::new(Phrase::sentences(sentences))
        .offering(button(say!(not_today), PlayIntent::DeclineDaily))
        .offering(daily::todays_button(variant, services))
}
