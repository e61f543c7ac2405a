//! Which puzzle suits a player next.

use std::collections::{BTreeMap, BTreeSet};

use fairdeal_engine::Game;

use crate::collection::{Entry, Puzzles};
use crate::table::digest;
use crate::theme::Theme;

/// Puzzles within this many points of the rating wanted suit it equally well.
const NEAR: u32 = 75;

/// Which puzzles to choose among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Any,
    Theme(Theme),
    /// Those that name no card.
    NoTarget,
}

impl Topic {
    /// The puzzles that practise lesson `number`. The one after the themes is on reading a deal.
    pub fn of_lesson(game: Game, number: u8) -> Topic {
        let themes = Theme::of(game);
        match themes
            .iter()
            .find(|theme| theme.lesson(game) == Some(number))
        {
            Some(&theme) => Topic::Theme(theme),
            None if themes.iter().all(|theme| theme.lesson(game) < Some(number)) => Topic::NoTarget,
            None => Topic::Any,
        }
    }

    pub fn has(self, entry: &Entry) -> bool {
        match self {
            Topic::Any => true,
            Topic::Theme(theme) => entry.theme == theme,
            Topic::NoTarget => !entry.names_goal,
        }
    }
}

/// What the next puzzle should be like.
#[derive(Clone, Copy, Debug)]
pub struct Want<'a> {
    pub rating: i32,
    pub topic: Topic,
    /// IDs that come again only when all the others of the topic have been tried.
    pub tried: &'a [String],
    /// IDs that come only if the topic has nothing else, such as the one just skipped.
    pub avoid: &'a [String],
    /// Chooses among puzzles that suit equally well.
    pub seed: u32,
}

impl Puzzles {
    /// A puzzle near the rating wanted, from the theme that has been tried least.
    pub fn choose(&self, want: &Want) -> Option<&Entry> {
        let tried: BTreeSet<&String> = want.tried.iter().collect();
        let mut times_met: BTreeMap<Theme, usize> = BTreeMap::new();
        for entry in self.entries().iter().filter(|e| tried.contains(&e.id)) {
            *times_met.entry(entry.theme).or_default() += 1;
        }
        self.entries().iter().min_by_key(|entry| {
            // Halving leaves some doubt about which theme comes next.
            let staleness = times_met.get(&entry.theme).map_or(0, |times| times / 2);
            (
                !want.topic.has(entry),
                want.avoid.contains(&entry.id),
                tried.contains(&entry.id),
                want.rating.abs_diff(entry.rating.into()) / NEAR,
                staleness,
                digest(&format!("{0}{1}{0}", want.seed, entry.id)),
            )
        })
    }
}
