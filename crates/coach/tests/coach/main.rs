mod common;
mod fair;
mod hints;
mod refutations;
mod reviews;
mod steps;
