//! `fairdeal mine`

use std::collections::{BTreeMap, HashSet};

use fairdeal_engine::{Game, Position};
use fairdeal_learn::{Puzzle, Seam, Theme, has_lessons, mine};

use super::puzzle::published;
use crate::exit::{Outcome, Status};
use crate::input::Input;
use crate::options::Json;

/// Play through deals and print the new puzzles that arise, as lines for a file of puzzles
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal deal canfield 1 --count 500 | fairdeal mine -
  fairdeal deal british-canister --winnable --count 20 | fairdeal mine - --each 40")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Stop at this many puzzles of each theme and level, counting the published ones of the same sort
    #[arg(long, value_name = "N")]
    each: Option<usize>,
    /// Find puzzles whose solutions have 10 to 18 card moves
    #[arg(long)]
    long: bool,
    /// Find puzzles that name no card to the player
    #[arg(long, conflicts_with = "long")]
    no_target: bool,
}

impl Args {
    fn seam(&self) -> Seam {
        if self.long {
            Seam::Long
        } else if self.no_target {
            Seam::NoTarget
        } else {
            Seam::Short
        }
    }
}

/// The puzzles so far, and how many of one seam there are of each kind.
struct Collection {
    seam: Seam,
    ids: HashSet<String>,
    held: BTreeMap<(Game, Theme, u8), usize>,
}

fn kind(puzzle: &Puzzle) -> (Game, Theme, u8) {
    (puzzle.position.rules().game(), puzzle.theme, puzzle.level)
}

impl Collection {
    fn add(&mut self, puzzle: &Puzzle) {
        self.ids.insert(puzzle.id.clone());
        if Seam::of(puzzle) == self.seam {
            *self.held.entry(kind(puzzle)).or_default() += 1;
        }
    }

    /// The deal's puzzle of the scarcest kind. One a deal is enough, as they resemble each other.
    fn choose(&self, deal: &Position, each: Option<usize>) -> Option<Puzzle> {
        let held = |puzzle: &Puzzle| self.held.get(&kind(puzzle)).copied().unwrap_or(0);
        let found = mine(deal, self.seam);
        let is_new = !found.iter().any(|puzzle| self.ids.contains(&puzzle.id));
        let scarcest = found.into_iter().min_by_key(held)?;
        (is_new && each.is_none_or(|each| held(&scarcest) < each)).then_some(scarcest)
    }
}

pub fn run(args: Args) -> Outcome {
    let mut collection = Collection {
        seam: args.seam(),
        ids: HashSet::new(),
        held: BTreeMap::new(),
    };
    for &game in Game::ALL.iter().filter(|&&game| has_lessons(game)) {
        for puzzle in published(game)?.all() {
            collection.add(&puzzle);
        }
    }
    let report = args.input.report(Json { wanted: false });
    report.on_each(args.input.open()?, |report, line, deal| {
        let game = deal.rules().game();
        if !has_lessons(game) || deal.rules() != game.rules() {
            let error = "puzzles come from british-canister and canfield, with no house rules";
            return report.refuse(Status::Failed, line, error);
        }
        let Some(puzzle) = collection.choose(&deal, args.each) else {
            return Ok(());
        };
        collection.add(&puzzle);
        report.out.line(puzzle)
    })
}
