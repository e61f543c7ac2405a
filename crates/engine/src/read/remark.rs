//! A line of prose that speaks of a rule or a count, such as `Canfield (draw 1)` or `Pass: 2`.
//!
//! To pass over it as a title would be to answer for another game. So a line that says nothing
//! else is read, and any other is refused unless it is true of the position anyway.

use super::detail::ReadDetail;
use super::error::ReadError;
use super::text::{closest, quote};
use super::wordings::{Meaning, WORDINGS};
use crate::settings::Setting;
use crate::{Game, Groups, Layout, Move, Rules};

/// One thing that a remark says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// A `key=value`, whose value may not exist.
    Rule(String),
    RedealsUsed(u8),
    RedealsLeft(u8),
    OneAtATime,
    Unknown,
}

/// Whose a remark is, judging by where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Own,
    /// It is as near to the position above as to the one below.
    Between,
    /// It heads an earlier position, and perhaps all that follow.
    Inherited,
}

#[derive(Clone, Debug)]
pub(super) struct Remark {
    pub line: usize,
    pub claims: Vec<Claim>,
    pub standing: Standing,
    /// Whether the line says nothing else, and can be taken only one way.
    pub is_plain: bool,
    /// The game, if a plain line names one too.
    pub game: Option<Game>,
    text: String,
}

impl Remark {
    /// What a cleaned line says of rules and counts, if anything.
    pub fn of(line: usize, text: &str) -> Option<Remark> {
        let text = before_comment(text);
        let mut words = words(text);
        let mut claims = Vec::new();
        let mut is_sure = true;
        for wording in WORDINGS {
            while let Some(numbers) = take_match(&mut words, wording.pattern) {
                add_claims(&mut claims, wording.meaning, &numbers);
                let is_name = matches!(wording.meaning, Meaning::NoRefill);
                is_sure &= wording.is_sure || (text.contains('=') && !is_name);
            }
        }
        words.retain(|word| !word.is_taken);
        if words.iter().any(Word::names_a_setting) {
            claims.push(Claim::Unknown);
        }
        if claims.is_empty() || is_list_of_moves(text) {
            return None;
        }
        words.retain(|word| !is_one_of(&word.text, HARMLESS));
        let rest: String = words.iter().map(|word| word.text.as_str()).collect();
        let game = Game::named(&rest);
        let says_no_more = rest.is_empty() || game.is_some();
        Some(Remark {
            line,
            is_plain: is_sure && says_no_more && !claims.contains(&Claim::Unknown),
            claims,
            standing: Standing::Own,
            game,
            text: quote(text),
        })
    }

    /// What it says to later positions, if anything. A count is one position's alone.
    pub fn as_heading(&self) -> Option<Remark> {
        let is_count =
            |claim: &Claim| matches!(claim, Claim::RedealsUsed(_) | Claim::RedealsLeft(_));
        let mut heading = self.clone();
        heading.standing = Standing::Inherited;
        heading.claims.retain(|claim| !is_count(claim));
        (!heading.claims.is_empty()).then_some(heading)
    }

    /// Whether its claims are to be made true, and not only checked.
    pub fn is_binding(&self) -> bool {
        self.is_plain && self.standing == Standing::Own
    }

    /// Whether all that it says is so under `rules`, once `redeals_used` have been made.
    pub fn holds(&self, rules: Rules, redeals_used: u8) -> bool {
        let has_stock = rules.layout() == Layout::Canfield;
        self.claims
            .iter()
            .all(|claim| match (claim, rules.redeals()) {
                (Claim::Rule(rule), _) if is_about_the_stock(rule) && !has_stock => true,
                (Claim::Rule(rule), _) => rules.with(rule) == Ok(rules),
                (Claim::RedealsUsed(_), None) => true,
                (Claim::RedealsUsed(used), Some(_)) => *used == redeals_used,
                (Claim::RedealsLeft(_), None) => !has_stock,
                (Claim::RedealsLeft(left), Some(limit)) => {
                    limit.checked_sub(redeals_used) == Some(*left)
                }
                (Claim::OneAtATime, _) if has_stock => rules.draw() == 1,
                (Claim::OneAtATime, _) => rules.groups() == Groups::Single,
                (Claim::Unknown, _) => false,
            })
    }

    /// The error for a position of which it does not hold.
    pub fn refusal(&self) -> ReadError {
        if !self.is_plain {
            return self.stray();
        }
        let text = self.text.clone();
        let detail = match self.standing {
            Standing::Own => ReadDetail::ContradictedRule(text),
            Standing::Between | Standing::Inherited => ReadDetail::SharedRule(text),
        };
        ReadError::new(self.line, detail)
    }

    /// The error for a remark that cannot be read where it stands, or as it is worded.
    pub fn stray(&self) -> ReadError {
        ReadError::new(self.line, ReadDetail::StrayRule(self.text.clone()))
    }
}

fn is_about_the_stock(rule: &str) -> bool {
    rule.starts_with("draw=") || rule.starts_with("redeals=")
}

/// In `Deal #12, draw 1`, the `#` starts no comment.
fn before_comment(text: &str) -> &str {
    let mut marks = text.match_indices('#').map(|(at, _)| at);
    let comment = marks.find(|&at| !text[at + 1..].starts_with(|c: char| c.is_ascii_digit()));
    &text[..comment.unwrap_or(text.len())]
}

/// In `Solution: 1. draw 2. 7H-F`, nobody draws two.
fn is_list_of_moves(text: &str) -> bool {
    let after_label = text.split_once(':').map_or(text, |(_, value)| value);
    Move::read_all(after_label).is_ok_and(|moves| moves.len() > 1)
}

fn add_claims(claims: &mut Vec<Claim>, meaning: Meaning, numbers: &[u8]) {
    let number = numbers.first().copied().unwrap_or(0);
    let limit = |redeals: u8| Claim::Rule(format!("redeals={redeals}"));
    // The first pass needs no redeal.
    let limit_in_passes = |passes: u8| passes.checked_sub(1).map_or(Claim::Unknown, limit);
    let claim = match meaning {
        Meaning::Setting(rule) => Claim::Rule(rule.into()),
        Meaning::Draw => Claim::Rule(format!("draw={number}")),
        Meaning::Redeals => limit(number),
        Meaning::Passes => limit_in_passes(number),
        Meaning::RedealsUsed => Claim::RedealsUsed(number),
        Meaning::RedealsLeft => Claim::RedealsLeft(number),
        Meaning::Pass => {
            claims.extend(numbers.get(1).copied().map(limit_in_passes));
            let used = number.checked_sub(1);
            used.map_or(Claim::Unknown, Claim::RedealsUsed)
        }
        Meaning::OneAtATime => Claim::OneAtATime,
        Meaning::NoRefill => Claim::Rule("refill=no".into()),
        Meaning::Unknown => Claim::Unknown,
        Meaning::Nothing => return,
    };
    claims.push(claim);
}

/// Words that are passed over, even within a wording.
const UNHEARD: &str = "a|at|the|of|is|are";
/// Words that leave a line plain.
const HARMLESS: &str = "and|with|only|allowed|max|maximum|game|house|rule|rules|mode|variant|\
                        stock|deck|through";

fn is_one_of(word: &str, alternatives: &str) -> bool {
    alternatives.split('|').any(|other| other == word)
}

struct Word {
    /// In lower case, with a number from one to three in figures.
    text: String,
    number: Option<u8>,
    /// The `=` or `:` that follows it.
    mark: Option<char>,
    is_taken: bool,
}

impl Word {
    fn new(typed: &str, mark: Option<char>) -> Word {
        let text = match typed {
            "one" | "once" | "single" => "1",
            "two" | "twice" => "2",
            "three" => "3",
            "first" => "1st",
            "second" => "2nd",
            "third" => "3rd",
            "recycle" | "recycles" | "recycling" | "redealing" => "redeals",
            other => other,
        };
        let number = match text {
            "no" | "none" | "zero" | "without" => Some(0),
            "1st" | "ones" => Some(1),
            "2nd" => Some(2),
            "3rd" | "threes" => Some(3),
            _ if text.bytes().all(|byte| byte.is_ascii_digit()) => {
                Some(text.parse().unwrap_or(u8::MAX))
            }
            _ => None,
        };
        Word {
            text: text.into(),
            number,
            mark,
            is_taken: false,
        }
    }

    fn fits(&self, alternatives: &str) -> bool {
        let is_number = alternatives == "N" && self.number.is_some();
        !self.is_taken && (is_number || is_one_of(&self.text, alternatives))
    }

    /// Whether this opens a `key=value`, even a misspelt one, or is a key as a label.
    fn names_a_setting(&self) -> bool {
        let keys = Setting::ALL.map(Setting::key);
        match self.mark {
            Some('=') => closest(&self.text, &keys).is_some(),
            // `Cards in reserve: 13` speaks of the pile.
            Some(_) => self.text != "reserve" && keys.contains(&self.text.as_str()),
            None => false,
        }
    }
}

fn words(text: &str) -> Vec<Word> {
    let text = text.to_ascii_lowercase().replace("re-deal", "redeal");
    let is_break = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric();
    let mut words = Vec::new();
    let mut rest = text.trim_start_matches(is_break);
    while !rest.is_empty() {
        // `Draw3` is two words, but `3rd` and `3D` are one.
        let starts_with_letter = rest.starts_with(|c: char| c.is_ascii_alphabetic());
        let end = rest.find(|c: char| is_break(c) || starts_with_letter && c.is_ascii_digit());
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        let next = after.trim_start().chars().next();
        if !is_one_of(word, UNHEARD) {
            words.push(Word::new(word, next.filter(|c| matches!(c, '=' | ':'))));
        }
        rest = after.trim_start_matches(is_break);
    }
    words
}

/// Takes the first words that fit `pattern`, and gives the numbers among them.
fn take_match(words: &mut [Word], pattern: &str) -> Option<Vec<u8>> {
    for start in 0..words.len() {
        if let Some(length) = match_length(&words[start..], pattern) {
            let mut numbers = Vec::new();
            for word in &mut words[start..start + length] {
                word.is_taken = true;
                numbers.extend(word.number);
            }
            return Some(numbers);
        }
    }
    None
}

/// How many words at the start of `words` fit `pattern`, if they do.
fn match_length(words: &[Word], pattern: &str) -> Option<usize> {
    let mut length = 0;
    for part in pattern.split(' ') {
        let alternatives = part.trim_end_matches('?');
        if words
            .get(length)
            .is_some_and(|word| word.fits(alternatives))
        {
            length += 1;
        } else if !part.ends_with('?') {
            return None;
        }
    }
    Some(length)
}
