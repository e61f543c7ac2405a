//! The house's edge in Canfield's casino. `docs/winnability.md` has the method.

use fairdeal_words::{Phrase, say};

const STAKE: f64 = 52.0;
const PAYOUT: f64 = 5.0;

/// A survey of the cards up in a deal: their mean, and its 95% interval.
pub struct Survey {
    deals: u32,
    mean: f64,
    low: f64,
    high: f64,
}

pub struct Player {
    pub name: Phrase,
    /// In one pass by ones, and in three passes by threes.
    pub surveys: [Survey; 2],
}

#[rustfmt::skip]
pub fn players() -> [Player; 3] {
    let survey = |deals, mean, low, high| Survey { deals, mean, low, high };
    [
        Player {
            name: say!(page_canfield_edge_thumb),
            surveys: [survey(50_000, 9.094, 9.059, 9.129), survey(50_000, 7.308, 7.266, 7.351)],
        },
        Player {
            name: say!(page_canfield_edge_coach),
            surveys: [survey(3_000, 9.290, 9.141, 9.439), survey(2_000, 9.630, 9.280, 9.979)],
        },
        Player {
            name: say!(page_canfield_edge_all_seeing),
            surveys: [survey(3_000, 10.444, 10.261, 10.731), survey(2_000, 15.835, 15.241, 16.429)],
        },
    ]
}

/// The percentage of the stake that the house keeps when so many cards go up.
fn percent_kept(cards: f64) -> f64 {
    100.0 * (STAKE - PAYOUT * cards) / STAKE
}

impl Survey {
    pub fn edge(&self) -> Phrase {
        let percent = percent_kept(self.mean).round() as i32;
        say!(page_canfield_edge_percent, percent)
    }

    /// Rounding outwards keeps the claim true.
    pub fn interval(&self) -> Phrase {
        let low = percent_kept(self.high).floor() as i32;
        let high = percent_kept(self.low).ceil() as i32;
        say!(page_canfield_edge_interval, low, high)
    }

    pub fn sample(&self) -> Phrase {
        say!(page_canfield_edge_deals, count = self.deals)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_cards_up_are_a_smaller_edge() {
        let english = fairdeal_words::Catalogue::english_with_pages();
        let survey = Survey {
            deals: 2_000,
            mean: 10.5,
            low: 10.0,
            high: 11.0,
        };
        let cell = [survey.edge(), survey.interval(), survey.sample()];
        let cell = cell.map(|phrase| english.plain(&phrase));
        assert_eq!(cell, ["−1%", "−6% to 4%", "2,000 deals"]);
    }

    #[test]
    fn the_surveys_bear_out_what_the_page_says_of_them() {
        let [thumb, coach, all_seeing] = players().map(|player| player.surveys);
        for blind in thumb.iter().chain(&coach) {
            assert!(percent_kept(blind.high) > 0.0);
        }
        assert!(percent_kept(all_seeing[1].low) < 0.0);
    }
}
