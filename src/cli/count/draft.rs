//! The next version of a checkpoint.
//!
//! A draft is written, synced and locked before it is renamed to the checkpoint. There is thus no
//! moment when the checkpoint is half written or unlocked.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

pub const IN_USE: &str = "it is in use by another run";
const RANDOM_CHARACTERS: usize = 6;

/// The file is removed on drop, unless it has become the checkpoint.
pub struct Draft(NamedTempFile);

impl Draft {
    pub fn beside(path: &Path, line: &str) -> Result<Self> {
        let (folder, prefix) = (folder_of(path), prefix_for(path));
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        // Unlike a temporary file, an ordinary one has the permissions that the umask gives.
        let mut file = tempfile::Builder::new()
            .prefix(&prefix)
            .rand_bytes(RANDOM_CHARACTERS)
            .make_in(folder, |path| File::create_new(path))?;
        lock(file.as_file())?;
        writeln!(file.as_file_mut(), "{line}")?;
        file.as_file().sync_all()?;
        Ok(Self(file))
    }

    /// Fails if another run has created the file meanwhile.
    pub fn create(self, path: &Path) -> Result<File> {
        let file = self.0.persist_noclobber(path).map_err(|error| error.error)?;
        sync_folder_of(path);
        Ok(file)
    }

    /// `old` is the file that is at `path` now.
    pub fn replace(self, path: &Path, old: &File) -> Result<File> {
        let (file, own_path) = self.0.into_parts();
        // Some file systems refuse this, and the progress matters more than the permissions.
        let _ = old.metadata().and_then(|old| file.set_permissions(old.permissions()));
        // On Windows, only the standard library's rename can replace a file that is still open.
        fs::rename(&own_path, path)?;
        sync_folder_of(path);
        Ok(file)
    }
}

/// Removes the drafts that a `kill -9` has left. Whoever holds the checkpoint is its only writer.
pub fn remove_abandoned(path: &Path) {
    let prefix = prefix_for(path);
    let is_draft =
        |name: &str| name.strip_prefix(&prefix).is_some_and(|rest| rest.len() == RANDOM_CHARACTERS);
    let Ok(entries) = fs::read_dir(folder_of(path)) else { return };
    for entry in entries.flatten() {
        if entry.file_name().to_str().is_some_and(is_draft) {
            // One that stays does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Many checkpoints may share a folder, so a draft's name tells whose it is. It does so by a hash,
/// since the checkpoint's own name may already be as long as a name can be.
fn prefix_for(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    format!(".queens-{:08x}-", crc32fast::hash(name.as_encoded_bytes()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Until the folder is synced, a power cut could undo the rename. Not every system can sync a
/// folder, and the checkpoint is whole either way.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

pub fn lock(file: &File) -> Result<()> {
    match file.try_lock() {
        Ok(()) => Ok(()),
        Err(TryLockError::WouldBlock) => bail!(IN_USE),
        // Two runs there waste time, but each record that they save is still exact.
        Err(TryLockError::Error(error)) if means_no_locks(&error) => Ok(()),
        Err(TryLockError::Error(error)) => Err(error).context("it cannot be locked"),
    }
}

/// Some clusters' file systems have no locks, and nor has NFS without its lock daemon.
fn means_no_locks(error: &io::Error) -> bool {
    /// The Linux kernel's own "not supported", which Cray's DVS lets through.
    #[cfg(unix)]
    const ENOTSUPP: i32 = 524;
    #[cfg(unix)]
    if error
        .raw_os_error()
        .is_some_and(|code| [libc::ENOLCK, libc::ENOTSUP, ENOTSUPP].contains(&code))
    {
        return true;
    }
    error.kind() == ErrorKind::Unsupported
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_a_lack_of_locks_is_passed_over() {
        let errors = [libc::ENOLCK, libc::ENOSYS, libc::EOPNOTSUPP, 524, libc::EIO]
            .map(io::Error::from_raw_os_error);
        assert_eq!(errors.each_ref().map(means_no_locks), [true, true, true, true, false]);
    }

    #[test]
    fn only_a_checkpoints_own_abandoned_drafts_are_removed() {
        let folder = tempfile::TempDir::new().unwrap();
        let [own, other] = ["own", "other"].map(|name| folder.path().join(name));
        let [own_draft, other_draft] =
            [&own, &other].map(|path| Draft::beside(path, "").unwrap().0.keep().unwrap().1);
        remove_abandoned(&own);
        assert_eq!([own_draft.exists(), other_draft.exists()], [false, true]);
    }
}
