//! Ctrl-C, for commands that have something to finish first.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;

use crate::exit::Status;

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on the first Ctrl-C only raises the flag that is returned; a second ends the process.
pub fn watch() -> anyhow::Result<&'static AtomicBool> {
    ctrlc::set_handler(|| {
        if REQUESTED.swap(true, Ordering::Relaxed) {
            std::process::exit(Status::Interrupted as i32);
        }
    })
    .context("cannot listen for Ctrl-C")?;
    Ok(&REQUESTED)
}
