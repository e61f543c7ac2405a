//! The files that go in the directory named after their contents.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::art::Deck;
use crate::{diagram, scripts, styles};

static BUILT: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub static ASSETS: LazyLock<Assets> = LazyLock::new(Assets::gather);

pub struct Asset {
    pub bytes: Cow<'static, [u8]>,
    pub digest: String,
}

pub struct Assets {
    directory: String,
    files: BTreeMap<String, Asset>,
}

/// The digest of `bytes`, as `integrity` and a content security policy take it.
pub fn digest(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// A short name that changes with any of `parts`.
pub fn fingerprint(parts: impl Iterator<Item = impl AsRef<[u8]>>) -> String {
    let hash = parts.fold(Sha256::new(), Sha256::chain_update).finalize();
    format!("{hash:.16x}")
}

impl Assets {
    fn gather() -> Assets {
        let mut assets = Assets {
            directory: String::new(),
            files: BTreeMap::new(),
        };
        for &(name, bytes) in BUILT {
            match name {
                "page.js" => assets.add(
                    name.to_owned(),
                    scripts::lean(&String::from_utf8_lossy(bytes)).into_bytes(),
                ),
                _ => assets.add(name.to_owned(), bytes),
            }
        }
        for (name, sheet) in styles::files() {
            assets.add(name.to_owned(), sheet.into_bytes());
        }
        for deck in Deck::ALL {
            assets.add(deck.file_name(), deck.text().into_bytes());
        }
        for (name, picture) in diagram::files() {
            assets.add(name, picture.into_bytes());
        }
        assets.add("boot.js".to_owned(), scripts::boot(&assets).into_bytes());
        let contents = assets
            .iter()
            .flat_map(|(name, asset)| [name, &asset.digest]);
        assets.directory = format!("app-{}/", fingerprint(contents));
        assets
    }

    fn add(&mut self, name: String, bytes: impl Into<Cow<'static, [u8]>>) {
        let bytes = bytes.into();
        let digest = digest(&bytes);
        self.files.insert(name, Asset { bytes, digest });
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Asset)> {
        self.files.iter().map(|(name, asset)| (&**name, asset))
    }

    /// The path of an asset from the site's root. With no name it is the directory, with its slash.
    pub fn path(&self, name: &str) -> String {
        format!("{}{name}", self.directory)
    }

    /// The digest of each asset whose name is `wanted`.
    pub fn digests(&self, wanted: impl Fn(&str) -> bool) -> BTreeMap<&str, &str> {
        let chosen = self.iter().filter(|(name, _)| wanted(name));
        chosen.map(|(name, asset)| (name, &*asset.digest)).collect()
    }
}
