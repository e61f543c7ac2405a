//! The two scripts that a first game waits for, and the policy that lets them run.

use std::sync::LazyLock;

use serde_json::json;

use crate::assets::{Assets, digest};

/// The script inside every page.
pub static EARLY: LazyLock<String> = LazyLock::new(|| lean(include_str!("../scripts/early.js")));

/// `script` without its indents and its lines of comment.
pub fn lean(script: &str) -> String {
    let is_code = |line: &&str| !["//", "/*", "*"].iter().any(|mark| line.starts_with(mark));
    let lines = script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty());
    lines.filter(is_code).collect::<Vec<_>>().join("\n")
}

/// The module that starts the page, with the digests of the data that the page may ask for.
pub fn boot(assets: &Assets) -> String {
    let is_data = |name: &str| {
        ![".css", ".js", ".png", ".svg"]
            .iter()
            .any(|end| name.ends_with(end))
    };
    let digests = json!(assets.digests(is_data));
    format!(
        "const DIGESTS = {digests};\n{}",
        lean(include_str!("../scripts/boot.js"))
    )
}

/// The policy that the pages carry, for hosts that send none.
pub fn page_policy() -> String {
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' '{}'; style-src 'self'; \
         img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
         base-uri 'none'; form-action 'none'",
        digest(EARLY.as_bytes())
    )
}

/// The policy for a server to send, which can also forbid framing.
pub fn content_security_policy() -> &'static str {
    static POLICY: LazyLock<String> = LazyLock::new(|| page_policy() + "; frame-ancestors 'none'");
    &POLICY
}
