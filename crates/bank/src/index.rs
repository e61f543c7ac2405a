//! Which lists there are, and what they are called. Nothing here links a list's bytes.

use fairdeal_engine::{Game, Rules};

use crate::Shelf;

/// A game with one setting changed.
pub(crate) struct HouseRule {
    game: Game,
    key: &'static str,
    value: &'static str,
}

/// The house rules that have lists of their own.
pub(crate) const HOUSE_RULES: [HouseRule; 1] = [HouseRule {
    game: Game::Canfield,
    key: "draw",
    value: "1",
}];

pub(crate) fn house_rules() -> impl Iterator<Item = Rules> {
    HOUSE_RULES.into_iter().map(|house| {
        let rules = house.game.rules().with_value(house.key, house.value);
        rules.expect("the game has this setting")
    })
}

/// The rules that have graded lists: each game's own, and then draw-one Canfield.
pub fn banked_rules() -> impl Iterator<Item = Rules> {
    let standard = Game::ALL.iter().map(|game| game.rules());
    standard.chain(house_rules())
}

/// The rules under which the deals for `rules` are listed. Laying the reserve face up changes no
/// move, so the same deals serve.
pub fn as_banked(rules: Rules) -> Rules {
    if rules.game().rules().open_reserve() {
        return rules;
    }
    rules.with_value("reserve", "hidden").unwrap_or(rules)
}

/// The lists that hold deals for these rules. A daily deal is the same for everyone, so its
/// reserve is never opened.
pub fn shelves(rules: Rules) -> &'static [Shelf] {
    let banked = as_banked(rules);
    let lists = own_shelves(banked);
    match lists.strip_suffix(&[Shelf::Daily]) {
        Some(graded) if banked != rules => graded,
        _ => lists,
    }
}

/// The lists that hold deals for exactly these rules.
fn own_shelves(rules: Rules) -> &'static [Shelf] {
    if rules == rules.game().rules() || house_rules().any(|house| house == rules) {
        &Shelf::ALL
    } else {
        &[]
    }
}

/// What the lists for `rules` are called: `canfield`, `canfield-draw-1`.
pub fn stem(rules: Rules) -> String {
    let mut parts = rules.overrides();
    parts.insert(0, rules.game().id().into());
    parts.join("-").replace('=', "-")
}

/// The name of a list's file: `canfield-draw-1-easy.bin`.
pub fn file_name(rules: Rules, shelf: Shelf) -> String {
    format!("{}-{}.bin", stem(as_banked(rules)), shelf.id())
}
