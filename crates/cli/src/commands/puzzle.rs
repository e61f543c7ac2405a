//! `fairdeal puzzle`

use anyhow::{Context, ensure};
use fairdeal_bank::Date;
use fairdeal_engine::Game;
use fairdeal_learn::{Asset, Entry, Puzzle, Puzzles, Theme, has_lessons, words};
use fairdeal_words::Catalogue;
use serde::Serialize;

use super::deal::today;
use crate::exit::{Outcome, Status};
use crate::options::{GameName, Json};
use crate::output::{Output, notation};

/// Print puzzles: positions in which a natural move loses and a short idea wins
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal puzzle british-canister
  fairdeal puzzle canfield --theme threes --level 2 --count 5 --json
  fairdeal puzzle canfield --daily 2026-12-25
  fairdeal puzzle canfield | fairdeal solve -")]
pub struct Args {
    /// The game: british-canister or canfield
    #[arg(value_parser = GameName)]
    game: Game,
    /// How many distinct puzzles to print
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Pick puzzles of this theme only
    ///
    ///   british-canister  parents, bury, space, swap, hold-back, take-back
    ///   canfield          bury, top-card, hold-back, threes, leave
    #[arg(long, value_name = "T", verbatim_doc_comment)]
    theme: Option<String>,
    /// Pick puzzles of this level only, from 1 to 3
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=3))]
    level: Option<u8>,
    /// Print the puzzle with this ID
    #[arg(long, conflicts_with_all = ["count", "theme", "level"])]
    id: Option<String>,
    /// Print the puzzle of a date, or of today
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["count", "theme", "level", "id"])]
    daily: Option<Option<Date>>,
    #[command(flatten)]
    json: Json,
}

/// A game's puzzles, as the page has them.
pub(super) fn published(game: Game) -> anyhow::Result<Puzzles> {
    ensure!(
        has_lessons(game),
        "{game} has no puzzles; choose british-canister or canfield"
    );
    Puzzles::read(Asset::Puzzles(game).text()).context("the puzzles are damaged")
}

fn theme_named(game: Game, name: &str) -> anyhow::Result<Theme> {
    let themes = Theme::of(game).iter().copied();
    let found = (themes.clone()).find(|theme| theme.id().eq_ignore_ascii_case(name.trim()));
    found.with_context(|| {
        let names: Vec<&str> = themes.map(Theme::id).collect();
        let names = names.join(", ");
        format!("{game} has no theme {name:?}; choose from {names}")
    })
}

impl Args {
    fn candidates(&self) -> anyhow::Result<Vec<Puzzle>> {
        let published = published(self.game)?;
        if let Some(date) = self.daily {
            let date = date
                .or_else(today)
                .context("the clock's date is out of range")?;
            let puzzle = published.daily(date).and_then(Entry::puzzle);
            return Ok(vec![puzzle.context("the puzzles are damaged")?]);
        }
        let mut all = published.all();
        if let Some(id) = &self.id {
            all.retain(|puzzle| puzzle.id.eq_ignore_ascii_case(id.trim()));
            ensure!(!all.is_empty(), "{} has no puzzle {id:?}", self.game);
        }
        if let Some(name) = &self.theme {
            let theme = theme_named(self.game, name)?;
            all.retain(|puzzle| puzzle.theme == theme);
        }
        all.retain(|puzzle| self.level.is_none_or(|level| puzzle.level == level));
        let held = all.len();
        ensure!(held > 0, "that theme has no puzzles of that level");
        ensure!(
            self.count <= held as u64,
            "{} has only {held} such puzzles, so --count can be at most that",
            self.game.name()
        );
        Ok(all)
    }
}

pub fn run(args: Args) -> Outcome {
    let mut left = args.candidates()?;
    let mut out = Output::default();
    let english = Catalogue::english();
    for index in 0..args.count {
        let bits = getrandom::u64().context("the system has no source of random numbers")?;
        let puzzle = left.swap_remove((bits % left.len() as u64) as usize);
        let row = PuzzleJson::of(&puzzle, &english);
        if args.json.wanted {
            out.json(&row)?;
            continue;
        }
        if index > 0 {
            out.line("")?;
        }
        out.cards(&row.text())?;
    }
    out.flush()?;
    Ok(Status::Done)
}

#[derive(Serialize)]
struct PuzzleJson<'a> {
    id: &'a str,
    position: String,
    solution: Vec<String>,
    trap: String,
    theme: &'static str,
    level: u8,
    rating: u16,
    prompt: String,
}

impl<'a> PuzzleJson<'a> {
    fn of(puzzle: &'a Puzzle, english: &Catalogue) -> PuzzleJson<'a> {
        PuzzleJson {
            id: &puzzle.id,
            position: puzzle.position.to_string(),
            solution: notation(&puzzle.solution),
            trap: puzzle.trap.to_string(),
            theme: puzzle.theme.id(),
            level: puzzle.level,
            rating: puzzle.rating,
            prompt: english.plain(&words::prompt(&puzzle.task())),
        }
    }

    /// The position, with the rest in comments: the question first, and the answer last.
    fn text(&self) -> String {
        let question = format!(
            "\n# Puzzle {}, level {}. {}\n",
            self.id, self.level, self.prompt
        );
        let table = self.position.trim_end().replacen('\n', &question, 1);
        let (theme, trap, solution) = (self.theme, &self.trap, self.solution.join(" "));
        format!("{table}\n# theme: {theme}\n# trap: {trap}\n# solution: {solution}")
    }
}
