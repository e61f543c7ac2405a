//! Which cards stand under one another, in lines laid out as a table.

use std::ops::Range;

use super::cards::{Listed, take_listed};
use super::line::{Label, take_heading};
use super::text::{clean, first_word, is_separator, without_comment};

type Take<T> = fn(&str) -> Option<(T, &str)>;

/// A way to measure how far across its line a word stands.
#[derive(Clone, Copy, PartialEq)]
enum Ruler {
    /// In a spreadsheet's cells, which this character divides.
    Cells(char),
    /// In characters, for aligned text.
    Characters,
    /// In words, for text with a mark such as `-` in each empty place.
    Words,
}

impl Ruler {
    const ALL: [Ruler; 6] = [
        Ruler::Cells('\t'),
        Ruler::Cells(';'),
        Ruler::Cells(','),
        Ruler::Cells('|'),
        Ruler::Words,
        Ruler::Characters,
    ];

    /// All that `take` finds in a line as it was written, each with its place.
    fn measure<T>(self, raw: &str, take: Take<T>) -> Vec<(Range<usize>, T)> {
        let raw = without_comment(raw);
        let mut found = Vec::new();
        let divider = if let Ruler::Cells(c) = self { c } else { '\t' };
        let (mut characters, mut words) = (0, 0);
        for (cell, text) in raw.split(divider).enumerate() {
            let text = clean(text);
            let mut rest = &*text;
            while !rest.is_empty() {
                let start = rest.trim_start_matches(is_separator);
                let (item, after) = match take(start) {
                    Some((item, after)) => (Some(item), after),
                    None => (None, first_word(start).1),
                };
                let from = characters + width(rest, start);
                characters = from + width(start, after);
                let place = match self {
                    Ruler::Cells(_) => cell..cell + 1,
                    Ruler::Characters => from..characters,
                    Ruler::Words => words..words + 1,
                };
                found.extend(item.map(|item| (place, item)));
                words += usize::from(!start.is_empty());
                rest = after;
            }
            characters = (characters + 1).next_multiple_of(8);
        }
        found
    }
}

/// How many characters of `text` come before its end, `rest`.
fn width(text: &str, rest: &str) -> usize {
    text[..text.len() - rest.len()].chars().count()
}

/// The cards that stand under one another, from the top row down.
pub(super) struct Strip {
    across: Range<usize>,
    pub heading: Option<Label>,
    pub cards: Vec<Listed>,
}

impl Strip {
    /// Whether a card that overlaps this strip lies just under the last, and in line with the first.
    fn takes(&self, depth: usize, across: &Range<usize>) -> bool {
        let is_in_line = across.start == self.across.start || across.end == self.across.end;
        self.cards.len() == depth && (depth == 0 || is_in_line)
    }
}

/// Lines whose cards all hang from the top row, as columns do on the table.
pub(super) struct Grid {
    /// From left to right.
    pub strips: Vec<Strip>,
}

impl Grid {
    /// The grid that the rows make under the headings, by whichever measure shows the most.
    pub fn of(headings: Option<&str>, rows: &[(&str, &[Listed])]) -> Option<Grid> {
        let rulers = Ruler::ALL.into_iter().filter(|ruler| match ruler {
            Ruler::Cells(divider) => rows.iter().any(|(raw, _)| raw.contains(*divider)),
            Ruler::Words => true,
            // Without padding, words stand under one another only by chance.
            Ruler::Characters => {
                let mut lines = rows.iter().map(|row| row.0).chain(headings);
                lines.any(|raw| clean(raw).contains("  "))
            }
        });
        let grids = rulers.filter_map(|ruler| Grid::measure(ruler, headings, rows));
        grids.reduce(|best, grid| {
            if grid.has_gaps() && !best.has_gaps() {
                grid
            } else {
                best
            }
        })
    }

    fn measure(ruler: Ruler, headings: Option<&str>, rows: &[(&str, &[Listed])]) -> Option<Grid> {
        let mut strips = Vec::new();
        for (across, label) in ruler.measure(headings.unwrap_or_default(), take_heading) {
            strips.push(Strip {
                across,
                heading: Some(label),
                cards: Vec::new(),
            });
        }
        for (depth, (raw, cards)) in rows.iter().enumerate() {
            let found = ruler.measure(raw, take_listed);
            if !found.iter().map(|(_, card)| card).eq(*cards) {
                return None;
            }
            for (across, card) in found {
                let is_over =
                    |f: &&mut Strip| f.across.start < across.end && across.start < f.across.end;
                let mut over = strips.iter_mut().filter(is_over);
                match (over.next(), over.next()) {
                    (Some(strip), None) if strip.takes(depth, &across) => {
                        strip.cards.push(card);
                        if depth == 0 {
                            strip.across = across;
                        }
                    }
                    (None, _) if depth == 0 && headings.is_none() => {
                        strips.push(Strip {
                            across,
                            heading: None,
                            cards: vec![card],
                        });
                    }
                    _ => return None,
                }
            }
        }
        Some(Grid { strips })
    }

    /// Whether some row has an empty place before a card, which no list of a pile's cards has.
    pub fn has_gaps(&self) -> bool {
        self.strips
            .windows(2)
            .any(|pair| pair[0].cards.len() < pair[1].cards.len())
    }

    /// Each strip's place among `count` evenly spaced columns, some of which may be empty.
    pub fn places(&self, count: usize) -> Option<Vec<usize>> {
        if self.strips.len() >= count {
            return (self.strips.len() == count).then(|| (0..count).collect());
        }
        // Twice each centre, which keeps the sums whole.
        let centres: Vec<usize> = self
            .strips
            .iter()
            .map(|f| f.across.start + f.across.end)
            .collect();
        let steps = || centres.windows(2).map(|pair| pair[1] - pair[0]);
        let least = steps().min().filter(|&least| least > 0)?;
        let single: Vec<usize> = steps().filter(|step| 2 * step < 3 * least + 3).collect();
        let (total, singles) = (single.iter().sum::<usize>(), single.len());
        let mut places = vec![0];
        for step in steps() {
            places.push(places[places.len() - 1] + (2 * step * singles + total) / (2 * total));
        }
        let spare = (count - 1).checked_sub(places[places.len() - 1])?;
        let margin = spare.min(centres[0] * singles / total);
        Some(places.into_iter().map(|place| place + margin).collect())
    }
}
