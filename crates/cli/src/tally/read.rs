//! Reads results as a stream, with the decoding and the limit that positions have.
//!
//! A list may rightly run to millions of deals, so the limit is on the text between one entry of a
//! list and the next, and a list that memory cannot hold is refused.

use std::cell::Cell;
use std::fmt;
use std::io::{self, BufReader, Cursor, Read};
use std::marker::PhantomData;
use std::path::Path;

use anyhow::anyhow;
use fairdeal_engine::{Decoder, MAX_POSITION_BYTES};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::{Numbers, Tally};
use crate::source::Source;

/// The most of the parser's message that is shown, as it may quote the input.
const LONGEST_MESSAGE: usize = 200;

thread_local! {
    /// Bytes read since the last result or entry of a list. Serde gives a field no other way to
    /// reach the reader.
    static STRETCH: Cell<usize> = const { Cell::new(0) };
}

/// The results in a file, as yet unchecked.
pub fn read(path: &Path) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Tally>>> {
    let name = Source::name(path);
    let text = DecodedSource {
        source: Source::open(path, "the results")?,
        decoder: Some(Decoder::default()),
        decoded: Cursor::default(),
    };
    STRETCH.set(0);
    let results = serde_json::Deserializer::from_reader(BufReader::new(text)).into_iter();
    Ok(results.flat_map(move |read| {
        STRETCH.set(0);
        match read {
            Ok(Results(tallies)) => tallies.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(explain(&error, &name))],
        }
    }))
}

/// One result, or the list of them that `jq --slurp` or a script writes.
struct Results(Vec<Tally>);

impl<'de> Deserialize<'de> for Results {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Results, D::Error> {
        deserializer.deserialize_any(Results(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Results {
    type Value = Results;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a result")
    }

    fn visit_map<A: MapAccess<'de>>(self, keys: A) -> Result<Results, A::Error> {
        Ok(Results(vec![Tally::deserialize(
            MapAccessDeserializer::new(keys),
        )?]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, results: A) -> Result<Results, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(results)).map(Results)
    }
}

fn explain(error: &serde_json::Error, name: &str) -> anyhow::Error {
    let cause = match error.io_error_kind() {
        None => error.to_string(),
        Some(io::ErrorKind::FileTooLarge) => format!(
            "apart from its lists, a result takes under {} KiB",
            MAX_POSITION_BYTES / 1024
        ),
        Some(_) => return anyhow!("{error}"),
    };
    anyhow!("{name} is not the output of survey --json: {cause:.LONGEST_MESSAGE$}")
}

struct DecodedSource {
    source: Source,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    decoded: Cursor<String>,
}

impl Read for DecodedSource {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if STRETCH.get() > MAX_POSITION_BYTES {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
            let length = self.decoded.read(buffer)?;
            let Some(decoder) = self.decoder.as_mut().filter(|_| length == 0) else {
                STRETCH.set(STRETCH.get() + length);
                return Ok(length);
            };
            let bytes = self
                .source
                .piece()
                .map_err(|error| io::Error::other(format!("{error:#}")))?;
            let text = decoder.push(bytes, bytes.is_empty());
            if text.is_empty() {
                // NULs decode to nothing, and an endless run of them must still end.
                STRETCH.set(STRETCH.get() + bytes.len());
            }
            self.decoded = Cursor::new(text);
            self.decoder.take_if(|_| bytes.is_empty());
        }
    }
}

/// For `deserialize_with`: a list of any length that fits in memory.
pub fn list<'de, D, T>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + PartialEq + fmt::Debug,
{
    deserializer.deserialize_seq(BoundedList(PhantomData))
}

/// As [`list`], or null.
pub fn numbers<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Numbers, D::Error> {
    #[derive(serde::Deserialize)]
    struct Present(#[serde(deserialize_with = "list")] Vec<u64>);
    Ok(Option::deserialize(deserializer)?.map(|Present(list)| list))
}

struct BoundedList<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + PartialEq + fmt::Debug> Visitor<'de> for BoundedList<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Vec<T>, A::Error> {
        let mut list = Vec::new();
        while let Some(entry) = entries.next_element()? {
            if list.last() == Some(&entry) {
                return Err(Error::custom(format_args!("it lists {entry:?} twice")));
            }
            (list.try_reserve(1)).map_err(|_| Error::custom("a list does not fit in memory"))?;
            list.push(entry);
            STRETCH.set(0);
        }
        Ok(list)
    }
}
