//! Builds the page, and writes the table of files that the library embeds.

mod toolchain;
mod wasm;

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

/// What the WebAssembly and the assets are made from, below `crates/`.
const SOURCES: [&str; 9] = [
    "bank",
    "draw",
    "engine",
    "player",
    "site/assets",
    "site/styles",
    "solver",
    "web",
    "worker",
];

fn sorted_files(directory: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(directory).with_context(|| directory.display().to_string())?;
    let mut paths = (entries.map(|entry| Ok(entry?.path()))).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.is_file());
    paths.sort();
    Ok(paths)
}

/// Joins the style sheets in name order, so that the page waits for one request.
fn join_styles(from: &Path, to: &Path) -> Result<()> {
    let sheets = sorted_files(from)?.into_iter().map(fs::read_to_string);
    Ok(fs::write(to, sheets.collect::<Result<String, _>>()?)?)
}

/// Rust source that embeds `files` in a directory named after their contents.
fn asset_table(files: &[PathBuf]) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    for file in files {
        (file.file_name(), fs::read(file)?).hash(&mut hasher);
    }
    let directory = format!("app-{:016x}", hasher.finish());
    let mut table = format!("const ASSET_DIRECTORY: &str = {directory:?};\n");
    table += "static ASSETS: &[(&str, &[u8])] = &[\n";
    for file in files {
        let name = file.file_name().unwrap_or_default().display();
        writeln!(table, "(\"{directory}/{name}\", include_bytes!({file:?})),")?;
    }
    Ok(table + "];\n")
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
    join_styles(&site.join("styles"), &made.join("style.css"))?;

    let mut files = Vec::new();
    for directory in [made, site.join("assets"), crates.join("bank/data")] {
        files.extend(sorted_files(&directory)?);
    }
    Ok(fs::write(out.join("assets.rs"), asset_table(&files)?)?)
}
