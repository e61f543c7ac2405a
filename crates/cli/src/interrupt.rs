//! Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::exit::Status;

static WATCHED: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C end the process with status 130, on every platform.
pub fn install() {
    // If this fails, Ctrl-C still ends the process, as it does by default.
    let _ = ctrlc::set_handler(|| {
        if !WATCHED.load(Ordering::Relaxed) || REQUESTED.swap(true, Ordering::Relaxed) {
            std::process::exit(Status::Interrupted as i32);
        }
    });
}

/// For a command with something to finish: the first Ctrl-C now only raises the returned flag.
pub fn watch() -> &'static AtomicBool {
    WATCHED.store(true, Ordering::Relaxed);
    &REQUESTED
}
