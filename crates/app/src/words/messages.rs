//! Refusals, failures, notes and notices.

use fairdeal_engine::Pile;
use fairdeal_player::{Address, Archive, BadAddress, BadArchive, BadLine, Trouble};

use super::{count, deal_name, rules_in_full, sentence};
use crate::intent::FileFault;
use crate::message::{Failure, Note, Notice, Refusal};

fn refusal(why: &Refusal) -> String {
    match why {
        Refusal::Illegal(why) => why.to_string(),
        Refusal::WrongSuit(Pile::Foundation(suit)) => {
            format!("only {} go on that foundation", suit.name())
        }
        Refusal::WrongSuit(pile) | Refusal::TakesNoCards(pile) => {
            format!("no card can be put on {}", pile.name())
        }
        Refusal::NothingChosen => "choose a card first".into(),
        Refusal::Watching => "you are watching. Choose Play from here, or Close, to play".into(),
        Refusal::NamingFirst => "first say which card turned up, or press Undo".into(),
    }
}

fn bad_line(why: &BadLine) -> String {
    match why {
        BadLine::Illegal(number, mv, why) => format!("move {number}, {mv}, is illegal. {why}"),
        BadLine::Unreadable => "its cards or moves cannot be read".into(),
    }
}

fn bad_address(why: &BadAddress) -> String {
    match why {
        BadAddress::TooLong => {
            return format!("the link is longer than {} characters", Address::LIMIT);
        }
        BadAddress::NotUtf8 => "the link is not percent-encoded UTF-8",
        BadAddress::MovesWithoutDeal => "the link has moves but no deal",
        BadAddress::Place => "a place in the bank is a whole number from 1",
        BadAddress::Lesson => "a lesson is a small whole number",
        BadAddress::Rules => "there is no such deal under the rules in the link",
        BadAddress::Game => "there is no such game",
        BadAddress::Number => "a deal's number is a whole number from 1 to 9007199254740991",
        BadAddress::Date => "that is not a date in the calendar",
        BadAddress::Grade => "that is not a difficulty: choose easy, medium or hard",
        BadAddress::Move { number } => return format!("the link's move {number} is not a move"),
    }
    .into()
}

fn file_fault(why: FileFault) -> String {
    match why {
        FileFault::TooLarge(limit) => format!("the file is larger than {} kB", limit / 1000),
        FileFault::Unreadable => "the file could not be read".into(),
    }
}

fn failure(why: &Failure) -> String {
    match why {
        Failure::Address(why) => return bad_address(why),
        Failure::Moves(why) => return bad_line(why),
        Failure::File(why) => return file_fault(*why),
        Failure::NoSuchDeal(game, origin) => {
            let deal = deal_name(Some(*origin)).to_ascii_lowercase();
            return format!("{} has no {deal}", game.name());
        }
        Failure::Text(why) => why,
        Failure::NoSuchTask => "there is no such lesson or puzzle",
        Failure::NoPositionInLink => "that link is not to a deal or a position",
        Failure::NotFetched => {
            "a file that it needs did not arrive whole. Check your connection and try again"
        }
        Failure::NoSolver => "the solver could not be started. Check your connection and try again",
        Failure::TooRare => {
            "under these rules, deals that can be won are too rare to find in a few seconds"
        }
    }
    .into()
}

fn bad_archive(why: &BadArchive) -> String {
    match why {
        BadArchive::TooLarge => file_fault(FileFault::TooLarge(Archive::LIMIT)),
        BadArchive::Newer => "it is from a newer version of Fairdeal".into(),
        BadArchive::NotAnExport => "it is not a Fairdeal export".into(),
        BadArchive::CutShort => "it is cut short".into(),
        BadArchive::Damaged => "it is damaged".into(),
        BadArchive::LongGame { number } => {
            format!(
                "the moves of its game {number} run past {} characters",
                Archive::LONGEST_GAME
            )
        }
        BadArchive::BadGame { number, cause: why } => {
            format!("its game {number} is damaged: {}", bad_line(why))
        }
        BadArchive::NoRoom => "this browser's storage is full or blocked".into(),
    }
}

pub fn note(note: &Note) -> String {
    let not_imported = |why| format!("That file was not imported, and nothing has changed: {why}");
    sentence(&match note {
        Note::Refused(why) => refusal(why),
        Note::Rules(rules) => rules_in_full(*rules),
        Note::StillWinnable => "This game can still be won".into(),
        Note::WentBack(number, exact) => {
            let can = if *exact { "can be won" } else { "is known to be winnable" };
            format!("Back at the last position that {can}, before move {number}")
        }
        Note::NeverWinnable => "This deal could never be won".into(),
        Note::CannotTellWhere => "The solver can't tell where this game could be won".into(),
        Note::NoSolution => "There is no solution from there".into(),
        Note::CannotTellSolution => "The solver could not find a solution, and can't tell if there is one".into(),
        Note::Failed(why) => failure(why),
        Note::BadNumber(why) => why.clone(),
        Note::Exported(name) => format!("Exported {name}"),
        Note::Imported(deals) => format!("Imported your settings and {}", count(*deals, "game")),
        Note::NotImported(why) => not_imported(bad_archive(why)),
        Note::NotRead(why) => not_imported(file_fault(*why)),
        Note::Copied(true) => "Copied".into(),
        Note::Copied(false) => "The browser would not copy it. Select the text and copy it by hand".into(),
        Note::StorageKept(true) => "This browser has agreed to keep your games".into(),
        Note::StorageKept(false) => {
            "The browser made no promise. Add Fairdeal to your Home Screen, or export your data from Settings".into()
        }
        Note::OtherLayout => "That game has other piles. Clear the cards that you have placed first".into(),
        Note::OnTheTable(game) => format!("That {} position is on the table", game.name()),
    })
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::NotOpened(why) => return sentence(&format!("Could not open that: {}", failure(why))),
        Notice::Trouble(Trouble::Damaged) => "A damaged save was set aside. It is kept, and is included when you export your data.",
        Notice::Trouble(Trouble::Newer) => "Some saved data is from a newer version of Fairdeal. It has been left as it is.",
        Notice::NotSaving => "Your game is not being saved: this browser's storage is blocked or full.",
        Notice::MayBeCleared => {
            "Browsers can clear saved games; Safari does after a week away. Add Fairdeal to your Home Screen, or export a copy."
        }
        Notice::UpdateWaiting => "A new version is ready. Your game will be kept.",
        Notice::DeckMissing => "That deck could not be loaded. Check your connection and choose it again.",
    }
    .into()
}
