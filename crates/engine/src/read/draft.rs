//! The fields of one position as they were written, and what they amount to.

mod build;
mod places;
mod rows;
mod rules;
mod unseen;

use super::cards::{Listed, Scan};
use super::detail::ReadDetail;
use super::error::{Entry, ReadError};
use super::gap::Title;
use super::line::{self, Label};
use super::remark::{Remark, Standing};
use super::text::trim;
use crate::{Game, Knowledge, Position, Rank, Rules};

/// Room for the lines of a position as Fairdeal writes it.
const USUAL_FIELDS: usize = 12;

/// A position with what its text shows of it, or why there is none.
pub(super) type Found = Entry<(Position, Knowledge)>;

/// What applies to a position besides its own text.
#[derive(Clone, Debug, Default)]
pub(super) struct Defaults {
    /// The game, if the text has no `Game:` line.
    pub game: Option<Game>,
    /// The rules, if nothing in the text points to another game.
    pub preferred: Option<Rules>,
    /// Settings that win over the text's own.
    pub overrides: Vec<String>,
    /// Whether `??` may stand for a card.
    pub allows_unseen: bool,
    /// The last game that the file named, which a later board might mean to share.
    pub previous: Option<Game>,
    /// The line of any rules that stood alone at the top of the file.
    pub opening_rules: Option<usize>,
}

#[derive(Clone, Debug)]
struct Field {
    line: usize,
    label: Label,
    cards: Vec<Listed>,
    blanks_after: usize,
    /// The line as it was written, if it might be a row across the columns.
    row: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub title: Title,
    pub remarks: Vec<Remark>,
    fields: Vec<Field>,
    /// The line of headings over the rows, as it was written.
    headings: Option<String>,
    game: Option<Game>,
    rules: String,
    base: Option<Rank>,
    redeals_used: u8,
    /// One bit for each card listed.
    seen: u64,
    error: Option<ReadError>,
}

impl Draft {
    /// Adds a field from cleaned text.
    pub fn add(&mut self, line: usize, label: Label, value: &str) {
        let cards = self.read_value(label, value).unwrap_or_else(|detail| {
            self.fail(ReadError::new(line, detail));
            // The readable cards still help to tell where the next board starts.
            Scan::of(value).cards
        });
        self.add_cards(line, label, cards);
    }

    fn read_value(&mut self, label: Label, value: &str) -> Result<Vec<Listed>, ReadDetail> {
        match label {
            Label::Game => self.game = Some(value.parse().map_err(ReadDetail::Rule)?),
            Label::Rules => self.rules = value.into(),
            Label::Base if trim(value).is_empty() => {}
            Label::Base => self.base = Some(line::base(value)?),
            Label::RedealsUsed => self.redeals_used = line::redeals_used(value)?,
            _ => return line::cards(value),
        }
        Ok(Vec::new())
    }

    pub fn add_cards(&mut self, line: usize, label: Label, cards: Vec<Listed>) {
        if label != Label::NextColumn
            && let Some(first) = self.field(label)
        {
            return self.fail(ReadError::new(line, ReadDetail::RepeatedLabel(first.line)));
        }
        for card in cards.iter().flatten() {
            self.seen |= 1 << card.index();
        }
        if self.fields.is_empty() {
            self.fields.reserve(USUAL_FIELDS);
        }
        self.fields.push(Field {
            line,
            label,
            cards,
            blanks_after: 0,
            row: None,
        });
    }

    /// Keeps the layout of the line last added, with that of any headings just over it.
    pub fn keep_row(&mut self, raw: &str, headings: Option<String>) {
        if let Some(field) = self.fields.last_mut() {
            field.row = Some(raw.into());
            self.headings = self.headings.take().or(headings);
        }
    }

    pub fn add_blank(&mut self) {
        if let Some(field) = self.fields.last_mut() {
            field.blanks_after += 1;
        }
    }

    /// Records a fault, unless there was one before.
    pub fn fail(&mut self, error: ReadError) {
        self.error.get_or_insert(error);
    }

    pub fn has_fields(&self) -> bool {
        !self.fields.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty() && self.error.is_none()
    }

    /// Whether there is more here than the labels of empty piles.
    pub fn says_anything(&self) -> bool {
        let has_setting = self.has(Label::Game) || self.has(Label::Rules) || self.redeals_used > 0;
        self.seen != 0 || self.error.is_some() || has_setting
    }

    /// Whether this is only lines such as `Game:` and `Rules:`, with no pile.
    pub fn is_preamble(&self) -> bool {
        use Label::*;
        let is_setting = |f: &Field| matches!(f.label, Game | Rules | Base | RedealsUsed);
        !self.fields.is_empty() && self.fields.iter().all(is_setting)
    }

    /// Takes in the `Game:` or `Rules:` that followed this position, unless it has its own.
    pub fn absorb(&mut self, after: &Draft) -> bool {
        let is_lacking =
            |f: &Field| matches!(f.label, Label::Game | Label::Rules) && !self.has(f.label);
        let fits =
            after.is_preamble() && after.error.is_none() && after.fields.iter().all(is_lacking);
        if fits {
            self.game = self.game.or(after.game);
            self.rules += &after.rules;
            self.fields.extend_from_slice(&after.fields);
            self.remarks.extend_from_slice(&after.remarks);
            // With no position below them after all, the remarks between are this one's.
            for remark in &mut self.remarks {
                if remark.standing == Standing::Between
                    && after.remarks.iter().any(|other| other.line == remark.line)
                {
                    remark.standing = Standing::Own;
                }
            }
        }
        fits
    }

    pub fn has(&self, label: Label) -> bool {
        self.field(label).is_some()
    }

    /// The game, if the text names one.
    pub fn game(&self) -> Option<Game> {
        self.game.or(self.title.named)
    }

    pub fn column_count(&self) -> usize {
        self.fields.iter().filter(|f| f.label.is_column()).count()
    }

    /// Whether most of `cards` are here already.
    pub fn repeats(&self, cards: &[Listed]) -> bool {
        let seen = cards
            .iter()
            .flatten()
            .filter(|c| self.seen >> c.index() & 1 == 1);
        2 * seen.count() > cards.len()
    }

    fn field(&self, label: Label) -> Option<&Field> {
        self.fields.iter().find(|field| field.label == label)
    }

    fn first_line(&self) -> usize {
        self.fields.first().map_or(1, |field| field.line)
    }

    /// The line with this label, or else the first.
    pub fn line_of(&self, label: Label) -> usize {
        self.field(label).map_or(self.first_line(), |f| f.line)
    }

    fn refuse(&self, label: Label, detail: ReadDetail) -> ReadError {
        ReadError::new(self.line_of(label), detail)
    }
}
