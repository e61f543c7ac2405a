//! The surveyed odds, in words.

use fairdeal_coach::Odds;

const BILLION: f64 = 1e9;

/// A share of all shuffles.
pub struct Figures {
    /// `three shuffles in four`
    pub about: String,
    /// `5.6% and 5.8%`
    pub interval: String,
}

impl From<Odds> for Figures {
    fn from(odds: Odds) -> Figures {
        let Odds {
            low, high, about, ..
        } = odds;
        let [low, high] = [low, high].map(|parts| f64::from(parts) / BILLION);
        let interval = match high < 1e-3 {
            true => format!("{:.2} and {:.2} in a million", low * 1e6, high * 1e6),
            // Rounding outwards keeps the claim true.
            false => format!(
                "{:.1}% and {:.1}%",
                (low * 1e3 + 1e-6).floor() / 10.0,
                (high * 1e3 - 1e-6).ceil() / 10.0
            ),
        };
        Figures {
            about: shuffles(about),
            interval,
        }
    }
}

fn shuffles((won, among): (u32, u32)) -> String {
    let plural = if won == 1 { "" } else { "s" };
    format!("{} shuffle{plural} in {}", number(won), number(among))
}

fn number(value: u32) -> String {
    const WORDS: [&str; 11] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    WORDS
        .get(value as usize)
        .map_or_else(|| grouped(value), |&word| word.to_owned())
}

fn grouped(value: u32) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{},{:03}", grouped(value / 1000), value % 1000),
    }
}

#[test]
fn odds_read_as_they_are_spoken() {
    assert_eq!(shuffles((3, 4)), "three shuffles in four");
    assert_eq!(shuffles((1, 18)), "one shuffle in 18");
    assert_eq!(shuffles((1, 1_400_000)), "one shuffle in 1,400,000");
}
