//! Names for contents.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// The digest of `bytes`, as `integrity` and a content security policy take it.
pub fn digest(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// A short name that changes with any of `parts`.
pub fn fingerprint(parts: impl Iterator<Item = impl AsRef<[u8]>>) -> String {
    let hash = parts.fold(Sha256::new(), Sha256::chain_update).finalize();
    format!("{hash:.16x}")
}
