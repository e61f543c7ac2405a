//! Builds the page and its worker into `OUT_DIR/made`, which the library embeds.

mod toolchain;
mod wasm;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

/// Crates that the WebAssembly does not use. A change in any other builds it again.
const NATIVE_ONLY: [&str; 5] = ["cases", "cli", "grader", "host", "site"];

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

fn main() -> Result<()> {
    let site = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let crates = site.parent().context("the crate has no parent")?;
    let workspace = crates.parent().context("the crate has no workspace")?;
    for entry in fs::read_dir(crates)? {
        let folder = entry?.path();
        if !NATIVE_ONLY.iter().any(|name| folder.ends_with(name)) {
            watch(&folder);
        }
    }
    watch(&workspace.join("Cargo.toml"));
    watch(&workspace.join("Cargo.lock"));
    // `include_dir` does not tell Cargo of a new file.
    watch(&site.join("assets"));

    // OUT_DIR is TARGET/PROFILE/build/CRATE/out. Building beside the profiles lets `check`,
    // `clippy` and `build` share one WebAssembly build.
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let scratch = out.ancestors().nth(4).unwrap_or(&out).join("wasm");
    wasm::build(workspace, &scratch, &out.join("made"))
}
