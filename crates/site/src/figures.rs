//! The surveyed odds, in words.

use fairdeal_words::{Phrase, names, say};

use crate::odds::Odds;

const BILLION: f64 = 1e9;

/// A share of all shuffles.
pub struct Figures(pub Odds);

impl Figures {
    /// `three shuffles in four`
    pub fn about(&self) -> Phrase {
        let (won, among) = self.0.about;
        shuffles(won, among)
    }

    /// `5.6% and 5.8%`
    pub fn interval(&self) -> Phrase {
        let low = f64::from(self.0.low) / BILLION;
        let high = f64::from(self.0.high) / BILLION;
        if high < 1e-3 {
            let low = names::decimal((low * 1e8).round() as u64, 2);
            let high = names::decimal((high * 1e8).round() as u64, 2);
            return say!(page_interval_million, low, high);
        }
        // Rounding outwards keeps the claim true.
        let low = names::decimal((low * 1e3 + 1e-6).floor() as u64, 1);
        let high = names::decimal((high * 1e3 - 1e-6).ceil() as u64, 1);
        say!(page_interval_percent, low, high)
    }
}

fn shuffles(count: u32, among: u32) -> Phrase {
    let won = say!(page_number, number = count);
    let among = say!(page_number, number = among);
    say!(page_odds_about, count, won, among)
}

#[test]
fn odds_read_as_they_are_spoken() {
    let english = fairdeal_words::Catalogue::english_with_pages();
    let spoken = |won, among| english.plain(&shuffles(won, among));
    assert_eq!(spoken(3, 4), "three shuffles in four");
    assert_eq!(spoken(1, 18), "one shuffle in 18");
    assert_eq!(spoken(1, 1_400_000), "one shuffle in 1,400,000");
}
