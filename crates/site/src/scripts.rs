//! The two scripts that a first game waits for, and the policy that lets them run.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fairdeal_bank::{banked_rules, stem};
use serde_json::json;

use crate::digest::digest;
use crate::odds::odds;

/// The script inside every page.
pub const EARLY: &str = include_str!("../scripts/early.js");

/// The module that starts the page, with the digests of the data that the page may ask for, and
/// the round odds of each variant.
pub fn boot(digests: &BTreeMap<&str, &str>) -> String {
    let script = include_str!("../scripts/boot.js");
    let mut round_odds = BTreeMap::new();
    for rules in banked_rules() {
        round_odds.extend(odds(rules).map(|odds| (stem(rules), odds.about)));
    }
    let (digests, round_odds) = (json!(digests), json!(round_odds));
    format!("const DIGESTS = {digests};\nconst ODDS = {round_odds};\n{script}")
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
