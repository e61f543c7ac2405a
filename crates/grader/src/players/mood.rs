//! What sways the grading player.

/// How the player feels in one game.
#[derive(Clone, Copy)]
pub(super) struct Mood {
    /// The most that chance adds to a move's worth.
    pub whim: u32,
    /// It may hold a card back, and sees when two moves together uncover one.
    pub patient: bool,
}

impl Mood {
    /// From careful to slapdash in turn, so that a deal which suits only one way of playing cannot
    /// score well.
    pub fn of_game(game: u8) -> Mood {
        const MOODS: [(u32, bool); 4] = [(30, true), (60, false), (100, true), (300, false)];
        let (whim, patient) = MOODS[usize::from(game) % MOODS.len()];
        Mood { whim, patient }
    }
}
