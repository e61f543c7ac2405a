//! Playing the player's own game. It is saved at every move, and waits unchanged while another
//! mode has the table.

mod casino;
mod coaching;
mod invitation;
mod offers;
mod state;
mod update;
mod view;
mod win;
mod yardstick;

pub use state::Play;
