//! Games and house rules by name.

use std::fmt;
use std::str::FromStr;

use super::text::{Advice, clean, closest, is_separator, quote, squash, trim};
use crate::settings::Setting;
use crate::{Game, Rules};

/// A game, a setting or a value that does not exist, or does not suit the layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError {
    cause: RuleCause,
    text: String,
    suggestion: Option<&'static str>,
    /// The game whose layout the setting does not suit.
    game: Option<Game>,
}

impl RuleError {
    fn new(cause: RuleCause, text: &str) -> RuleError {
        RuleError {
            cause,
            text: quote(text),
            suggestion: closest(text, &choices(cause)),
            game: None,
        }
    }

    /// What is wrong, for a program to match on.
    pub fn cause(&self) -> RuleCause {
        self.cause
    }

    /// The name, value or setting at fault, cut short and with no control characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The name or value that the text may be a slip for.
    pub fn suggestion(&self) -> Option<&'static str> {
        self.suggestion
    }

    /// The names or values that would have been right.
    pub fn choices(&self) -> Vec<&'static str> {
        choices(self.cause)
    }
}

fn choices(cause: RuleCause) -> Vec<&'static str> {
    match cause {
        RuleCause::NoSuchGame => Game::ALL.iter().map(|game| game.id()).collect(),
        RuleCause::NoSuchKey => Setting::ALL.map(Setting::key).to_vec(),
        RuleCause::NoSuchValue(key) => Setting::from_key(key)
            .map_or(&[][..], Setting::values)
            .to_vec(),
        _ => Vec::new(),
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = &self.text;
        let choices = self.choices();
        let advice = Advice::new(self.suggestion, &choices);
        match self.cause {
            RuleCause::NoSuchGame => write!(f, "there is no such game as {text}; {advice}"),
            RuleCause::NotARule => write!(f, "{text} is not a rule: write key=value"),
            RuleCause::NoSuchKey => write!(f, "there is no such rule as {text}; {advice}"),
            RuleCause::NoSuchValue(key) => write!(f, "{key} cannot be {text}; {advice}"),
            RuleCause::TwoValues(key) => write!(f, "{key} is given two different values"),
            RuleCause::WrongLayout("reserve" | "refill") => write!(
                f,
                "{text} means nothing in {}, which has no reserve",
                self.game.map_or("this game", Game::name)
            ),
            RuleCause::WrongLayout(_) => write!(
                f,
                "{text} means nothing in {}, which has no stock, waste or base rank",
                self.game.map_or("this game", Game::name)
            ),
        }
    }
}

impl std::error::Error for RuleError {}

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
    let other_name = |&game: &Game| Some((game.definition().other_name?, game));
    Game::ALL.iter().filter_map(other_name)
}

impl Game {
    pub(super) fn named(text: &str) -> Option<Game> {
        if let Some(game) = Game::from_id(text.trim_ascii()) {
            return Some(game);
        }
        let name = squash(text);
        let bare = name
            .strip_suffix("solitaire")
            .or(name.strip_suffix("patience"));
        let name = bare.unwrap_or(&name);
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
            let mut error = RuleError::new(RuleCause::NoSuchGame, text);
            let others: Vec<&str> = other_names().map(|(name, _)| name).collect();
            if let Some(game) = closest(text, &others).and_then(Game::named) {
                error.suggestion = Some(game.id());
            }
            error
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
        let parts: Vec<&str> = text.split(['=', ':']).map(trim).collect();
        let text = hyphenate(parts.join("="));
        let mut chosen: Vec<(&str, &str)> = Vec::new();
        for setting in text.split(is_separator).filter(|word| !word.is_empty()) {
            let (key, value) = read_setting(setting)?;
            if chosen.iter().any(|&(k, v)| k == key && v != value) {
                return Err(RuleError::new(RuleCause::TwoValues(key), key));
            }
            chosen.push((key, value));
            self = self.with_value(key, value).ok_or_else(|| RuleError {
                game: Some(self.game()),
                ..RuleError::new(RuleCause::WrongLayout(key), &format!("{key}={value}"))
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
    let (name, typed) = setting.split_once('=').ok_or_else(|| not_a_rule(setting))?;
    let found = Setting::ALL
        .into_iter()
        .find(|s| squash(s.key()) == squash(name));
    let Some((key, values)) = found.map(|s| (s.key(), s.values())) else {
        return Err(RuleError::new(RuleCause::NoSuchKey, name));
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
    match values.iter().find(|known| squash(known) == value) {
        Some(known) => Ok((key, known)),
        None => Err(RuleError::new(RuleCause::NoSuchValue(key), typed)),
    }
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
    RuleError::new(RuleCause::NotARule, text)
}
