//! Which puzzle to offer next.

use crate::collection::{Entry, Puzzles};
use crate::table::digest;
use crate::theme::Theme;

/// What the next puzzle should be like.
#[derive(Clone, Copy, Debug)]
pub struct Wish<'a> {
    pub level: u8,
    /// Keep to this lesson's theme, if it has one.
    pub lesson: Option<u8>,
    /// IDs that come again only when all the others have been tried.
    pub tried: &'a [String],
    /// IDs that come only if there is nothing else, such as the one just skipped.
    pub avoid: &'a [String],
    pub seed: u32,
}

impl Puzzles {
    /// The puzzle that best meets `wish`, from the theme that has been tried least.
    pub fn next(&self, wish: &Wish) -> Option<&Entry> {
        let is_tried = |puzzle: &Entry| wish.tried.contains(&puzzle.id);
        let themes_tried: Vec<Theme> = self
            .entries()
            .iter()
            .filter(|p| is_tried(p))
            .map(|p| p.theme)
            .collect();
        self.entries().iter().min_by_key(|puzzle| {
            let is_off_topic = wish.lesson.is_some() && wish.lesson != puzzle.lesson();
            let times_met = themes_tried.iter().filter(|&&t| t == puzzle.theme).count();
            // Halving leaves some doubt about which theme comes next.
            let staleness = if is_tried(puzzle) { 0 } else { times_met / 2 };
            (
                wish.avoid.contains(&puzzle.id),
                is_tried(puzzle),
                is_off_topic,
                puzzle.level.abs_diff(wish.level),
                staleness,
                digest(&format!("{0}{1}{0}", wish.seed, puzzle.id)),
            )
        })
    }
}
