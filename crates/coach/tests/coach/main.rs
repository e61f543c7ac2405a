mod common;
mod fair;
mod hints;
