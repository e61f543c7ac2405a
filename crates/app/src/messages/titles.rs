//! What games and deals are called.

use fairdeal_engine::{Game, Rules};
use fairdeal_player::{Origin, Variant};
use fairdeal_words::{Phrase, names, say};

pub fn blurb(game: Game) -> Phrase {
    say!(game_blurb, game = game.id())
}

pub fn variant(variant: Variant) -> Phrase {
    let rules = variant.rules();
    if rules.draw() == 1 {
        return say!(draw_one_variant, game = rules.game());
    }
    names::game(rules.game())
}

pub fn origin(origin: Option<Origin>) -> Phrase {
    match origin {
        None => say!(custom_deal),
        Some(Origin::Numbered(number)) => say!(numbered_deal, number = number.to_string()),
        Some(Origin::Casino(number)) => say!(casino_deal, number = number.to_string()),
        Some(Origin::Bank { grade, place }) => {
            say!(graded_deal, grade = grade.id(), place = place.to_string())
        }
        Some(Origin::Daily(date)) => say!(daily_deal_of, date = names::short_date(date)),
    }
}

/// A deal's name, with what is unusual about its rules.
pub fn deal(from: Option<Origin>, rules: Rules) -> Phrase {
    if matches!(from, Some(Origin::Casino(_))) {
        return origin(from);
    }
    let mut facts = Vec::new();
    if rules.draw() == 1 {
        facts.push(say!(draw_one));
    }
    if rules.open_reserve() && !rules.game().rules().open_reserve() {
        facts.push(say!(open_reserve));
    }
    if Variant::listed(rules).is_none() {
        facts.push(say!(house_rules));
    }
    facts.push(origin(from));
    Phrase::facts(facts)
}

pub fn game_and_deal(from: Option<Origin>, rules: Rules) -> Phrase {
    Phrase::list([names::game(rules.game()), deal(from, rules)])
}
