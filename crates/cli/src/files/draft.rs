//! Replacing a file in one step, and holding one against other commands.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
use qilu::Message;
use same_file::Handle;

use super::name;
use crate::{
    failure::{Failure, Result},
    messages,
};

/// Replaces the file at `path` with what `write` writes, or leaves it as it was.
pub(super) fn replace<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    // A link is followed, and a device or a pipe is written to, not replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&target).ok();
    let attempt = || {
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return write(&mut File::create(&target)?);
        }
        if let Some(old) = &old {
            // Replacing a file needs only the folder's permission, so the file's own is asked here.
            if old.permissions().readonly() {
                return Err(messages::cannot_save(name(path), messages::read_only()).into());
            }
            File::options().write(true).open(&target)?;
        }
        let mut draft = BufWriter::new(AtomicWriteFile::open(&target)?);
        let value = write(&mut draft)?;
        let draft = draft.into_inner().map_err(io::Error::from)?;
        // `commit` names the draft before it waits for the disk, and a kill then would leave it behind.
        draft.sync_all()?;
        draft.commit()?;
        Ok(value)
    };
    attempt().map_err(|failure| match failure {
        Failure::Output(cause) => cannot_save(path, &cause),
        other => other,
    })
}

/// Waits until no other command holds the file, and holds it until the result is dropped. With
/// `create`, a missing one is made empty.
pub fn lock(path: &Path, create: bool) -> Result<File> {
    let attempt = || loop {
        let file = File::options().read(true).append(true).create(create).open(path)?;
        file.lock()?;
        // The last holder has put a new file in its place, unless it changed nothing.
        if Handle::from_file(file.try_clone()?)? == Handle::from_path(path)? {
            return Ok(file);
        }
    };
    attempt().map_err(|cause| cannot_save(path, &cause))
}

fn cannot_save(path: &Path, cause: &io::Error) -> Failure {
    Failure::Unreadable(messages::cannot_save(name(path), Message::from(cause)))
}
