//! Everything that can be wrong with a position's text, and the English for it.

use std::fmt;

use super::limits::{MAX_LINE_BYTES, MAX_POSITION_BYTES, MAX_SKIPPED_BYTES};
use super::rules::RuleError;
use super::text::Advice;
use crate::{Game, Pile, Rank, SetupCause};

/// The keys of a deal in JSON.
pub(super) const DEAL_KEYS: [&str; 5] =
    ["tableau piles", "foundations", "reserve", "stock", "waste"];

/// Exactly what a [`ReadError`](crate::ReadError) refuses, for a program that words it itself.
///
/// A `String` is the input at fault, cut short and with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadDetail {
    /// The input is binary, or in an encoding that is not read.
    NotText,
    /// A line is over [`MAX_LINE_BYTES`].
    LineTooLong,
    /// A position is over [`MAX_POSITION_BYTES`].
    PositionTooLong,
    /// So much has come with no position in it that reading has stopped.
    GaveUp,
    /// No line belongs to a position.
    NoPosition,
    /// A position has a game, but no cards.
    NoCards,
    /// Rules stand apart from every position.
    RulesWithoutPosition,
    /// There is more than the one position asked for.
    SecondPosition,
    /// The JSON is malformed, for this reason of the parser's.
    BadJson(String),
    /// Something follows an object on its line.
    TextAfterJson,
    /// An object's `position` is not the text of one position.
    NotOnePosition,
    /// A deal in JSON has no such key.
    NoSuchKey {
        /// The key.
        text: String,
        /// The key that it may be a slip for.
        suggestion: Option<&'static str>,
    },
    /// This key's value is not a list of lists of cards.
    NotPiles(String),
    /// This key's value is not a string.
    NotAString(String),
    /// A card in JSON is not a string.
    CardNotAString,
    /// A free cell holds a card.
    FreeCells,
    /// The label stands on this earlier line too.
    RepeatedLabel(usize),
    /// No line has such a label.
    NoSuchLabel {
        /// The label.
        text: String,
        /// The label that it may be a slip for.
        suggestion: Option<&'static str>,
    },
    /// Prose stands among the piles.
    NotAPile(String),
    /// The game has no column of this number.
    NoSuchColumn(Game, u8),
    /// A line of cards has no label, where the others have.
    Unlabelled,
    /// A word among cards is not one.
    NotACard(String),
    /// A card has `?` where an older encoding lost its suit symbol.
    LostSuit(String),
    /// The base is not a rank.
    NotARank(String),
    /// The count of redeals is not a number.
    NotACount(String),
    /// A board with no labels has this many lines, and the game another number of columns.
    ColumnCount(Game, usize),
    /// A line of cards stands over the columns, with no label.
    CardsOverColumns,
    /// The columns run down the page, and their spacing does not tell which are empty.
    UnevenColumns,
    /// The columns seem to run down the page, but do not line up.
    UnalignedColumns,
    /// The game could be either of these.
    TwoGames(Game, Game),
    /// Nothing tells the base rank.
    NoBase,
    /// The rules on this line open the file, and may be meant for this position too.
    OpeningRules(usize),
    /// A line speaks of a rule or a count, and it is not clear that the position has it.
    StrayRule(String),
    /// A line states a rule or a count that may be this position's or another's.
    SharedRule(String),
    /// A line states a rule or a count that another line contradicts.
    ContradictedRule(String),
    /// Redeals are counted in a game with no stock.
    NoStock,
    /// Redeals are counted, but the rules do not limit them.
    NoRedealLimit,
    /// There is a `??`, and every card must be named.
    UnseenRefused,
    /// There is a `??` in a column or a foundation.
    UnseenFaceUp,
    /// There is a `??` in a reserve that lies face up.
    UnseenInOpenReserve,
    /// There is a `??` on top of this pile.
    UnseenOnTop(Pile),
    /// There is not one `??` for each card that is left out.
    UnseenCount {
        /// How many `??` there are.
        marks: usize,
        /// How many cards are left out.
        unnamed: usize,
    },
    /// The game or a house rule is wrong.
    Rule(RuleError),
    /// The cards were read, but cannot lie so.
    Impossible {
        /// Why not.
        cause: SetupCause,
        /// The base, if the text gives none and a wrong guess may be to blame.
        assumed_base: Option<Rank>,
    },
}

impl fmt::Display for ReadDetail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use ReadDetail::*;
        const KIB: usize = 1024;
        const COMMENT: &str = "start a comment with #";
        match self {
            NotText => f.write_str("this is not plain text: save it as UTF-8"),
            LineTooLong => write!(f, "a line can be at most {} KiB long", MAX_LINE_BYTES / KIB),
            PositionTooLong => {
                let limit = MAX_POSITION_BYTES / KIB;
                write!(f, "a position can be at most {limit} KiB long")
            }
            GaveUp => write!(
                f,
                "no position starts in {} MiB of text, so the rest was not read",
                MAX_SKIPPED_BYTES / KIB / KIB
            ),
            NoPosition => f.write_str("there is no position here"),
            NoCards => f.write_str("this position has no cards"),
            RulesWithoutPosition => {
                f.write_str("these rules belong to no position: put them just under Game:")
            }
            SecondPosition => {
                f.write_str("the position above is complete, and only one can be read here")
            }
            BadJson(reason) => write!(f, "this is not valid JSON: {reason}"),
            TextAfterJson => f.write_str("there is text after the JSON"),
            NotOnePosition => f.write_str("\"position\" must hold one position"),
            NoSuchKey { text, suggestion } => {
                let advice = Advice::new(*suggestion, &DEAL_KEYS);
                write!(f, "{text} is not a key of a deal; {advice}")
            }
            NotPiles(key) => write!(f, "{key} must be a list of lists of cards"),
            NotAString(key) => write!(f, "{key} must be a string"),
            CardNotAString => f.write_str("a card must be a string, like \"7H\""),
            FreeCells => f.write_str("this game has no free cells"),
            RepeatedLabel(line) => write!(f, "this label is on line {line} already"),
            NoSuchLabel { text, suggestion } => match suggestion {
                Some(label) => write!(f, "there is no such label as {text}; did you mean {label}?"),
                None => write!(f, "there is no such label as {text}; {COMMENT}"),
            },
            NotAPile(text) => write!(f, "{text} is not a pile; {COMMENT}"),
            NoSuchColumn(game, number) => write!(
                f,
                "{} has no column {number}: they go from 1 to {}",
                game.name(),
                game.rules().column_count()
            ),
            Unlabelled => f.write_str("these cards need a label, like 3:"),
            NotACard(text) => write!(f, "{text} is not a card"),
            LostSuit(text) => write!(
                f,
                "{text} is not a card; to keep its suit symbols, save the file as UTF-8"
            ),
            NotARank(text) => write!(f, "the base {text} is not a rank"),
            NotACount(text) => write!(f, "{text} is not a count of redeals"),
            ColumnCount(game, given) => write!(
                f,
                "{} has {} columns, not {given}: give each a line, with a bare : if it is empty, \
                 or put their numbers over them if they run down the page",
                game.name(),
                game.rules().column_count()
            ),
            CardsOverColumns => f.write_str(
                "these cards stand over the columns: give them a label, like Foundations:",
            ),
            UnevenColumns => f.write_str(
                "these columns run down the page, unevenly: put their numbers over them",
            ),
            UnalignedColumns => f.write_str(
                "these columns seem to run down the page: line them up under their numbers",
            ),
            TwoGames(one, other) => write!(f, "this could be {one} or {other}: add a Game: line"),
            NoBase => f.write_str("the base rank is missing: add a line like Base: 7"),
            OpeningRules(line) => write!(
                f,
                "the rules on line {line} are the first position's: give this one a Rules: line too"
            ),
            StrayRule(text) => write!(
                f,
                "{text} looks like a rule or a count: write it like Rules: draw=1 or \
                 Redeals used: 1, or {COMMENT}"
            ),
            SharedRule(text) => write!(
                f,
                "{text} may be meant for more than one position: give each a Rules: line instead"
            ),
            ContradictedRule(text) => {
                write!(f, "{text} disagrees with the rest of this position")
            }
            NoStock => f.write_str("this game has no stock to redeal"),
            NoRedealLimit => f.write_str("redeals count only under a limit, like Rules: redeals=2"),
            UnseenRefused => f.write_str(
                "?? is an unseen card, which only advise can work with: name every card",
            ),
            UnseenInOpenReserve => {
                f.write_str("an open reserve lies face up, so it cannot hold ??")
            }
            UnseenFaceUp => f.write_str("only the reserve, the stock and the waste can hold ??"),
            UnseenOnTop(pile) => write!(
                f,
                "the last card of the {pile} is its top, which is face up: name it"
            ),
            UnseenCount { marks, unnamed } => {
                write!(f, "there are {marks} ??, but {unnamed} cards are not named")
            }
            Rule(error) => error.fmt(f),
            Impossible {
                cause,
                assumed_base,
            } => match assumed_base {
                Some(base) => write!(f, "{cause}; add Base: if it is not {base}"),
                None => cause.fmt(f),
            },
        }
    }
}
