//! Reading with a progress bar, and writing without risk to the old file.

mod draft;
mod output;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use qilu::{
    Message,
    game_core::{Coded, text::printable},
    record::{Decoded, Encoding, Fault, Source},
    records::{self, AnyRecord, Report},
};
use same_file::Handle;

pub use self::{
    draft::lock,
    output::{ForceArgs, Kind, Output, Records, Written, change},
};
use crate::{
    failure::{Failure, Result, warn},
    messages,
    progress::Progress,
};

/// A file, or standard input for `-`.
pub struct Input {
    reader: Box<dyn Read + Send>,
    progress: Progress,
    bytes_read: u64,
    length: u64,
}

impl Input {
    pub fn open(path: &Path) -> Result<(Self, Progress)> {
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

    /// All of its bytes, unless there are more than `limit`.
    pub fn read_up_to(self, limit: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(Failure::input)?;
        if bytes.len() > limit {
            return Err(messages::long_file(limit).into());
        }
        Ok(bytes)
    }
}

/// A command that appends to the file that it reads would never come to its end.
fn ensure_unwritten(input: io::Result<Handle>) -> Result {
    // A terminal is rightly both read and written.
    let is_file = |input: &Handle| input.as_file().metadata().is_ok_and(|it| it.is_file());
    let mut outputs = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
    if input.is_ok_and(|input| is_file(&input) && outputs.any(|output| output == input)) {
        return Err(messages::input_is_output().into());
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

/// The bytes of a file of at most `limit` bytes, or of standard input.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let bytes = Input::open(path).and_then(|(input, _)| input.read_up_to(limit));
    bytes.map_err(|failure| failure.at(name(path)))
}

/// The text of a file of at most `limit` bytes.
pub fn read_text(path: &Path, limit: usize, encoding: Option<Encoding>) -> Result<Decoded> {
    let bytes = read(path, limit)?;
    let decoded = Source::with_encoding(&bytes[..], encoding).decode();
    decoded.map_err(|error| Failure::input(error).at(name(path)))
}

/// Warns of each notice about a file.
pub fn warn_of<'a>(path: &Path, notices: impl IntoIterator<Item = &'a Message>) {
    notices.into_iter().for_each(|notice| warn(&notice.clone().at(name(path))));
}

type Games<'a> = Box<dyn Iterator<Item = (usize, io::Result<AnyRecord>)> + 'a>;

/// The games of a file with their indices, or only the one at `index`. It warns of a guess of the
/// encoding, which is told with the first game that needs it, even one that is not wanted.
pub fn games<'a>(
    path: &'a Path,
    input: impl Read + 'a,
    settings: &records::Settings,
    index: Option<usize>,
) -> Result<Games<'a>> {
    let games = records::read(input, settings)?.inspect(|game| {
        let notices = game.iter().flat_map(|game| &game.record().notices);
        warn_of(path, notices.filter(|it| it.is_about_file()).map(Fault::cause));
    });
    let wanted = games
        .enumerate()
        .filter(move |(at, game)| index.is_none_or(|it| it == *at) || game.is_err());
    Ok(Box::new(wanted.take(index.map_or(usize::MAX, |_| 1))))
}

/// Warns of all else that was assumed in reading a game.
pub fn warn_of_reading(path: &Path, report: &Report) {
    let assumed = report.notices.iter().filter(|it| it.is_assumption());
    assumed.for_each(|it| warn_of(path, [&it.to_message()]));
}

/// A path as it is safe to print.
pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into()
}
