//! Which position each line belongs to.

use std::mem::take;

use super::cards::Scan;
use super::detail::ReadDetail;
use super::draft::{Defaults, Draft, Found};
use super::error::{ReadCause, ReadError};
use super::gap::Gap;
use super::json::{self, Contents, Object};
use super::line::{Label, Line, classify};
use super::remark::Remark;
use super::text::{clean, has_colon};
use crate::Position;

#[derive(Debug, Default)]
pub(super) struct Splitter {
    /// How much text has come since the present position began.
    pub bytes: usize,
    /// The first line with a NUL in it since the last entry.
    pub nul_line: Option<usize>,
    defaults: Defaults,
    draft: Draft,
    /// The position before `draft`, while that is only a `Game:` or `Rules:` that it lacks.
    held: Option<Draft>,
    object: Option<Object>,
    /// The position in the last object, which is answered before the lines under it are seen.
    last_object: Option<Position>,
    /// What has come since the last field.
    gap: Gap,
    /// The rules that stood over an earlier position.
    heading: Vec<Remark>,
    /// Whether the lines are the rest of a position that passed a limit.
    skipping: bool,
    given_up: bool,
    entries: Vec<Found>,
    any_entry: bool,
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
            let mut gap = take(&mut self.gap);
            let remarks = self.remarks_for_next(&mut gap);
            self.close();
            self.object = Some(Object::titled(number, gap.title, remarks));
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
            Line::Faulty(detail) if !self.skipping => {
                self.draft.fail(ReadError::new(number, detail));
            }
            Line::Prose if !self.skipping => self.gap.add_prose(number, &text),
            Line::Headings => self.gap.headings = Some(raw.into()),
            Line::Blank if !self.skipping => {
                self.draft.add_blank();
                self.gap.add_blank();
            }
            _ => {}
        }
        self.gap.lines += 1;
    }

    fn field(&mut self, number: usize, label: Label, value: &str, raw: &str) {
        let mut gap = take(&mut self.gap);
        let after_gap = gap.lines > 0;
        if self.skipping {
            let may_open = matches!(label, Label::Foundations | Label::NextColumn);
            if label != Label::Game && !(may_open && after_gap) {
                return;
            }
            self.skipping = false;
        }
        let is_setting = matches!(label, Label::Game | Label::Rules);
        if label == Label::Game && self.has_preamble_for_game(after_gap) {
            if after_gap && self.draft.has(Label::Rules) {
                self.defaults.opening_rules = Some(self.draft.line_of(Label::Rules));
            }
        } else if self.draft.is_empty() || self.starts_another(label, value, after_gap) {
            let remarks = self.remarks_for_next(&mut gap);
            let lacks_it = is_setting && !self.draft.has(label) && self.draft.column_count() > 0;
            let held = lacks_it.then(|| take(&mut self.draft));
            self.close();
            self.held = held;
            self.bytes = raw.len();
            self.draft.title = gap.title;
            self.draft.remarks = remarks;
        } else if let Some(prose) = gap.prose.take() {
            self.draft.fail(prose);
        }
        if after_gap {
            self.draft.remarks.append(&mut gap.take_remarks());
        }
        if !is_setting {
            self.release();
        }
        self.draft.add(number, label, value);
        if label.is_column() && !has_colon(raw) {
            self.draft.keep_row(raw, gap.headings);
        }
    }

    /// Shares out the remarks in the gap before a new position, and gives the new one's.
    fn remarks_for_next(&mut self, gap: &mut Gap) -> Vec<Remark> {
        let mut remarks = if self.draft.has_fields() || self.any_entry {
            let sides = gap.share_remarks();
            self.add_footer(sides.above);
            sides.below
        } else {
            gap.take_remarks()
        };
        let heading: Vec<Remark> = remarks.iter().filter_map(Remark::as_heading).collect();
        if heading.is_empty() {
            remarks.extend_from_slice(&self.heading);
        } else {
            self.heading = heading;
        }
        remarks
    }

    /// Gives remarks to the position above them.
    fn add_footer(&mut self, mut remarks: Vec<Remark>) {
        if self.draft.has_fields() {
            self.draft.remarks.append(&mut remarks);
        } else if let Some(last) = &self.last_object {
            let is_false = |remark: &&Remark| !remark.holds(last.rules(), last.redeals_used());
            if let Some(remark) = remarks.iter().find(is_false) {
                self.emit(Err(remark.stray()));
            }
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
        let is_whole = || draft.is_whole(&self.defaults);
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
            let object = self.object.get_or_insert_with(|| {
                Object::titled(number, self.gap.title, self.heading.clone())
            });
            let Some(rest) = object.feed(text) else {
                return;
            };
            self.close();
            self.bytes = 0;
            if !json::opens(rest) {
                if rest.contains(|c| !matches!(c, ' ' | ',' | ']')) {
                    self.emit(Err(ReadError::new(number, ReadDetail::TextAfterJson)));
                }
                return;
            }
            text = rest;
        }
    }

    /// Ends the open position, if there is one.
    fn close(&mut self) {
        self.release();
        self.last_object = None;
        if let Some(object) = self.object.take() {
            self.defaults.previous = None;
            let found = self.build_object(&object);
            if let Ok((_, (position, _))) = &found {
                self.last_object = Some(position.clone());
            }
            self.emit(found);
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
        let (text, remarks) = match object.read()? {
            Contents::Text { text, remarks } => (text, remarks),
            Contents::Fields(draft) => return draft.build(&self.defaults),
        };
        let mut splitter = Splitter::new(self.defaults.clone());
        for line in text.lines().filter(|line| !json::opens(&clean(line))) {
            splitter.line(object.line(), line);
        }
        splitter.add_footer(remarks);
        match <[Found; 1]>::try_from(splitter.finish()) {
            Ok([found]) => found.map_err(|error| error.on_line(object.line())),
            Err(_) => Err(ReadError::new(object.line(), ReadDetail::NotOnePosition)),
        }
    }

    fn emit(&mut self, mut entry: Found) {
        if self.given_up {
            return;
        }
        // What has NULs and cannot be read is binary or in another encoding, and so is the rest.
        if let Some(line) = self.nul_line.take()
            && entry.as_ref().is_err_and(is_illegible)
        {
            entry = Err(ReadError::new(line, ReadDetail::NotText));
            self.given_up = true;
        }
        self.entries.push(entry);
        self.any_entry = true;
    }

    /// Refuses the open position, unless it is whole already, and passes over the rest of it.
    pub fn abandon(&mut self, error: ReadError) {
        if !self.skipping {
            self.stop(error);
        }
    }

    /// Like `abandon`, but for all the rest of the input.
    pub fn give_up(&mut self, error: ReadError) {
        self.stop(error);
        self.given_up = true;
    }

    pub fn has_given_up(&self) -> bool {
        self.given_up
    }

    fn stop(&mut self, error: ReadError) {
        let nul_line = self.nul_line.take();
        self.end_draft();
        self.release();
        if let Ok(found) = take(&mut self.draft).build(&self.defaults) {
            self.emit(Ok(found));
        }
        self.object = None;
        self.last_object = None;
        self.skipping = true;
        self.nul_line = nul_line;
        self.emit(Err(error));
    }

    /// Gives the open position all that stands under it, as no other follows.
    fn end_draft(&mut self) {
        let remarks = take(&mut self.gap).take_remarks();
        self.add_footer(remarks);
    }

    pub fn take_entries(&mut self) -> Vec<Found> {
        take(&mut self.entries)
    }

    pub fn finish(mut self) -> Vec<Found> {
        self.end_draft();
        if let Some(held) = &mut self.held
            && held.absorb(&self.draft)
        {
            self.draft = Draft::default();
        }
        self.close();
        if !self.any_entry {
            self.emit(Err(ReadError::new(1, ReadDetail::NoPosition)));
        }
        self.entries
    }
}

/// Whether the fault is in the words, and not in what they say.
fn is_illegible(error: &ReadError) -> bool {
    use ReadCause::*;
    !matches!(error.kind(), Ambiguous | Unseen | Rule(_) | Impossible(_))
}
