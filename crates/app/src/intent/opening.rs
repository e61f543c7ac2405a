//! What the player can ask to have on the table.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::{Game, Rules};
use fairdeal_player::{Address, Variant};

#[derive(Clone, Debug, PartialEq)]
pub enum Open {
    Address(Address),
    /// The game that waits while another mode has the table.
    MyGame,
    /// A new deal of the game on the table, by the player's own rules and grade, or the
    /// casino's next.
    NewGame,
    /// The same at this grade, which becomes the chosen one.
    NewGameAt(Difficulty),
    /// A plain shuffle, whatever the chosen grade.
    Shuffle(Rules),
    /// A daily deal, or its win if it has one. With no date it is today's.
    Daily {
        variant: Variant,
        date: Option<Date>,
    },
    /// A saved attempt, by its id.
    Resume(u64),
    /// Another try at a saved attempt's deal.
    Replay(u64),
    Review(u64),
    /// A puzzle that suits the player, on the theme of one lesson or of any.
    Puzzle {
        game: Game,
        lesson: Option<u8>,
    },
    /// A puzzle that is to come back, or else the first that is due. The others that are due follow.
    Queued {
        game: Game,
        id: Option<String>,
    },
    /// The analysis board as it was left or, if that is bare, laid out for this game.
    Analysis(Game),
    /// Whatever last failed to open.
    Again,
}
