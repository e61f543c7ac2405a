//! Shortens the names by which a module imports its bindings.
//!
//! Each name ends with a hash that does not compress, and is downloaded twice.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Output;

/// Writes `STEM.js` and `STEM_bg.wasm` in `out`, with the imports numbered.
pub fn emit_numbered(mut module: Output, out: &Path, stem: &str) -> Result<()> {
    let mut names = Vec::new();
    for import in module.wasm_mut().imports.iter_mut() {
        let short = format!("_{}", names.len());
        names.push((std::mem::replace(&mut import.name, short.clone()), short));
    }
    module.emit(out)?;

    let path = out.join(format!("{stem}.js"));
    let mut script = fs::read_to_string(&path)?;
    for (long, short) in names {
        let key = format!(" {long}:");
        ensure!(script.contains(&key), "{stem}.js does not define {long}");
        script = script.replace(&key, &format!(" {short}:"));
    }
    Ok(fs::write(path, script)?)
}
