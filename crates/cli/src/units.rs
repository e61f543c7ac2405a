//! Durations and sizes, as value parsers: `#[arg(value_parser = units::duration)]`.

use std::time::Duration;

/// Reads `250ms`, `1.5s`, `2m` or `1h`. A bare number is seconds.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = quantity(text, |unit| match unit {
        "us" | "µs" => Some(1e-6),
        "ms" => Some(1e-3),
        "" | "s" | "sec" => Some(1.0),
        "m" | "min" => Some(60.0),
        "h" => Some(3600.0),
        _ => None,
    });
    // A century is as good as for ever, and can still be added to an `Instant`.
    const CENTURY: f64 = 100.0 * 365.0 * 86_400.0;
    (seconds.map(|seconds| Duration::from_secs_f64(seconds.min(CENTURY))))
        .ok_or("write a duration above zero, like 250ms, 1s or 2m")
}

/// Reads `512M` or `1.5G` as bytes, in powers of 1024. A bare number could mean anything.
pub fn size(text: &str) -> Result<u64, &'static str> {
    let bytes = quantity(text, |unit| {
        let power = match unit {
            "b" => 0,
            "k" | "kb" | "kib" => 1,
            "m" | "mb" | "mib" => 2,
            "g" | "gb" | "gib" => 3,
            "t" | "tb" | "tib" => 4,
            _ => return None,
        };
        Some(1024f64.powi(power))
    });
    (bytes.map(|bytes| bytes.ceil() as u64))
        .ok_or("write a size above zero with its unit, like 512M or 2G")
}

fn quantity(text: &str, scale: impl Fn(&str) -> Option<f64>) -> Option<f64> {
    let text = text.trim().to_lowercase();
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let number: f64 = text[..text.len() - unit.len()].parse().ok()?;
    (number > 0.0).then_some(number * scale(unit.trim_start())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations() {
        for (text, millis) in [
            ("250ms", 250),
            ("1.5 S", 1500),
            ("2m", 120_000),
            ("3", 3000),
        ] {
            assert_eq!(duration(text), Ok(Duration::from_millis(millis)));
        }
        assert!(duration(&format!("{}h", "9".repeat(400))).is_ok());
        for text in ["", "s", "0s", "-1s", "1,5s", "1e3s", "nan", "1 fortnight"] {
            assert!(duration(text).is_err(), "{text}");
        }
    }

    #[test]
    fn sizes() {
        for (text, bytes) in [("512M", 512 << 20), ("1.5gb", 3 << 29), ("64KiB", 65536)] {
            assert_eq!(size(text), Ok(bytes));
        }
        for text in ["", "512", "0M", "-1G", "1Q"] {
            assert!(size(text).is_err(), "{text}");
        }
    }
}
