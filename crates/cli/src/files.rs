//! Reading with a progress bar, and writing without risk to the old file.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use qilu::{Message, game_core::text::printable};
use same_file::Handle;

use crate::{
    failure::{Failure, Status},
    language,
    progress::Progress,
    say,
};

/// A file, or standard input for `-`.
pub struct Input {
    reader: Box<dyn Read + Send>,
    progress: Progress,
    bytes_read: u64,
    length: u64,
}

impl Input {
    pub fn open(path: &Path) -> Result<(Self, Progress), Failure> {
        let (reader, length): (Box<dyn Read + Send>, _) = if path == "-" {
            ensure_unwritten(Handle::stdin())?;
            (Box::new(io::stdin()), 0)
        } else {
            let file = File::open(path).map_err(Failure::input)?;
            ensure_unwritten(file.try_clone().and_then(Handle::from_file))?;
            let length = file.metadata().map_or(0, |metadata| metadata.len());
            (Box::new(file), length)
        };
        let progress = Progress::new(name(path));
        Ok((Self { reader, progress: progress.clone(), bytes_read: 0, length }, progress))
    }
}

/// A command that appends to the file that it reads would never come to its end.
fn ensure_unwritten(input: io::Result<Handle>) -> Result<(), Failure> {
    // A terminal is rightly both read and written.
    let is_file = |input: &Handle| input.as_file().metadata().is_ok_and(|it| it.is_file());
    let mut outputs = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
    if input.is_ok_and(|input| is_file(&input) && outputs.any(|output| output == input)) {
        return Err(Failure::Unreadable(say::input_is_output()));
    }
    Ok(())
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

/// An output that outlives a closed pipe until the first fault, so that the exit status still judges
/// all of the files. An input that is no plain file may never end, and is not waited for.
pub fn until_verdict<'a>(out: &'a mut dyn Write, inputs: &[PathBuf]) -> impl Write + use<'a> {
    let may_not_end = |path: &PathBuf| path == "-" || path.metadata().is_ok_and(|it| !it.is_file());
    UntilVerdict { out, waits: !inputs.iter().any(may_not_end) }
}

struct UntilVerdict<'a> {
    out: &'a mut dyn Write,
    waits: bool,
}

impl UntilVerdict<'_> {
    fn ignores(&self, error: &io::Error) -> bool {
        self.waits
            && error.kind() == io::ErrorKind::BrokenPipe
            && Status::Fine.note() == Status::Fine
    }
}

impl Write for UntilVerdict<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out
            .write(bytes)
            .or_else(|it| if self.ignores(&it) { Ok(bytes.len()) } else { Err(it) })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().or_else(|it| if self.ignores(&it) { Ok(()) } else { Err(it) })
    }
}

/// The bytes of a small file, or of standard input. One more than `limit` shows that it is too long.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read = |(input, _): (Input, _)| {
        input.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(Failure::input)
    };
    Input::open(path).and_then(read).map_err(|failure| failure.at(name(path)))?;
    Ok(bytes)
}

/// Refuses an output that would replace one of the command's other files.
pub fn ensure_apart(output: &Path, other: &Path) -> Result<(), Failure> {
    match output == other || same_file::is_same_file(output, other).unwrap_or(false) {
        true => Err(Failure::Unreadable(say::input_is_output().at(name(other)))),
        false => Ok(()),
    }
}

pub fn save_bytes(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    save(path, |file| Ok(file.write_all(bytes.as_ref())?))
}

/// A workbook if the name ends in `.xlsx`, and else CSV.
pub fn save_sheet(path: &Path, sheet: &club::Sheet) -> Result<(), Failure> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let write = match extension.to_str() {
        Some("xlsx") => club::Sheet::to_workbook,
        Some("csv" | "txt" | "") => club::Sheet::to_csv,
        _ => return Err(Failure::Unreadable(say::sheet_formats().at(name(path)))),
    };
    save_bytes(path, write(sheet, language::chosen()))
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
        if let Some(old) = &old {
            // Replacing a file needs only the folder's permission, so the file's own is asked here.
            if old.permissions().readonly() {
                return Err(Failure::Unreadable(say::cannot_save(name(path), say::read_only())));
            }
            File::options().write(true).open(&target)?;
        }
        // On Linux the draft has no name until it is whole, so a kill leaves nothing behind.
        let mut draft = BufWriter::new(AtomicWriteFile::open(&target)?);
        let value = write(&mut draft)?;
        draft.into_inner().map_err(io::Error::from)?.commit()?;
        Ok(value)
    };
    attempt().map_err(|failure| match failure {
        Failure::Output(cause) => {
            Failure::Unreadable(say::cannot_save(name(path), Message::from(&cause)))
        }
        other => other,
    })
}
