//! Hints: what the findings mean for the player, in words.

use fairdeal_engine::{Card, Layout, Move, Position};

use crate::progress::suggestion;
use crate::words::{instruction, purpose};
use crate::{Findings, History, Outlook};

/// A hint.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub mv: Option<Move>,
    pub text: String,
    /// Cards to mark as the cause of a loss.
    pub blocked: Vec<Card>,
    /// Whether to offer the way back to a winnable position.
    pub way_back: bool,
}

impl Advice {
    /// Goes with the solver's advice wherever it has used cards that the player cannot see.
    pub fn disclosure(position: &Position) -> &'static str {
        match position.rules().layout() {
            Layout::Canfield => " The solver sees the hidden cards.",
            Layout::Canister => "",
        }
    }

    /// The hint for the position at the cursor, unless the solver is still thinking.
    pub fn at(history: &History, findings: &Findings) -> Option<Advice> {
        let position = history.position();
        let disclosure = Advice::disclosure(position);
        let mut advice = Advice {
            mv: None,
            text: String::new(),
            blocked: Vec::new(),
            way_back: false,
        };
        match findings.outlook_now(history) {
            Outlook::Thinking => return None,
            Outlook::Winnable => {
                let line = findings.line(position)?;
                let mv = *line.first()?;
                let (what, why) = (instruction(position, mv), purpose(position, &line));
                advice.mv = Some(mv);
                advice.text = format!("{what}: it {why}.{disclosure}");
            }
            Outlook::Unknown => {
                advice.mv = suggestion(history);
                advice.way_back = advice.mv.is_none() && history.cursor() > 0;
                advice.text = match advice.mv.map(|mv| instruction(position, mv)) {
                    Some(what) => format!("{what}. Only a suggestion: the solver can't tell."),
                    None => "No move makes progress.".into(),
                };
            }
            Outlook::Unwinnable => {
                advice.mv = suggestion(history);
                advice.way_back = findings.timeline(history)[0] != Outlook::Unwinnable;
                advice.text = if advice.way_back {
                    "This game can no longer be won.".into()
                } else {
                    "This deal cannot be won.".into()
                };
                if let Some((reason, blocked)) = findings.loss(position)
                    && !blocked.is_empty()
                {
                    advice.text += &format!(" {}.", reason.trim_end_matches('.'));
                    advice.blocked = blocked.to_vec();
                }
                if let Some(mv) = advice.mv {
                    advice.text += &format!(" To play on: {}.", instruction(position, mv));
                }
                advice.text += disclosure;
            }
        }
        Some(advice)
    }
}
