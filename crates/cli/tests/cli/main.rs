//! The binary, run as a user runs it. One module a command, in one test program.

mod deal;
mod run;
