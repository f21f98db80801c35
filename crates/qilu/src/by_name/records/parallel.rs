//! [`check`](super::check) and [`convert`](super::convert) on several threads.
//!
//! The games come in the order of the file, and only a few are read ahead, so memory does not grow
//! with the file. No game that has been read waits for more input.
//!
//! `threads` is the number of threads that do the work: 0 is one for each core, up to eight, and 1
//! is the caller's alone. With more, a further thread reads. Once the games are dropped, it ends as
//! soon as the read that it is in returns. The caller's thread also does a file of under 64 KiB,
//! or any file if the others cannot be started.
//!
//! ```
//! use qilu::records::{Settings, parallel};
//!
//! let file = "1. e4 e5 *\n\n1. d4 *";
//! let reports = parallel::check(file.as_bytes(), &Settings::default(), 0)?;
//! assert!(reports.map(|report| report.unwrap().plies).eq([2, 1]));
//! # Ok::<(), qilu::records::OpenError>(())
//! ```

use std::io::{self, Cursor, Read};
use std::{num::NonZero, string::String, thread, vec::Vec};

use rayon::{ThreadPool, ThreadPoolBuilder};
use record::Fault;

use super::{AnyRecord, Converted, Games, OpenError, Report, Settings, pipeline};

/// Reading is serial, so more threads would only wait, each with its memory.
const MOST_BY_DEFAULT: usize = 8;

/// A shorter file is done before threads have started. The reader waits for as much anyway.
const SHORT_FILE: usize = 64 << 10;

/// Replays the games of a file.
pub fn check(
    reader: impl Read + Send + 'static,
    settings: &Settings,
    threads: usize,
) -> Result<Games<'static, Report>, OpenError> {
    let ((reader, pool), settings) = (with_pool(reader, threads)?, settings.clone());
    let Some(pool) = pool else { return super::check(reader, &settings) };
    pipeline::start(reader, pool, move |reader| {
        Ok((super::read(reader, &settings)?, AnyRecord::check))
    })
}

/// Rewrites the games of a file with their moves in `notation`, or in the usual one for records.
/// A game with a fault gives that instead.
pub fn convert(
    reader: impl Read + Send + 'static,
    settings: &Settings,
    notation: Option<&str>,
    threads: usize,
) -> Result<Games<'static, Result<Converted, Fault>>, OpenError> {
    let ((reader, pool), settings) = (with_pool(reader, threads)?, settings.clone());
    let Some(pool) = pool else { return super::convert(reader, &settings, notation) };
    let notation = notation.map(String::from);
    pipeline::start(reader, pool, move |reader| {
        let (records, style) = super::read_for(notation.as_deref(), reader, &settings)?;
        Ok((records, move |record: &AnyRecord| record.convert(style)))
    })
}

/// The reader again, and threads for it if they are wanted and worth starting.
fn with_pool<R: Read>(
    mut reader: R,
    threads: usize,
) -> io::Result<(impl Read + use<R>, Option<ThreadPool>)> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get).min(MOST_BY_DEFAULT);
    let mut start = Vec::new();
    let is_short = threads != 1
        && reader.by_ref().take(SHORT_FILE as u64).read_to_end(&mut start)? < SHORT_FILE;
    let threads = if is_short { 1 } else { NonZero::new(threads).map_or_else(cores, NonZero::get) };
    let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok());
    // A terminal would wait for more after its end.
    let rest = reader.take(if is_short { 0 } else { u64::MAX });
    Ok((Cursor::new(start).chain(rest), pool.flatten()))
}
