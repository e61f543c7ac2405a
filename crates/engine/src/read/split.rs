//! Which position each line belongs to.

use std::mem::take;

use super::cards::Scan;
use super::draft::{Defaults, Draft, Found};
use super::error::{ReadCause, ReadError};
use super::json::{self, Deal, Object};
use super::line::{Label, Line, classify, unreadable};
use super::text::{clean, squash, without_comment};
use crate::Game;

#[derive(Debug, Default)]
pub(super) struct Splitter {
    /// How much text has come since the present position began.
    pub bytes: usize,
    defaults: Defaults,
    draft: Draft,
    /// The position before `draft`, while that is only a `Game:` or `Rules:` that it lacks.
    held: Option<Draft>,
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
    /// The last line of headings, as it was written.
    headings: Option<String>,
}

impl Gap {
    fn add_prose(&mut self, number: usize, text: &str) {
        (self.prose)
            .get_or_insert_with(|| ReadError::new(number, ReadCause::Label, unreadable(text)));
        let text = without_comment(text);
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
            return self.json(number, &json::clean_line(raw));
        }
        let line = classify(&text);
        let opens_text =
            || matches!(line, Line::Field(Label::Game, _)) && !json::clean_line(raw).contains('"');
        if self.object.is_some() && !opens_text() {
            return self.json(number, &json::clean_line(raw));
        }
        match line {
            Line::Field(label, value) => return self.field(number, label, value, raw),
            Line::Faulty(cause) if !self.skipping => {
                self.draft
                    .fail(ReadError::new(number, ReadCause::Label, cause))
            }
            Line::Prose if !self.skipping => self.gap.add_prose(number, &text),
            Line::Headings => self.gap.headings = Some(raw.into()),
            Line::Blank => self.draft.add_blank(),
            _ => {}
        }
        self.gap.lines += 1;
    }

    fn field(&mut self, number: usize, label: Label, value: &str, raw: &str) {
        let gap = take(&mut self.gap);
        if self.skipping {
            let may_open = matches!(label, Label::Foundations | Label::NextColumn);
            if label != Label::Game && !(may_open && gap.lines > 0) {
                return;
            }
            self.skipping = false;
        }
        let is_setting = matches!(label, Label::Game | Label::Rules);
        if label == Label::Game && self.has_preamble_for_game(gap.lines > 0) {
            if gap.lines > 0 && self.draft.has(Label::Rules) {
                self.defaults.opening_rules = Some(self.draft.line_of(Label::Rules));
            }
        } else if self.draft.is_empty() || self.starts_another(label, value, gap.lines > 0) {
            let lacks_it = is_setting && !self.draft.has(label) && self.draft.column_count() > 0;
            let held = lacks_it.then(|| take(&mut self.draft));
            self.close();
            (self.held, self.bytes) = (held, raw.len());
            self.draft.set_title(gap.named, gap.mentioned);
        } else if let Some(prose) = gap.prose {
            self.draft.fail(prose);
        }
        if !is_setting {
            self.release();
        }
        self.draft.add(number, label, value);
        if label.is_column() && !without_comment(raw).contains(':') {
            self.draft.keep_row(raw, gap.headings);
        }
    }

    /// Whether the lines so far, such as `Rules:`, go with the `Game:` under them. Set apart from
    /// it, they might as well go with a position above.
    fn has_preamble_for_game(&self, after_gap: bool) -> bool {
        let follows_another = self.any_entry || self.held.is_some();
        self.draft.is_preamble() && !self.draft.has(Label::Game) && !(after_gap && follows_another)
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
                let is_over = (after_gap || has_every_column) && !draft.has(Label::Game);
                draft.repeats(&Scan::of(value).cards) && (is_over || is_whole())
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
                    self.emit(Err(ReadError::new(
                        number,
                        ReadCause::Json,
                        "there is text after the JSON",
                    )));
                }
                return;
            }
            text = rest;
        }
    }

    /// Ends the open position, if there is one.
    fn close(&mut self) {
        self.release();
        if let Some(object) = self.object.take() {
            self.defaults.previous = None;
            self.emit(self.build_object(&object));
        }
        let draft = take(&mut self.draft);
        self.emit_draft(&draft);
    }

    fn release(&mut self) {
        if let Some(held) = self.held.take() {
            self.emit_draft(&held);
        }
    }

    fn emit_draft(&mut self, draft: &Draft) {
        if draft.says_anything() {
            self.emit(draft.build(&self.defaults));
            self.defaults.previous = draft.game().or(self.defaults.previous);
        }
    }

    fn build_object(&self, object: &Object) -> Found {
        let text = match object.read()? {
            Deal::Text(text) => text,
            Deal::Fields(mut draft) => {
                draft.set_title(self.gap.named, self.gap.mentioned);
                return draft.build(&self.defaults);
            }
        };
        let mut splitter = Splitter::new(self.defaults.clone());
        for line in text.lines().filter(|line| !json::opens(&clean(line))) {
            splitter.line(object.line(), line);
        }
        let cause = "\"position\" must hold one position";
        match <[Found; 1]>::try_from(splitter.finish()) {
            Ok([found]) => found.map_err(|error| error.on_line(object.line())),
            Err(_) => Err(ReadError::new(object.line(), ReadCause::Json, cause)),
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
        self.release();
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
        if (self.held.as_mut()).is_some_and(|held| held.absorb(&self.draft)) {
            self.draft = Draft::default();
        }
        self.close();
        if !self.any_entry {
            self.emit(Err(ReadError::nothing()));
        }
        self.entries
    }
}
