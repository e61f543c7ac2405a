//! A short captioned demonstration of a game's rules.

use std::str::FromStr;

use fairdeal_engine::{Move, Position};

use crate::History;

/// Moves to show, with a caption for the start and one for each move.
#[derive(Clone, Debug)]
pub struct Demo {
    pub history: History,
    pub captions: Vec<String>,
}

/// Reads a position, a line of `---`, then `| caption` and lines of `MOVE | caption`.
impl FromStr for Demo {
    type Err = String;

    fn from_str(text: &str) -> Result<Demo, String> {
        let (position, script) = text.split_once("\n---\n").ok_or("it has no script")?;
        let start = position
            .parse::<Position>()
            .map_err(|bad| bad.to_string())?;
        let (moves, captions): (Vec<&str>, Vec<String>) = (script.lines())
            .filter_map(|line| line.split_once('|'))
            .map(|(mv, caption)| (mv.trim(), caption.trim().to_owned()))
            .unzip();
        let moves = (moves.iter().skip(1))
            .map(|mv| mv.parse::<Move>().map_err(|bad| bad.to_string()))
            .collect::<Result<Vec<_>, _>>()?;
        let mut history = History::of(start, &moves)?;
        history.seek(0);
        Ok(Demo { history, captions })
    }
}
