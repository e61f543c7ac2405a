//! Builds the page, and writes the table of files that the library embeds.

mod imports;
mod toolchain;
mod wasm;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// What the WebAssembly and the assets are made from, below `crates/`.
const SOURCES: [&str; 10] = [
    "app",
    "bank",
    "coach",
    "draw",
    "engine",
    "player",
    "site/assets",
    "solver",
    "web",
    "worker",
];

/// Every file below `directory`, in name order.
fn files_below(directory: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(directory).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// Rust source that lists the files below `directories`, each as its name there and its bytes.
fn asset_table(directories: &[PathBuf]) -> Result<String> {
    let mut table = String::from("&[\n");
    for directory in directories {
        for file in files_below(directory)? {
            let name = file
                .strip_prefix(directory)?
                .to_string_lossy()
                .replace('\\', "/");
            writeln!(table, "({name:?}, include_bytes!({file:?})),")?;
        }
    }
    Ok(table + "]")
}

fn main() -> Result<()> {
    let site = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let crates = site.parent().context("the crate has no parent")?;
    let workspace = crates.parent().context("the crate has no workspace")?;
    for source in SOURCES.iter().chain(&["../Cargo.toml", "../Cargo.lock"]) {
        println!("cargo::rerun-if-changed={}", crates.join(source).display());
    }

    // OUT_DIR is TARGET/PROFILE/build/CRATE/out. Building beside the profiles lets `check`,
    // `clippy` and `build` share one WebAssembly build.
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let scratch = out.ancestors().nth(4).unwrap_or(&out).join("wasm");
    let made = out.join("made");
    wasm::build(workspace, &scratch, &made)?;

    let table = asset_table(&[made, site.join("assets"), crates.join("bank/data")])?;
    Ok(fs::write(out.join("assets.rs"), table)?)
}
