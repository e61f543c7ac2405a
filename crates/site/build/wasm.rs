//! Compiles the page and the worker to WebAssembly, with their JavaScript bindings.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{self, TARGET, announce};

/// Each crate, and the stem of the files made from it.
const MODULES: [(&str, &str); 2] = [("fairdeal-web", "page"), ("fairdeal-worker", "solver")];

/// Set for `cargo check`, it leaves the page out. A binary built so could not be played.
const CHECK_ONLY: &str = "FAIRDEAL_CHECK_ONLY";

/// Settings that the outer build meant for the host's compiler.
const OUTER_SETTINGS: [&str; 7] = [
    "CARGO_BUILD_TARGET",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_TARGET_DIR",
    "CLIPPY_ARGS",
    "RUSTC_WORKSPACE_WRAPPER",
    "RUSTC_WRAPPER",
    "RUSTFLAGS",
];

/// Flags that keep the builder's directories out of the published files.
fn rustflags(workspace: &Path) -> String {
    let cargo_home = env::var_os("CARGO_HOME").map(Into::into);
    let private = [env::home_dir(), cargo_home, Some(workspace.into())];
    let remaps = private
        .into_iter()
        .flatten()
        .map(|path| format!("--remap-path-prefix={}=", path.display()));
    remaps.collect::<Vec<_>>().join("\x1f")
}

/// Builds in `scratch`, and leaves `STEM.js` and `STEM_bg.wasm` in `out` for each module.
pub fn build(workspace: &Path, scratch: &Path, out: &Path) -> Result<()> {
    println!("cargo::rerun-if-env-changed={CHECK_ONLY}");
    if env::var_os(CHECK_ONLY).is_some() {
        return Ok(fs::create_dir_all(out)?);
    }
    let release = env::var("PROFILE")? == "release";
    let profile = if release { "page" } else { "page-dev" };
    let toolchain = toolchain::find()?;
    let mut cargo = Command::new(&toolchain.cargo);
    for key in OUTER_SETTINGS {
        cargo.env_remove(key);
    }
    cargo
        .current_dir(workspace)
        .env("RUSTC", &toolchain.rustc)
        .env("CARGO_ENCODED_RUSTFLAGS", rustflags(workspace))
        .args(["build", "--target", TARGET, "--profile", profile])
        .args(MODULES.iter().flat_map(|(package, _)| ["-p", package]))
        .arg("--target-dir")
        .arg(scratch);
    announce(
        "Building",
        "the page and its solver as WebAssembly: a few minutes, the first time",
    );
    let status = cargo.status().context("could not run cargo")?;
    ensure!(status.success(), "the WebAssembly build failed");

    for (package, stem) in MODULES {
        let file = format!("{}.wasm", package.replace('-', "_"));
        Bindgen::new()
            .input_path(scratch.join(TARGET).join(profile).join(file))
            .out_name(stem)
            .web(true)?
            .typescript(false)
            .remove_name_section(release)
            .remove_producers_section(true)
            .generate(out)?;
    }
    Ok(())
}
