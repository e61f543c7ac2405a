//! Many results of one variant in as little text as will hold them: 10 to 14 characters each.
//!
//! A pack is a count, then each result's fields in the order in which `write` gives them.

mod bits;

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::DealNumber;

use crate::address::Origin;
use crate::format::ID_BITS;
use crate::result::{DealResult, Win};
use crate::variant::Variant;
pub(crate) use bits::{BitReader, BitWriter};

pub(crate) const DEAL_NUMBER_BITS: u32 = 53;
pub(crate) const CARDS_UP_BITS: u32 = 6;
const DATE_BITS: u32 = 22;
/// Stands for no grade, after the three that there are.
const NO_GRADE: u64 = 3;

/// `results` are in the order begun, since each gives its time as the gap after the one before.
pub(crate) fn pack(results: &[&DealResult]) -> String {
    let mut out = BitWriter::default();
    out.number(results.len() as u64);
    let mut previous = 0;
    for result in results {
        write(&mut out, result, previous);
        previous = result.began;
    }
    out.finish()
}

pub(crate) fn unpack(text: &str, variant: Variant) -> Option<Vec<DealResult>> {
    let mut input = BitReader::new(text);
    let count = input.number()?;
    let mut results = Vec::with_capacity(text.len().min(count as usize));
    let mut previous = 0;
    for _ in 0..count {
        let result = read(&mut input, variant, previous)?;
        previous = result.began;
        results.push(result);
    }
    Some(results)
}

fn write(out: &mut BitWriter, result: &DealResult, previous: u64) {
    out.bits(result.deal, ID_BITS);
    out.number(result.began - previous);
    write_origin(out, result.origin);
    out.bits(result.grade.map_or(NO_GRADE, |grade| grade as u64), 2);
    out.flag(result.played);
    out.flag(result.aided);
    out.bits(
        result.cards_up.map_or(0, |up| u64::from(up) + 1),
        CARDS_UP_BITS,
    );
    out.flag(result.win.is_some());
    if let Some(win) = result.win {
        out.number(win.at - result.began);
        out.number(win.seconds.into());
        out.number(win.moves.into());
        out.flag(win.ranked);
    }
    for &at in &result.resumed {
        out.flag(true);
        out.number(at - result.began);
    }
    out.flag(false);
    for &date in &result.dailies {
        out.flag(true);
        write_date(out, date);
    }
    out.flag(false);
    out.flag(result.removed.is_some());
    if let Some(at) = result.removed {
        out.number(at);
    }
}

fn read(input: &mut BitReader, variant: Variant, previous: u64) -> Option<DealResult> {
    let mut result = DealResult {
        deal: input.bits(ID_BITS)?,
        began: previous.checked_add(input.number()?)?,
        origin: read_origin(input)?,
        grade: read_grade(input)?,
        played: input.flag()?,
        aided: input.flag()?,
        cards_up: (input.bits(CARDS_UP_BITS)? as u8).checked_sub(1),
        variant,
        win: None,
        resumed: Vec::new(),
        dailies: Vec::new(),
        removed: None,
    };
    if input.flag()? {
        result.win = Some(Win {
            at: result.began.checked_add(input.number()?)?,
            seconds: input.number()? as u32,
            moves: input.number()? as u32,
            ranked: input.flag()?,
        });
    }
    while input.flag()? {
        result
            .resumed
            .push(result.began.checked_add(input.number()?)?);
    }
    while input.flag()? {
        result.dailies.push(read_date(input)?);
    }
    if input.flag()? {
        result.removed = Some(input.number()?);
    }
    Some(result)
}

fn write_origin(out: &mut BitWriter, origin: Option<Origin>) {
    match origin {
        None => out.bits(0, 2),
        Some(Origin::Numbered(number) | Origin::Casino(number)) => {
            out.bits(1, 2);
            out.bits(number.get(), DEAL_NUMBER_BITS);
        }
        Some(Origin::Bank { grade, place }) => {
            out.bits(2, 2);
            out.bits(grade as u64, 2);
            out.number(place.into());
        }
        Some(Origin::Daily(date)) => {
            out.bits(3, 2);
            write_date(out, date);
        }
    }
}

fn read_origin(input: &mut BitReader) -> Option<Option<Origin>> {
    let origin = match input.bits(2)? {
        0 => return Some(None),
        1 => Origin::Numbered(DealNumber::new(input.bits(DEAL_NUMBER_BITS)?)?),
        2 => Origin::Bank {
            grade: read_grade(input)??,
            place: input.number()? as u32,
        },
        _ => Origin::Daily(read_date(input)?),
    };
    Some(Some(origin))
}

fn read_grade(input: &mut BitReader) -> Option<Option<Difficulty>> {
    Some(Difficulty::ALL.get(input.bits(2)? as usize).copied())
}

fn first_date() -> Date {
    Date::new(1, 1, 1).expect("the calendar starts here")
}

fn write_date(out: &mut BitWriter, date: Date) {
    out.bits(date.days_since(first_date()) as u64, DATE_BITS);
}

fn read_date(input: &mut BitReader) -> Option<Date> {
    Some(first_date().plus(input.bits(DATE_BITS)? as i32))
}
