//! `fairdeal mine`

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use fairdeal_coach::learn::{Puzzle, Theme, mine, puzzles};
use fairdeal_engine::{DealNumber, Game, Position};
use fairdeal_solver::sift;

use super::puzzle::published;
use crate::exit::{Outcome, Status};
use crate::options::GameName;
use crate::output::{self, Output};

/// How many deals are sifted at a time.
const BATCH: u64 = 50_000;

/// Play through deals and print new puzzles, as lines to add to the game's file of puzzles
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal mine canfield --from 900000000 --count 2000 --each 30
  fairdeal mine british-canister --from 900000000 --count 1000000 --each 25")]
pub struct Args {
    /// The game: british-canister or canfield
    #[arg(value_parser = GameName)]
    game: Game,
    /// The first deal's number
    #[arg(long, value_name = "N")]
    from: DealNumber,
    /// How many deals to try
    #[arg(long, value_name = "N")]
    count: u64,
    /// How many puzzles of each theme and level are wanted, with those already published
    #[arg(long, value_name = "N")]
    each: usize,
}

/// How many puzzles there are of each theme and level.
struct Stock {
    ids: HashSet<String>,
    held: BTreeMap<(Theme, u8), usize>,
}

impl Stock {
    fn of(game: Game) -> anyhow::Result<Stock> {
        let kinds =
            (Theme::of(game).iter()).flat_map(|&theme| [1, 2, 3].map(|level| (theme, level)));
        let mut stock = Stock {
            ids: HashSet::new(),
            held: kinds.map(|kind| (kind, 0)).collect(),
        };
        (puzzles(published(game)?).iter()).for_each(|puzzle| stock.add(puzzle));
        Ok(stock)
    }

    fn add(&mut self, puzzle: &Puzzle) {
        self.ids.insert(puzzle.id.clone());
        *self.held.entry((puzzle.theme, puzzle.level)).or_default() += 1;
    }

    /// The puzzle of the scarcest kind. One a deal is enough, since they resemble each other.
    fn choose(&self, found: Vec<Puzzle>, each: usize) -> Option<Puzzle> {
        let held = |puzzle: &Puzzle| self.held[&(puzzle.theme, puzzle.level)];
        if found.iter().any(|puzzle| self.ids.contains(&puzzle.id)) {
            return None;
        }
        let wanted = found.into_iter().filter(|puzzle| held(puzzle) < each);
        wanted.max_by_key(|puzzle| Reverse(held(puzzle)))
    }
}

fn deals(game: Game, numbers: Range<u64>) -> impl Iterator<Item = Position> {
    let end = numbers.end.min(DealNumber::MAX.get() + 1);
    ((numbers.start..end).step_by(BATCH as usize))
        .flat_map(move |first| sift(game.rules(), first..end.min(first + BATCH)))
        .map(move |number| Position::deal(game.rules(), number))
}

pub fn run(args: Args) -> Outcome {
    let mut stock = Stock::of(args.game)?;
    let mut out = Output::new();
    let first = args.from.get();
    for deal in deals(args.game, first..first.saturating_add(args.count)) {
        if stock.held.values().all(|&held| held >= args.each) {
            break;
        }
        if let Some(puzzle) = stock.choose(mine(&deal), args.each) {
            stock.add(&puzzle);
            out.line(&puzzle)?;
            out.flush()?;
        }
    }
    for &theme in Theme::of(args.game) {
        let [one, two, three] = [1, 2, 3].map(|level| stock.held[&(theme, level)]);
        output::note(format_args!(
            "{}: {one}, {two} and {three} by level",
            theme.id()
        ));
    }
    Ok(Status::Done)
}
