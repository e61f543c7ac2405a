//! Options that several commands take. Add one with `#[command(flatten)]`.

use std::ffi::OsStr;
use std::num::NonZeroUsize;

use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use fairdeal_coach::{Effort, Goal};
use fairdeal_engine::{Game, RuleError, Rules};

/// `--rule`
#[derive(clap::Args, Clone)]
pub struct HouseRules {
    /// A house rule; may be given more than once
    ///
    ///   build          alternate, any-suit
    ///   groups         single, run, top-or-column, column
    ///   spaces         any, kings, waste (Canfield only)
    ///   returns        yes, no
    ///   draw           1, 3 (Canfield only)
    ///   build-on-base  yes, no (Canfield only)
    ///   redeals        unlimited, 0, 1, 2 (Canfield only)
    ///   reserve        hidden, open (Canfield only)
    ///   refill         yes, no (Canfield only)
    #[arg(long = "rule", value_name = "KEY=VALUE", verbatim_doc_comment)]
    pub settings: Vec<String>,
}

impl HouseRules {
    pub fn apply(&self, rules: Rules) -> Result<Rules, RuleError> {
        with_all(rules, &self.settings)
    }
}

/// `rules` with each `key=value` applied in turn.
pub fn with_all(rules: Rules, settings: &[String]) -> Result<Rules, RuleError> {
    (settings.iter()).try_fold(rules, |rules, setting| rules.with(setting))
}

/// A game and its house rules, as on a command line.
pub fn spelt(rules: Rules) -> String {
    let settings = rules.overrides().into_iter();
    settings.fold(rules.game().id().into(), |text, setting| {
        format!("{text} --rule {setting}")
    })
}

/// `--json`
#[derive(clap::Args, Clone, Copy)]
pub struct Json {
    /// Print one JSON object a line
    #[arg(id = "json", long)]
    pub wanted: bool,
}

/// `--threads`
#[derive(clap::Args, Clone, Copy)]
pub struct Threads {
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

/// Reads `--effort`.
pub fn effort(text: &str) -> Result<Effort, String> {
    let (least, most) = (Effort::LEAST.get(), Effort::MOST.get());
    (text.parse().ok().and_then(Effort::new)).ok_or(format!(
        "an effort is a whole number from {least} to {most}"
    ))
}

/// Reads `--goal`.
pub fn goal() -> impl TypedValueParser<Value = Goal> {
    let ids = PossibleValuesParser::new([Goal::Win.id(), Goal::Cards.id()]);
    ids.map(|id| match id == Goal::Cards.id() {
        true => Goal::Cards,
        false => Goal::Win,
    })
}

/// Reads a game as the engine does, and lists the games for help and completions.
#[derive(Clone)]
pub struct GameName;

impl TypedValueParser for GameName {
    type Value = Game;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Game, clap::Error> {
        let parser = StringValueParser::new().try_map(|name| name.parse::<Game>());
        parser.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Game::ALL.iter().map(|game| game.id().into())))
    }
}
