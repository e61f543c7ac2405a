//! Finds a Rust toolchain that can build WebAssembly, and installs one if it has to.

use std::env;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
const FORBID_INSTALL: &str = "FAIRDEAL_NO_INSTALL";

pub struct Toolchain {
    pub cargo: PathBuf,
    pub rustc: PathBuf,
}

impl Toolchain {
    fn current() -> Toolchain {
        let tool = |key, default: &str| env::var_os(key).unwrap_or(default.into()).into();
        Toolchain {
            cargo: tool("CARGO", "cargo"),
            rustc: tool("RUSTC", "rustc"),
        }
    }

    fn under(prefix: &Path) -> Toolchain {
        let bin = prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" });
        Toolchain {
            cargo: bin.join("cargo"),
            rustc: bin.join("rustc"),
        }
    }

    fn has_target(&self) -> bool {
        let asked = Command::new(&self.rustc)
            .args(["--print", "target-libdir", "--target", TARGET])
            .output();
        asked.is_ok_and(|out| Path::new(String::from_utf8_lossy(&out.stdout).trim()).is_dir())
    }
}

fn cache_directory() -> PathBuf {
    let set = |key| env::var_os(key).filter(|value| !value.is_empty());
    set("XDG_CACHE_HOME")
        .or_else(|| set("LOCALAPPDATA"))
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .unwrap_or_else(env::temp_dir)
        .join("fairdeal")
}

/// Tells whoever is at the terminal of a slow step, as Cargo holds back a build script's output.
pub fn announce(verb: &str, what: &str) {
    let terminal = if cfg!(windows) { "CONOUT$" } else { "/dev/tty" };
    // Editors make debug builds behind their own screens.
    if env::var("PROFILE").is_ok_and(|profile| profile == "release")
        && let Ok(mut terminal) = File::options().write(true).open(terminal)
    {
        // The first codes clear Cargo's progress bar.
        _ = writeln!(terminal, "\r\x1b[K{verb:>12} {what}");
    }
}

fn succeeds(command: &mut Command) -> bool {
    command.output().is_ok_and(|out| out.status.success())
}

fn conda_install(prefix: &Path) -> bool {
    ["micromamba", "mamba", "conda"].iter().any(|client| {
        succeeds(
            Command::new(client)
                .args(["create", "-y", "--override-channels", "-c", "conda-forge"])
                .arg("-p")
                .arg(prefix)
                .arg(format!("rust={CONDA_RUST}"))
                .arg(format!("rust-std-{TARGET}={CONDA_RUST}")),
        )
    })
}

pub fn find() -> Result<Toolchain> {
    println!("cargo::rerun-if-env-changed={FORBID_INSTALL}");
    let prefix = cache_directory().join(format!("rust-{CONDA_RUST}"));
    let installed = || {
        [Toolchain::current(), Toolchain::under(&prefix)]
            .into_iter()
            .find(Toolchain::has_target)
    };
    if installed().is_none() && env::var_os(FORBID_INSTALL).is_none() {
        announce("Installing", "Rust's WebAssembly target");
        if succeeds(Command::new("rustup").args(["target", "add", TARGET])) {
            println!("cargo::warning=installed the {TARGET} target with rustup");
        } else if conda_install(&prefix) {
            let place = prefix.display();
            println!("cargo::warning=installed Rust {CONDA_RUST} from conda-forge in {place}");
        }
    }
    match installed() {
        Some(toolchain) => Ok(toolchain),
        None => bail!(
            "The page needs Rust's WebAssembly target. Run: rustup target add {TARGET}\n\
             For the command line alone, build with --no-default-features."
        ),
    }
}
