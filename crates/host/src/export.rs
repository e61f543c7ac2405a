//! Writes the bundle to a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::{Asset, INDEX};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    #[error("{} belongs to something else: choose another folder, or move it", .0.display())]
    Foreign(PathBuf),
    #[error("cannot write {}", .0.display())]
    Io(PathBuf, #[source] io::Error),
}

/// Writes every asset under `folder`, over an earlier export but never over another site.
///
/// Nothing is deleted, so a visitor who has the old page can still fetch the files that it names.
pub fn export(assets: &[Asset], folder: &Path) -> Result<(), ExportError> {
    if !holds_an_export(folder) {
        for asset in assets {
            let path = folder.join(asset.path);
            if fs::read(&path).is_ok_and(|bytes| bytes != *asset.bytes) {
                return Err(ExportError::Foreign(path));
            }
        }
    }
    // The folder may be live. What others refer to goes first, and scripts with a fixed name go
    // last, as a service worker fetches all the rest.
    let mut ordered: Vec<&Asset> = assets.iter().collect();
    ordered.sort_by_key(|a| (!a.immutable, a.path.ends_with(".js"), a.path == INDEX));
    ordered.into_iter().try_for_each(|asset| {
        let path = folder.join(asset.path);
        replace(&path, &asset.bytes).map_err(|cause| ExportError::Io(path, cause))
    })
}

/// A page that only links to the game must not pass for it, so the name has to be in the title.
fn holds_an_export(folder: &Path) -> bool {
    let page = fs::read_to_string(folder.join(INDEX)).unwrap_or_default();
    let title = page
        .split_once("<title>")
        .and_then(|(_, rest)| rest.split_once("</title>"));
    title.is_some_and(|(title, _)| title.contains("Fairdeal"))
}

/// Readers see the old file or the new, never a part.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut partial = path.as_os_str().to_owned();
    partial.push(".partial");
    let result = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path));
    if result.is_err() {
        let _ = fs::remove_file(&partial);
    }
    result
}
