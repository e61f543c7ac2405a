//! The lines between one field and the next. They are a title if a new position follows them.

use std::mem::take;

use super::error::ReadError;
use super::line::unreadable;
use super::remark::{Remark, Standing};
use super::text::{squash, without_comment};
use crate::Game;

/// What the lines over a position say of its game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Title {
    /// The game, if a line was its name and no more.
    pub named: Option<Game>,
    pub mentioned: Option<Game>,
}

#[derive(Debug, Default)]
pub(super) struct Gap {
    pub lines: usize,
    /// The fault that prose is, should the old position go on instead.
    pub prose: Option<ReadError>,
    pub title: Title,
    /// The last line of headings, as it was written.
    pub headings: Option<String>,
    /// The remarks in each paragraph that a blank line has ended.
    paragraphs: Vec<Vec<Remark>>,
    last_paragraph: Vec<Remark>,
}

/// A gap's remarks, shared out between the positions on either side.
pub(super) struct Sides {
    pub above: Vec<Remark>,
    pub below: Vec<Remark>,
}

impl Gap {
    pub fn add_prose(&mut self, number: usize, text: &str) {
        if let Some(remark) = Remark::of(number, text) {
            let is_plain = remark.is_plain;
            if is_plain {
                self.title.named = remark.game.or(self.title.named);
            }
            self.last_paragraph.push(remark);
            if is_plain {
                return;
            }
        }
        if self.prose.is_none() {
            self.prose = Some(ReadError::new(number, unreadable(text)));
        }
        let text = without_comment(text);
        let name = text.rsplit(':').next().unwrap_or(text);
        self.title.named = Game::named(name).or(self.title.named);
        // A bare "Canister" in a sentence is as likely to mean the British game.
        let squashed = squash(text);
        let is_mentioned =
            |game: &Game| *game != Game::Canister && squashed.contains(&squash(game.id()));
        let mentioned = Game::ALL.iter().copied().rfind(is_mentioned);
        self.title.mentioned = mentioned.or(self.title.mentioned);
    }

    pub fn add_blank(&mut self) {
        self.paragraphs.push(take(&mut self.last_paragraph));
    }

    /// All the remarks, where only one position adjoins the gap.
    pub fn take_remarks(&mut self) -> Vec<Remark> {
        let mut remarks: Vec<Remark> = self.paragraphs.drain(..).flatten().collect();
        remarks.append(&mut self.last_paragraph);
        remarks
    }

    /// A remark goes to the position that it touches. If that is both or neither, both get it.
    pub fn share_remarks(&mut self) -> Sides {
        let mut sides = Sides {
            above: Vec::new(),
            below: Vec::new(),
        };
        if let Some(first) = self.paragraphs.first_mut() {
            sides.above = take(first);
            sides.below = take(&mut self.last_paragraph);
        }
        for mut remark in self.take_remarks() {
            remark.standing = Standing::Between;
            sides.above.push(remark.clone());
            sides.below.push(remark);
        }
        sides
    }
}
