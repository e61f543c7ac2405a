//! The binary, run as a user runs it. One module a command, in one test program.

mod bank;
mod coach;
mod deal;
mod fc_solve;
mod help;
#[cfg(unix)]
mod manual;
mod merge;
#[cfg(feature = "page")]
mod page;
mod play;
mod players;
mod puzzle;
mod released;
mod run;
mod solve;
mod streams;
mod survey;
