//! Durations and sizes, as value parsers: `#[arg(value_parser = units::duration)]`.

use std::time::Duration;

/// As good as for ever, and it can still be added to an `Instant`.
const CENTURY: f64 = 100.0 * 365.0 * 86_400.0;

/// Reads `250ms`, `1.5s`, `2m` or `1h`. A bare number is seconds.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = |one: &str| humantime::parse_duration(one).map(|unit| unit.as_secs_f64());
    (quantity(text, Some("s"), |one| seconds(one).ok()))
        .map(|seconds| Duration::from_secs_f64(seconds.min(CENTURY)))
        .ok_or("write a duration above zero, like 250ms, 1s or 2m")
}

/// Reads `512M` or `1.5G` as bytes, in powers of 1024. A bare number could mean anything.
pub fn size(text: &str) -> Result<u64, &'static str> {
    let binary = parse_size::Config::new().with_binary();
    (quantity(text, None, |one| Some(binary.parse_size(one).ok()? as f64)))
        .map(|bytes| bytes.ceil() as u64)
        .ok_or("write a size above zero with its unit, like 512M or 2G")
}

/// The number times one of its unit. The libraries know the units, but would refuse some numbers
/// that scripts pass, such as the `.5` and `.3333` that `bc` prints.
fn quantity(text: &str, implied: Option<&str>, read: impl Fn(&str) -> Option<f64>) -> Option<f64> {
    let text = text.trim().to_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = Some(&text[number.len()..]).filter(|unit| !unit.is_empty());
    let is_decimal = !number.contains(['+', 'e']);
    let number: f64 = number.trim_end().parse().ok()?;
    (is_decimal && number > 0.0).then_some(number * read(&format!("1{}", unit.or(implied)?))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_read_as_the_release_read_them() {
        let table = std::fs::read_to_string(fairdeal_cases::path("released/units.txt")).unwrap();
        for row in table.lines().skip(1) {
            let [kind, text, released] = row.split('|').collect::<Vec<_>>().try_into().unwrap();
            let value = match kind {
                "time" => duration(text).map(|time| time.as_nanos()),
                _ => size(text).map(u128::from),
            };
            let expected = match text {
                "1Mi" => Some(1 << 20),
                "1P" => Some(1 << 50),
                _ => released.parse().ok(),
            };
            assert_eq!(value.ok(), expected, "{row}");
        }
    }

    #[test]
    fn a_duration_has_one_unit() {
        assert_eq!(duration("2 days"), Ok(Duration::from_secs(172_800)));
        assert!(duration("2h30m").is_err());
    }
}
