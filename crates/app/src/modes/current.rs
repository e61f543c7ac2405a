//! Which mode has the table.

use super::analyse::Analyse;
use super::learn::Learn;
use super::mode::Mode;
use super::play::Play;
use super::watch::Watch;

/// A mode that has the table for a while, as the player's game waits.
pub enum Guest {
    Watch(Box<Watch>),
    Analyse(Box<Analyse>),
    Learn(Box<Learn>),
}

pub struct Modes {
    pub play: Play,
    pub guest: Option<Guest>,
}

impl Modes {
    pub fn current(&self) -> &dyn Mode {
        match &self.guest {
            None => &self.play,
            Some(Guest::Watch(watch)) => &**watch,
            Some(Guest::Analyse(analyse)) => &**analyse,
            Some(Guest::Learn(learn)) => &**learn,
        }
    }

    pub fn current_mut(&mut self) -> &mut dyn Mode {
        match &mut self.guest {
            None => &mut self.play,
            Some(Guest::Watch(watch)) => &mut **watch,
            Some(Guest::Analyse(analyse)) => &mut **analyse,
            Some(Guest::Learn(learn)) => &mut **learn,
        }
    }
}
