//! The options of a command that reads positions.

use std::path::PathBuf;

use fairdeal_engine::Game;

use crate::options::{GameName, HouseRules, Json};
use crate::positions::{Given, Positions};
use crate::report::Report;
use crate::source::Source;

/// `FILE`, `--game` and `--rule`
#[derive(clap::Args)]
pub struct Input {
    /// A file of one or more positions, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    /// The game, where the file does not say
    #[arg(long, value_parser = GameName)]
    game: Option<Game>,
    #[command(flatten)]
    rules: HouseRules,
}

impl Input {
    pub fn report(&self, json: Json) -> Report {
        Report::new(Source::name(&self.file), json.wanted)
    }

    pub fn open<T: Given>(&self) -> anyhow::Result<Positions<T>> {
        // Canfield has every setting, so what it refuses would be wrong for every position.
        self.rules.apply(Game::Canfield.rules())?;
        let source = Source::open(&self.file, "a position")?;
        Ok(Positions::new(source, self.game, &self.rules.settings))
    }
}
