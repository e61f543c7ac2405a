//! Why something could not be opened or read.

use fairdeal_engine::{Game, ReadError, Rules};
use fairdeal_player::{Address, Archive, BadAddress, BadArchive, BadLine, Origin};
use fairdeal_questions::Question;
use fairdeal_words::{Phrase, errors, say};

use crate::intent::FileFault;

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Address(BadAddress),
    Moves(BadLine),
    Text(Box<ReadError>),
    File(FileFault),
    NoSuchDeal {
        game: Game,
        origin: Origin,
    },
    NoSuchTask,
    /// The game that it was about has been discarded, or has gone another way.
    NoLongerKept,
    NoPositionInLink,
    NotFetched,
    NoSolver,
    TooRare(Rules),
}

/// Why something cannot be had just now.
pub enum Delay {
    /// A file is on its way.
    Fetching,
    /// The worker has first to answer this.
    Asking(Box<Question>),
    Failed(Failure),
}

impl Delay {
    pub fn asking(question: impl Into<Question>) -> Delay {
        Delay::Asking(Box::new(question.into()))
    }
}

impl From<Failure> for Delay {
    fn from(failure: Failure) -> Delay {
        Delay::Failed(failure)
    }
}

impl From<ReadError> for Delay {
    fn from(error: ReadError) -> Delay {
        Failure::Text(Box::new(error)).into()
    }
}

impl Failure {
    /// Whether trying the same thing again could go better.
    pub fn may_pass(&self) -> bool {
        matches!(self, Failure::NotFetched | Failure::NoSolver)
    }

    pub fn phrase(&self) -> Phrase {
        match self {
            Failure::Address(cause) => bad_address(cause),
            Failure::Moves(cause) => bad_line(cause),
            Failure::Text(error) => {
                let (line, cause) = (errors::line(error), errors::unreadable(error));
                say!(fault_at_line, line, cause)
            }
            Failure::File(fault) => file_fault(*fault),
            Failure::NoSuchDeal { game, origin } => no_such_deal(*game, *origin),
            Failure::NoSuchTask => say!(no_such_task),
            Failure::NoLongerKept => say!(no_longer_kept),
            Failure::NoPositionInLink => say!(no_position_in_link),
            Failure::NotFetched => say!(not_fetched),
            Failure::NoSolver => say!(no_solver),
            Failure::TooRare(_) => say!(too_rare),
        }
    }
}

fn no_such_deal(game: Game, origin: Origin) -> Phrase {
    match origin {
        Origin::Bank { grade, place } => {
            say!(
                no_graded_deal,
                game,
                grade = grade.id(),
                place = place.to_string()
            )
        }
        Origin::Daily(date) => say!(no_daily_deal, game, date),
        Origin::Numbered(_) | Origin::Casino(_) => errors::bad_deal_number(),
    }
}

fn bad_line(cause: &BadLine) -> Phrase {
    match *cause {
        BadLine::Illegal(number, mv, cause) => Phrase::sentences([
            say!(illegal_move_in_line, number, notation = mv.to_string()),
            errors::illegal_move(cause),
        ]),
        BadLine::Unreadable => say!(unreadable_line),
    }
}

fn bad_address(cause: &BadAddress) -> Phrase {
    match *cause {
        BadAddress::TooLong => say!(link_too_long, limit = Address::LIMIT),
        BadAddress::NotUtf8 => say!(link_not_utf8),
        BadAddress::MovesWithoutDeal => say!(link_has_no_deal),
        BadAddress::Game => say!(link_bad_game),
        BadAddress::Number => errors::bad_deal_number(),
        BadAddress::Date => errors::bad_date(),
        BadAddress::Grade => errors::bad_grade(),
        BadAddress::Place => say!(link_bad_place),
        BadAddress::Lesson => say!(link_bad_lesson),
        BadAddress::NoCasino => say!(link_no_casino),
        BadAddress::Rules => say!(link_bad_rules),
        BadAddress::Move { number } => say!(link_bad_move, number),
    }
}

pub fn file_fault(fault: FileFault) -> Phrase {
    match fault {
        FileFault::TooLarge { most_bytes } => say!(file_too_large, kilobytes = most_bytes / 1000),
        FileFault::Unreadable => say!(file_unreadable),
    }
}

pub fn bad_archive(cause: &BadArchive) -> Phrase {
    match cause {
        BadArchive::TooLarge => file_fault(FileFault::TooLarge {
            most_bytes: Archive::LIMIT,
        }),
        BadArchive::Newer => say!(export_is_newer),
        BadArchive::NotAnExport => say!(not_an_export),
        BadArchive::CutShort => say!(export_cut_short),
        BadArchive::Damaged => say!(export_damaged),
        BadArchive::LongGame { number } => {
            say!(
                export_long_game,
                number = *number,
                limit = Archive::LONGEST_GAME
            )
        }
        BadArchive::BadGame { number, cause } => {
            Phrase::sentences([say!(export_bad_game, number = *number), bad_line(cause)])
        }
        BadArchive::NoRoom => say!(export_has_no_room),
    }
}
