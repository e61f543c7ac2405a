//! Training as it is stored: a list of lines, each of words.
//!
//! ```text
//! reset TIME
//! puzzle ID TIME SINCE DUE THEME RATING DEVIATION SOLVED
//! mistake ID TIME SINCE DUE THEME DEAL TASK
//! review TIME DEAL MOVES MISTAKES
//! ```
//!
//! `TIME` is that of the first try, `SINCE` runs from then to the latest, and `-` is no date or
//! theme. Copies merge by ID, so no tab or import counts a puzzle twice. A tab that hears of a reset
//! drops what it had before it. A line of another kind is kept.

use std::str::{FromStr, SplitN};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::challenge::{Challenge, Source};
use super::record::{ReviewedGame, Training};

/// No release writes more, and merging many more would hold up the page.
const MOST_LINES: usize = 10_000;
/// Far outside this, the rating's arithmetic overflows.
const HIGHEST_RATING: u16 = 4_000;
/// Stands for a date or a theme that there is not.
const NONE: &str = "-";

struct Words<'a>(SplitN<'a, char>);

impl Words<'_> {
    fn read<T: FromStr>(&mut self) -> Option<T> {
        self.0.next()?.parse().ok()
    }

    fn optional<T: FromStr>(&mut self) -> Option<Option<T>> {
        match self.0.next()? {
            NONE => Some(None),
            word => word.parse().ok().map(Some),
        }
    }

    fn flag(&mut self) -> Option<bool> {
        match self.0.next()? {
            "0" => Some(false),
            "1" => Some(true),
            _ => None,
        }
    }

    fn rating(&mut self) -> Option<u16> {
        self.read().filter(|&points| points <= HIGHEST_RATING)
    }

    fn challenge(&mut self, source: fn(&mut Self) -> Option<Source>) -> Option<Challenge> {
        let (id, at) = (self.read()?, self.read::<u64>()?);
        Some(Challenge {
            id,
            at,
            changed: at.checked_add(self.read()?)?,
            due: self.optional()?,
            theme: self.optional()?,
            source: source(self)?,
        })
    }

    fn puzzle(&mut self) -> Option<Source> {
        Some(Source::Puzzle {
            rating: self.rating()?,
            deviation: self.rating()?,
            was_solved: self.flag()?,
        })
    }

    fn mistake(&mut self) -> Option<Source> {
        Some(Source::Mistake {
            deal: self.read()?,
            task: self.read()?,
        })
    }

    fn review(&mut self) -> Option<ReviewedGame> {
        Some(ReviewedGame {
            at: self.read()?,
            deal: self.read()?,
            moves: self.read()?,
            mistakes: self.read()?,
        })
    }
}

fn read_line(line: String, training: &mut Training) -> Option<()> {
    // The last word of a mistake is the rest of its line.
    let most = if line.starts_with("mistake ") { 8 } else { 10 };
    let mut words = Words(line.splitn(most, ' '));
    match words.0.next()? {
        "reset" => training.reset = words.read()?,
        "puzzle" => training.add(words.challenge(Words::puzzle)?),
        "mistake" => training.add(words.challenge(Words::mistake)?),
        "review" => training.add_review(words.review()?),
        _ => training.additions.push(line),
    }
    Some(())
}

fn challenge_line(challenge: &Challenge) -> String {
    let Challenge { id, at, .. } = challenge;
    let since = challenge.changed.saturating_sub(*at);
    let due = challenge.due.map_or(NONE.into(), |due| due.to_string());
    let theme = challenge.theme.as_deref().unwrap_or(NONE);
    let common = format!("{id} {at} {since} {due} {theme}");
    match &challenge.source {
        Source::Puzzle {
            rating,
            deviation,
            was_solved,
        } => {
            let solved = u8::from(*was_solved);
            format!("puzzle {common} {rating} {deviation} {solved}")
        }
        Source::Mistake { deal, task } => format!("mistake {common} {deal} {task}"),
    }
}

impl Serialize for Training {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut lines = vec![format!("reset {}", self.reset)];
        for challenge in &self.challenges {
            lines.push(challenge_line(challenge));
        }
        for review in &self.reviews {
            let ReviewedGame {
                at,
                deal,
                moves,
                mistakes,
            } = review;
            lines.push(format!("review {at} {deal} {moves} {mistakes}"));
        }
        lines.extend_from_slice(&self.additions);
        lines.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Training {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Training, D::Error> {
        let lines = Vec::<String>::deserialize(from)?;
        if lines.len() > MOST_LINES {
            return Err(Error::custom("too many lines"));
        }
        let mut training = Training::default();
        for line in lines {
            read_line(line, &mut training).ok_or_else(|| Error::custom("a line is damaged"))?;
        }
        Ok(training)
    }
}
