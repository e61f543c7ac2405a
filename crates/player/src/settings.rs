//! What a player can choose.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::{Game, Rules};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::format::Additions;
use crate::variant::{is_later_rule, with_overrides};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Light,
    Dark,
    HighContrast,
}

impl Theme {
    /// Its name in storage and in the styles.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Deck {
    Classic,
    LargePrint,
}

impl Deck {
    /// Its name in storage and in the styles.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Back {
    Lattice,
    Fan,
    Tartan,
    Star,
}

impl Back {
    /// Its name in storage and in the styles.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cloth {
    Green,
    Blue,
    Wine,
    Slate,
}

impl Cloth {
    /// Its name in storage and in the styles.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// How quickly cards are seen to travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// Its name in storage.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A setting that a save does not mention takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    #[serde(with = "As::<DisplayFromStr>")]
    pub theme: Theme,
    #[serde(with = "As::<DisplayFromStr>")]
    pub deck: Deck,
    #[serde(with = "As::<DisplayFromStr>")]
    pub back: Back,
    #[serde(with = "As::<DisplayFromStr>")]
    pub cloth: Cloth,
    #[serde(with = "As::<DisplayFromStr>")]
    pub speed: Speed,
    /// The grade that New game deals; `None` is a plain shuffle.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub difficulty: Option<Difficulty>,
    /// The rules chosen for each game, such as `canfield:draw=1,redeals=2`.
    house_rules: Vec<String>,
    /// The same for the rules that the first releases lack, and would drop a whole entry for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    later_rules: Vec<String>,
    pub four_colours: bool,
    pub left_handed: bool,
    pub one_tap: bool,
    pub auto_play: bool,
    pub timer: bool,
    pub sounds: bool,
    pub casino_score: bool,
    pub outlook: bool,
    pub no_peeking: bool,
    pub two_step_hints: bool,
    pub move_controls: bool,
    pub shortcuts: bool,
    pub tip_dismissed: bool,
    pub storage_warned: bool,
    pub show_stock: bool,
    /// The id of the language that the player has chosen, which a later release may have added.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The last day on which the player moved a card or declined the daily deal.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub daily_offered: Option<Date>,
    #[serde(flatten)]
    additions: Additions,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: Theme::Light,
            deck: Deck::Classic,
            back: Back::Lattice,
            cloth: Cloth::Green,
            speed: Speed::Normal,
            difficulty: Some(Difficulty::Easy),
            house_rules: Vec::new(),
            later_rules: Vec::new(),
            four_colours: false,
            left_handed: false,
            one_tap: false,
            auto_play: false,
            timer: true,
            sounds: false,
            casino_score: false,
            outlook: false,
            no_peeking: false,
            two_step_hints: false,
            move_controls: false,
            shortcuts: true,
            tip_dismissed: false,
            storage_warned: false,
            show_stock: false,
            language: None,
            daily_offered: None,
            additions: Additions::new(),
        }
    }
}

fn overrides_for(entry: &str, game: Game) -> Option<&str> {
    entry.strip_prefix(game.id())?.strip_prefix(':')
}

impl Settings {
    /// The rules that the player has chosen for `game`, if they ever have.
    pub fn rules_for(&self, game: Game) -> Option<Rules> {
        let first = self
            .house_rules
            .iter()
            .find_map(|e| overrides_for(e, game))?;
        let later = self.later_rules.iter().find_map(|e| overrides_for(e, game));
        with_overrides(game, &[first, later.unwrap_or_default()].join(","))
    }

    pub fn choose_rules(&mut self, rules: Rules) {
        let game = rules.game();
        let overrides = rules.overrides().into_iter();
        let (later, first): (Vec<_>, Vec<_>) = overrides.partition(|rule| is_later_rule(rule));
        for entries in [&mut self.house_rules, &mut self.later_rules] {
            entries.retain(|entry| overrides_for(entry, game).is_none());
        }
        self.house_rules.push(format!("{game}:{}", first.join(",")));
        if !later.is_empty() {
            self.later_rules.push(format!("{game}:{}", later.join(",")));
        }
    }

    /// Imported settings, with those additions of ours that they do not mention.
    pub(crate) fn replaced_by(mut self, mut imported: Settings) -> Settings {
        self.additions.append(&mut imported.additions);
        imported.additions = self.additions;
        imported
    }
}
