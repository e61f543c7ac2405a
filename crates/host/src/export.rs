//! Writes the bundle to a folder.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::{Asset, INDEX, authorship};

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
    refuse_foreign_files(assets, folder)?;
    // The folder may be live. What others refer to goes first, and scripts with a fixed name go
    // last, as a service worker fetches all the rest.
    let mut ordered: Vec<&Asset> = assets.iter().collect();
    ordered.sort_by_key(|a| (!a.immutable, a.path.ends_with(".js"), a.path == INDEX));
    ordered.into_iter().try_for_each(|asset| {
        let path = folder.join(asset.path);
        replace(&path, &asset.bytes).map_err(|cause| ExportError::Io(path, cause))
    })
}

/// A file that can say who wrote it must say so itself: a site's owner may have put their own
/// `robots.txt` beside the game. For the rest, the front page speaks.
fn refuse_foreign_files(assets: &[Asset], folder: &Path) -> Result<(), ExportError> {
    let holds_an_export = assets.iter().any(|asset| {
        asset.path == INDEX
            && fs::read(folder.join(INDEX)).is_ok_and(|old| authorship::is_ours(&old, asset))
    });
    for asset in assets {
        let path = folder.join(asset.path);
        let old = match fs::read(&path) {
            Ok(old) => old,
            Err(cause) if cause.kind() == ErrorKind::NotFound => continue,
            Err(cause) => return Err(ExportError::Io(path, cause)),
        };
        let is_vouched_for = holds_an_export && !authorship::is_signed(&asset.bytes, asset.path);
        if !is_vouched_for && !authorship::is_ours(&old, asset) {
            return Err(ExportError::Foreign(path));
        }
    }
    Ok(())
}

/// Readers see the old file or the new, never a part.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // A temporary file is private by default, and a web server must be able to read this one.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
