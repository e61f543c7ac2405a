//! Who plays the deals of a survey that counts cards up.

use std::fmt;

use anyhow::{Context, bail};
use fairdeal_coach::{Effort, Goal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Coach(Goal, Effort),
    RuleOfThumb,
    /// It sees every card, and gets the most up.
    Solver,
}

impl Player {
    /// From the values of a result's `player`, `goal` and `effort`.
    pub fn read(id: &str, goal: Option<&str>, effort: Option<u32>) -> anyhow::Result<Player> {
        match id {
            "thumb" => Ok(Player::RuleOfThumb),
            "solver" => Ok(Player::Solver),
            "coach" => {
                let mut goals = [Goal::Win, Goal::Cards].into_iter();
                let goal = goals.find(|known| Some(known.id()) == goal);
                let effort = effort.and_then(Effort::new);
                Ok(Player::Coach(
                    goal.context("its goal is neither win nor cards")?,
                    effort.context("it has no effort that the coach can make")?,
                ))
            }
            _ => bail!("its player is none of coach, thumb and solver"),
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Player::Coach(..) => "coach",
            Player::RuleOfThumb => "thumb",
            Player::Solver => "solver",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Player::Coach(..) => "the coach",
            Player::RuleOfThumb => "the rule of thumb",
            Player::Solver => "the solver",
        }
    }

    pub fn coaching(self) -> Option<(Goal, Effort)> {
        match self {
            Player::Coach(goal, effort) => Some((goal, effort)),
            Player::RuleOfThumb | Player::Solver => None,
        }
    }
}

/// As on a command line.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Player::Coach(goal, effort) => {
                let (goal, effort) = (goal.id(), effort.get());
                write!(f, "--player coach --goal {goal} --effort {effort}")
            }
            Player::RuleOfThumb => f.write_str("--player thumb"),
            Player::Solver => f.write_str("--most-up"),
        }
    }
}
