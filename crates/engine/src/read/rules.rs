//! Games and house rules by name.

use std::str::FromStr;

use super::text::{clean, closest, is_separator, quote, squash, suggest};
use crate::settings::Setting;
use crate::{Game, Rules};

/// A game, a setting or a value that does not exist, or does not suit the layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{1}")]
pub struct RuleError(RuleCause, String);

impl RuleError {
    /// What is wrong, for a program to match on.
    pub fn cause(&self) -> RuleCause {
        self.0
    }
}

/// The kind of a [`RuleError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleCause {
    /// No game has that name.
    NoSuchGame,
    /// The text is not `key=value`.
    NotARule,
    /// No setting has that key.
    NoSuchKey,
    /// The setting with this key does not take that value.
    NoSuchValue(&'static str),
    /// The setting with this key is given twice, differently.
    TwoValues(&'static str),
    /// The setting with this key, or its value, means nothing in the game's layout.
    WrongLayout(&'static str),
}

fn other_names() -> impl Iterator<Item = (&'static str, Game)> {
    (Game::ALL.iter()).filter_map(|&game| Some((game.row().other_name?, game)))
}

impl Game {
    pub(super) fn named(text: &str) -> Option<Game> {
        let name = squash(text);
        let name = (name
            .strip_suffix("solitaire")
            .or(name.strip_suffix("patience")))
        .unwrap_or(&name);
        let ids = Game::ALL.iter().map(|&game| (game.id(), game));
        let found = ids.chain(other_names()).find(|(id, _)| squash(id) == name);
        found.map(|(_, game)| game)
    }
}

/// Reads a game's id or its name, in either case: `british-canister`, `British Canister`, `Demon`.
impl FromStr for Game {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Game, RuleError> {
        Game::named(text).ok_or_else(|| {
            let ids: Vec<&str> = Game::ALL.iter().map(|game| game.id()).collect();
            let others: Vec<&str> = other_names().map(|(name, _)| name).collect();
            let other = closest(text, &others).and_then(Game::named);
            let advice = suggest(other.map_or(text, |game| game.id()), &ids);
            RuleError(
                RuleCause::NoSuchGame,
                format!("there is no such game as {}; {advice}", quote(text)),
            )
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
        let parts: Vec<&str> = text.split(['=', ':']).map(super::text::trim).collect();
        let text = hyphenate(parts.join("="));
        let mut chosen: Vec<(&str, &str)> = Vec::new();
        for setting in text.split(is_separator).filter(|word| !word.is_empty()) {
            let (key, value) = read_setting(setting)?;
            if chosen.iter().any(|&(k, v)| k == key && v != value) {
                return Err(RuleError(
                    RuleCause::TwoValues(key),
                    format!("{key} is given two different values"),
                ));
            }
            chosen.push((key, value));
            let game = self.game().name();
            self = self.with_value(key, value).ok_or_else(|| {
                RuleError(RuleCause::WrongLayout(key), format!("{key}={value} means nothing in {game}, which has no stock, waste or base rank"
                ))
            })?;
        }
        if chosen.is_empty() {
            return Err(not_a_rule(settings));
        }
        Ok(self)
    }
}

/// The key and the value, as the text form spells them.
fn read_setting(setting: &str) -> Result<(&'static str, &'static str), RuleError> {
    let refuse = |cause, sentence| Err(RuleError(cause, sentence));
    let (name, typed) = setting.split_once('=').ok_or_else(|| not_a_rule(setting))?;
    let found = Setting::ALL
        .into_iter()
        .find(|s| squash(s.key()) == squash(name));
    let Some((key, values)) = found.map(|s| (s.key(), s.values())) else {
        let advice = suggest(name, &Setting::ALL.map(Setting::key));
        return refuse(
            RuleCause::NoSuchKey,
            format!("there is no such rule as {}; {advice}", quote(name)),
        );
    };
    let squashed = squash(typed);
    let value = match &*squashed {
        "none" | "no" | "zero" if key == "redeals" => "0",
        "true" | "on" | "y" => "yes",
        "false" | "off" | "n" => "no",
        "one" => "1",
        "two" => "2",
        "three" => "3",
        _ if typed.starts_with('-') => typed,
        other => other,
    };
    let Some(choice) = values.iter().position(|known| squash(known) == value) else {
        let advice = suggest(typed, values);
        return refuse(
            RuleCause::NoSuchValue(key),
            format!("{key} cannot be {}; {advice}", quote(typed)),
        );
    };
    Ok((key, values[choice]))
}

/// Joins up `any suit` and its like, which would otherwise be two settings.
fn hyphenate(mut text: String) -> String {
    let keys = Setting::ALL.into_iter().map(Setting::key);
    let values = Setting::ALL.into_iter().flat_map(Setting::values).copied();
    for name in keys.chain(values).filter(|name| name.contains('-')) {
        if let Some(at) = text.to_ascii_lowercase().find(&name.replace('-', " ")) {
            text.replace_range(at..at + name.len(), name);
        }
    }
    text
}

fn not_a_rule(text: &str) -> RuleError {
    RuleError(
        RuleCause::NotARule,
        format!("{} is not a rule: write key=value", quote(text)),
    )
}
