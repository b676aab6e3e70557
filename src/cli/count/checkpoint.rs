//! A file that always holds one whole, good record, and that only one run can use.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::cli::stored::{Kind, Record};
use crate::search::Subtotal;

/// No record comes near this, so no more of a stranger's file is read.
const LONGEST: u64 = 1 << 16;
const IN_USE: &str = "it is in use by another run";

pub struct Checkpoint {
    path: PathBuf,
    saved: Record,
    /// The file now at `path`. Its lock ends with the process, however that ends.
    locked: File,
}

impl Checkpoint {
    /// Resumes from the file at `path`, or creates it. A file that is refused is not touched.
    pub fn open(path: &Path, fresh: Record, jobs: u64) -> Result<(Self, Subtotal)> {
        ensure!(path != Path::new("-"), "a checkpoint has to be a file");
        // Saving replaces the file, which must not replace a link to it.
        let path = match fs::canonicalize(path) {
            Ok(path) => path,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                ensure!(!path.is_symlink(), "it is a link to nothing");
                let locked =
                    draft(path, fresh)?.persist_noclobber(path).map_err(|error| error.error)?;
                return Ok((Self { path: path.to_owned(), saved: fresh, locked }, fresh.subtotal));
            }
            Err(error) => return Err(error.into()),
        };
        ensure!(path.is_file(), "it is not an ordinary file");
        let locked = File::options().read(true).write(true).open(&path)?;
        lock(&locked)?;
        // The other run may have replaced the file, and so let go of this one, just now.
        ensure!(Handle::from_file(locked.try_clone()?)? == Handle::from_path(&path)?, IN_USE);

        let mut bytes = Vec::new();
        (&locked).take(LONGEST).read_to_end(&mut bytes)?;
        let saved = Record::from_json(&String::from_utf8_lossy(&bytes), Kind::Checkpoint)?;
        ensure!(saved.size == fresh.size, "it is for N = {}, not {}", saved.size, fresh.size);
        ensure!(saved.shard == fresh.shard, "it is for shard {}, not {}", saved.shard, fresh.shard);
        ensure!(
            saved.subtotal.jobs_done <= jobs,
            "it is damaged: it has done more jobs than there are"
        );
        Ok((Self { path, saved, locked }, saved.subtotal))
    }

    pub fn save(&mut self, subtotal: Subtotal) -> Result<()> {
        if subtotal != self.saved.subtotal {
            let record = Record { subtotal, ..self.saved };
            let draft = draft(&self.path, record)?;
            draft.as_file().set_permissions(self.locked.metadata()?.permissions())?;
            self.locked = draft.persist(&self.path).map_err(|error| error.error)?;
            self.saved = record;
        }
        Ok(())
    }
}

/// A whole record on disk beside `path`, already locked, so that renaming it leaves no moment
/// when the checkpoint is partial or free.
fn draft(path: &Path, record: Record) -> Result<NamedTempFile> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    let mut draft = tempfile::Builder::new().prefix(".queens-").tempfile_in(folder)?;
    lock(draft.as_file())?;
    writeln!(draft.as_file_mut(), "{}", record.to_json(Kind::Checkpoint)?)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn lock(file: &File) -> Result<()> {
    match file.try_lock() {
        Ok(()) => Ok(()),
        Err(TryLockError::WouldBlock) => bail!(IN_USE),
        // Some clusters' file systems have no locks. Two runs there waste time, but each
        // record that they save is still exact.
        Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => Ok(()),
        Err(TryLockError::Error(error)) => Err(error).context("it cannot be locked"),
    }
}
