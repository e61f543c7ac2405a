//! A game's rules, and the menus that change them.

use fairdeal_engine::Rules;

use crate::{Phrase, say};

/// A sentence for each rule that the layout has. The usual reserve goes without saying.
pub fn summary(rules: Rules) -> Phrase {
    let sentence = |(key, value): (&str, &str)| match (key, rules.redeals()) {
        ("build", _) => say!(rule_build, value),
        ("groups", _) => say!(rule_groups, value),
        ("spaces", _) if value == "waste" && !rules.refills() => say!(rule_spaces_waste_only),
        ("spaces", _) => say!(rule_spaces, value),
        ("returns", _) => say!(rule_returns, value),
        ("draw", _) => say!(rule_draw, count = rules.draw()),
        ("build-on-base", _) => say!(rule_build_on_base, value),
        ("redeals", Some(count)) => say!(rule_redeals, count),
        ("redeals", None) => say!(rule_redeals_unlimited),
        ("reserve", _) if rules.open_reserve() => say!(rule_open_reserve),
        ("refill", _) if !rules.refills() => say!(rule_no_refill),
        _ => Phrase::default(),
    };
    Phrase::sentences(rules.settings().map(sentence))
}

/// The label of a setting's menu. `key` comes from [`Rules::settings`].
pub fn label(key: &str) -> Phrase {
    say!(rule_label, key)
}

/// A choice in a setting's menu. `value` comes from [`Rules::values`].
pub fn value(value: &str) -> Phrase {
    say!(rule_choice, value)
}
