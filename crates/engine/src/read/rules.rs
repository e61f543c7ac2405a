//! Games and house rules by name.

use std::str::FromStr;

use crate::rules::SETTINGS;
use crate::text::{clean, closest, is_separator, quote, squash, suggest};
use crate::{Game, RuleError, Rules};

const OTHER_NAMES: [(&str, Game); 3] = [
    ("demon", Game::Canfield),
    ("british", Game::BritishCanister),
    ("american", Game::AmericanCanister),
];

impl Game {
    pub(super) fn named(text: &str) -> Option<Game> {
        let name = squash(text);
        let name = (name
            .strip_suffix("solitaire")
            .or(name.strip_suffix("patience")))
        .unwrap_or(&name);
        let ids = Game::ALL.iter().map(|&game| (game.id(), game));
        let found = ids.chain(OTHER_NAMES).find(|(id, _)| squash(id) == name);
        found.map(|(_, game)| game)
    }
}

/// Reads a game's id or its name, in either case: `british-canister`, `British Canister`, `Demon`.
impl FromStr for Game {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Game, RuleError> {
        Game::named(text).ok_or_else(|| {
            let ids: Vec<&str> = Game::ALL.iter().map(|game| game.id()).collect();
            let other = closest(text, &OTHER_NAMES.map(|(name, _)| name)).and_then(Game::named);
            let advice = suggest(other.map_or(text, |game| game.id()), &ids);
            RuleError(format!(
                "there is no such game as {}; {advice}",
                quote(text)
            ))
        })
    }
}

impl Rules {
    /// These rules with a `key=value` setting applied, or several with spaces or commas between.
    ///
    /// ```
    /// use fairdeal_engine::Game;
    ///
    /// let rules = Game::Canfield.rules().with("Draw = 1, spaces=any")?;
    /// assert_eq!(rules.overrides(), ["spaces=any", "draw=1"]);
    /// # Ok::<(), fairdeal_engine::RuleError>(())
    /// ```
    pub fn with(mut self, settings: &str) -> Result<Rules, RuleError> {
        let text = clean(settings);
        let parts: Vec<&str> = text.split(['=', ':']).map(crate::text::trim).collect();
        let text = parts.join("=");
        let mut chosen: Vec<(&str, usize)> = Vec::new();
        for setting in text.split(is_separator).filter(|word| !word.is_empty()) {
            let (key, choice) = self.read_setting(setting)?;
            if chosen.iter().any(|&(k, c)| k == key && c != choice) {
                return Err(RuleError(format!("{key} is given two different values")));
            }
            chosen.push((key, choice));
            self = self.set(key, choice);
        }
        if chosen.is_empty() {
            return Err(not_a_rule(settings));
        }
        Ok(self)
    }

    /// The key, and the place of the value among that key's.
    fn read_setting(self, setting: &str) -> Result<(&'static str, usize), RuleError> {
        let refuse = |why: String| Err(RuleError(why));
        let (name, typed) = setting.split_once('=').ok_or_else(|| not_a_rule(setting))?;
        let found = SETTINGS.iter().find(|(key, _)| squash(key) == squash(name));
        let Some(&(key, values)) = found else {
            let advice = suggest(name, &SETTINGS.map(|(key, _)| key));
            return refuse(format!(
                "there is no such rule as {}; {advice}",
                quote(name)
            ));
        };
        let squashed = squash(typed);
        let value = match &*squashed {
            "true" | "on" | "y" => "yes",
            "false" | "off" | "n" => "no",
            "one" => "1",
            "three" => "3",
            _ if typed.starts_with('-') => typed,
            other => other,
        };
        let Some(choice) = values.iter().position(|known| squash(known) == value) else {
            let advice = suggest(typed, values);
            return refuse(format!("{key} cannot be {}; {advice}", quote(typed)));
        };
        let (value, game) = (values[choice], self.game().name());
        if !self.suits_layout(key, value) {
            return refuse(format!(
                "{key}={value} means nothing in {game}, which has no stock, waste or base rank"
            ));
        }
        Ok((key, choice))
    }
}

fn not_a_rule(text: &str) -> RuleError {
    RuleError(format!("{} is not a rule: write key=value", quote(text)))
}
