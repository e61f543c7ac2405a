mod common;
mod fair;
mod game;
mod hints;
