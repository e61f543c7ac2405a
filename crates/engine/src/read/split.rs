//! Which position each line belongs to.

use std::mem::take;

use super::draft::{Defaults, Draft};
use super::json::{self, Object};
use super::line::{Label, Line, classify, unreadable};
use super::{Found, ReadError, cards::Scan, stream};
use crate::Game;
use crate::text::{clean, squash};

#[derive(Debug, Default)]
pub(super) struct Splitter {
    /// How much text has come since the present position began.
    pub bytes: usize,
    defaults: Defaults,
    draft: Draft,
    object: Option<Object>,
    /// What has come since the last field.
    gap: Gap,
    /// Whether the lines are the rest of a position that passed a limit.
    skipping: bool,
    entries: Vec<Found>,
    any_entry: bool,
}

/// Lines that are a title if a new position follows them.
#[derive(Debug, Default)]
struct Gap {
    lines: usize,
    /// The fault that prose is, should the old position go on instead.
    prose: Option<ReadError>,
    /// The game, if a line was its name and no more.
    named: Option<Game>,
    mentioned: Option<Game>,
}

impl Gap {
    fn add_prose(&mut self, number: usize, text: &str) {
        (self.prose).get_or_insert_with(|| ReadError::new(number, unreadable(text)));
        let text = super::without_comment(text);
        let name = text.rsplit(':').next().unwrap_or(text);
        self.named = Game::named(name).or(self.named);
        // A bare "Canister" in a sentence is as likely to mean the British game.
        let squashed = squash(text);
        let is_mentioned =
            |game: &Game| *game != Game::Canister && squashed.contains(&squash(game.id()));
        self.mentioned = (Game::ALL.iter().copied().rfind(is_mentioned)).or(self.mentioned);
    }
}

impl Splitter {
    pub fn new(defaults: Defaults) -> Splitter {
        Splitter {
            defaults,
            ..Splitter::default()
        }
    }

    pub fn line(&mut self, number: usize, raw: &str) {
        let text = clean(raw);
        if json::opens(&text) {
            self.close();
            self.skipping = false;
            self.bytes = raw.len();
            return self.json(number, &text);
        }
        let line = classify(&text);
        let opens_text = || matches!(line, Line::Field(Label::Game, _)) && !text.contains('"');
        if self.object.is_some() && !opens_text() {
            return self.json(number, &text);
        }
        match line {
            Line::Field(label, value) => return self.field(number, label, value, raw.len()),
            Line::Faulty(cause) if !self.skipping => self.draft.fail(ReadError::new(number, cause)),
            Line::Prose if !self.skipping => self.gap.add_prose(number, &text),
            Line::Blank => self.draft.add_blank(),
            _ => {}
        }
        self.gap.lines += 1;
    }

    fn field(&mut self, number: usize, label: Label, value: &str, length: usize) {
        let gap = take(&mut self.gap);
        if self.skipping {
            let may_open = matches!(label, Label::Foundations | Label::NextColumn);
            if label != Label::Game && !(may_open && gap.lines > 0) {
                return;
            }
            self.skipping = false;
        }
        if self.draft.is_empty() || self.starts_another(label, value, gap.lines > 0) {
            self.close();
            self.bytes = length;
            self.draft.set_title(gap.named, gap.mentioned);
        } else if let Some(prose) = gap.prose {
            self.draft.fail(prose);
        }
        self.draft.add(number, label, value);
    }

    /// Whether this field is the first of a new position. Only `Game:` says so outright.
    fn starts_another(&self, label: Label, value: &str, after_gap: bool) -> bool {
        let draft = &self.draft;
        let is_whole = || draft.build(&self.defaults).is_ok();
        match label {
            Label::Game => true,
            // Set apart below a whole position, they are more likely meant for the next.
            Label::Rules if after_gap => is_whole(),
            Label::NextColumn => {
                let has_every_column = draft.column_count() >= 8;
                // A board with a fault must not swallow the next one, which repeats its cards.
                (after_gap || has_every_column)
                    && draft.repeats(&Scan::of(value).cards)
                    && (!draft.has(Label::Game) || is_whole())
            }
            Label::Foundations | Label::FreeCells | Label::Column(1) if draft.has(label) => {
                !draft.has(Label::Game) && draft.column_count() > 1 || is_whole()
            }
            Label::Foundations | Label::FreeCells => draft.has(Label::NextColumn) && is_whole(),
            _ => draft.has(label) && is_whole(),
        }
    }

    /// Feeds a line to the open JSON object. One line may hold several.
    fn json(&mut self, number: usize, mut text: &str) {
        loop {
            let object = self.object.get_or_insert_with(|| Object::new(number));
            let Some(rest) = object.feed(text) else {
                return;
            };
            self.close();
            self.gap = Gap::default();
            self.bytes = 0;
            if !json::opens(rest) {
                if rest.contains(|c| !matches!(c, ' ' | ',' | ']')) {
                    self.emit(Err(ReadError::new(number, "there is text after the JSON")));
                }
                return;
            }
            text = rest;
        }
    }

    /// Ends the open position, if there is one.
    fn close(&mut self) {
        if let Some(object) = self.object.take() {
            self.defaults.previous = None;
            let entry = object.read(self.gap.named, self.gap.mentioned, &self.defaults);
            self.emit(entry);
        }
        let draft = take(&mut self.draft);
        if draft.says_anything() {
            self.emit(draft.build(&self.defaults));
            self.defaults.previous = draft.game().or(self.defaults.previous);
        }
    }

    fn emit(&mut self, entry: Found) {
        self.entries.push(entry);
        self.any_entry = true;
    }

    /// Refuses the open position, unless it is whole already, and passes over the rest of it.
    pub fn abandon(&mut self, error: ReadError) {
        if !self.skipping {
            self.stop(error);
        }
    }

    /// Like `abandon`, but reports the error even while passing over text.
    pub fn stop(&mut self, error: ReadError) {
        if let Ok(found) = take(&mut self.draft).build(&self.defaults) {
            self.emit(Ok(found));
        }
        (self.object, self.gap, self.skipping) = (None, Gap::default(), true);
        self.emit(Err(error));
    }

    pub fn take_entries(&mut self) -> Vec<Found> {
        take(&mut self.entries)
    }

    pub fn finish(mut self) -> Vec<Found> {
        self.close();
        if !self.any_entry {
            self.emit(Err(stream::nothing()));
        }
        self.entries
    }
}
