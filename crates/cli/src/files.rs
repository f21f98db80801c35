//! Reading with a progress bar, and writing without risk to the old file.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    path::Path,
};

use qilu::{Message, game_core::text::printable};

use crate::{failure::Failure, progress::Progress, say};

/// A file, or standard input for `-`.
pub struct Input {
    reader: Box<dyn Read>,
    progress: Progress,
    bytes_read: u64,
    length: u64,
}

impl Input {
    pub fn open(path: &Path) -> Result<(Self, Progress), Failure> {
        let (reader, length): (Box<dyn Read>, _) = if path == "-" {
            (Box::new(io::stdin().lock()), 0)
        } else {
            let file = File::open(path).map_err(Failure::input)?;
            let length = file.metadata().map_or(0, |metadata| metadata.len());
            (Box::new(file), length)
        };
        let progress = Progress::new(name(path));
        Ok((Self { reader, progress: progress.clone(), bytes_read: 0, length }, progress))
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.bytes_read += count as u64;
        if self.length > 0 {
            self.progress.set(self.bytes_read, self.length);
        }
        Ok(count)
    }
}

/// A path as it is safe to print.
pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into()
}

/// Replaces the file at `path` with what `write` writes, or leaves it as it was.
pub fn save<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<T, Failure>,
) -> Result<T, Failure> {
    // A link is followed, and a device or a pipe is written to, not replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&target).ok();
    let attempt = || {
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return write(&mut File::create(&target)?);
        }
        let folder = target.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        let mut buffer = BufWriter::new(draft.as_file());
        let value = write(&mut buffer)?;
        buffer.into_inner().map_err(io::Error::from)?.sync_all()?;
        if let Some(old) = &old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(&target).map_err(io::Error::from)?;
        Ok(value)
    };
    attempt().map_err(|failure| match failure {
        Failure::Output(cause) => {
            Failure::Unreadable(say::cannot_save(name(path), Message::from(&cause)))
        }
        other => other,
    })
}
