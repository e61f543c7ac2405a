//! One answer or one refusal for each position of the input.

use std::collections::HashSet;
use std::io;

use fairdeal_engine::{Game, Position, ReadError, Rules};
use serde::Serialize;

use crate::exit::{Outcome, Status};
use crate::output::{self, Output};
use crate::positions::Positions;

pub struct Report {
    pub out: Output,
    pub json: bool,
    source: String,
    status: Status,
    explained: HashSet<Rules>,
}

impl Report {
    /// `source` is what to call the input in a message.
    pub fn new(source: String, json: bool) -> Report {
        Report {
            out: Output::default(),
            json,
            source,
            status: Status::Done,
            explained: HashSet::new(),
        }
    }

    /// Calls `answer` with each good position and its line, and reports the bad ones.
    pub fn on_each(
        mut self,
        mut positions: Positions<Position>,
        mut answer: impl FnMut(&mut Report, usize, Position) -> io::Result<()>,
    ) -> Outcome {
        while let Some(entry) = positions.next()? {
            match entry {
                Ok((line, position)) => {
                    self.introduce(position.rules())?;
                    answer(&mut self, line, position)?;
                }
                Err(error) => self.unreadable(&error)?,
            }
            if positions.must_read() {
                self.out.flush()?;
            }
        }
        self.finish()
    }

    /// Says what `canister` is, once for each set of rules.
    pub fn introduce(&mut self, rules: Rules) -> io::Result<()> {
        if rules.game() == Game::Canister && self.explained.insert(rules) {
            self.out.flush()?;
            output::explain_canister(rules);
        }
        Ok(())
    }

    pub fn unreadable(&mut self, error: &ReadError) -> io::Result<()> {
        self.refuse(Status::Failed, error.line(), error.cause())
    }

    pub fn refuse(&mut self, status: Status, line: usize, error: &str) -> io::Result<()> {
        #[derive(Serialize)]
        struct Refusal<'a> {
            error: &'a str,
            line: usize,
        }
        self.status = self.status.max(status);
        if self.json {
            self.out.json(&Refusal { error, line })?;
        }
        // Where both streams go to one place, the message must come after the earlier answers.
        self.out.flush()?;
        output::error(format_args!("{}, line {line}: {error}", self.source));
        Ok(())
    }

    pub fn finish(&mut self) -> Outcome {
        self.out.flush()?;
        Ok(self.status)
    }
}
