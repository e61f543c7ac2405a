//! What a line costs its player in taps.

use fairdeal_engine::{Move, Pile, Position};

/// The taps that a card saves later, on average, by leaving the talon now.
const FETCH_CREDIT: f32 = 2.5;

/// Moves to a foundation are left out, since every win makes them all.
#[derive(Clone, Copy, Default)]
pub struct Taps {
    pub draws: u16,
    /// Moves to a column.
    pub builds: u16,
    /// Cards taken from the talon.
    pub fetched: u16,
}

impl Taps {
    pub fn of(start: &Position, line: &[Move]) -> Taps {
        let in_talon = |card| matches!(start.locate(card).0, Pile::Stock | Pile::Waste);
        let mut fetched: Vec<_> = line.iter().filter_map(|mv| mv.card()).collect();
        fetched.retain(|&card| in_talon(card));
        fetched.sort();
        fetched.dedup();
        let mut taps = Taps {
            fetched: fetched.len() as u16,
            ..Taps::default()
        };
        for mv in line {
            taps.draws += u16::from(*mv == Move::Draw);
            taps.builds += u16::from(matches!(mv, Move::ToColumn(..)));
        }
        taps
    }

    /// About how many taps the line adds to the whole game.
    pub fn cost(self) -> f32 {
        f32::from(self.draws + self.builds) - FETCH_CREDIT * f32::from(self.fetched)
    }
}
