//! Ctrl-C, and the SIGTERM and SIGHUP with which schedulers and terminals end a job.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::exit::Status;

/// GNU parallel, `timeout` and shells send one request several times in quick succession.
const ECHO: Duration = Duration::from_secs(1);

static WATCHED: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);
static FIRST: OnceLock<(Status, Instant)> = OnceLock::new();

/// Makes each signal end the process with its status. If this fails, they end it as by default.
#[cfg(unix)]
pub fn install() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // Under `nohup`, a job must outlive its terminal.
    let heeded = [SIGHUP, SIGTERM].into_iter().filter(|&s| !is_ignored(s));
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded.chain([SIGINT])) {
        let _ = std::thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                request(match signal {
                    SIGHUP => Status::HungUp,
                    SIGTERM => Status::Terminated,
                    _ => Status::Interrupted,
                });
            }
        });
    }
}

#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
pub fn install() {
    let _ = ctrlc::set_handler(|| request(Status::Interrupted));
}

fn request(status: Status) {
    let (_, since) = FIRST.get_or_init(|| (status, Instant::now()));
    if !WATCHED.load(Ordering::Relaxed) || since.elapsed() > ECHO {
        std::process::exit(status as i32);
    }
    REQUESTED.store(true, Ordering::Release);
}

/// For a command with something to finish: the first signal now only raises the returned flag.
pub fn watch() -> &'static AtomicBool {
    WATCHED.store(true, Ordering::Relaxed);
    &REQUESTED
}

/// The status with which to end, once the flag is up.
pub fn status() -> Status {
    FIRST.wait().0
}
