//! The public Rust interface of each release. If this compiles, the test has passed.
//!
//! It calls every function with its released signature and constness, builds and reads every
//! public field and variant, matches every exhaustive enum, casts every plain one, and asks for
//! every trait that a type had, `Send` and `Sync` among them.

#![deny(deprecated)]
#![allow(dead_code, non_snake_case, clippy::all)]

mod df8fca6 {
    include!("../../../fixtures/interface/df8fca6.rs");
}
